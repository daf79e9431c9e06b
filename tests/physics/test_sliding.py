"""Level discs against closed-form mechanics."""

import math

import numpy as np
import pytest

from game.model.board import (
    DISC_RADIUS,
    DISC_RESTITUTION,
    FIFTEEN_LINE,
    OUTER_LINE,
    PEG_RADIUS,
    PEG_RESTITUTION,
    Board,
    Wax,
    polar,
)
from game.model.flick import Flick
from game.model.position import Position
from game.model.shot import EventKind
from game.physics import materials, simulate
from game.physics.friction import INERTIA, slow_down
from game.physics.scenes import OPEN_LANE
from tests.physics.lifelike import turning_times
from tests.physics.shots import events, launch_speed, leg_after, lying, slid, turned

SPEEDS = (200, 450, 1000, 2500, 5000)
TOUCH = 2 * DISC_RADIUS


@pytest.mark.parametrize("heading", range(0, 360, 31))
def test_a_slide_is_straight_and_as_long_as_friction_allows(heading):
    (ahead_x, ahead_y), (side_x, side_y) = polar(1, heading), polar(1, heading + 90)
    x, y = 150 * side_x - 178 * ahead_x, 150 * side_y - 178 * ahead_y
    rest = slid(x, y, heading, launch_speed(0, 355)).rest[0]
    assert (rest.x - x) * ahead_x + (rest.y - y) * ahead_y == pytest.approx(355, abs=0.05)
    assert (rest.x - x) * side_x + (rest.y - y) * side_y == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("wax", Wax)
@pytest.mark.parametrize("speed", [3, 40, 450])
def test_each_wax_sets_the_length_of_a_slide(wax, speed):
    board = Board(wax=wax)
    record = simulate(board, Position(), Flick(speed=speed))
    assert record.rest[0].y + OUTER_LINE == pytest.approx(speed**2 / (2 * board.deceleration), rel=0.01)


def cut(arriving, offset, distance):
    speed = launch_speed(arriving, distance)
    start = -math.sqrt(TOUCH**2 - offset**2) - distance
    record = slid(start, 150, 0, speed, among=[(0, 150 + offset)])
    return record, events(record, EventKind.DISC)[0]


@pytest.mark.parametrize("offset", [0, 3, 9, 16, 24, 30])
def test_a_cut_goes_the_same_way_at_every_speed_and_distance(offset):
    line_of_centres = math.degrees(math.asin(offset / TOUCH))
    headings = []
    for speed in SPEEDS:
        for distance in (2, 37.3, 150):
            record, hit = cut(speed, offset, distance)
            headings.append(leg_after(record, 0, hit.time)[0])
    # The rims either slip throughout, or grip and leave with a sixth of the sideways speed.
    gripping = math.tan(math.radians(line_of_centres)) / (3 * (1 + DISC_RESTITUTION))
    throw = math.degrees(math.atan(min(materials.DISC.friction, gripping)))
    assert throw < 7
    assert headings == pytest.approx([line_of_centres - throw] * len(headings), abs=0.1)


@pytest.mark.parametrize("speed", SPEEDS)
def test_discs_rebound_as_their_restitution_says(speed):
    record, hit = cut(speed, 0, 20)
    assert hit.strength == pytest.approx(speed, rel=1e-3)
    assert 2 * leg_after(record, 0, hit.time)[1] / speed - 1 == pytest.approx(DISC_RESTITUTION, abs=0.005)


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_peg_rebounds_as_its_restitution_says(speed):
    start = -FIFTEEN_LINE - PEG_RADIUS - DISC_RADIUS - 20
    record = slid(0, start, 90, launch_speed(speed, 20), board=Board())
    hit = events(record, EventKind.PEG)[0]
    assert Board().peg_centres[hit.other] == pytest.approx((0, -FIFTEEN_LINE))
    assert leg_after(record, 0, hit.time) == pytest.approx((-90, speed * PEG_RESTITUTION), rel=0.005)


def test_a_cut_spins_both_discs_the_same_way():
    record, _ = cut(400, 16, 20)
    assert turned(record, 0) > 0.1
    assert turned(record, 1) > 0.1


@pytest.mark.parametrize("spin", [-3600, 3600])
def test_spin_throws_a_disc_off_a_peg_and_throws_the_disc_that_it_strikes(spin):
    off_the_peg = simulate(Board(), Position(), Flick(speed=700, spin=spin))
    assert off_the_peg.rest[0].x * spin > 0
    assert abs(off_the_peg.rest[0].x) > 5
    struck = simulate(OPEN_LANE, lying((0, -250)), Flick(speed=500, spin=spin)).rest[0]
    assert struck.x * spin < 0
    assert abs(struck.x) > 3


