import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.model.board import DISC_RADIUS, LINE_WIDTH, OUTER_LINE, polar
from game.model.errors import IllegalFlickError
from game.model.flick import Flick, check_flick, nearest_free_spot
from game.model.position import Seat
from game.model.ruleset import rule_set
from tests.tables import position

CLASSIC = rule_set()


def test_right_is_the_shooters_right():
    flick = Flick(place=10, aim=90)
    assert flick.start(Seat.SOUTH)[0] > 0 > flick.start(Seat.NORTH)[0]
    assert polar(1, Flick(aim=90).heading(Seat.SOUTH)) == pytest.approx((1, 0))


@given(st.floats(-45, 45), st.floats(-90, 90), st.sampled_from(Seat))
def test_each_seat_plays_a_rotated_copy_never_a_mirrored_one(place, aim, seat):
    flick, turn = Flick(place, aim=aim), (-1j) ** int(seat)
    assert complex(*flick.start(seat)) == pytest.approx(complex(*flick.start(Seat.SOUTH)) * turn)
    assert complex(*polar(1, flick.heading(seat))) == pytest.approx(
        complex(*polar(1, flick.heading(Seat.SOUTH))) * turn
    )


def test_a_disc_may_overhang_the_quadrant_line_while_it_still_touches_it():
    check_flick(position(CLASSIC), Flick(place=-48.1, speed=800))
    with pytest.raises(IllegalFlickError, match="leaves the quadrant"):
        check_flick(position(CLASSIC), Flick(place=-48.2, speed=800))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"speed": 5001}, "speed 5001"),
        ({"speed": 0}, "speed 0"),
        ({"spin": -3601}, "spin -3601"),
        ({"back": 17}, "leaves the outer line"),
        ({"aim": math.nan}, "aim is not a finite"),
        ({"place": 0}, "overlaps disc 0"),
    ],
)
def test_an_illegal_flick_is_named(fields, cause):
    with pytest.raises(IllegalFlickError, match=cause):
        check_flick(position(CLASSIC, (1, 0, -280)), replace(Flick(place=20, speed=800), **fields))


@pytest.mark.parametrize("rules", [CLASSIC, rule_set("cutthroat")])
def test_when_the_whole_line_is_blocked_the_disc_sits_further_back(rules):
    radius = OUTER_LINE - LINE_WIDTH / 2 - rules.reach - 0.01
    pitch = math.degrees(2 * math.asin((DISC_RADIUS + 0.01) / radius))
    wall = position(rules, *((1, *polar(radius, -90 + pitch * step)) for step in range(-9, 10)))
    spot = nearest_free_spot(wall, 0, rules.reach)
    assert spot.back > 0
    check_flick(wall, replace(spot, speed=800), rules.reach)
