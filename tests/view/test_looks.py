"""There is one finish and one place, so these tests make a second of each."""

import numpy as np
import pytest
from PIL import Image

from game.model.display import Quality, View
from game.model.game import Colour
from game.model.look import Finish, Look, Place
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.view.looks import FINISHES, ROOMS
from game.view.room import TABLE_Z

BLUE = (0.1, 0.2, 1.0)
SURFACE, TABLE = (-45, 20, 0), (-300, 480, TABLE_Z)


def stained(woods):
    return {part: wood._replace(stain=BLUE) for part, wood in woods.items()}


def seen(stage, look):
    stage.set_table(rule_set(), rule_set().board(), tuple(Colour), look)
    return np.asarray(stage.picture(), float)


def is_blue(stage, pixels, point):
    column, row = stage.rig.to_screen(*point)
    red, _, blue = pixels[int(row), int(column)]
    return blue > red


def test_every_finish_and_place_can_be_drawn():
    assert (set(FINISHES), set(ROOMS)) == (set(Finish), set(Place))


@pytest.mark.slow
@pytest.mark.parametrize("quality", [Quality.LOW, Quality.MEDIUM])
def test_a_finish_changes_the_board_alone_and_can_be_changed_back(stage, monkeypatch, quality):
    monkeypatch.setitem(FINISHES, "blue", stained(FINISHES[Finish.MAPLE]))
    stage.set_quality(quality)
    usual, blue = seen(stage, Look()), seen(stage, Look(finish="blue"))
    assert [is_blue(stage, blue, point) for point in (SURFACE, TABLE)] == [True, False]
    assert (seen(stage, Look()) == usual).all()


def test_a_place_changes_the_table_and_the_room_but_not_the_board(stage, monkeypatch, tmp_path):
    for face in range(6):
        Image.new("RGB", (16, 16), (0, 200, 0)).save(tmp_path / f"green_{face}.png")
    room = ROOMS[Place.KITCHEN]
    green = room._replace(furniture=stained(room.furniture), panorama=str(tmp_path / "green_#.png"))
    monkeypatch.setitem(ROOMS, "green", green)
    stage.rig.look(View.ORBIT, Seat.SOUTH, cut=True)
    pixels = seen(stage, Look(place="green"))
    assert [is_blue(stage, pixels, point) for point in (SURFACE, TABLE)] == [False, True]
    red, green, _ = pixels[0, 0]
    assert green > red + 100