def test_a_disc_spinning_on_the_spot_turns_as_far_as_its_friction_torque_allows():
    braking = 2 / 3 * OPEN_LANE.deceleration * materials.BEARING_RADIUS / INERTIA
    assert turned(slid(100, 200, 0, 0, spin=40), 0) == pytest.approx(40**2 / (2 * braking), rel=0.01)


@pytest.mark.parametrize(("speed", "spin"), [(600, 5), (300, 30), (60, 60), (400, 0.01), (5, 2)])
def test_a_spinning_slide_is_as_long_in_coarse_steps_as_in_fine(speed, spin):
    def run(speed, spin, step):
        distance = 0.0
        while speed:
            before = speed
            speed, spin, share = slow_down(speed, spin, OPEN_LANE.deceleration, step)
            distance += (before + speed) / 2 * share * step
        return distance

    assert run(speed, spin, 0.025) == pytest.approx(run(speed, spin, 0.0002), rel=0.003, abs=0.005)


def test_a_glancing_hit_leaves_a_disc_turning_on_the_spot_and_nobody_need_wait():
    record = simulate(Board(), Position(), Flick(aim=2.3, speed=1000))
    arrived, rest = record.pose_at(0, record.travel_time), record.rest[0]
    assert record.duration - record.travel_time > 0.5
    assert arrived.gap_to(rest.x, rest.y) < 0.15
    assert record.pose_at(0, record.travel_time - 0.05).gap_to(rest.x, rest.y) > 0.1
    turning = record.tracks[0].samples[:, 0] > record.travel_time
    assert turning.sum() < 20 * (record.duration - record.travel_time)


@pytest.mark.slow
def test_about_one_shot_in_five_to_ten_leaves_a_disc_turning():
    assert 0.1 <= np.mean(turning_times(3) > 0.5) <= 0.2


def test_a_turning_disc_replays_as_it_slows():
    record, braking = (
        slid(100, 200, 0, 0, spin=40),
        2 / 3 * OPEN_LANE.deceleration * materials.BEARING_RADIUS / INERTIA,
    )
    for time in np.linspace(0, record.duration - 0.01, 97):
        w, _, _, z = record.pose_at(0, time).rotation
        behind = math.remainder(2 * math.atan2(z, w) - 40 * time + braking * time**2 / 2, math.tau)
        assert abs(behind) < math.radians(3)


def test_a_disc_with_no_spin_has_travelled_until_the_shot_ends():
    record = simulate(OPEN_LANE, Position(), Flick(speed=500))
    assert record.travel_time == pytest.approx(record.duration, abs=0.05)


def test_a_spinning_disc_slides_further_and_still_straight():
    plain, spinning = (simulate(OPEN_LANE, Position(), Flick(speed=450, spin=spin)) for spin in (0, 3600))
    assert spinning.rest[0].y > plain.rest[0].y + 15
    assert spinning.rest[0].x == pytest.approx(0, abs=1e-3)
    assert np.all(np.diff(spinning.tracks[0].samples[:, 2]) >= 0)


@pytest.mark.parametrize("speed", [700, 5000])
@pytest.mark.parametrize(("clearance", "touches"), [(-0.002, True), (0.002, False)])
def test_the_faintest_graze_is_logged_and_the_nearest_miss_is_not(speed, clearance, touches):
    record = simulate(OPEN_LANE, lying((TOUCH + clearance, -200)), Flick(speed=speed))
    assert len(events(record, EventKind.DISC)) == touches
    assert record.moved(0) == touches


def test_a_blow_runs_down_a_row_of_touching_discs_in_order():
    row = [(0, -250 + TOUCH * count) for count in range(4)]
    record = simulate(OPEN_LANE, lying(*row), Flick(speed=600))
    pairs = [(event.disc, event.other) for event in events(record, EventKind.DISC)]
    assert pairs[:4] == [(4, 0), (0, 1), (1, 2), (2, 3)]
    assert record.rest[3].y - row[3][1] > 50
    assert record.rest[0].y - row[0][1] < 3


def test_a_contact_is_logged_once_with_its_time_and_place():
    record = simulate(OPEN_LANE, lying((0, -200)), Flick(speed=500))
    (hit,) = record.events
    arriving = math.sqrt(500**2 - 2 * OPEN_LANE.deceleration * (OUTER_LINE - 200 - TOUCH))
    assert (hit.kind, hit.disc, hit.other) == (EventKind.DISC, 1, 0)
    assert hit.time == pytest.approx((500 - arriving) / OPEN_LANE.deceleration, abs=1e-4)
    assert hit.place[:2] == pytest.approx((0, -200 - DISC_RADIUS), abs=0.02)
    assert hit.strength == pytest.approx(arriving, abs=0.1)
