"""The board, the table and the cups are all turned: each is a profile spun about the z axis.

An octagon is the same profile, pushed out into corners.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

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
    Rail,
    polar,
)
from game.model.furniture import (
    FLOOR_Z,
    TABLE_FOOT_RADIUS,
    TABLE_RADIUS,
    TABLE_ROUNDING,
    TABLE_THICKNESS,
    TABLE_Z,
)
from game.view.room import CUP_FLOOR, CUP_INSIDE, CUP_OUTSIDE, CUP_TOP, RAIL_ROUNDING
from game.view.woods import FOLLOW_THE_RAIL, GIRTH, mesh_name
from models.generator.noise import Field

Knot = tuple[float, float, float]  # radius, height, and the normal's angle above the outward horizontal
Mesh = tuple[Field, NDArray[np.uint32]]  # vertices, with the columns that the game loads, and triangles
UP, OUT, IN = 90.0, 0.0, 180.0
FOOT = RAIL_OUTSIDE + 3.5  # of the rail's moulding
TABLE_FLAT = TABLE_RADIUS - TABLE_ROUNDING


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
        """Evenly spaced knots: one for each row of baked light, with none quite in a corner."""
        lengths = self.lengths
        places = np.linspace(0.3, lengths[-1] - 0.3, max(4, int(lengths[-1] / self.texel)))
        return np.stack([np.interp(places, lengths, column) for column in np.array(self.knots).T], axis=1)


def curve(radius: float, z: float, size: float, start: float, end: float, knots: int) -> list[Knot]:
    """An arc about (radius, z) whose normal turns from `start` to `end`. A negative size makes it hollow."""
    return [
        (radius + size * np.cos(np.radians(angle)), z + size * np.sin(np.radians(angle)), angle)
        for angle in np.linspace(start, end, knots)
    ]


def board() -> list[Part]:
    lip, arris, crown, nose = LIP_ROUNDING, LIP_ROUNDING, RAIL_ROUNDING, TABLE_ROUNDING
    shoulder, underside = TABLE_Z + 11, TABLE_Z - TABLE_THICKNESS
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
            texel=1.1,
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
                (FOOT, TABLE_Z, OUT),
            ],
            texel=0.6,
        ),
        Part("table", [(FOOT, TABLE_Z, UP), (TABLE_FLAT, TABLE_Z, UP)], grain=-7.0),
        Part(
            "apron",
            [
                *curve(TABLE_FLAT, TABLE_Z - nose, nose, UP, OUT, 4),
                (TABLE_RADIUS, underside, OUT),
                (90, underside, -40),
                (70, FLOOR_Z + 60, OUT),
                (TABLE_FOOT_RADIUS, FLOOR_Z, 70),
            ],
            texel=6,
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


def trophy() -> Part:
    """A goblet on a plinth, standing at height 0. Its bowl is hollow."""
    within = [(0, 66), (12, 68), (22, 78), (27, 94), (29, 112), (31.5, 117)]
    bowl = [(33, 116), (31, 110), (29.5, 93), (26, 79), (19, 68), (10, 61)]
    stem = [(5, 57), (4.5, 53), (8, 49), (4.5, 45), (4, 37), (7, 30), (17, 25), (21, 23), (21, 20.2)]
    plinth = [(21, 20), (25, 20), (26, 19), (26, 7), (29, 5), (29, 0)]
    outline = within + bowl + stem + plinth
    across, up = np.gradient(np.array(outline, float), axis=0).T
    leans = np.degrees(np.arctan2(across, -up))
    return Part("trophy", [(*place, lean) for place, lean in zip(outline, leans, strict=True)], 40)


def handles() -> Mesh:
    """The trophy's two ears: each a thin ring, stood on edge and half sunk in the bowl."""
    wire, triangles = spin(Part("ear", curve(15, 0, 1.9, 180, -180, 9), 28))
    upright = np.array([(1, 0, 0), (0, 0, 1), (0, -1, 0)])
    wire[:, :3], wire[:, 3:6] = wire[:, :3] @ upright * (0.9, 1, 1.15) + (33, 0, 92), wire[:, 3:6] @ upright
    outside = triangles[(wire[triangles, 0] > 24 + (wire[triangles, 2] - 75) / 7).any(axis=1)]
    opposite = wire * (-1, -1, 1, -1, -1, 1, 1, 1, 1, 1)
    return np.concatenate([wire, opposite]), np.concatenate([outside, outside + len(wire)])


def meshes() -> dict[str, Mesh]:
    """All that the game loads, by the names of their files."""
    made = {mesh_name(name, rail): mesh for rail in Rail for name, mesh in spin_all(board(), rail).items()}
    made |= {name: mesh for name, mesh in spin_all(cup()).items() if name != "table"}
    return made | {"trophy": joined([spin(trophy()), handles()])}


