"""Coulomb friction under a disc that slides and spins at once.

Each patch of the face is dragged against its own motion. Spin turns some of that drag aside, and so does
slide, so each lasts longer than it would alone and both end at the same moment.
"""

from math import atan2, pi

import numpy as np

from game.model.board import DISC_RADIUS
from game.physics.geometry import FACE_RADIUS

INERTIA = DISC_RADIUS**2 / 2  # about the axis, for a unit mass
RIM_GAIN = FACE_RADIUS**2 / INERTIA
MIXES = 64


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
    """Speed and spin after `time`, and the share of that time for which the disc was still moving."""
    loss = deceleration * time
    if not spin:
        return (speed - loss, 0.0, 1.0) if speed > loss else (0.0, 0.0, speed / loss)
    rim = abs(spin) * FACE_RADIUS
    force, torque = _shares(speed, rim)
    loss_to_stop = (speed * speed + rim * rim / RIM_GAIN) / (force * speed + torque * rim / RIM_GAIN)
    if loss_to_stop <= loss:
        return 0.0, 0.0, loss_to_stop / loss
    force, torque = _shares(max(0.0, speed - force * loss / 2), max(0.0, rim - torque * loss / 2))
    return max(0.0, speed - force * loss), spin * max(0.0, 1 - torque * loss / rim), 1.0
