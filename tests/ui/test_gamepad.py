"""A gamepad through the menus and at the table. `tests/window` has one behind Panda3D's own driver."""

import re
from time import perf_counter
from types import SimpleNamespace

import pytest
from panda3d.core import InputDevice

from game.model.game import Control
from game.play.flow import Phase
from game.play.practice.lesson_steps import FIRST_LESSON, FLICK_LESSON
from game.play.strength import strength_of
from game.ui import routes
from game.ui.actions import Action
from game.ui.devices.gamepad import Gamepads
from game.ui.events import FocusLost, Key, KeyUp, Lean, Plugged, Thrust, Tilt
from tests.tables import new_game, played_on
from tests.ui.walk import walk

Axis = InputDevice.Axis
DPAD = ("dpad_up", "dpad_down", "dpad_left", "dpad_right")


class Pad:
    connected = True

    def __init__(self):
        self.axes = {}

    def poll(self):
        pass

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0.0))

    def get_button_events(self):
        return SimpleNamespace(events=[])


@pytest.fixture
def pads():
    plugged = [Pad(), Pad()]
    gamepads = Gamepads(SimpleNamespace(get_devices=lambda kind: plugged))

    def read(**options):
        return [event for event in gamepads.read(perf_counter(), **options) if not isinstance(event, Tilt)]

    assert read() == []
    yield plugged, read
    gamepads.close()


def test_any_pads_stick_and_triggers_press_once_however_they_waver(pads):
    (_, second), read = pads
    events = []
    for amount in (0.1, 0.7, 0.55, 0.65, 0.45, 0.1):
        second.axes = {Axis.left_y: -amount, Axis.left_trigger: amount}
        events += [event for event in read() if not getattr(event, "repeated", False)]
    assert events == [Key("ltrigger"), Key("stick_down"), KeyUp("ltrigger"), KeyUp("stick_down")]


def test_a_pad_is_not_heeded_in_the_background_and_unplugging_lets_go_of_everything(pads):
    plugged, read = pads
    plugged[0].axes = {Axis.left_trigger: 1.0}
    assert read(heeded=False) == [] and read() == [Key("ltrigger")]
    del plugged[0]
    assert read() == [FocusLost(), Plugged(False)]
    plugged.append(Pad())
    assert read() == [Plugged(True)]


def thrust(game, *path, frames=30):
    """`path` is the right stick's stops, as (seconds to get there, how far forward)."""
    leans, y = [], 0.0
    for seconds, to in path:
        count = round(seconds / 0.004)
        leans += [y + (to - y) * step / count for step in range(1, count + 1)]
        y = to
    each = round(1 / frames / 0.004)
    for first in range(0, len(leans), each):
        batch = leans[first : first + each]
        game.clock += len(batch) * 0.004
        timed = (
            Lean(game.clock - 0.004 * back, 0.0, y) for back, y in reversed(list(enumerate(batch[::-1])))
        )
        game.send(Thrust(tuple(timed)))


def flicked(game, seconds, frames=30):
    game.profile.choose_control(Control.FLICK)
    match = game.start(new_game())
    thrust(game, (0.2, -1), (0.3, -1), (seconds, 1), (0.3, 1), frames=frames)
    game.until(lambda: match.turn)
    return match.turn.flick.speed


def test_a_faster_push_of_the_stick_flicks_harder_at_any_frame_rate(game):
    slow, natural, fast = (flicked(game, seconds) for seconds in (0.5, 0.2, 0.08))
    assert slow < natural < fast and 760 < natural < 1050
    assert flicked(game, 0.2, frames=4) == pytest.approx(natural, rel=0.02)


@pytest.mark.parametrize("control", Control)
def test_a_stick_that_is_let_go_springs_back_and_fires_nothing(game, control):
    game.profile.choose_control(control)
    match = game.start(new_game())
    thrust(game, (0.2, -1), (0.02, 0.35), (0.02, 0), (0.8, 0), (0.1, 1))
    game.wait()
    assert match.phase is Phase.AIMING and not match.game.turns


def test_with_the_slingshot_the_draw_is_the_strength(game):
    match = game.start(new_game())
    thrust(game, (0.3, -0.65), (0.2, 1))
    game.until(lambda: match.turn)
    assert strength_of(match.turn.flick.speed) == pytest.approx(0.5, abs=0.01)


def test_one_stick_slides_the_disc_sideways_and_steers_it_forwards(game):
    match = game.start(new_game("tournament"))
    game.send(*[Tilt(-1, 0, 0.1)] * 4, Tilt(0, 0, 0))
    assert (match.aim.flick.place, match.aim.flick.aim) == pytest.approx((-18, 0), abs=0.3)
    game.send(Tilt(0, 1, 0.1), *[Tilt(1, 0, 0.1)] * 2, Tilt(0, 0, 0))
    assert (match.aim.flick.place, match.aim.flick.aim) == pytest.approx((-18, 6), abs=0.3)


@pytest.mark.slow
def test_the_pad_reaches_every_control_of_every_screen(game, finished_game):
    controls = game.ui.controls
    for name in walk(game, finished_game):
        browse = "" if game.screen.navigable else "back"
        game.key(browse)
        reached, waiting, everything = set(), [controls.focus], set(controls.all)
        while waiting:
            reached.add(start := waiting.pop())
            for way in DPAD[: 2 if controls.all[start].adjust and not controls.all[start].passable else 4]:
                controls.focus = start
                game.key(way)
                if controls.all[start].passable and set(controls.all) != everything:  # a switch was thrown
                    game.key("face_a")
                waiting += {controls.focus} - reached - set(waiting)
        assert reached == {each.name for each in controls.all.values() if each.focusable}, name
        game.key(browse)


def test_an_action_with_no_button_is_pressed_on_screen_and_the_caps_follow_the_device(game):
    match = game.start(played_on(new_game(), 2))
    game.key("back")
    game.ui.controls.focus = Action.UNDO
    game.key("face_a")
    assert not match.game.turns and "A Shoot" in game.text
    game.key("dpad_up d")
    assert match.aim.flick.aim and "SPACE Shoot" in game.text


def test_a_name_is_spelled_with_the_pad(game):
    game.click("New game", ("name", 0))
    game.key("face_a face_x face_x face_x face_a dpad_down face_a face_b")
    assert game.screen.choices.seats[0].name == "Ak"


@pytest.mark.parametrize("course", [FIRST_LESSON, FLICK_LESSON], ids=["first", "flick"])
def test_a_lesson_teaches_the_device_in_hand(game, course):
    game.open(routes.Lesson(course))
    game.key("arrow_left")
    of_the_pointer = re.compile(r"[Cc]lick|[Dd]rag|[Hh]old|pull it|Pull (the|straight)|the screen")
    assert of_the_pointer.search(game.text)
    for _ in course.steps:
        game.key("dpad_left")
        game.check_layout()
        assert not of_the_pointer.search(game.text)
        game.key("rtrigger")
