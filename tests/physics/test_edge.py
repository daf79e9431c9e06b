"""The edge, the ditch and the rail."""

import math

import pytest

from game.model.board import (
    OUTER_LINE,
    RAIL_RADIUS,
    RAIL_RESTITUTION,
    SURFACE_RADIUS,
)
from game.model.ditch import DITCH_Z, ditch_spot, lies_in_ditch
from game.model.flick import Flick
from game.model.pose import LEVEL_Z
from game.model.position import Disc, Position, State
from game.model.shot import EventKind
from game.physics import simulate
from game.physics.scenes import OPEN_LANE, Scene
from tests.physics.laws import violations
from tests.physics.shots import events, launch_speed, slid

TO_THE_EDGE = SURFACE_RADIUS - OUTER_LINE


def backwards(speed, position=None):
    return Scene(OPEN_LANE, position or Position(), Flick(aim=180, speed=speed))


def test_a_disc_can_overhang_the_edge_and_stay_on():
    record = simulate(*backwards(launch_speed(0, TO_THE_EDGE - 2)))
    assert not record.events
    assert record.rest[0].z == LEVEL_Z


@pytest.mark.parametrize("speed", [60, 300, 900])
def test_a_disc_tips_off_and_settles_in_the_ditch(speed):
    record = simulate(*backwards(launch_speed(speed, TO_THE_EDGE)))
    (left,) = events(record, EventKind.LEFT)
    assert math.hypot(*left.place[:2]) == pytest.approx(SURFACE_RADIUS, abs=0.05)
    assert left.time == pytest.approx((launch_speed(speed, TO_THE_EDGE) - speed) / 981, abs=0.003)
    assert events(record, EventKind.DITCH)[0].time > left.time
    assert SURFACE_RADIUS < record.rest[0].radius < RAIL_RADIUS  # a slow one stays leaning on the edge
    assert record.rest[0].lowest_point[2] == pytest.approx(DITCH_Z - LEVEL_Z, abs=0.3)


@pytest.mark.parametrize("speed", [1500, 3000, 5000])
def test_the_rail_rebounds_as_its_restitution_says(speed):
    record = simulate(*backwards(speed))
    hit = events(record, EventKind.RAIL)[0]
    first, then = (record.pose_at(0, hit.time + lapse).radius for lapse in (0.001, 0.004))
    assert (first - then) / 0.003 / hit.strength == pytest.approx(RAIL_RESTITUTION, abs=0.03)


def test_a_hard_disc_can_bounce_back_and_has_still_left():
    records = [simulate(*backwards(speed)) for speed in range(3000, 5001, 250)]
    assert any(record.rest[0].radius < SURFACE_RADIUS for record in records)
    assert all(len(events(record, EventKind.LEFT)) == 1 for record in records)


def test_a_disc_that_meets_the_rail_at_a_glance_runs_round_it():
    record = slid(0, 315, 0, 2500)
    assert lies_in_ditch(record.rest[0])
    assert record.rest[0].bearing < 45


@pytest.mark.parametrize("speed", [250, 400, 700, 2000])
def test_a_disc_settles_among_those_already_in_the_ditch(speed):
    poses = []
    for _ in range(5):
        poses.append(ditch_spot(-90, poses))
    scene = backwards(speed, Position(tuple(Disc(0, pose, State.DITCH) for pose in poses)))
    record = simulate(*scene)
    assert events(record, EventKind.DISC)
    assert [event.disc for event in events(record, EventKind.LEFT)] == [5]
    assert not violations(scene, record)
