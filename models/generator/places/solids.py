"""The few shapes that rooms are built from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.board import polar
from game.model.pose import Vector
from models.generator.noise import Field

Span = tuple[float, float]
Pattern = Callable[[Field], Field]  # linear colours, for rows of places


class Paint(NamedTuple):
    colour: Vector  # with a pattern, about its average
    pattern: Pattern | None = None
    glows: bool = False  # it is seen in its own colour, and neither lights nor shades the room


class Solid(NamedTuple):
    corners: Field
    triangles: NDArray[np.intp]
    paint: Paint


class Bulb(NamedTuple):
    """It cannot be seen itself."""

    place: Vector
    colour: Vector  # what it gives white paper a metre away
    radius: float = 60.0


class Interior(NamedTuple):
    solids: list[Solid]
    bulbs: list[Bulb]
    daylight: Vector  # how bright the windows are to the room, which is far brighter than they are shown
    sun: tuple[Vector, Vector] | None = None  # the way to it, and its light, through the south window
    glazing: float = 12.0  # how far inside the wall the windows' light starts


def box(x: Span, y: Span, z: Span, paint: Paint) -> Solid:
    outline = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]
    middle = [(sum(x) / 2, sum(y) / 2)] * 4
    rings = (middle, z[0]), (outline, z[0]), (outline, z[1]), (middle, z[1])
    return _skin(np.array([[(*corner, height) for corner in ring] for ring, height in rings]), paint)


def turned(at: Vector, profile: Sequence[Span], paint: Paint, sides: int = 18) -> Solid:
    """The profile is of radii and heights."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    rings = [np.stack([r * np.cos(angles), r * np.sin(angles), 0 * angles + z], axis=1) for r, z in profile]
    return _skin(np.array(rings) + at, paint)


def rod(start: Vector, end: Vector, radius: float, paint: Paint) -> Solid:
    """Short and wide, it is a plate or a clock."""
    along = np.subtract(end, start)
    length = float(np.linalg.norm(along))
    upright = turned((0, 0, 0), [(0, 0), (radius, 0), (radius, length), (0, length)], paint)
    across = np.linalg.svd(along[None])[2][1:]
    return upright._replace(corners=upright.corners @ np.vstack([across, along / length]) + start)


def cushion(x: Span, y: Span, z: Span, paint: Paint, roundness: float = 0.45) -> Solid:
    """A box with its corners rounded; at a `roundness` of 1 it is an egg."""
    ball = turned((0, 0, 0), [polar(1, angle) for angle in np.linspace(-90, 90, 13)], paint, 24)
    low, high = np.array([x, y, z]).T
    swollen = np.sign(ball.corners) * abs(ball.corners) ** roundness
    return ball._replace(corners=(low + high + swollen * (high - low)) / 2)


def ball(at: Vector, radius: float, paint: Paint) -> Solid:
    x, y, z = ((middle - radius, middle + radius) for middle in at)
    return cushion(x, y, z, paint, 1)


def shard(corners: Sequence[Vector] | Field, paint: Paint) -> Solid:
    """A flat shape: a leaf, a flame or a flag."""
    fan = [(0, corner, corner + 1) for corner in range(1, len(corners) - 1)]
    return Solid(np.array(corners, float), np.array(fan), paint)


def drape(x: Span, y: float, z: Span, paint: Paint, fold: float = 130) -> Solid:
    along = np.arange(x[0], x[1], fold / 8)
    ripple = y + 0.27 * fold * np.sin(2 * np.pi * along / fold + 1.3 * np.sin(along / fold * 1.7))
    hem = np.stack([along, ripple], axis=1)
    there_and_back = np.concatenate([hem, hem[::-1] - (0, 3)])
    return _skin(np.array([np.insert(there_and_back, 2, height, axis=1) for height in z]), paint)


def moved(solids: Iterable[Solid], x: float, y: float, turn: float = 0, z: float = 0) -> Iterator[Solid]:
    """Turned anticlockwise about the origin first."""
    cos, sin = polar(1, turn)
    turning = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    return (solid._replace(corners=solid.corners @ turning + (x, y, z)) for solid in solids)


def against(bearing: float, distance: float, solids: Iterable[Solid]) -> Iterator[Solid]:
    """For things built with x along a wall, to the left as one faces it, and y out from it."""
    return moved(solids, *polar(distance, bearing), bearing + 90)


def _skin(rings: Field, paint: Paint) -> Solid:
    number = np.arange(rings.shape[0] * rings.shape[1]).reshape(rings.shape[:2])
    here, beside = number, np.roll(number, -1, axis=1)
    halves = (here[:-1], beside[:-1], beside[1:]), (here[:-1], beside[1:], here[1:])
    triangles = np.concatenate([np.stack(half, axis=-1).reshape(-1, 3) for half in halves])
    return Solid(rings.reshape(-1, 3).astype(float), triangles, paint)
