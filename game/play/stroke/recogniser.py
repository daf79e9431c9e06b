"""Reads a stroke from timed pointer samples. It knows no frames, windows or cameras.

A finger starts `RUN_UP` pixels behind the disc and moves as the pointer does. Straight is up the screen.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from game.players.arrays import Reals

RUN_UP = 50.0
SHORTEST_PUSH = 20.0  # pixels; any less is a tremor
SLOWEST_PACE = 120.0  # pixels a second; a finger may rest against the disc
WIDEST_LEAN = 45.0
LONGEST_FIT, SHORTEST_FIT = 0.1, 0.056  # seconds: the shortest holds seven reports of a 125 Hz mouse
GATHERING = 0.2  # the first part of a push, in which the hand is only getting going
READ_AT = 0.85  # of the way along the fit: at its very end a parabola overshoots a hand, and is jumpy
DAWDLING, GLANCE = 0.15, 0.016  # a hand this much slower than its push, for this long, had not begun it
STOPPED_AFTER = 0.04  # seconds with no advance
FADING = 0.018  # seconds in which a hand's acceleration falls to a third
FIT_POINTS, PATH_POINTS = 33, 9


class Sample(NamedTuple):
    time: float  # seconds
    x: float  # pixels from the window's top left
    y: float


class Reading(Struct, frozen=True):
    pace: float  # pixels a second, at contact
    lean: float  # degrees to the right of straight
    path: tuple[tuple[float, float], ...] = ()  # the push, in pixels right of and ahead of the contact


class _Track(NamedTuple):
    times: Reals
    right: Reals
    ahead: Reals  # of the disc's edge, so contact is at 0

    def first(self, count: int) -> "_Track":
        return _Track(*(column[:count] for column in self))

    def time_at(self, ahead: float, before: int) -> float:
        """When the finger last passed `ahead`, on its way to the sample `before`."""
        behind = np.flatnonzero(self.ahead[:before] < ahead)[-1]
        return float(np.interp(ahead, self.ahead[behind : behind + 2], self.times[behind : behind + 2]))


def read(samples: Sequence[Sample], now: float = math.inf, gone: bool = False) -> Reading | None:
    """The first push that strikes the disc, if there has been one by `now`.

    The first sample is where the hold began. A pointer that stops dead has run out of room if it is at the
    window's top or above, or if it is `gone` from the window. Its push is then carried on to the disc.
    """
    times, x, y = np.array(samples, dtype=float).T
    track = _Track(times - times[0], x - x[0], y[0] - y - RUN_UP)
    advances = np.flatnonzero(np.diff(track.ahead) > 0) + 1
    if not len(advances):
        return None
    stopped = now - times[advances[-1]] > STOPPED_AFTER
    pinned = stopped and y[-1] == y[advances[-1]] <= 0
    if pinned or not stopped:  # the edge cut the last advance short, or may turn out to have
        track = track.first(advances[-1])
    if stopped and (pinned or gone):
        track = _carried_on(track)
    crossings = np.flatnonzero((track.ahead[:-1] < 0) & (track.ahead[1:] >= 0)) + 1
    return next(filter(None, (_strike(track, int(past), stopped) for past in crossings)), None)


def _strike(track: _Track, past: int, stopped: bool) -> Reading | None:
    """Measures the push that has reached the disc by the sample `past`."""
    if not (push := _push_to(track, past, 0.0)):
        return None
    first, begin, contact = push
    end = max(contact, begin + SHORTEST_FIT)  # a hard push is over so soon that its follow-through must help
    if track.times[-1] < end and not stopped:
        return None
    end = min(end, track.times[past + np.argmax(track.ahead[past:])])
    if end <= begin:
        return None
    forward, _, slant = _fit(track, begin, end, max(begin + READ_AT * (contact - begin), (begin + end) / 2))
    lean = math.degrees(math.atan(slant))
    if forward < SLOWEST_PACE or abs(lean) > WIDEST_LEAN:
        return None
    return Reading(forward * math.hypot(1, slant), lean, _path(track, first, past))


def _carried_on(track: _Track) -> _Track:
    """A push that was cut short goes on as a hand would: it gathers speed for a while, ever more slowly."""
    last = len(track.times) - 1
    advancing = last > 1 and track.ahead[-2] < track.ahead[-1]
    if not advancing or not (push := _push_to(track, last, track.ahead[-1])):
        return track
    _, begin, end = push
    if end <= begin:
        return track
    forward, acceleration, slant = _fit(track, begin, end, end)
    later = np.linspace(0, LONGEST_FIT, FIT_POINTS)[1:]
    gathering = FADING * (1 - np.exp(-later / FADING)) if acceleration > 0 else later
    further = np.cumsum(np.maximum(0, forward + acceleration * gathering)) * later[0]
    more = _Track(end + later, track.right[-1] + slant * further, track.ahead[-1] + further)
    return _Track(*map(np.concatenate, zip(track, more, strict=True)))


def _push_to(track: _Track, past: int, reach: float) -> tuple[int, float, float] | None:
    """Its first sample, when it was under way, and when it got that far. None if it is only a tremor."""
    first, arrived = _start_of_push(track, past), track.time_at(reach, past)
    still = np.searchsorted(track.times, track.times[first] - STOPPED_AFTER)
    length = reach - float(track.ahead[min(still, first - 1) : first + 1].min())
    if length < SHORTEST_PUSH:
        return None
    gathered = track.time_at(reach - (1 - GATHERING) * length, past)
    begin = max(arrived - LONGEST_FIT, gathered, track.times[min(first, still)])
    return first, begin, arrived


def _fit(track: _Track, begin: float, end: float, at: float) -> tuple[float, float, float]:
    """The forward speed and acceleration `at` a time, and the drift to the right for each pixel forward.

    It is fitted at even times, and not at the samples, so that the mouse's rate has no say.
    """
    moments = np.linspace(begin, end, FIT_POINTS)
    right, ahead = (np.interp(moments, track.times, column) for column in (track.right, track.ahead))
    half_acceleration, forward, _ = np.polyfit(moments - at, ahead, 2)
    spread = ahead - ahead.mean()
    return float(forward), float(2 * half_acceleration), float(spread @ right / (spread @ spread or 1))


def _start_of_push(track: _Track, past: int) -> int:
    """The first sample since the hand last paused or turned. The time of the one before says nothing."""
    times, ahead = track.times[:past], track.ahead[:past]
    lately = (ahead - np.interp(times - GLANCE, times, ahead)) / GLANCE
    dawdling = lately * (track.times[past] - times) <= DAWDLING * (track.ahead[past] - ahead)
    return max(1, int(np.flatnonzero(dawdling)[-1]))


def _path(track: _Track, first: int, past: int) -> tuple[tuple[float, float], ...]:
    ahead = np.maximum.accumulate(track.ahead[first - 1 : past + 1])
    levels = np.linspace(ahead[0], min(0.0, ahead[-1]), PATH_POINTS)
    right = np.interp(levels, ahead, track.right[first - 1 : past + 1])
    return tuple(zip((right - right[-1]).round(1).tolist(), levels.round(1).tolist(), strict=True))
