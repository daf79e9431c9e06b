"""The board, the table and the cups are all turned: each is a profile spun about the z axis."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.board import (
    DITCH_DEPTH,
    HOLE_DEPTH,
    HOLE_RADIUS,
    LIP_ROUNDING,
    RAIL_HEIGHT,
    RAIL_OUTSIDE,
    RAIL_RADIUS,
    SURFACE_RADIUS,
)
from game.model.furniture import FLOOR_Z, TABLE_RADIUS, TABLE_THICKNESS, TABLE_Z
from game.view.room import CUP_FLOOR, CUP_INSIDE, CUP_OUTSIDE, CUP_TOP, RAIL_ROUNDING
from game.view.woods import GIRTH
from models.generator.noise import Field

Knot = tuple[float, float, float]  # radius, height, and the normal's angle above the outward horizontal
UP, OUT, IN = 90.0, 0.0, 180.0


class Part(NamedTuple):
    name: str
    knots: list[Knot]  # from the axis outwards, with the air on the left
    sides: int = 128
    grain: float | None = None  # the direction of flat grain; None runs it round the part
    texel: float = 1.5  # of its baked light, along the profile

    @property
    def lengths(self) -> Field:
        """How far along the profile each knot is."""
        steps = np.diff(np.array(self.knots)[:, :2], axis=0)
        return np.concatenate([[0], np.cumsum(np.hypot(*steps.T))])

    @property
    def samples(self) -> Field:
        """Evenly spaced knots: one for each row of baked light."""
        lengths = self.lengths
        places = np.linspace(0, lengths[-1], max(4, int(lengths[-1] / self.texel)))
        return np.stack([np.interp(places, lengths, column) for column in np.array(self.knots).T], axis=1)


def curve(radius: float, z: float, size: float, start: float, end: float, knots: int) -> list[Knot]:
    """An arc about (radius, z) whose normal turns from `start` to `end`. A negative size makes it hollow."""
    return [
        (radius + size * np.cos(np.radians(angle)), z + size * np.sin(np.radians(angle)), angle)
        for angle in np.linspace(start, end, knots)
    ]


def board() -> list[Part]:
    lip, arris, crown, nose = LIP_ROUNDING, LIP_ROUNDING, RAIL_ROUNDING, 9.0
    foot, shoulder, underside = RAIL_OUTSIDE + 3.5, TABLE_Z + 11, TABLE_Z - TABLE_THICKNESS
    veneer = 24.0
    return [
        Part("hole", [(0, -HOLE_DEPTH, UP), (HOLE_RADIUS, -HOLE_DEPTH, UP)], 64, veneer + 90, 0.5),
        Part("bore", [(HOLE_RADIUS, -HOLE_DEPTH, IN), (HOLE_RADIUS, -lip, IN)], 64, None, 0.5),
        Part(
            "surface",
            [
                *curve(HOLE_RADIUS + lip, -lip, lip, IN, UP, 3),
                *curve(SURFACE_RADIUS - arris, -arris, arris, UP, 45, 2),
            ],
            grain=veneer,
            texel=0.8,
        ),
        Part(
            "edge",
            [*curve(SURFACE_RADIUS - arris, -arris, arris, 45, OUT, 2), (SURFACE_RADIUS, -DITCH_DEPTH, OUT)],
            texel=0.5,
        ),
        Part("ditch", [(SURFACE_RADIUS, -DITCH_DEPTH, UP), (RAIL_RADIUS, -DITCH_DEPTH, UP)], 128, veneer, 1),
        Part(
            "rail",
            [
                (RAIL_RADIUS, -DITCH_DEPTH, IN),
                *curve(RAIL_RADIUS + crown, RAIL_HEIGHT - crown, crown, IN, UP + 4, 4),
                *curve(RAIL_OUTSIDE - crown, RAIL_HEIGHT - crown, crown, UP - 4, OUT, 4),
                (RAIL_OUTSIDE, shoulder + 0.6, OUT),
                *curve(RAIL_OUTSIDE, shoulder - 3.5, 3.5, UP - 10, OUT, 3),
                (foot, TABLE_Z, OUT),
            ],
            texel=0.6,
        ),
        Part("table", [(foot, TABLE_Z, UP), (TABLE_RADIUS - nose, TABLE_Z, UP)], grain=-7.0),
        Part(
            "apron",
            [
                *curve(TABLE_RADIUS - nose, TABLE_Z - nose, nose, UP, OUT, 4),
                (TABLE_RADIUS, underside, OUT),
                (90, underside, -40),
                (70, FLOOR_Z + 60, OUT),
                (330, FLOOR_Z, 70),
            ],
            texel=4,
        ),
    ]


def cup() -> list[Part]:
    """With the table round it, which shades it and is not drawn."""
    rim, fillet = (CUP_OUTSIDE - CUP_INSIDE) / 2, 2.5
    return [
        Part("cup_floor", [(0, CUP_FLOOR, UP), (CUP_INSIDE - fillet, CUP_FLOOR, UP)], 48, 0.0),
        Part(
            "cup",
            [
                *curve(CUP_INSIDE - fillet, CUP_FLOOR + fillet, -fillet, UP, IN, 3),
                *curve(CUP_INSIDE + rim, CUP_TOP - rim, rim, IN, OUT, 6),
                *curve(CUP_OUTSIDE - 5, TABLE_Z + 5, 5, OUT, -80, 3),
            ],
            48,
            texel=0.7,
        ),
        Part("table", [(CUP_OUTSIDE, TABLE_Z, UP), (300, TABLE_Z, UP)], texel=12),
    ]


def spin(part: Part, first_row: int, rows: int) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """Vertices and triangles. The part's light starts at `first_row` of a map with that many `rows`."""
    along = part.lengths
    row_step = (len(part.samples) - 1) / along[-1] / rows
    vertices: list[Field] = []
    triangles: list[tuple[int, int, int]] = []
    for index, (inner, outer) in enumerate(pairwise(part.knots)):
        flat = part.grain is not None and np.isclose(inner[1], outer[1]) and outer[0] - inner[0] > 10
        rings = _thinning(inner, outer, part.sides) if flat else [(inner, part.sides), (outer, part.sides)]
        starts = []
        for knot, sides in rings:
            distance = along[index] + math.dist(knot[:2], inner[:2])
            row = (first_row + 0.5) / rows + distance * row_step
            # The shader finds a row of light as the first number plus the second times the radius.
            baked = (row - knot[0] * row_step, row_step) if flat else (row, 0.0)
            starts.append(sum(map(len, vertices)))
            vertices.append(_ring(knot, sides, part.grain, distance - along[-1] / 2, baked))
        for (first, (_, few)), (second, (_, many)) in pairwise(zip(starts, rings, strict=True)):
            triangles += _stitch(first, few, second, many)
    return np.concatenate(vertices).astype(np.float32), np.array(triangles, np.uint32)


