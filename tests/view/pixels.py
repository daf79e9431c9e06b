"""Reads what the stage draws."""

import numpy as np

from game.model.position import Position

GREY = np.array([0.2126, 0.7152, 0.0722])


def drawn(stage, *discs):
    stage.show(Position(discs, (0, 0, 0, 0)[: 2 + 2 * any(disc.owner > 1 for disc in discs)]))
    return np.asarray(stage.picture(), float)


def at(stage, pixels, x, y, z=0.0):
    column, row = stage.rig.to_screen(x, y, z)
    return pixels[int(row), int(column)]


def filmed(stage, dt=1 / 30):
    """The next frame, as a player would see it."""
    stage.update(dt)
    return np.asarray(stage.glimpse(), float)


def round_about(stage, pixels, x, y, z, reach):
    """The pixels of a level square, which reaches this far each way."""
    steps = np.linspace(-reach, reach, 9)
    return np.array([at(stage, pixels, x + dx, y + dy, z) for dx in steps for dy in steps])
