"""What the discs look like."""

from itertools import combinations, cycle, product, starmap

import numpy as np
import pytest

from game.model.board import DISC_HEIGHT, RAIL_RADIUS, SURFACE_RADIUS, Rail, polar
from game.model.display import View
from game.model.ditch import DITCH_Z
from game.model.game import Colour
from game.model.look import Finish, Look, Place
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Disc, Seat, State
from game.model.ruleset import rule_set
from game.view.discs import PAINT
from tests.view.colour_vision import VISIONS, difference
from tests.view.pixels import GREY, drawn, round_about

DISTINCT = 20  # in CIELAB, about ten times what can just be seen
FACE = 8  # half the side of a square that lies on a disc's face


def assert_distinct(colours):
    for vision in VISIONS:
        for one, other in combinations(Colour, 2):
            assert difference(colours[one], colours[other], vision) > DISTINCT, (vision, one, other)


def test_the_simulation_confuses_red_with_olive_green():
    red, green = (0.75, 0.25, 0.15), (0.4, 0.53, 0.12)
    assert difference(red, green, "deutan") < DISTINCT / 2 < 3 * DISTINCT < difference(red, green)


def test_the_interface_s_six_colours_stay_distinct_for_colour_blind_players():
    assert_distinct(PAINT)


@pytest.mark.slow
@pytest.mark.parametrize("place", Place)
def test_so_do_the_discs_in_the_light_of_each_place(stage, place):
    stage.rig.zoom(2)
    seen = {}
    for colour in Colour:
        stage.set_table(rule_set(), rule_set().board(), (colour, colour), Look(place=place))
        pixels = drawn(stage, Disc(0, Pose(0, -50)))
        seen[colour] = round_about(stage, pixels, 0, -50, DISC_HEIGHT, FACE).mean(axis=0) / 255
    assert_distinct(seen)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("look", "rail"), list(zip(starmap(Look, product(Finish, Place)), cycle(Rail))), ids=str
)
def test_a_black_disc_shows_in_the_ditch_from_above(stage, look, rail):
    stage.set_table(rule_set(), rule_set().board(rail=rail), (Colour.BLACK, Colour.CREAM), look)
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    spots = [polar((SURFACE_RADIUS + RAIL_RADIUS) / 2, bearing) for bearing in range(0, 360, 45)]
    bare, filled = drawn(stage), drawn(stage, *(Disc(0, Pose(*spot, DITCH_Z), State.DITCH) for spot in spots))
    for spot in spots:
        faces = (round_about(stage, pixels, *spot, DITCH_Z + LEVEL_Z, FACE) for pixels in (bare, filled))
        assert difference(*(face.mean(axis=0) / 255 for face in faces)) > 0.75 * DISTINCT, spot


@pytest.mark.slow
@pytest.mark.parametrize("colour", Colour)
def test_the_grain_shows_a_disc_turning_from_the_shooter_s_seat(stage, canvas, colour):
    canvas[1].set_size(640, 360)
    stage.set_table(rule_set(), rule_set().board(), (colour, colour))
    still, turned = (
        round_about(stage, drawn(stage, Disc(0, Pose(0, -150, LEVEL_Z, turn))), 0, -150, DISC_HEIGHT, FACE)
        for turn in [(1, 0, 0, 0), (0.92, 0, 0, 0.39)]
    )
    assert np.abs((still - turned) @ GREY).mean() > 3
