from itertools import pairwise

import numpy as np
import pytest

from game.model.board import DISC_HEIGHT, DISC_RADIUS, LINE_WIDTH, RAIL_RADIUS, TEN_LINE, polar
from game.model.display import Quality, View
from game.model.ditch import DITCH_Z
from game.model.game import Colour
from game.model.look import USUAL_LOOK
from game.model.pose import LEVEL_Z, SUNK_Z, Pose
from game.model.position import Disc, Position, Seat, State
from game.model.ruleset import rule_set
from game.physics.scenes import full_board
from game.view.buffers import image_of
from game.view.marks import Dot, Path, Ring
from game.view.room import ROOMS
from tests.view.pixels import GREY, at, drawn

LAMP = ROOMS[USUAL_LOOK.place].lamp
MAGENTA = (1.0, 0.0, 1.0, 1.0)


@pytest.mark.slow
@pytest.mark.parametrize("view", View)
def test_a_disc_is_drawn_where_the_rig_says_it_is(stage, view):
    stage.rig.look(view, Seat.NORTH, 10, cut=True)
    pixels = drawn(stage, Disc(1, Pose(45, 20)))
    assert at(stage, pixels, 45, 20, DISC_HEIGHT) @ GREY < 125
    red, green, blue = at(stage, pixels, -45, 20)
    assert red > green > blue > 100, "bare maple"


@pytest.mark.slow
@pytest.mark.parametrize("quality", [Quality.MEDIUM, Quality.HIGH])
def test_simplepbr_gives_the_same_colours_as_low(stage, quality):
    discs = Disc(0, Pose(45, 20)), Disc(1, Pose(-60, -140))
    stage.marks.draw("test", [Dot(150, -100, 30, (0.2, 0.5, 0.9, 1.0))])
    low = drawn(stage, *discs)
    stage.set_quality(quality)
    assert abs(drawn(stage, *discs) - low).mean() < 2.5
    assert at(stage, drawn(stage, *discs), 150, -100) == pytest.approx([51, 128, 230], abs=3)
    stage.set_quality(Quality.LOW)
    assert abs(drawn(stage, *discs) - low).max() == 0


@pytest.mark.slow
@pytest.mark.parametrize("quality", Quality)
def test_a_still_scene_finishes_and_then_idles_every_buffer(base, window, stage, quality):
    def busy():
        return {output.this for output in base.graphicsEngine.windows if output.is_active()}

    window[0].settle()  # an earlier test may have left that stage at work
    stage.set_quality(quality)
    stage.rig.orbit(5, 0)
    assert stage.update(0.02)
    base.graphicsEngine.render_frame()
    working = busy()
    for _ in range(60):
        base.graphicsEngine.render_frame()
        changing = stage.update(0.02)
    assert not changing
    assert working
    assert not busy()
    stage.show(Position())
    stage.marks.draw("test", [])
    assert not stage.update(0.02)
    stage.show(Position(), Pose(0, -304.8))
    assert stage.update(0.02)


@pytest.mark.slow
def test_the_backdrop_comes_out_the_same_when_it_gives_way_to_a_moving_disc(base, stage):
    settled = drawn(stage)
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    stage.update(0.02)
    stage.rig.look(View.EYE, Seat.SOUTH, cut=True)
    for frame in range(7):
        stage.show(Position(), Pose(frame, -304.8))
        assert stage.update(0.02)
        base.graphicsEngine.render_frame()
    assert abs(drawn(stage) - settled).max() == 0


@pytest.mark.slow
def test_a_large_window_is_woven_from_tiles_into_the_same_picture(stage, canvas):
    canvas[1].set_size(701, 451)
    woven = drawn(stage)
    stage.set_quality(Quality.MEDIUM)
    whole = drawn(stage)
    assert woven.shape == (451, 701, 3)
    error = abs(woven - whole).mean()
    for axis in (0, 1):
        assert all(error < 0.7 * abs(np.roll(woven, shift, axis) - whole).mean() for shift in (-1, 1))


