"""What the sketch needs of a mesh's triangles. Vertices are rows of `MESH_COLUMNS`."""

import numpy as np
from numpy.typing import NDArray

from game.view.quads import Rows

Triangles = NDArray[np.uint32]

PLACE, GRAIN = slice(0, 3), slice(6, 8)
EDGE_COLUMNS = ("start", "end", "grains", "left", "right")
SHALLOWEST_FOLD = np.cos(np.radians(9))  # the sides of a turned part meet at less than this
WELD = 0.02


def divided(vertices: Rows, triangles: Triangles, longest: float) -> tuple[Rows, Triangles]:
    """Halves edges until none is too long. Both faces of an edge halve it alike, so no crack opens."""
    corners, done = vertices[triangles], []
    while len(corners):
        lengths = np.linalg.norm((corners - np.roll(corners, -1, axis=1))[..., PLACE], axis=2)
        long = lengths.max(axis=1) > longest
        done.append(corners[~long])
        order = (lengths[long].argmax(axis=1)[:, None] + np.arange(3)) % 3
        start, end, apex = np.take_along_axis(corners[long], order[..., None], axis=1).swapaxes(0, 1)
        middle = (start + end) / 2
        corners = np.concatenate([np.stack([start, middle, apex], 1), np.stack([middle, end, apex], 1)])
    shared, indices = np.unique(
        np.concatenate(done).reshape(-1, vertices.shape[1]), axis=0, return_inverse=True
    )
    return shared, indices.reshape(-1, 3).astype(np.uint32)


def coarsened(vertices: Rows, triangles: Triangles, narrowest: float) -> Triangles:
    """Merges an unrolled part's narrow bands: software shades a sliver as if it were four pixels wide."""
    around, along = vertices[:, GRAIN].round(2).T
    rings = np.unique(along)
    kept = [rings[0]]
    for ring in rings[1:-1]:
        if ring - kept[-1] >= narrowest:
            kept.append(ring)
    kept.append(rings[-1])
    merged = np.array(kept)[np.searchsorted(kept, along, side="right") - 1]
    numbers = {spot: number for number, spot in enumerate(zip(around.tolist(), along.tolist(), strict=True))}
    spots = enumerate(zip(around.tolist(), merged.tolist(), strict=True))
    moved = np.array([numbers.get(spot, number) for number, spot in spots], np.uint32)[triangles]
    return np.asarray(moved[(moved != np.roll(moved, 1, axis=1)).all(axis=1)])


def pruned(vertices: Rows, triangles: Triangles) -> tuple[Rows, Triangles]:
    """Without the vertices that no triangle uses, which would be shaded all the same."""
    used, indices = np.unique(triangles, return_inverse=True)
    return vertices[used], indices.reshape(-1, 3).astype(np.uint32)


def outline_edges(vertices: Rows, triangles: Triangles, borders: bool) -> Rows:
    """A row of `EDGE_COLUMNS` for each outward fold; with `borders`, for each edge with one face too."""
    corners = vertices[triangles]
    starts, ends = (
        corners.reshape(3 * len(corners), -1),
        np.roll(corners, -1, axis=1).reshape(3 * len(corners), -1),
    )
    normals = np.cross(*(corners[:, 1:, PLACE] - corners[:, :1, PLACE]).swapaxes(0, 1))
    left = np.repeat(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9), 3, axis=0)

    welded = np.unique(np.rint(vertices[:, PLACE] / WELD) @ (1.0, 2.0**17, 2.0**34), return_inverse=True)[1][
        triangles
    ]
    first, second = welded.ravel(), np.roll(welded, -1, axis=1).ravel()
    forwards, backwards = first * len(vertices) + second, second * len(vertices) + first
    order = np.argsort(forwards)
    twin = order[np.searchsorted(forwards, backwards, sorter=order) % len(order)]
    paired = forwards[twin] == backwards
    right = left[twin] * paired[:, None]

    outward = (np.cross(left, right) * (ends - starts)[:, PLACE]).sum(axis=1) > 0
    folds = outward & (first < second) & ((left * right).sum(axis=1) < SHALLOWEST_FOLD)
    spare = np.zeros((len(starts), 1))
    columns = (
        starts[:, PLACE],
        spare,
        ends[:, PLACE],
        spare,
        starts[:, GRAIN],
        ends[:, GRAIN],
        left,
        spare,
        right,
        spare,
    )
    return np.asarray(np.hstack(columns)[folds | (borders & ~paired)], np.float32)
