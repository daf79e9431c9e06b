"""Positions and flicks that cannot be played are refused by name."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from game.model.board import DISC_HEIGHT, DISC_RADIUS, FIFTEEN_LINE, OUTER_LINE, PEG_RADIUS, Board
from game.model.ditch import DITCH_Z
from game.model.errors import IllegalFlickError, IllegalPositionError
from game.model.flick import Flick
from game.model.pose import LEVEL_Z, SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import rule_set
from game.physics import check_position, simulate
from game.physics.geometry import extent
from game.players.turns import take_turn
from tests.physics.shots import lying, tipped

ELSEWHERE = (-150, 150)


def on_its_edge(degrees):
    return Pose(0, 200, extent(math.cos(math.radians(degrees))), tipped(degrees))


@pytest.mark.parametrize(
    ("poses", "message"),
    [
        ([(0, 200), (31, 200)], "disc 1 and disc 2 overlap"),
        ([(0, 200), (0, 200)], "disc 1 and disc 2 overlap"),
        ([(0, 200), Pose(2, 200, LEVEL_Z + 6)], "disc 1 and disc 2 overlap"),
        ([Pose(0, 0, SUNK_Z), (5, 0)], "disc 1 and disc 2 overlap"),
        ([(FIFTEEN_LINE, 0)], "disc 1 is in the peg"),
        ([(FIFTEEN_LINE + 20, 0)], "disc 1 is in the peg"),
        ([(math.nan, 0)], "disc 1: x is not a finite number"),
        ([Pose(0, 200, math.inf)], "disc 1: z is not a finite number"),
        ([Pose(0, 200, LEVEL_Z, (math.nan, 0, 0, 0))], "disc 1: its rotation .* not finite"),
        ([Pose(0, 200, LEVEL_Z, (0, 0, 0, 0))], "disc 1: its rotation is not a unit quaternion"),
        ([(1e300, 1e300)], "disc 1 is off the board"),
        ([(0, 340)], "disc 1 is off the playing surface"),
        ([Pose(0, 200, 30)], "disc 1 floats"),
        ([Pose(0, 200, LEVEL_Z + 0.5)], "disc 1 floats"),
        ([(0, 200), Pose(40, 200, LEVEL_Z + DISC_HEIGHT)], "disc 2 floats"),
        ([(2, 0)], "disc 1 hangs over the hole"),
        ([(0, -12)], "disc 1 hangs over the hole"),
        ([(0, -8), (0, -8 - 2 * DISC_RADIUS)], "disc 1 hangs over the hole"),
        ([on_its_edge(45)], "disc 1 is tilted, with nothing to lean on"),
        ([on_its_edge(5)], "disc 1 is tilted, with nothing to lean on"),
        ([on_its_edge(45), (2 * DISC_RADIUS, 200)], "disc 1 is tilted, with nothing to lean on"),
        ([(0, 200), Pose(16, 200, LEVEL_Z + DISC_HEIGHT)], "disc 2 has its centre overhanging"),
        ([Pose(0, 200, 1)], "disc 1 is sunk into the surface"),
        ([Pose(0, 320, 1)], "disc 1 is sunk into the surface"),
        ([Pose(0, 200, LEVEL_Z, tipped(40))], "disc 1 is sunk into the surface"),
        ([Pose(10, 0, SUNK_Z)], "disc 1 is sunk into the wood round the hole"),
        ([Pose(0, 0, SUNK_Z - 3)], "disc 1 is sunk into the wood round the hole"),
        ([Pose(0, 372, DITCH_Z)], "disc 1 is in the rail"),
        ([Pose(0, 338, DITCH_Z)], "disc 1 is sunk into the surface"),
        ([Pose(0, 355, DITCH_Z - 3)], "disc 1 is sunk into the ditch"),
    ],
)
def test_an_impossible_position_is_refused(poses, message):
    with pytest.raises(IllegalPositionError, match=message):
        simulate(Board(), lying(ELSEWHERE, *poses), Flick(speed=500))


def test_a_game_goes_on_from_a_disc_that_was_left_off_balance():
    assert take_turn(rule_set(), Board(), lying(on_its_edge(20)), Flick(speed=300)).record.duration > 0


def test_whatever_becomes_of_a_stack_is_a_legal_start():
    random, board, propped = Random(0), Board(lifts_twenties=False), 0
    for _ in range(40):
        x, y = random.uniform(-25, 25), random.uniform(-60, -20)
        stack = lying(
            (x, y), Pose(x + random.uniform(-8, 8), y + random.uniform(-8, 8), LEVEL_Z + DISC_HEIGHT)
        )
        flick = Flick(22.5, speed=random.uniform(750, 950))
        flick = replace(flick, aim=flick.aim_at(stack.shooter.seat, x, y))
        record = simulate(board, stack, flick)
        check_position(board, lying(*record.rest))
        propped += record.moved(1) and record.rest[1].z > LEVEL_Z + 1
    assert propped >= 10


def test_a_disc_that_is_out_must_lie_in_the_ditch():
    with pytest.raises(IllegalPositionError, match="disc 0 is out of play"):
        check_position(Board(), Position((Disc(0, Pose(0, 200), State.DITCH),)))


@pytest.mark.parametrize(
    "poses",
    [
        [(0, 200), (2 * DISC_RADIUS, 200)],
        [(FIFTEEN_LINE + PEG_RADIUS + DISC_RADIUS, 0)],
        [(0, 200), Pose(4, 200, LEVEL_Z + DISC_HEIGHT)],
        [Pose(0, 200, DISC_RADIUS, tipped(90))],
        [Pose(0, 200, LEVEL_Z, tipped(180))],
        [Pose(1, 1, SUNK_Z), Pose(0, 0, SUNK_Z + DISC_HEIGHT)],
        [(0, 329)],
        [(0, 14)],
        [(-16, 200), (16, 200), Pose(0, 200, LEVEL_Z + DISC_HEIGHT)],
    ],
)
def test_discs_that_touch_stack_or_stand_can_be_played_round(poses):
    position = lying(*poses)
    record = simulate(Board(), position, Flick(speed=300))
    assert record.rest[:-1] == tuple(disc.pose for disc in position.discs)


@pytest.mark.parametrize(
    ("flick", "message"),
    [
        (Flick(speed=0), "speed 0 is out of range"),
        (Flick(speed=5001), "speed 5001 is out of range"),
        (Flick(speed=500, aim=math.nan), "aim is not a finite number"),
        (Flick(60, speed=500), "place 60 leaves the quadrant"),
        (Flick(1, speed=500), "overlaps disc 0"),
    ],
)
def test_an_illegal_flick_is_refused(flick, message):
    with pytest.raises(IllegalFlickError, match=message):
        simulate(Board(), lying((-20, -OUTER_LINE)), flick)


@pytest.mark.parametrize(
    "flick", [Flick(speed=5e-324), Flick(speed=1e-9, spin=1e-300), Flick(speed=900, aim=1e300)]
)
def test_the_oddest_legal_flick_ends(flick):
    record = simulate(Board(), Position(), flick)
    assert record.moved(0)
    assert record.duration < 5
