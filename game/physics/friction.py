"""Coulomb friction under a disc that slides and spins at once.

A disc bears on a small patch in the middle of its face, and each point of that is dragged against its own
motion. The patch has little leverage, so a disc keeps most of its spin through a slide, and then turns on the
spot. Below, `rim` is the speed at which spin moves the edge of the patch.
"""

from math import atan2, copysign, hypot, pi

import numpy as np

from game.model.board import DISC_RADIUS
from game.physics.materials import BEARING_RADIUS

INERTIA = DISC_RADIUS**2 / 2  # about the axis, for a unit mass
RIM_GAIN = BEARING_RADIUS**2 / INERTIA
MIXES = 64
FINEST_RUN = 0.002  # mm: a spinning disc with less than this still to slide has arrived


def _tabulate() -> list[tuple[float, float]]:
    """Force and torque as shares of their limits, from pure spin to pure slide."""
    radii = (np.arange(24) + 0.5)[:, None] / 24
    angles = (np.arange(48) + 0.5) * 2 * pi / 48
    weights = radii / radii.sum() / len(angles)
    x, y = radii * np.cos(angles), radii * np.sin(angles)
    table = []
    for mix in np.linspace(0, pi / 2, MIXES + 1):
        along, across = np.sin(mix) - np.cos(mix) * y, np.cos(mix) * x
        drag = weights / np.hypot(along, across)
        force, torque = (drag * along).sum(), (drag * (x * across - y * along)).sum()
        table.append((round(float(force), 9), round(float(torque), 9)))
    return [*table, table[-1]]


SHARES = _tabulate()


def _shares(speed: float, rim: float) -> tuple[float, float]:
    mix = atan2(speed, rim) * (2 * MIXES / pi)
    below = int(mix)
    (force, torque), (next_force, next_torque) = SHARES[below], SHARES[below + 1]
    part = mix - below
    return force + (next_force - force) * part, (torque + (next_torque - torque) * part) * RIM_GAIN


def slow_down(speed: float, spin: float, deceleration: float, time: float) -> tuple[float, float, float]:
    """Speed and spin after `time`, and the share of it that the slide would take at its two speeds' mean."""
    loss = deceleration * time
    if not spin:
        return (speed - loss, 0.0, 1.0) if speed > loss else (0.0, 0.0, speed / loss)
    first, rim, run = speed, abs(spin) * BEARING_RADIUS, 0.0
    while loss and speed:
        # Near its end a slide dies away much faster than the spin does, so it is followed in parts.
        part = min(loss, hypot(speed, rim) / 3)
        force, torque = _shares(speed, rim)
        force, torque = _shares(speed - force * part / 2, max(0.0, rim - torque * part / 2))
        run += (speed - force * part / 2) * part
        speed, rim, loss = speed - force * part, max(0.0, rim - torque * part), loss - part
        if speed * hypot(speed, rim) < FINEST_RUN * deceleration:
            speed = 0.0
    rim = max(0.0, rim - SHARES[0][1] * RIM_GAIN * loss)
    share = 2 * run / ((first + speed) * deceleration * time) if first else 0.0
    return speed, copysign(rim / BEARING_RADIUS, spin), share