def joined(shapes: Sequence[tuple[Field, NDArray[Any]]]) -> Mesh:
    """Many sets of corners and triangles, as one."""
    firsts = np.cumsum([0, *(len(corners) for corners, _ in shapes)])
    numbered = [triangles + first for (_, triangles), first in zip(shapes, firsts, strict=False)]
    return np.concatenate([corners for corners, _ in shapes]), np.concatenate(numbered).astype(np.uint32)


def spin_all(parts: Sequence[Part], rail: Rail = Rail.ROUND) -> dict[str, Mesh]:
    """Their rows of baked light follow one another in one map."""
    *firsts, rows = np.cumsum([0, *(len(part.samples) for part in parts)]).tolist()
    return {part.name: spin(part, first, rows, rail) for part, first in zip(parts, firsts, strict=True)}


def spin(part: Part, first_row: int = 0, rows: int = 1, rail: Rail = Rail.ROUND) -> Mesh:
    """The part's light starts at `first_row` of a map with that many `rows`."""
    along = part.lengths
    row_step = (len(part.samples) - 1) / along[-1] / rows
    cornered = rail is Rail.OCTAGON and part.name in FOLLOW_THE_RAIL
    vertices: list[Field] = []
    triangles: list[tuple[int, int, int]] = []
    for index, (inner, outer) in enumerate(pairwise(part.knots)):
        wide = part.grain is not None and np.isclose(inner[1], outer[1]) and outer[0] - inner[0] > 10
        flat = wide and not cornered
        rings = _thinning(inner, outer, part.sides) if flat else [(inner, part.sides), (outer, part.sides)]
        spans = []
        for knot, sides in rings:
            distance = along[index] + math.dist(knot[:2], inner[:2])
            row = (first_row + 0.5) / rows + distance * row_step
            # The shader finds a row of light as the first number plus the second times the radius.
            baked = (row - knot[0] * row_step, row_step) if flat else (row, 0.0)
            turns, faces = _staves(sides) if cornered else (np.linspace(0, 1, sides + 1),) * 2
            places, normals = ring(part, knot, turns, faces, rail)
            fibres = _fibres(part, places, turns, faces, distance - along[-1] / 2, cornered)
            spans.append((sum(map(len, vertices)), len(turns) - 1))
            vertices.append(np.hstack([places, normals, fibres, np.tile(baked, (len(turns), 1))]))
        for first, second in pairwise(spans):
            triangles += _stitch(*first, *second)
    return np.concatenate(vertices), np.array(triangles, np.uint32)


def ring(part: Part, knot: Knot, turns: Field, faces: Field, rail: Rail) -> tuple[Field, Field]:
    """Places and normals, these `turns` round. On an octagon each is on the side nearest to its `faces`."""
    angle = outward = 2 * np.pi * turns
    radius, lean = np.full_like(angle, knot[0]), np.radians(knot[2])
    if rail is Rail.OCTAGON and part.name in FOLLOW_THE_RAIL:
        outward = 2 * np.pi * np.rint(8 * faces) / 8
        # The ditch and the table are round at one edge, and meet the rail at the other.
        share = np.interp(knot[0], (SURFACE_RADIUS, RAIL_RADIUS, FOOT, TABLE_FLAT), (0, 1, 1, 0))
        radius *= 1 + share * (1 / np.cos(angle - outward) - 1)
    places = radius * np.cos(angle), radius * np.sin(angle), knot[1]
    normals = np.cos(lean) * np.cos(outward), np.cos(lean) * np.sin(outward), np.sin(lean)
    return np.stack(np.broadcast_arrays(*places), axis=1), np.stack(np.broadcast_arrays(*normals), axis=1)


def _staves(sides: int) -> tuple[Field, Field]:
    """Turns round an octagon, with each corner twice, and the turn that each one's side faces."""
    faces = np.repeat(np.arange(8) / 8, sides // 8 + 1)
    return faces + np.tile(np.linspace(-1 / 16, 1 / 16, sides // 8 + 1), 8), faces


def _fibres(part: Part, places: Field, turns: Field, faces: Field, across: float, cornered: bool) -> Field:
    if part.grain is not None:
        cos, sin = polar(1, part.grain)
        return np.asarray(places[:, :2] @ ((cos, -sin), (sin, cos)))
    along = GIRTH * turns
    if cornered:  # each stave is cut from a different length of the plank, so the mitres show
        along = RAIL_RADIUS * np.tan(2 * np.pi * (turns - faces)) + 1.37 * GIRTH * faces
    return np.stack([along, np.full_like(along, across)], axis=1)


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
