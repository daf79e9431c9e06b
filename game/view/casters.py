"""Finds, for each piece, the one other that stands most in the way of the lamp."""

import numpy as np

from game.model.pose import Vector
from game.view.quads import Rows

COLUMNS = ("caster_centre", "caster_rotation", "caster_shape")
CENTRE, RADIUS = slice(0, 3), 8  # in a row of `discs`

PENUMBRA = 8.0
LEAST_AHEAD = 2.0  # so that no piece shades itself, nor a peg its own sleeve


def with_casters(pieces: Rows, solids: Rows, lamp: Vector) -> Rows:
    """Each piece's row, and then the place and shape of the solid that may shade it, or zeros."""
    towards = np.array(lamp, np.float32) / np.linalg.norm(lamp).astype(np.float32)
    x, y, z = solids[:, CENTRE].T[:, None, :] - pieces[:, CENTRE].T[:, :, None]
    ahead = x * towards[0] + y * towards[1] + z * towards[2]
    clearance = np.sqrt(np.abs(x * x + y * y + z * z - ahead * ahead)) - solids[:, RADIUS]
    clearance[ahead <= LEAST_AHEAD] = np.inf
    shaded = clearance.min(axis=1) < pieces[:, RADIUS] + PENUMBRA
    casters = solids[clearance.argmin(axis=1), : 4 * len(COLUMNS)] * shaded[:, None]
    return np.hstack([pieces, casters])
