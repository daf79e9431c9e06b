"""Discs that fly over the rail, and the octagon's rail."""

import math

import msgspec
import numpy as np
import pytest

from game.cli.shot import answer
from game.model.board import GRAVITY, RAIL_HEIGHT, RAIL_OUTSIDE, RAIL_RADIUS, Board, Pegs, Rail, polar
from game.model.ditch import DITCH_Z, ditch_spot, lies_in_ditch
from game.model.flick import Flick
from game.model.furniture import FLOOR_Z, TABLE_RADIUS, TABLE_Z
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Position, State
from game.model.shot import EventKind
from game.physics import check_position, simulate
from game.physics.scenes import Scene
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.storage.requests import parse_request
from tests.physics.laws import record_violations, violations
from tests.physics.lifelike import TOURNAMENT, hardest_shots
from tests.physics.shots import events, leg_after, thrown

OCTAGON = Board(Pegs.OPEN, rail=Rail.OCTAGON)


def test_a_disc_that_is_lobbed_over_the_rail_lands_on_the_table():
    scene, record = thrown((0, 360, 60), (0, 700, 0))
    rest = record.rest[0]
    assert events(record, EventKind.TABLE)
    assert RAIL_OUTSIDE < rest.radius < TABLE_RADIUS
    assert (rest.z, rest.tilt) == pytest.approx((TABLE_Z + LEVEL_Z, 0))
    assert not record_violations(scene, record)


def test_a_faster_one_falls_freely_to_the_floor():
    scene, record = thrown((0, 300, 120), (0, 3000, 0))
    landing = events(record, EventKind.FLOOR)[0]
    assert landing.time == pytest.approx(math.sqrt(2 * (120 - LEVEL_Z - FLOOR_Z) / GRAVITY), abs=0.01)
    assert record.rest[0].lowest_point[2] == pytest.approx(FLOOR_Z, abs=0.5)
    assert not record_violations(scene, record)


def test_a_disc_can_stay_on_top_of_the_rail():
    start = 0, RAIL_RADIUS + 6, RAIL_HEIGHT + LEVEL_Z
    rest = thrown((*start[:2], start[2] + 1), (0, 0, -1))[1].rest[0]
    assert (rest.x, rest.y, rest.z) == pytest.approx(start, abs=0.5)


def test_one_disc_can_strike_another_on_the_table():
    _, record = thrown((0, 450, TABLE_Z + LEVEL_Z), (0, 900, 0), among=[Pose(0, 520, TABLE_Z + LEVEL_Z)])
    assert record.rest[0].y > 540


@pytest.mark.slow
@pytest.mark.parametrize("rail", Rail)
def test_a_disc_that_flies_off_is_out_and_play_goes_on(rail):
    board, opening, lost = TOURNAMENT.board(rail=rail), TOURNAMENT.opening(0), 0
    for flick in hardest_shots(20):
        turn = take_turn(TOURNAMENT, board, opening, flick)
        if turn.record.rest[0].z < TABLE_Z + 20:
            lost += not lies_in_ditch(turn.record.rest[0], rail)
            (disc,) = turn.verdict.discs
            assert disc.state is State.DITCH
            assert lies_in_ditch(disc.pose, rail)
            check_position(board, position_after(TOURNAMENT, opening, turn.verdict))
            assert not violations(Scene(board, opening, flick), turn.record)
    assert lost


@pytest.mark.parametrize(
    "spot", [(0, 500, TABLE_Z), (0, 1800, FLOOR_Z), (0, 355, FLOOR_Z), (0, 387, RAIL_HEIGHT)]
)
def test_a_lost_disc_in_an_answer_can_be_sent_back(spot):
    x, y, z = spot
    disc = {"owner": 0, "x": x, "y": y, "z": z + LEVEL_Z, "rotation": [1, 0, 0, 0], "state": "ditch"}
    request = parse_request(msgspec.json.encode({"discs": [disc], "shot": {"speed": 500}}).decode())
    assert request.position.discs[0].pose == ditch_spot(90, [])
    assert answer(request, False)["discs"][0]["y"] == y


@pytest.mark.parametrize("bearing", [0, 17, 45, 100, 200, 300])
@pytest.mark.parametrize("height", [DITCH_Z, 5.0], ids=["sliding", "flying"])
def test_an_octagon_s_rail_is_met_on_its_flat_side(bearing, height):
    _, record = thrown((*polar(350, bearing), height), (*polar(1500, bearing), 0), board=OCTAGON)
    hit = events(record, EventKind.RAIL)[0]
    askew = bearing - 45 * round(bearing / 45)
    assert Rail.OCTAGON.reach(*hit.place[:2]) == pytest.approx(RAIL_RADIUS, abs=0.5)
    turned = math.remainder(leg_after(record, 0, hit.time + 0.001)[0] - bearing - 180, 360)
    # A round rail would send every one of them straight back.
    assert abs(turned) < 2 if not askew else -turned / askew > 1.5


@pytest.mark.parametrize("speed", [700, 1500, 3000])
def test_a_disc_that_slides_into_an_octagon_s_corner_stays_inside(speed):
    scene, record = thrown((*polar(350, 22.5), DITCH_Z), (*polar(speed, 22.5), 0), board=OCTAGON)
    assert np.hypot(*record.tracks[0].samples[:, 1:3].T).max() > RAIL_RADIUS
    assert lies_in_ditch(record.rest[0], Rail.OCTAGON)
    assert not [line for line in record_violations(scene, record) if "left" not in line]


def test_the_rail_s_shape_changes_nothing_on_the_surface():
    shot = Position(), Flick(aim=2, speed=900)
    assert simulate(OCTAGON, *shot) == simulate(Board(Pegs.OPEN), *shot)
