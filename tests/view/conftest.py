import pytest

from game.model.display import Quality, View
from game.model.game import Colour
from game.model.position import Position, Seat
from game.model.ruleset import rule_set
from game.view.buffers import make_buffer
from game.view.stage import Stage
from tests.desktop import virtual_display

SIZE = (480, 300)


@pytest.fixture(scope="session")
def display():
    """A screen for child processes."""
    with virtual_display((640, 480)) as name:
        yield name


@pytest.fixture(scope="session")
def canvas(base):
    buffer = make_buffer(base.win, SIZE, 0)
    buffer.set_active(False)
    return Stage(base, Quality.LOW, buffer), buffer


@pytest.fixture
def stage(base, canvas):
    """An empty classic table from the south seat, drawn by real OpenGL into a small buffer."""
    stage, buffer = canvas
    was_active = base.win.is_active()
    base.win.set_active(False)
    buffer.set_size(*SIZE)
    stage.reduced_motion = False
    stage.set_quality(Quality.LOW)
    stage.set_table(rule_set(), rule_set().board(), tuple(Colour))
    stage.show(Position())
    stage.marks.clear()
    stage.update(1)
    stage.rig.look(View.EYE, Seat.SOUTH, cut=True)
    yield stage
    base.win.set_active(was_active)
