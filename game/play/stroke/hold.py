"""A stroke in the making: from taking hold of the disc, to contact or to letting go."""

import math
from collections.abc import Sequence

from game.play.stroke.recogniser import RUN_UP, Reading, Sample, read

RESTING_GAP = 26.0  # millimetres between the fingertip and the disc when a hold begins
FURTHEST_GAP = 46.0  # the rail is behind it
REMEMBERED = 1.5  # seconds


class Hold:
    def __init__(self) -> None:
        self.gone = False  # the pointer has left the window
        self._samples: list[Sample] = []

    @property
    def gap(self) -> float:
        """How far behind the disc to show the fingertip."""
        behind = self._behind / RUN_UP
        if behind <= 1:
            return RESTING_GAP * max(0.0, behind)
        room = FURTHEST_GAP - RESTING_GAP
        return RESTING_GAP + room * math.tanh((behind - 1) / 2)

    @property
    def through(self) -> bool:
        """Whether the finger has come up to the disc without striking it, and must draw back."""
        return self._behind <= 0

    def follow(self, samples: Sequence[Sample], now: float = math.inf) -> Reading | None:
        """Takes what the pointer has done up to `now`. The first sample of all is where the hold began."""
        for sample in samples:
            if not self._samples or sample.time > self._samples[-1].time:
                self._samples.append(sample)
        if len(self._samples) < 2:
            return None
        (first, *rest), since = self._samples, self._samples[-1].time - REMEMBERED
        stale = (n for n, sample in enumerate(rest) if sample.time < since and first.y - sample.y < RUN_UP)
        self._samples = [first, *rest[max(stale, default=0) :]]
        return read(self._samples, now, self.gone)

    @property
    def _behind(self) -> float:
        return RUN_UP + self._samples[-1].y - self._samples[0].y if self._samples else RUN_UP
