"""Reads a shot map: what lies under a flick, and how wide the best window is."""

from typing import NamedTuple

import numpy as np

from game.analysis.shotmap import Result, ShotMap
from game.model.flick import Flick
from game.play.practice.solver import comfort
from game.play.strength import strength_of
from game.players.arrays import Flags


class Window(NamedTuple):
    """The unbroken stretch of one result through a cell, along each axis."""

    result: Result
    aims: tuple[float, float]
    strengths: tuple[float, float]

    def __str__(self) -> str:
        softest, hardest = self.strengths
        return f"{self.aims[1] - self.aims[0]:.1f}° wide, strength {100 * softest:.0f}–{hardest:.0%}"


def window_at(chart: ShotMap, flick: Flick) -> Window:
    across, up = chart.locate(flick)
    return _window(chart, round(up * (len(chart.speeds) - 1)), round(across * (len(chart.aims) - 1)))


def best_window(chart: ShotMap) -> Window:
    """Through the roomiest part of the best result that has any room."""
    roomy = (result for result in reversed(Result) if comfort(chart.results == result).max() > 0.5)
    room = comfort(chart.results == next(roomy, chart.results[0, 0]))
    cells = np.argwhere(room == room.max())
    row, column = cells[np.argmin(np.square(cells - np.median(cells, axis=0)).sum(axis=1))]
    return _window(chart, row, column)


def aim_and_strength(chart: ShotMap, across: float, up: float) -> tuple[float, float]:
    """The reverse of `ShotMap.locate`."""
    aim = np.interp(across, (0, 1), chart.aims[[0, -1]])
    speed = np.interp(up, np.linspace(0, 1, len(chart.speeds)), chart.speeds)
    return round(float(aim), 1), strength_of(float(speed))


def _window(chart: ShotMap, row: int, column: int) -> Window:
    same = chart.results == chart.results[row, column]
    (left, right), (low, high) = _stretch(same[row], column), _stretch(same[:, column], row)
    half = (chart.aims[1] - chart.aims[0]) / 2
    return Window(
        Result(chart.results[row, column]),
        (float(chart.aims[left] - half), float(chart.aims[right] + half)),
        (strength_of(chart.speeds[low]), strength_of(chart.speeds[high])),
    )


def _stretch(same: Flags, at: int) -> tuple[int, int]:
    breaks = np.flatnonzero(~same)
    return int(breaks[breaks < at].max(initial=-1)) + 1, int(breaks[breaks > at].min(initial=len(same))) - 1
