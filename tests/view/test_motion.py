"""Frames as they are filmed: a moving camera, and moving discs."""

import math
from itertools import pairwise

import numpy as np
import pytest

from game.model.board import DISC_HEIGHT, DISC_RADIUS, PEG_RADIUS, Board, Rail, polar
from game.model.display import Quality, View
from game.model.flick import Flick
from game.model.furniture import FLOOR_Z, TABLE_RADIUS, TABLE_Z
from game.model.game import Colour
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Disc, Position, Seat
from game.model.ruleset import rule_set
from game.model.shot import EventKind
from game.physics import simulate
from game.view.layout import Token
from game.view.shutter import OPEN_SHARE, Moment, Shutter, streak_in
from tests.view.pixels import GREY, at, drawn, filmed, round_about

FRAME = 1 / 30
EMPTY = Position()
SHOOTER = Token(0, 0)


@pytest.fixture(scope="module")
def hard_shot():
    """Past the pegs, and across the open board."""
    return simulate(rule_set().board(), EMPTY, Flick(aim=35, speed=3500))


def edges(pixels):
    """How steep the steepest hundredth of the picture is."""
    return np.percentile(np.hypot(*np.gradient(pixels @ GREY)), 99)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "rail"), [((480, 300), Rail.ROUND), ((960, 600), Rail.OCTAGON)])
def test_a_camera_move_on_low_is_as_sharp_as_the_picture_at_rest(stage, canvas, size, rail):
    canvas[1].set_size(*size)
    stage.set_table(rule_set(), Board(rail=rail), tuple(Colour))
    stage.update(0)
    stage.rig.look(View.EYE, Seat.NORTH)
    filmed(stage, 0.1)
    moving = filmed(stage, 0.1)
    assert stage.rig.moving
    resting = np.asarray(stage.picture(), float)
    assert edges(moving) > 0.95 * edges(resting)
    assert 0 < abs(moving - resting).mean() < 6


@pytest.mark.slow
def test_nothing_jumps_as_the_picture_comes_to_rest(stage):
    drawn(stage)
    stage.rig.orbit(20, 0)
    frames = [filmed(stage) for _ in range(12)]
    steps = [abs(later - earlier).mean() for earlier, later in pairwise(frames)]
    assert 0 < max(steps) < 2.5


@pytest.mark.slow
@pytest.mark.parametrize("quality", Quality)
def test_a_hard_shot_is_smeared_along_its_path_and_sharp_when_paused(stage, hard_shot, quality):
    stage.set_quality(quality)
    stage.set_table(rule_set(), rule_set().board(), (Colour.BLACK, Colour.CREAM))
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    stage.show_shot(EMPTY, hard_shot, FRAME)
    bare = np.asarray(stage.picture(), float)

    def left_at(pixels, frames):
        pose = hard_shot.pose_at(0, frames * FRAME)
        return at(stage, pixels / (bare + 1), pose.x, pose.y, DISC_HEIGHT) @ GREY

    stage.show_shot(EMPTY, hard_shot, 3 * FRAME)
    stage.update(2 * FRAME)
    stage.show_shot(EMPTY, hard_shot, 4 * FRAME)
    moving = filmed(stage)
    assert all(0.5 < left_at(moving, frames) < 0.9 for frames in (3.45, 3.6, 3.75, 3.9))
    assert all(left_at(moving, frames) > 0.97 for frames in (2.9, 4.4))
    assert (np.asarray(stage.picture()) == moving).all(), "as an export takes it"
    paused = filmed(stage)
    assert left_at(paused, 4) < 0.4 < 0.97 < left_at(paused, 3.5)


def test_a_streak_turns_where_the_disc_bounced():
    board = rule_set().board()
    peg = min(board.peg_centres, key=lambda centre: centre[1])
    record = simulate(board, EMPTY, Flick(aim=Flick().aim_at(Seat.SOUTH, peg[0] + 5, peg[1]), speed=3000))
    struck = next(event.time for event in record.events if event.kind is EventKind.PEG)
    streak, now = streak_in(record, 0, struck + 0.01, struck - 0.01), record.pose_at(0, struck + 0.01)
    turn = now.x + streak.turning_point[0], now.y + streak.turning_point[1]
    assert math.dist(turn, peg) == pytest.approx(DISC_RADIUS + PEG_RADIUS, abs=2)
    assert streak.share == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize(("step", "exposed"), [(0.02, 0.02), (0.005, 0.005), (-0.02, -0.02), (0.5, 0)])
def test_the_blur_follows_the_playhead_slowed_or_reversed_but_not_a_jump(hard_shot, step, exposed):
    shutter = Shutter()
    for time in (0.05, 0.05 + step):
        shutter.moment = Moment(EMPTY, hard_shot, time)
        shutter.update({SHOOTER: hard_shot.pose_at(0, time)}, FRAME)
    streak = shutter.streaks.get(SHOOTER)
    assert (streak.earliest[1] if streak else 0) == pytest.approx(
        hard_shot.pose_at(0, time - OPEN_SHARE * exposed).y - hard_shot.pose_at(0, time).y
    )


def test_a_disc_that_is_put_somewhere_else_leaves_no_streak():
    shutter = Shutter()
    for x in (0, 0, 200):
        shutter.update({SHOOTER: Pose(x, 0)}, FRAME)
    assert not shutter.streaks


@pytest.mark.slow
def test_a_disc_fades_with_its_shadow(stage):
    stage.set_table(rule_set(), rule_set().board(), (Colour.BLACK, Colour.CREAM))
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    stage.rig.zoom(3)
    bare = drawn(stage)
    frames = [drawn(stage, Disc(0, Pose(0, 0, -1.5)))]
    stage.show(EMPTY, carry=True)
    frames += [filmed(stage, 0.0625) for _ in range(4)]
    gone = [abs(round_about(stage, frame - bare, 0, 0, 0, 20)).mean() for frame in frames]
    assert all(later < earlier for earlier, later in pairwise(gone))
    assert 0.25 < gone[2] / gone[0] < 0.75, "half way"
    assert gone[-1] < 0.5


@pytest.mark.slow
def test_a_flown_disc_shows_on_the_table_and_the_floor_unless_the_table_hides_it(stage):
    stage.rig.look(View.TOP, Seat.SOUTH, cut=True)
    bare = drawn(stage)

    def change(distance, z):
        spot = (*polar(distance, 27), z)
        pixels = drawn(stage, Disc(0, Pose(*spot))) - bare
        assert 0 < stage.rig.to_screen(*spot)[0] < bare.shape[1], "in the picture"
        return pixels @ GREY

    lying = change(520, TABLE_Z + LEVEL_Z)
    assert lying.max() > 60
    assert lying.min() < -8, "its shadow"
    assert change(TABLE_RADIUS + 20, TABLE_Z - 20).max() > 50
    assert change(1150, FLOOR_Z + LEVEL_Z).max() > 15
    assert abs(change(TABLE_RADIUS + 20, TABLE_Z - 150)).max() < 2
    assert abs(change(900, FLOOR_Z + LEVEL_Z)).max() < 2
