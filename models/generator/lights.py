"""A place's lamp and window, as clouds of points."""

from typing import NamedTuple

import numpy as np

from game.model.pose import Vector
from game.view.room import Room
from models.generator.noise import Field

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


class Light(NamedTuple):
    points: Field
    colour: Vector  # what it gives white paper lying over the hole
    pool: float = np.inf

    @property
    def power(self) -> float:
        """Of one point: this, over a distance squared, is its share of the colour on a face turned to it."""
        middle = self.points.mean(axis=0)
        return float(np.linalg.norm(middle) ** 3 / middle[2] / len(self.points))


def lamp(room: Room, count: int) -> Light:
    axis = np.array(room.lamp) / np.linalg.norm(room.lamp)
    side = np.cross(axis, (0, 0, 1))
    side /= np.linalg.norm(side)
    index = np.arange(count)[:, None]
    spokes = np.cos(GOLDEN_ANGLE * index) * side + np.sin(GOLDEN_ANGLE * index) * np.cross(axis, side)
    points = room.lamp + room.lamp_radius * np.sqrt((index + 0.5) / count) * spokes
    return Light(points, room.lamp_light, room.lamp_pool)


def window(room: Room, count: int) -> Light:
    index = np.arange(count) + 0.5
    across, up = 2 * (index * GOLDEN_ANGLE / (2 * np.pi) % 1) - 1, 2 * index / count - 1
    wide, tall = room.window_half
    return Light(room.window + np.stack([across * wide, 0 * up, up * tall], axis=1), room.window_light)


def all_round(count: int) -> Field:
    """Directions spread evenly over the sphere."""
    index = np.arange(count) + 0.5
    rise = 2 * index / count - 1
    level = np.sqrt(1 - rise**2)
    return np.stack(
        [level * np.cos(GOLDEN_ANGLE * index), level * np.sin(GOLDEN_ANGLE * index), rise], axis=1
    )
