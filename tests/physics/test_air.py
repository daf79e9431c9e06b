"""Discs in the air, on edge and on each other."""

import math
from random import Random

import pytest

from game.model.board import DISC_HEIGHT, DISC_RADIUS, GRAVITY
from game.model.flick import Flick
from game.model.pose import LEVEL_Z, UPRIGHT, Pose
from game.model.shot import EventKind
from game.physics import simulate
from game.physics.piece import Piece
from game.physics.scenery import build_scenery
from game.physics.scenes import OPEN_LANE, Scene, over_the_hole, scatter
from game.physics.table import Table
from game.physics.tumbling import Tumbling
from tests.physics.laws import only_touched_discs_move, record_violations, violations
from tests.physics.shots import events, lying, shot_at, thrown, tipped

STACK = (0, -200), Pose(3, -198, LEVEL_Z + DISC_HEIGHT)


def test_a_dropped_disc_lands_when_and_as_fast_as_gravity_says():
    _, record = thrown((0, 200, LEVEL_Z + 50), (0, 0, -1e-9))
    landing = events(record, EventKind.SURFACE)[0]
    assert landing.time == pytest.approx(math.sqrt(2 * 50 / GRAVITY), rel=0.04)
    assert landing.strength == pytest.approx(math.sqrt(2 * GRAVITY * 50), rel=0.04)


def test_a_hopping_disc_clears_one_under_its_arc():
    record = simulate(*over_the_hole(3000)._replace(position=lying((0, 160))))
    assert events(record, EventKind.LEFT)[0].place[1] > 300
    assert not record.moved(0)


def test_a_disc_that_is_clipped_from_above_answers_in_three_dimensions():
    scene = over_the_hole(2000)._replace(position=lying((3, 120)))
    record = simulate(*scene)
    clip = events(record, EventKind.DISC)[0]
    assert clip.place[2] > LEVEL_Z + 1
    assert max(record.pose_at(0, clip.time + lapse / 1000).tilt for lapse in range(40)) > 1
    assert not violations(scene, record)


def test_a_disc_that_lands_on_another_stays_there():
    scene, record = thrown((2, 200, 25), (0, 0, -1), among=[(0, 200)])
    assert record.rest[1].z == pytest.approx(LEVEL_Z + DISC_HEIGHT, abs=0.1)
    assert record.rest[0].z == LEVEL_Z
    assert not record_violations(scene, record)


def test_a_disc_that_lands_half_on_another_tips_and_slides_off():
    scene, record = thrown((19, 200, 15), (0, 0, -1), among=[(0, 200)])
    assert max(record.pose_at(1, time / 100).tilt for time in range(30)) > 10
    assert not record_violations(scene, record)
    assert record.rest[1].lowest_point[2] == pytest.approx(0, abs=0.1)


def test_a_stack_is_left_alone_by_a_disc_that_passes_close():
    record = simulate(*shot_at(lying(*STACK), -2 * DISC_RADIUS - 2.5, -200, 700))
    assert record.rest[:2] == tuple(disc.pose for disc in lying(*STACK).discs)


def test_the_top_of_a_stack_falls_when_the_bottom_is_knocked_out():
    scene = Scene(OPEN_LANE, lying(*STACK), Flick(speed=1500))
    record = simulate(*scene)
    assert record.rest[0].gap_to(0, -200) > 100
    assert record.moved(1)
    assert not violations(scene, record)


def test_a_disc_on_edge_rolls_and_comes_to_rest():
    _, record = thrown((-100, 200, DISC_RADIUS), (250, 0, 0), tipped(90), spin=(0, 250 / DISC_RADIUS, 0))
    assert record.rest[0].gap_to(-100, 200) > 50
    assert record.rest[0].lowest_point[2] == pytest.approx(0, abs=0.1)
    assert record.duration < 4


def test_a_disc_that_stops_on_edge_is_reported_on_edge():
    _, record = thrown((0, 200, DISC_RADIUS + 0.2), (0, 0, -1), tipped(90))
    assert record.rest[0].tilt == pytest.approx(90, abs=1)
    assert record.rest[0].z == pytest.approx(DISC_RADIUS, abs=0.1)


def test_a_disc_that_turns_over_is_not_turned_back():
    _, record = thrown((0, 200, 20), (100, 0, 0), tipped(160))
    w, _, _, z = record.rest[0].rotation
    assert math.hypot(w, z) < 1e-6
    assert record.rest[0].z == LEVEL_Z


@pytest.mark.parametrize("sliver", [2e-7, 1e-6])
def test_a_sliver_of_a_step_throws_nothing_about(sliver):
    table = Table(OPEN_LANE)
    table.pieces.append(piece := Piece(0, (0, 200, LEVEL_Z - 0.001), UPRIGHT))
    tumbling = Tumbling(table, {}, build_scenery(OPEN_LANE))
    tumbling.add(piece, by_disc=True)
    tumbling.advance(sliver)
    assert table.clock == sliver
    assert piece.speed < 5


def tossed_into_a_crowd(seed):
    random = Random(seed)
    crowd = [disc.pose for disc in scatter(random, OPEN_LANE, 9, 85, gap=0)]
    centre = random.uniform(-90, 90), random.uniform(-90, 90), random.uniform(33, 50)
    pace = random.choice((50, 300, 1500))
    velocity = tuple(random.uniform(-pace, pace) for _ in range(2))
    spin = tuple(random.uniform(-40, 40) for _ in range(3))
    return thrown(centre, (*velocity, -100), tipped(random.uniform(0, 180)), spin, crowd)


@pytest.mark.parametrize("seed", range(40))
def test_a_disc_tossed_into_a_crowd_keeps_the_laws(seed):
    scene, record = tossed_into_a_crowd(seed)
    assert not [*record_violations(scene, record), *only_touched_discs_move(scene, record)]
