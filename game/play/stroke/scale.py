"""What a stroke does to the shot that was lined up."""

import math
from collections.abc import Sequence
from statistics import median

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.model.board import DISC_RADIUS
from game.model.flick import MAX_SPEED, MAX_SPIN, Flick
from game.play.stroke.recogniser import Reading
from game.storage.settings import PACE_LIMITS, Settings

LEAN_SHARE = 0.375  # of a stroke's lean, what the aim turns by
NATURAL_SPEED = 840.0  # the middle of what sinks an open 20 on normal wax
CALIBRATION_STROKES = 5

# An effort of 1 is the player's natural stroke. Round it the speed grows only as the effort's square root.
EFFORTS = (0.001, 0.5, 1.0, 1.7, 5.5)
SPEEDS = (15.0, 600.0, NATURAL_SPEED, 1100.0, 3800.0)
TAPER = 3  # past the last effort the speed still grows, towards the most there is


class Strike(Struct, frozen=True):
    """A stroke that met the disc, and the shot that it made of the one lined up."""

    lined_up: Flick
    reading: Reading
    made: Flick


def speed_of_effort(effort: float) -> float:
    if effort > EFFORTS[-1]:
        return MAX_SPEED - (MAX_SPEED - SPEEDS[-1]) * (EFFORTS[-1] / effort) ** TAPER
    return float(np.exp(np.interp(math.log(effort), np.log(EFFORTS), np.log(SPEEDS))))


def struck(lined_up: Flick, reading: Reading, settings: Settings) -> Flick:
    """The spin lined up is a natural stroke's: from the same contact point a harder one gives more."""
    speed = speed_of_effort(reading.pace * settings.sensitivity / settings.natural_pace)
    spin = max(-MAX_SPIN, min(MAX_SPIN, lined_up.spin * speed / NATURAL_SPEED))
    return replace(lined_up, aim=lined_up.aim + LEAN_SHARE * reading.lean, speed=speed, spin=spin)


def contact_point(lined_up: Flick) -> float:
    """How far right of its middle a finger meets the disc, to give it that spin."""
    return math.radians(lined_up.spin) * DISC_RADIUS**2 / (2 * NATURAL_SPEED)


def calibrated(settings: Settings, readings: Sequence[Reading]) -> Settings:
    """The middle one of some natural strokes is to sink a 20. Strokes made to the old scale are forgotten."""
    least, most = PACE_LIMITS
    pace = max(least, min(most, round(median(reading.pace for reading in readings))))
    return replace(settings, natural_pace=float(pace), sensitivity=1.0, calibrated=True, strokes=())
