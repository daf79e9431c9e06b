"""The strength scale, from 0 to 1. Most of it goes to the soft shots that can sink a 20."""

from functools import lru_cache

import numpy as np

from game.model.flick import MAX_SPEED

# On normal wax a disc reaches the 15 at about 610 mm/s and the hole at 760, and hops it from about 1050.
STRENGTHS = (0.0, 0.06, 0.66, 0.88, 1.0)
SPEEDS = (250.0, 600.0, 1080.0, 2400.0, MAX_SPEED)
LOG_SPEEDS = np.log(SPEEDS)


def speed_of(strength: float) -> float:
    return min(MAX_SPEED, float(np.exp(np.interp(strength, STRENGTHS, LOG_SPEEDS))))


@lru_cache(16)  # a frame asks several times about one shot
def strength_of(speed: float) -> float:
    return float(np.interp(np.log(speed), LOG_SPEEDS, STRENGTHS))
