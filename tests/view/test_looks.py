"""Finishes, places, the octagon and trophies, as real OpenGL draws them."""

import subprocess
import sys

import numpy as np
import pytest

from game.model.board import DISC_RADIUS, RAIL_HEIGHT, RAIL_OUTSIDE, RAIL_RADIUS, Rail, polar
from game.model.display import View
from game.model.furniture import TABLE_RADIUS, TABLE_Z
from game.model.game import Colour
from game.model.look import Finish, Look, Metal, Place
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.view.layout import cup_centre, lay_out
from game.view.room import CUP_OUTSIDE
from game.view.sample import sample_for
from game.view.trophies import SPOTS, STAND_INS
from tests.desktop import ROOT
from tests.view.pixels import at, drawn

RULES = rule_set()
NOTE_WHAT_IS_LOADED = """
from game.export.studio import studio
from game.model.board import Rail
from game.model.display import Quality
from game.model.game import Colour
from game.model.look import Finish, Look, Place
from game.model.ruleset import rule_set
from game.view import assets

filename = assets.filename
assets.filename = lambda path: print(path.as_posix()) or filename(path)
stage, rules = studio((32, 32), Quality.LOW), rule_set()
stage.set_table(rules, rules.board(rail=Rail.OCTAGON), tuple(Colour), Look(Finish.WALNUT, Place.HALL))
stage.update(0)
"""


@pytest.mark.slow
@pytest.mark.parametrize("rail", Rail)
def test_the_rail_is_drawn_in_its_shape(stage, rail):
    stage.set_table(RULES, RULES.board(rail=rail), tuple(Colour), Look(Finish.HEIRLOOM, Place.HALL))
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    pixels = drawn(stage)

    def red_corners(shape):
        tops = (shape.point((RAIL_RADIUS + RAIL_OUTSIDE) / 2, 22.5 + 45 * corner) for corner in range(8))
        return sum(
            red > 1.3 * green for red, green, _ in (at(stage, pixels, *top, RAIL_HEIGHT) for top in tops)
        )

    assert {shape: red_corners(shape) for shape in Rail} == {shape: 8 * (shape is rail) for shape in Rail}


@pytest.mark.slow
def test_only_the_chosen_look_is_loaded():
    loaded = subprocess.check_output([sys.executable, "-c", NOTE_WHAT_IS_LOADED], cwd=ROOT, text=True)
    assert all(name in loaded for name in ("walnut.jpg", "hall/floor.jpg", "rail_octagon"))
    assert not any(name in loaded for name in ("maple", "cherry", "kitchen", "cottage", "_round", "round_"))


@pytest.mark.slow
def test_trophies_stand_in_their_metals_until_the_table_is_laid_again(stage):
    bare = drawn(stage)
    stage.show_trophies([Metal.for_place(2), Metal.for_place(1)])
    pixels = drawn(stage)
    gold, silver = (
        at(stage, pixels, *polar(distance, bearing), TABLE_Z + 80) for bearing, distance in SPOTS[:2]
    )
    assert gold[2] / gold[0] < 0.75 * silver[2] / silver[0]
    assert (abs(pixels - bare).max(axis=2) > 25).sum() > 300
    stage.set_table(RULES, RULES.board(), tuple(Colour))
    assert abs(drawn(stage) - bare).max() < 2


@pytest.mark.parametrize("rail", Rail)
@pytest.mark.parametrize("rules", [RULES, rule_set("cutthroat")], ids=lambda rules: rules.name)
def test_trophies_stand_on_the_table_clear_of_everything_else(rules, rail):
    plinth, places = STAND_INS[0][0], np.array([polar(distance, bearing) for bearing, distance in SPOTS])
    discs = [(pose.x, pose.y) for pose in lay_out(rules, rules.board(rail=rail), sample_for(rules)).values()]
    cups = [cup_centre(rules, side) for side in range(rules.sides)]
    for others, radius in ((discs, DISC_RADIUS), (cups, CUP_OUTSIDE)):
        assert np.linalg.norm(places[:, None] - others, axis=2).min() > plinth + radius
    assert np.sort(np.linalg.norm(places[:, None] - places, axis=2))[:, 1].min() > 2.5 * plinth
    assert np.linalg.norm(places, axis=1).max() < TABLE_RADIUS - plinth
