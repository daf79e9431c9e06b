import math
from itertools import pairwise

import pytest

from game.model.board import OUTER_LINE, RAIL_HEIGHT, RAIL_OUTSIDE, polar
from game.model.display import View
from game.model.look import USUAL_LOOK
from game.model.pose import LEVEL_Z
from game.model.position import Seat
from game.view.cameras import PULL_ROOM
from game.view.rig import MOVE_TIME, Rig
from game.view.room import ROOMS

FRAMES = [
    ((540, 960), (0, 170, 540, 760)),
    ((1280, 720), (250, 0, 1070, 720)),
    ((1280, 720), (0, 90, 1280, 640)),
    ((3440, 1440), (500, 0, 3000, 1440)),
]


def looking(view, seat=Seat.SOUTH, place=0.0, heading=None, size=(1280, 720), frame=None):
    rig = Rig(size)
    rig.frame(*frame or (0, 0, *size))
    rig.look(view, seat, place, heading, cut=True)
    return rig


def room_round(pixel, frame):
    (x, y), (left, top, right, bottom) = pixel, frame
    return min(x - left, y - top, right - x, bottom - y)


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize(("size", "frame"), FRAMES)
def test_picking_undoes_projection(view, size, frame):
    rig = looking(view, Seat.WEST, 20, size=size, frame=frame)
    for x, y, z in [(0, 0, 0), (120, -80, 0), (-40, 200, LEVEL_Z)]:
        assert rig.to_board(*rig.to_screen(x, y, z), z) == pytest.approx((x, y), abs=1e-6)


def test_nothing_is_picked_above_the_horizon():
    assert looking(View.LOW).to_board(640, -400) is None


@pytest.mark.parametrize("view", [View.EYE, View.TOP])
@pytest.mark.parametrize("seat", Seat)
@pytest.mark.parametrize(("size", "frame"), FRAMES)
def test_the_board_and_a_full_pull_just_fit_the_frame(view, seat, size, frame):
    shorter = min(frame[2] - frame[0], frame[3] - frame[1])
    for place in (-48, 0, 31):
        rig = looking(view, seat, place, size=size, frame=frame)
        rail = min(
            room_round(rig.to_screen(*polar(RAIL_OUTSIDE, turn), RAIL_HEIGHT), frame) for turn in range(360)
        )
        assert 0 < rail < 0.12 * shorter
        for spot in (place, 0):
            disc = rig.to_screen(*polar(OUTER_LINE, seat.bearing + spot), LEVEL_Z)
            assert room_round(disc, frame) >= PULL_ROOM * shorter - 0.5


@pytest.mark.parametrize("view", [View.EYE, View.TOP, View.LOW])
@pytest.mark.parametrize("seat", Seat)
def test_every_seat_sees_its_own_line_at_the_bottom_and_its_right_on_the_right(view, seat):
    rig = looking(view, seat)
    hole, middle, right = (
        rig.to_screen(*polar(radius, seat.bearing + turn)) for radius, turn in [(0, 0), (300, 0), (300, 10)]
    )
    assert middle[0] == pytest.approx(hole[0])
    assert middle[1] > hole[1]
    assert right[0] > middle[0]


def test_the_low_view_looks_along_the_aim():
    rig = looking(View.LOW, place=20, heading=95)
    (x, y), (dx, dy) = polar(OUTER_LINE, -70), polar(400, 95)
    assert rig.to_screen(x, y)[0] == pytest.approx(640)
    assert rig.to_screen(x + dx, y + dy)[0] == pytest.approx(640)


def test_a_move_is_smooth_short_and_not_restarted_by_asking_again():
    rig = looking(View.EYE)
    path = [rig.viewpoint.elevation]
    for _ in range(math.ceil(MOVE_TIME * 60) + 1):
        rig.look(View.TOP, Seat.SOUTH)
        rig.update(1 / 60)
        path.append(rig.viewpoint.elevation)
    assert not rig.moving
    assert rig.viewpoint == looking(View.TOP).viewpoint
    steps = [after - before for before, after in pairwise(path)]
    assert min(steps) >= 0
    assert max(steps[0], steps[-2]) < max(steps) / 4


def test_a_move_takes_the_short_way_round():
    rig = looking(View.EYE, Seat.SOUTH)
    rig.look(View.EYE, Seat.EAST)
    rig.update(MOVE_TIME / 2)
    assert -90 < math.remainder(rig.viewpoint.azimuth, 360) < 0


def test_reduced_motion_cuts():
    rig = looking(View.EYE)
    rig.reduced_motion = True
    rig.look(View.HOLE, Seat.NORTH)
    assert not rig.moving
    assert rig.viewpoint == looking(View.HOLE, Seat.NORTH).viewpoint


@pytest.mark.parametrize("view", View)
def test_orbit_starts_from_wherever_the_camera_is_and_stays_there(view):
    rig = looking(view, frame=(200, 0, 1000, 700))
    before = rig.to_screen(50, 80)
    rig.orbit(0, 0)
    rig.look(View.ORBIT, Seat.NORTH, 12)
    rig.update(1)
    assert rig.view is View.ORBIT
    assert rig.to_screen(50, 80) == pytest.approx(before)


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("zoom", [1e-3, 1e3])
@pytest.mark.parametrize("tilt", [-500, 500])
def test_orbit_stays_in_the_room_and_above_the_rail(view, zoom, tilt):
    rig = looking(view, place=45, heading=200)
    rig.zoom(zoom)
    for _ in range(24):
        rig.orbit(15, tilt)
        eye = rig.viewpoint.eye
        assert all(
            low < at < high
            for low, at, high in zip(
                ROOMS[USUAL_LOOK.place].room_low, eye, ROOMS[USUAL_LOOK.place].room_high, strict=True
            )
        )
        assert eye[2] > RAIL_HEIGHT
