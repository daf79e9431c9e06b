"""The 20 hole. Speeds are those that a disc would have at the centre."""

import math

import numpy as np
import pytest

from game.model.board import DISC_RADIUS, GRAVITY, HOLE_DEPTH, HOLE_RADIUS, SURFACE_RADIUS, Board, Pegs, polar
from game.model.flick import Flick
from game.model.pose import LEVEL_Z, SUNK_Z, UPRIGHT, Pose
from game.model.position import Disc, Position, State
from game.model.shot import EventKind
from game.physics import simulate
from game.physics.hole_chart import Outcome, outcome
from game.physics.piece import Piece
from game.physics.scenes import OPEN_LANE, Scene, over_the_hole
from game.physics.table import Table
from tests.physics.laws import record_violations, violations
from tests.physics.lifelike import steep_leaners
from tests.physics.shots import a_leaner, events, launch_speed, lying, play_out, shot_at

BLOCKING = Board(Pegs.OPEN, lifts_twenties=False)
PLACES = (-6, -1.3, 0, 4.4)


def sinks(scene):
    return simulate(*scene).rest[-1].sunk


@pytest.mark.parametrize("speed", range(100, 501, 50))
def test_a_soft_centred_shot_drops(speed):
    for place in PLACES:
        record = simulate(*over_the_hole(speed, 0, place))
        assert record.rest[0].sunk
        assert len(events(record, EventKind.SUNK)) == 1
        assert record.events[0].kind is EventKind.HOLE


@pytest.mark.parametrize("speed", [1300, 1500, 2000, 2500])
def test_a_hard_shot_hops_lands_and_runs_on(speed):
    for place in PLACES:
        record = simulate(*over_the_hole(speed, 0, place))
        assert 3 < record.hop(0) < 40
        landing = events(record, EventKind.SURFACE)[0]
        assert record.pose_at(0, landing.time).radius < SURFACE_RADIUS
        assert record.rest[0].radius > 150


@pytest.mark.parametrize("speed", range(1300, 4901, 400))
def test_a_hard_shot_never_drops(speed):
    for offset in (0, 2, 5):
        record = simulate(*over_the_hole(speed, offset))
        assert not events(record, EventKind.SUNK) or events(record, EventKind.LEFT)


def test_between_the_two_a_disc_rattles_lips_out_or_hops():
    shots = (over_the_hole(speed, offset) for speed in range(550, 1300, 75) for offset in (0, 3, 6, 10))
    assert {outcome(simulate(*shot)) for shot in shots} >= {Outcome.RATTLE, Outcome.LIP_OUT, Outcome.HOP}


def test_the_window_narrows_off_centre():
    widths = [
        sum(sinks(over_the_hole(speed, off)) for speed in range(50, 1300, 50)) for off in (0, 6, 12, 15)
    ]
    assert widths[0] > widths[1] > widths[2] > widths[3] == 0


@pytest.mark.parametrize("speed", [30, 200, 350])
@pytest.mark.parametrize("offset", [-16, 16, 25])
def test_a_disc_that_passes_wide_is_unmoved(speed, offset):
    scene = over_the_hole(speed, offset)
    record = simulate(*scene)
    samples = record.tracks[0].samples
    assert not record.events
    assert np.ptp(samples[:, 3]) == 0
    assert math.dist(samples[0, 1:3], samples[-1, 1:3]) == pytest.approx(
        scene.flick.speed**2 / (2 * OPEN_LANE.deceleration), abs=0.05
    )


def test_a_hop_replays_as_a_smooth_arc():
    record = simulate(*over_the_hole(2000))
    begins, ends = events(record, EventKind.HOLE)[-1].time + 0.008, events(record, EventKind.SURFACE)[0].time
    times = np.linspace(begins, ends - 0.002, 200)
    heights = [record.pose_at(0, time).z for time in times]
    parabola = np.polyfit(times, heights, 2)
    assert -2 * parabola[0] == pytest.approx(GRAVITY, rel=0.02)
    assert np.abs(np.polyval(parabola, times) - heights).max() < 0.15


@pytest.mark.slow
def test_some_discs_that_die_at_the_hole_lean_with_an_edge_down_in_it():
    steep = steep_leaners(250)
    assert 0.02 <= len(steep) / 250 <= 0.15
    assert all(pose.leaning and pose.lowest_point[2] < -1.5 for pose in steep)
    assert any(pose.lowest_point[2] < 0.1 - HOLE_DEPTH for pose in steep)


