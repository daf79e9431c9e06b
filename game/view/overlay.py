"""Draws marks. Each becomes a chain of straight strokes, which the shader rounds and joins."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from panda3d.core import NodePath, PandaNode

from game.view.assets import shader
from game.view.marks import Dot, Mark, Path, Rgba, Ring
from game.view.quads import OVER, Quads, Rows

COLUMNS = ("start", "end", "joints", "colour", "style")
NO_STROKES: Rows = np.empty((0, 4 * len(COLUMNS)), np.float32)
RING_ERROR = 0.03  # how far a ring's strokes may stray from the circle
SHORTEST_STROKE = 0.05

Point = tuple[float, float, float]


class Overlay:
    """Named layers of marks. A layer lies over those that were first drawn before it."""

    def __init__(self, parent: NodePath[PandaNode], order: int) -> None:
        self._layers: dict[str, tuple[tuple[Mark, ...], list[Rows]]] = {}
        self._changed = False
        self._quads = Quads(*COLUMNS)
        self.node = self._quads.draw_in(parent, shader("mark", "mark"), OVER, order)

    def draw(self, layer: str, marks: Iterable[Mark]) -> None:
        """Replaces what the layer shows."""
        wanted = tuple(marks)
        shown, rows = self._layers.get(layer, ((), []))
        if wanted != shown:
            kept = dict(zip(shown, rows, strict=True))
            self._layers[layer] = wanted, [kept[mark] if mark in kept else strokes(mark) for mark in wanted]
            self._changed = True

    def clear(self, layer: str | None = None) -> None:
        for name in list(self._layers) if layer is None else [layer]:
            self.draw(name, ())

    def update(self) -> bool:
        changed, self._changed = self._changed, False
        if changed:
            self._quads.set(
                np.concatenate([NO_STROKES, *chain(*(rows for _, rows in self._layers.values()))])
            )
        return changed


def strokes(mark: Mark) -> Rows:
    match mark:
        case Dot():
            return np.array(
                [_lone_stroke((mark.x, mark.y, 0), (mark.x, mark.y, 0), mark.radius, mark.colour)], np.float32
            )
        case Ring():
            rows = _ring(mark.radius, mark.width, tuple(mark.colour)).copy()
            rows[:, [0, 1, 4, 5]] += mark.x, mark.y, mark.x, mark.y
            return rows
        case Path():
            return _path(mark)


@lru_cache(maxsize=64)
def _ring(radius: float, width: float, colour: Rgba) -> Rows:
    sides = max(12, math.ceil(math.pi * math.sqrt(max(radius, 0) / (2 * RING_ERROR))))
    angles = (math.tau * corner / sides for corner in range(-1, sides + 2))
    points = [(radius * math.cos(angle), radius * math.sin(angle), 0.0) for angle in angles]
    return _chain(points, width, colour)[1:-1]  # the spare stroke at each end closes the joint


def _path(path: Path) -> Rows:
    points: list[Point] = []
    for x, y, *height in path.points:
        if not points or math.hypot(x - points[-1][0], y - points[-1][1]) >= SHORTEST_STROKE:
            points.append((x, y, height[0] if height else 0.0))
    if len(points) < 2:
        return NO_STROKES
    dash = 4 + 3 * path.width if path.dashed else 0.0
    if not path.arrow:
        return _chain(points, path.width, path.colour, dash)
    tip, length = points[-1], 5 + 2.6 * path.width
    shaft = _shortened(points, length)
    head = _lone_stroke(shaft[-1], tip, 0.42 * min(length, math.dist(shaft[-1], tip)), path.colour, head=True)
    rows = _chain(shaft, path.width, path.colour, dash)
    rows[-1:, 10:12] = tip[0] - shaft[-1][0], tip[1] - shaft[-1][1]  # cut square against the head
    return np.concatenate([rows, np.array([head], np.float32)])


def _shortened(points: list[Point], by: float) -> list[Point]:
    kept = list(points)
    while len(kept) > 1:
        (x, y, z), before = kept.pop(), kept[-1]
        if (length := math.dist((x, y, z), before)) > by + SHORTEST_STROKE:
            share = by / length
            return [
                *kept,
                (x + (before[0] - x) * share, y + (before[1] - y) * share, z + (before[2] - z) * share),
            ]
        by = max(0.0, by - length)
    return kept


def _lone_stroke(start: Point, end: Point, reach: float, colour: Rgba, head: bool = False) -> list[float]:
    return [*start, 0, *end, reach, 0, 0, 0, 0, *colour, 0, head, 0, 0]


def _chain(points: list[Point], width: float, colour: Rgba, dash: float = 0.0) -> Rows:
    """Neighbours are cut along their shared mitre, so a translucent line has no dark joints."""
    rows = np.zeros((len(points) - 1, NO_STROKES.shape[1]), np.float32)
    if len(rows):
        rows[:, [0, 1, 2, 4, 5, 6]] = [(*start, *end) for start, end in pairwise(points)]
        steps = rows[:, 4:6] - rows[:, 0:2]
        lengths = np.maximum(np.hypot(steps[:, 0], steps[:, 1]), 1e-6)
        ways = steps / lengths[:, None]
        rows[1:, 3] = np.cumsum(lengths[:-1])
        rows[:, 7] = width / 2
        rows[1:, 8:10] = rows[:-1, 10:12] = ways[1:] + ways[:-1]
        rows[:, 12:17] = *colour, dash
    return rows
