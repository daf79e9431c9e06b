"""Gives times to pointer positions that come with none but their frame's."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.play.stroke.recogniser import Sample
from game.players.arrays import Reals

Pixel = tuple[float, float]

CREEP = 1.5  # pixels: a mouse that moved no further may have had nothing to report for a while
SLOWEST_MOUSE = 1 / 50  # seconds between reports
REMEMBERED_FRAMES = 600


class TrailClock:
    """A mouse reports at a steady rate while it moves briskly, so a count of reports is a time.

    The rate is learned from frames that the pointer moved all through.
    """

    def __init__(self) -> None:
        self._last: Sample | None = None
        self._frame_ended = self._last_heard = 0.0
        self._maybe_full: tuple[float, int] | None = None  # a stretch of time, and the reports in it
        self._full: deque[tuple[float, int]] = deque(maxlen=REMEMBERED_FRAMES)
        self._was_brisk = False

    def timed(self, trail: Sequence[Pixel], now: float) -> list[Sample]:
        """`trail` is every position since the last call."""
        since, self._frame_ended = self._frame_ended, now
        if self._last is None:
            self._last = Sample(now, *trail[-1]) if trail else None
            return []
        moves = [(to, math.dist(at, to)) for at, to in pairwise([self._last[1:], *trail]) if to != at]
        if not moves:
            return []
        brisk = [step >= CREEP for _, step in moves]
        unbroken = self._was_brisk and since - self._last_heard < SLOWEST_MOUSE
        times = self._times(self._last.time if unbroken else None, since, now, brisk)
        if self._maybe_full and unbroken and brisk[0]:  # only now is it known that the hand did not stop
            self._full.append(self._maybe_full)
        self._maybe_full = (now - self._last_heard, len(moves)) if unbroken and all(brisk) else None
        samples = [Sample(time, *to) for time, (to, _) in zip(times.tolist(), moves, strict=True)]
        self._last, self._last_heard, self._was_brisk = samples[-1], now, brisk[-1]
        return samples

    def _times(self, following: float | None, since: float, now: float, brisk: list[bool]) -> Reals:
        """`following` is the time of the report before these, if the hand has not slowed since."""
        assert self._last
        count, reports = len(brisk), sum(count for _, count in self._full)
        interval = sum(length for length, _ in self._full) / reports if reports else (now - since) / count
        doubt = min(interval, now - since)  # how old the last report may be
        if following is None:
            start = max(self._last.time, since - interval / 2)
        else:
            start = max(following, since - interval - doubt / 2)
        spare = now - doubt / 2 - start - count * interval
        steps = np.full(count, interval)
        if spare > 0 and not all(brisk):
            from_rest = since - self._last_heard > SLOWEST_MOUSE  # so it is quickest at the frame's end
            steps += spare * _shares_of_waiting([*brisk, True] if from_rest else brisk)[:count]
        elif spare > 0 and following is None:
            start += spare
        elif abs(spare) > doubt and spare < SLOWEST_MOUSE:  # any more, and the hand has stopped dead
            steps += (spare - math.copysign(doubt, spare)) / count
        return np.asarray(start + np.cumsum(np.maximum(steps, 1e-5)))


def _shares_of_waiting(brisk: list[bool]) -> Reals:
    """The further a creeping move is from a brisk one, the slower the hand was."""
    if not any(brisk):
        return np.full(len(brisk), 1 / len(brisk))
    apart = np.abs(np.arange(len(brisk))[:, None] - np.flatnonzero(brisk)).min(axis=1) ** 3
    return np.asarray(apart / apart.sum())
