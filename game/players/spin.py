"""What spin does to a slide, as the look-ahead reckons it from the physics' own friction law."""

import numpy as np

from game.model.board import DISC_RADIUS
from game.physics.friction import RIM_GAIN, slow_down
from game.players.arrays import Reals

SPIN_DECAY = RIM_GAIN / 4  # while a disc slides, its spin falls as this power of its speed
TWIST_STEP = 0.1


def _stretch(twist: float) -> float:
    """How much further a disc slides for spinning, with its rim going `twist` times as fast as its centre."""
    speed, spin, distance, step = 1.0, twist / DISC_RADIUS, 0.0, 0.04
    while speed:
        before = speed
        speed, spin, share = slow_down(speed, spin, 1.0, step)
        distance += (before + speed) / 2 * step * share
    return 2 * distance


STRETCH = np.array([_stretch(TWIST_STEP * index) for index in range(30)], np.float32)


def stretch(spin: Reals, speed: Reals) -> Reals:
    """How many times as far each disc slides as it would with no spin. `spin` is the speed of the rim."""
    twist = np.minimum(np.abs(spin) / (speed * TWIST_STEP) + 0.5, len(STRETCH) - 1)
    return np.asarray(STRETCH[twist.astype(np.intp)])
