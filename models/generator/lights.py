"""The lamp and the window, as clouds of points."""

from typing import NamedTuple

import numpy as np

from game.view import room
from models.generator.noise import Field

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


class Light(NamedTuple):
    points: Field
    colour: Field  # what it gives white paper lying over the hole
    pool: float = np.inf

    def arriving(self, at: Field, point: Field) -> tuple[Field, Field]:
        """The direction of one of its points from places `at`, and that point's share of the light."""
        middle = self.points.mean(axis=0)
        towards = point - at
        distance = np.linalg.norm(towards, axis=-1)
        shade = np.exp(-(at[..., 0] ** 2 + at[..., 1] ** 2) / self.pool**2)
        power = np.linalg.norm(middle) ** 3 / middle[2] / len(self.points)
        return towards / distance[..., None], power * shade / distance**2


def lamp(count: int) -> Light:
    axis = np.array(room.LAMP) / np.linalg.norm(room.LAMP)
    side = np.cross(axis, (0, 0, 1))
    side /= np.linalg.norm(side)
    index = np.arange(count)[:, None]
    spokes = np.cos(GOLDEN_ANGLE * index) * side + np.sin(GOLDEN_ANGLE * index) * np.cross(axis, side)
    points = room.LAMP + room.LAMP_RADIUS * np.sqrt((index + 0.5) / count) * spokes
    return Light(points, np.array(room.LAMP_LIGHT), room.LAMP_POOL)


def window(count: int) -> Light:
    index = np.arange(count) + 0.5
    across, up = 2 * (index * GOLDEN_ANGLE / (2 * np.pi) % 1) - 1, 2 * index / count - 1
    offsets = np.stack([across * room.WINDOW_HALF[0], np.full(count, -160), up * room.WINDOW_HALF[1]], axis=1)
    return Light(room.WINDOW + offsets, np.array(room.WINDOW_LIGHT))
