"""Modelled hands and mice, which set the scale. They are formulas, not measurements of people."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.play.stroke.recogniser import Sample
from game.play.stroke.trail import Pixel, TrailClock
from game.players.arrays import Reals

ORIGIN = (640.0, 560.0)
PAUSE = 0.3  # between taking hold and pushing
NATURAL_LENGTH, NATURAL_TIME = 150.0, 0.28
POLL = 0.001


def minimum_jerk(share: Reals) -> Reals:
    share = np.clip(share, 0, 1)
    return np.asarray(share**3 * (10 - 15 * share + 6 * share**2))


class Push(NamedTuple):
    """One movement: an optional draw back, a pause, then a minimum-jerk push. Pixels, seconds and degrees."""

    length: float = NATURAL_LENGTH
    time: float = NATURAL_TIME
    lean: float = 0.0
    bow: float = 0.0  # how far the wrist's arc bulges to the right, as a share of the length
    draw: float = 0.0

    @property
    def duration(self) -> float:
        return 2 * PAUSE + self.time

    def at(self, times: Reals, origin: Pixel = ORIGIN) -> Reals:
        """The pointer's x and y at each time since taking hold."""
        done = minimum_jerk((times - 2 * PAUSE) / self.time)
        along, aside = self.length * done, 4 * self.bow * self.length * done * (1 - done)
        sin, cos = math.sin(math.radians(self.lean)), math.cos(math.radians(self.lean))
        back = self.draw * minimum_jerk(times / PAUSE)
        return np.stack([along * sin + aside * cos, back - along * cos + aside * sin], axis=1) + origin


class ModelledHand(NamedTuple):
    """Standard deviations for a natural stroke. Half of each is fixed, and half grows with the effort."""

    lean: float  # degrees
    pace: float  # of its logarithm

    def push(self, effort: float, rng: np.random.Generator) -> Push:
        """A harder push is both longer and quicker."""
        lean, bow, pace, reach = rng.standard_normal(4) * (1 + effort) / 2
        made = effort * math.exp(self.pace * pace)
        length = NATURAL_LENGTH * made**0.4 * math.exp(self.pace * reach / 3)
        time = NATURAL_TIME * length / NATURAL_LENGTH / made
        return Push(length, time, self.lean * lean, math.radians(self.lean) * bow / 10)


STEADY, CARELESS = ModelledHand(4.0, 0.2), ModelledHand(11.0, 0.42)


def reports(push: Push, rate: float, phase: float = 0.0, origin: Pixel = ORIGIN) -> list[Sample]:
    """What a mouse says of it: whole pixels, at its own rate, and only when it has moved."""
    times = np.arange(phase, push.duration * rate + 1) / rate
    places = push.at(times, origin).round()
    moved = np.diff(places, axis=0, prepend=[origin]).any(axis=1)
    return [Sample(0.0, *origin), *map(Sample, times[moved].tolist(), *places[moved].T.tolist())]


def polled(samples: list[Sample], phase: float = 0.0, every: float = POLL) -> list[Sample]:
    """What a thread finds that looks `every` so often."""
    found = {math.ceil(time / every + phase) * every: (x, y) for time, x, y in samples[1:]}
    return [samples[0], *(Sample(time, *place) for time, place in found.items())]


def by_frame(samples: list[Sample], rate: float, fps: float, phase: float = 0.0) -> list[Sample]:
    """What the trail gives, once it has watched the pointer sweep across the window to the disc."""
    first, clock = samples[0], TrailClock()
    sweep = [Sample(-0.5 - n / rate, first.x - 3 * n, first.y) for n in range(int(1.5 * rate), -1, -1)]
    frames = _frames([*sweep, *samples[1:]], fps, phase)
    timed = [sample for now, trail in frames for sample in clock.timed(trail, now)]
    return [first._replace(time=-1 / fps), *timed[len(timed) - len(samples) + 1 :]]


def _frames(samples: list[Sample], fps: float, phase: float) -> Iterator[tuple[float, list[Pixel]]]:
    frames = np.ceil(np.array([sample.time for sample in samples]) * fps - phase)
    for frame in range(int(frames[0]), int(frames[-1]) + 1):
        yield (frame + phase) / fps, [samples[index][1:] for index in np.flatnonzero(frames == frame)]