def test_a_hopping_disc_parts_from_its_shadow(stage):
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    stage.rig.zoom(3)
    bare = drawn(stage)
    lying, flying = (drawn(stage, Disc(0, Pose(30, 30, z))) / bare for z in (LEVEL_Z, 45))
    x, y = (30 - 45 * LAMP[axis] / LAMP[2] for axis in (0, 1))
    assert at(stage, flying, x, y) @ GREY < 0.75
    assert at(stage, lying, x, y) @ GREY > 0.93
    assert at(stage, lying, 30 - DISC_RADIUS - 1.5, 30) @ GREY < 0.8


def test_a_hopping_disc_shades_the_disc_that_it_is_clearing(stage):
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    stage.rig.zoom(3)
    lying = Disc(0, Pose(-30, 30))
    x, y = (start + 45 * LAMP[axis] / LAMP[2] for axis, start in enumerate((-30, 30)))

    def brightness(*others):
        return at(stage, drawn(stage, lying, *others), -30, 30, DISC_HEIGHT) @ GREY

    assert brightness(Disc(1, Pose(x, y, 45 + DISC_HEIGHT))) < 0.8 * brightness()
    assert brightness(Disc(1, Pose(x, y - 50, 45 + DISC_HEIGHT))) == pytest.approx(brightness(), abs=1)


def test_the_varnish_reflects_a_disc(stage):
    stage.rig.look(View.LOW, Seat.SOUTH, heading=70, cut=True)
    black, cream = (drawn(stage, Disc(side, Pose(50, -170))) for side in (1, 0))
    mirrored = 50 - 0.34 * DISC_RADIUS, -170 - 0.94 * DISC_RADIUS, -LEVEL_Z - 1
    assert at(stage, cream, *mirrored) @ GREY > at(stage, black, *mirrored) @ GREY + 6


def test_the_rail_and_the_lip_hide_what_is_behind_them(stage):
    stage.rig.look(View.ORBIT, Seat.SOUTH, cut=True)
    stage.rig.orbit(-32, -15)
    bare = drawn(stage)
    behind_the_rail = Disc(0, Pose(0, DISC_RADIUS + 1 - RAIL_RADIUS, DITCH_Z), State.DITCH)
    assert abs(drawn(stage, behind_the_rail) - bare).max() < 8

    stage.rig.look(View.HOLE, Seat.SOUTH, cut=True)
    sunk = drawn(stage, Disc(1, Pose(0, 0, SUNK_Z)))
    near_side = *polar(DISC_RADIUS, stage.rig.viewpoint.azimuth), -4
    assert at(stage, sunk, 0, 0, 3) @ GREY < 110 < at(stage, sunk, *near_side) @ GREY


def test_all_48_discs_are_drawn(stage):
    rules = rule_set("cutthroat")
    stage.set_table(rules, rules.board(), (Colour.BLACK,) * 4)
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    discs = (*full_board(1).position.discs, Disc(3, Pose(0, -304.8)))
    pixels = drawn(stage, *discs)
    assert all(at(stage, pixels, disc.pose.x, disc.pose.y, DISC_HEIGHT) @ GREY < 90 for disc in discs)


def test_the_colours_differ_without_colour_vision_and_cream_stands_out(stage):
    rules = rule_set("cutthroat")
    stage.set_table(rules, rules.board(), tuple(Colour))
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    spots = [polar(55, 90 * side) for side in range(4)]
    pixels = drawn(stage, *(Disc(side, Pose(*spot)) for side, spot in enumerate(spots)))
    greys = [at(stage, pixels, *spot, DISC_HEIGHT) @ GREY for spot in spots]
    assert all(lighter - darker > 20 for darker, lighter in pairwise(sorted(greys)))
    assert greys[0] > at(stage, pixels, *polar(55, 45)) @ GREY + 30