def _thinning(inner: Knot, outer: Knot, sides: int) -> list[tuple[Knot, int]]:
    """Rings with fewer sides away from the edges: long slivers are slow to shade in software."""
    rings = [(inner, sides), (outer, sides)]
    for fewer in (sides // 4, sides // 16):
        stretch = 1.002 / math.cos(math.pi / fewer)
        middle = len(rings) // 2
        near, far = rings[middle - 1][0][0] * stretch, rings[middle][0][0] / 1.004
        if fewer >= 8 and near < far:
            rings[middle:middle] = [((radius, *inner[1:]), fewer) for radius in (near, far)]
    return rings


def _ring(knot: Knot, sides: int, grain: float | None, across: float, baked: tuple[float, float]) -> Field:
    radius, z, lean = knot[0], knot[1], np.radians(knot[2])
    turn = np.linspace(0, 1, sides + 1)
    angle = 2 * np.pi * turn
    if grain is None:
        fibre = GIRTH * turn, np.full_like(turn, across)
    else:
        fibre = radius * np.cos(angle - np.radians(grain)), radius * np.sin(angle - np.radians(grain))
    place = radius * np.cos(angle), radius * np.sin(angle), z
    normal = np.cos(lean) * np.cos(angle), np.cos(lean) * np.sin(angle), np.sin(lean)
    return np.stack(np.broadcast_arrays(*place, *normal, *fibre, *baked), axis=-1)


def _stitch(inner: int, inner_sides: int, outer: int, outer_sides: int) -> list[tuple[int, int, int]]:
    """Triangles between two rings, given the number of each ring's first vertex."""
    triangles = []
    i = o = 0
    while i < inner_sides or o < outer_sides:
        if (o + 0.5) / outer_sides <= (i + 0.5) / inner_sides:
            triangles.append((inner + i, outer + o, outer + o + 1))
            o += 1
        else:
            triangles.append((inner + i, outer + o, inner + i + 1))
            i += 1
    return triangles
