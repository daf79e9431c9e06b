"""What the windows look out on. It is far away, so it is painted by direction, in degrees."""

import numpy as np

from game.model.furniture import FLOOR_Z
from game.view.room import ROOM_EYE
from models.generator.noise import Field, ramp
from models.generator.places.patterns import mottle, over, shaded
from models.generator.places.solids import Paint


def _directions(at: Field) -> tuple[Field, Field]:
    x, y, z = (at + np.array([0, 0, FLOOR_Z]) - ROOM_EYE).T
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))


def _leafy(across: Field, up: Field) -> Field:
    return np.asarray(sum(size**0.4 * mottle(across + 50 * size, up, size, size) for size in (0.2, 0.5, 1.4)))


def _garden(at: Field) -> Field:
    """A lawn, a border in flower, a white fence and trees, under a summer sky."""
    across, up = _directions(at)
    leaves = _leafy(across, up)
    view = over((0.72, 0.82, 0.92), (0.30, 0.50, 0.88), ramp(up, 2, 26))
    view = over(view, (0.95, 0.95, 0.95), ramp(mottle(across, up, 5, 1.8) + 0.15 * leaves, 0.3, 1.5))
    view = over(view, (0.32, 0.46, 0.44), ramp(up - 0.7 * mottle(across, 0 * up, 5, 1), 3.3, 2.9))
    crowns = 7 + 5.5 * np.sin(across / 4.3) + 2.5 * mottle(across, up, 3, 4) + 0.9 * leaves
    foliage = over((0.05, 0.13, 0.04), (0.42, 0.58, 0.14), ramp(leaves + 0.1 * up, -1.8, 3.2))
    view = over(view, foliage, ramp(up - crowns, 0.3, -0.3))
    fence = (up < -0.6) & ((across % 1.3 < 0.8) | (abs(up + 1.6) < 0.25))
    view = over(view, (0.85, 0.85, 0.80), fence)
    view = over(view, foliage, up < -3.4 + 0.45 * leaves)
    view = over(
        view, (0.85, 0.22, 0.30), (abs(up + 4.2) < 1) * ramp(mottle(across, up, 0.25, 0.25), 0.9, 1.3)
    )
    return over(view, shaded((0.36, 0.55, 0.13), 0.22 * mottle(across, up, 4, 0.5)), up < -5.6 + 0.2 * leaves)


def _lake(at: Field) -> Field:
    """The last of a sunset behind spruces, and again in the water."""
    across, up = _directions(at)
    above = abs(up + 1.0)
    sky = over((0.80, 0.36, 0.12), (0.20, 0.17, 0.30), ramp(above, 1.5, 8))
    sky = over(sky, (0.025, 0.06, 0.20), ramp(above, 5, 20))
    sky = shaded(sky, -0.3 * ramp(mottle(across, above, 6, 0.5), 0.2, 1.4))
    shore = 2.0 + 0.6 * mottle(across, 0 * up, 4, 1) + 0.35 * mottle(across, 0 * up, 0.15, 1)
    view = over(sky, (0.008, 0.014, 0.028), above < shore)
    view = shaded(view, (up < -1) * (-0.45 + 0.2 * mottle(across, up, 2, 0.12)))
    to_trunk = abs((across - 99) % 23 - 11.5)
    spruce = np.minimum(to_trunk, 23 - to_trunk) > 11.5 - (17 - up) * (0.11 + 0.07 * (-up % 2.2) / 2.2)
    return over(view, (0.004, 0.008, 0.012), spruce)


GARDEN = Paint((1, 1, 1), _garden, glows=True)
LAKE = Paint((1, 1, 1), _lake, glows=True)