@pytest.mark.slow
@pytest.mark.parametrize("turn", range(0, 360, 90))
def test_there_is_a_room_in_every_direction(stage, turn):
    stage.rig.orbit(turn, -90)
    stage.rig.zoom(0.1)
    pixels = drawn(stage)
    assert pixels.max(axis=2).min() > 0
    assert pixels[:60].std(axis=(0, 1)).min() > 4


def test_marks_lie_on_the_board_under_the_discs_until_cleared(stage):
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    disc = Disc(1, Pose(0, -150))
    bare = drawn(stage, disc)
    stage.marks.draw("aim", [Path(((-120, -150), (120, -150)), MAGENTA, 12, arrow=True)])
    stage.marks.draw("target", [Ring(0, 150, 40, MAGENTA, 10), Dot(150, 0, 9, MAGENTA)])
    marked = drawn(stage, disc)
    for spot in [(-100, -150), (95, -150), (40, 150), (0, 190), (150, 0)]:
        assert at(stage, marked, *spot) == pytest.approx([255, 0, 255], abs=2)
    for spot in [(0, -150, DISC_HEIGHT), (0, 150), (130, -150)]:
        assert at(stage, marked, *spot) == pytest.approx(at(stage, bare, *spot))
    stage.marks.clear("aim")
    assert at(stage, drawn(stage, disc), 150, 0)[1] < 3 < at(stage, drawn(stage, disc), -100, -150)[1]
    stage.marks.clear()
    assert (drawn(stage, disc) == bare).all()


def test_a_translucent_path_has_no_dark_joints_and_dashes_have_gaps(stage):
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    bare = drawn(stage)
    points = tuple((x, -150 + x % 8, 0) for x in range(-100, 101, 20))
    stage.marks.draw(
        "test", [Path(points, (0, 0, 0, 0.5), 14), Path(((-90, 150), (90, 150)), MAGENTA, 8, dashed=True)]
    )
    marked = drawn(stage)
    assert [at(stage, marked / bare, x, -148)[0] for x in range(-95, 96, 5)] == pytest.approx(
        [0.5] * 39, abs=0.02
    )
    assert 0.4 < np.mean([at(stage, marked, x, 150)[1] < 90 for x in range(-90, 90)]) < 0.75


@pytest.mark.parametrize("points", [(), ((5, 5),), ((5, 5), (5, 5)), ((5, 5), (5.2, 5))])
def test_a_path_too_short_to_see_is_harmless(stage, points):
    bare = drawn(stage)
    stage.marks.draw("test", [Path(points, MAGENTA, arrow=True), Ring(5, 5, 0, MAGENTA, 0)])
    assert (abs(drawn(stage) - bare).max(axis=2) > 0).sum() < 10


def test_a_close_up_shows_a_millimetre_gap_at_its_true_size(stage):
    pixels_a_mm = 12
    stage.set_table(rule_set(), rule_set().board(), (Colour.CREAM, Colour.BLUE))
    drawn(stage, Disc(1, Pose(0, TEN_LINE - LINE_WIDTH / 2 - 1 - DISC_RADIUS)))
    close = np.asarray(image_of(stage.close_up(0, TEN_LINE, 20, 20 * pixels_a_mm)), float)
    wood = close[:, 10 * pixels_a_mm] @ (1, 0, -1) > 20
    line_starts, line_ends, disc_starts = np.flatnonzero(np.diff(wood))[:3]
    assert line_ends - line_starts == pytest.approx(LINE_WIDTH * pixels_a_mm, abs=2)
    assert disc_starts - line_ends == pytest.approx(pixels_a_mm, abs=2)


def test_reduced_motion_puts_discs_in_place_at_once(stage):
    stage.reduced_motion = True
    stage.show(Position(), Pose(0, -304.8), carry=True)
    assert at(stage, np.asarray(stage.picture()), 0, -304.8, DISC_HEIGHT)[2] > 170