def test_a_ricochet_twenty_that_was_filmed_on_a_real_board_sinks():
    assert sinks(Scene(OPEN_LANE, lying((-39, -69)), Flick(20.42, aim=-7.69, speed=996)))


def test_a_leaner_stays_put_until_it_is_struck():
    leaner = a_leaner()
    record = simulate(*shot_at(lying(leaner), leaner.x + 2 * DISC_RADIUS + 1, leaner.y, 1000))
    assert not record.moved(0)
    assert record.rest[0] == leaner


def test_a_leaner_can_be_knocked_in_or_out():
    leaner = a_leaner()
    gently, firmly = (
        shot_at(lying(leaner), leaner.x, leaner.y, launch_speed(speed, 260)) for speed in (200, 2500)
    )
    assert simulate(*gently).rest[0].sunk
    assert simulate(*firmly).rest[0].radius > HOLE_RADIUS + DISC_RADIUS
    for scene in (gently, firmly):
        record = simulate(*scene)
        assert (record.events[0].kind, record.events[0].disc, record.events[0].other) == (
            EventKind.DISC,
            1,
            0,
        )
        assert record.pose_at(0, 0).rotation == pytest.approx(leaner.rotation, abs=1e-6)
        assert not violations(scene, record)


def made_with_room_for_error(scenes, kind):
    """Whether three neighbouring shots all sink the shooter after it has struck something of this kind."""
    records = [simulate(*scene) for scene in scenes]
    made = [record.rest[-1].sunk and record.events[0].kind is kind for record in records]
    return any(all(made[first : first + 3]) for first in range(len(made) - 2))


def test_a_ricochet_twenty_can_be_made():
    position = lying((45, -40))
    scenes = (shot_at(position, x / 2, -40, 1000) for x in range(28, 60))
    assert made_with_room_for_error(scenes, EventKind.DISC)


def test_a_twenty_off_a_peg_can_be_made():
    scenes = (Scene(OPEN_LANE, Position(), Flick(aim=15.8 + step / 20, speed=1000)) for step in range(14))
    assert made_with_room_for_error(scenes, EventKind.PEG)


def two_for_the_hole(board, lag):
    """Two discs bound for the hole from different sides, the second arriving about `lag` later."""
    table = Table(board)
    for index, (bearing, distance) in enumerate([(0, 40), (180, 40 + 350 * lag)]):
        piece = Piece(index, (*polar(distance, bearing), LEVEL_Z), UPRIGHT)
        piece.vx, piece.vy = polar(-launch_speed(150, distance), bearing)
        piece.floor = table.surface
        table.pieces.append(piece)
    return play_out(table, [Pose(*piece.centre) for piece in table.pieces])


def test_two_discs_both_sink_where_a_twenty_is_lifted_at_once():
    record = two_for_the_hole(OPEN_LANE, 0.7)
    assert [event.disc for event in events(record, EventKind.SUNK)] == [0, 1]
    assert not events(record, EventKind.DISC)


def test_the_second_is_blocked_where_a_twenty_stays():
    record = two_for_the_hole(BLOCKING, 0.7)
    assert [pose.sunk for pose in record.rest] == [True, False]
    assert events(record, EventKind.DISC)


@pytest.mark.parametrize("board", [OPEN_LANE, BLOCKING])
@pytest.mark.parametrize("lag", [0, 0.02, 0.05, 0.08, 0.12, 0.2])
def test_two_discs_that_arrive_together_behave(board, lag):
    record = two_for_the_hole(board, lag)
    assert not record_violations(Scene(board, lying((40, 0)), Flick()), record)


def test_a_twenty_that_stays_is_in_the_way():
    position = lying(Pose(0, 0, SUNK_Z))
    for speed in range(100, 1000, 100):
        scene = over_the_hole(speed, 1, board=BLOCKING)._replace(position=position)
        record = simulate(*scene)
        assert events(record, EventKind.DISC)
        assert not (record.rest[0].sunk and record.rest[1].sunk)
        assert not violations(scene, record)


def test_a_lifted_twenty_is_not():
    lifted = Disc(1, Pose(0, 0, SUNK_Z), State.TWENTY)
    record = simulate(*over_the_hole(300)._replace(position=Position((lifted,))))
    assert record.rest[1].sunk
    assert not record.moved(0)
    assert record.rest[0] == lifted.pose
