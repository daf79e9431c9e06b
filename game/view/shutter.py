"""Where each moving disc was while a frame was being exposed, so that it can be blurred along that path."""

import math
from typing import NamedTuple

import numpy as np

from game.model.pose import Pose, Vector
from game.model.position import Position
from game.model.shot import ShotRecord
from game.view.layout import Layout, Token, tokens

OPEN_SHARE = 2 / 3  # of the time from one frame to the next
LONGEST_EXPOSURE = 0.05  # seconds of the shot
LONGEST_STEP = 0.3  # a playhead that moves further than this has jumped
SHORTEST_STREAK = 0.5
SURGE = 6.0  # a disc moved by hand that goes this many times further than in the last frame has jumped


class Streak(NamedTuple):
    """Two straight legs, which is enough for a bounce. Places are offsets from where the disc is now."""

    earliest: Vector
    turning_point: Vector
    share: float  # of the exposure, between the turning point and now


class Moment(NamedTuple):
    before: Position
    record: ShotRecord
    time: float


class Shutter:
    def __init__(self) -> None:
        self.streaks: dict[Token, Streak] = {}
        self.moment: Moment | None = None  # of the shot that is on show
        self._last_moment: Moment | None = None
        self._poses: Layout = {}
        self._strides: dict[Token, float] = {}

    def update(self, poses: Layout, dt: float) -> bool:
        """Whether the streaks have changed. Drawing a frame again, with no time passed, keeps them."""
        if not dt and poses == self._poses:
            return False
        was, self.streaks = self.streaks, {}
        moves = {
            token: _offset(self._poses[token], pose)
            for token, pose in poses.items()
            if dt and self._poses.get(token, pose) is not pose
        }
        strides = {token: math.hypot(*move) for token, move in moves.items()}
        moving = {token for token, stride in strides.items() if OPEN_SHARE * stride > SHORTEST_STREAK}
        now, last = self.moment, self._last_moment
        if now and last and now.record is last.record and 0 < abs(now.time - last.time) <= LONGEST_STEP:
            exposure = np.clip(OPEN_SHARE * (now.time - last.time), -LONGEST_EXPOSURE, LONGEST_EXPOSURE)
            for disc, token in enumerate(tokens(now.before) if moving else ()):
                if token in moving and poses[token] == now.record.pose_at(disc, now.time):
                    self.streaks[token] = streak_in(now.record, disc, now.time, max(now.time - exposure, 0))
        for token in moving - self.streaks.keys():
            if strides[token] < SURGE * self._strides.get(token, 0):
                self.streaks[token] = _straight(moves[token])
        self._poses, self._strides, self._last_moment = poses, strides, now
        return self.streaks != was


def streak_in(record: ShotRecord, disc: int, now: float, since: float) -> Streak:
    """It turns at the sample that lies furthest from a steady slide between the two times."""
    samples = record.tracks[disc].samples
    here = record.pose_at(disc, now)
    earliest = _offset(record.pose_at(disc, since), here)
    between = samples[(samples[:, 0] - now) * (samples[:, 0] - since) < 0]
    if not len(between):
        return Streak(earliest, _scaled(earliest, 0.5), 0.5)
    shares, offsets = (between[:, 0] - now) / (since - now), between[:, 1:4] - (here.x, here.y, here.z)
    furthest = np.square(offsets - shares[:, None] * earliest).sum(axis=1).argmax()
    return Streak(earliest, tuple(offsets[furthest].tolist()), float(np.clip(shares[furthest], 0.01, 0.99)))


def _straight(move: Vector) -> Streak:
    return Streak(_scaled(move, OPEN_SHARE), _scaled(move, OPEN_SHARE / 2), 0.5)


def _offset(then: Pose, now: Pose) -> Vector:
    return then.x - now.x, then.y - now.y, then.z - now.z


def _scaled(offset: Vector, factor: float) -> Vector:
    return factor * offset[0], factor * offset[1], factor * offset[2]
