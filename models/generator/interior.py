"""What stands in the room. It is only ever seen out of focus, so boxes are enough."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.model.pose import Vector
from game.view.room import ROOMS
from models.generator.noise import Field, ramp

ROOM_LOW, ROOM_HIGH, _, _, _, _, WINDOW, WINDOW_HALF, *_ = next(iter(ROOMS.values()))
(WEST, SOUTH, FLOOR), (EAST, NORTH, CEILING) = ROOM_LOW, ROOM_HIGH
WALNUT, LINEN, LEATHER = (0.12, 0.06, 0.03), (0.62, 0.52, 0.38), (0.26, 0.10, 0.04)
PAINTWORK, BRICK, MOSS = (0.66, 0.60, 0.50), (0.30, 0.13, 0.08), (0.07, 0.13, 0.09)
SPINES = ((0.2, 0.07, 0.05), (0.08, 0.1, 0.12), (0.42, 0.35, 0.24), (0.1, 0.12, 0.08), (0.27, 0.16, 0.08))


class Box(NamedTuple):
    x: tuple[float, float]
    y: tuple[float, float]
    z: tuple[float, float]  # above the floor
    colour: Vector
    glows: bool = False


class Bulb(NamedTuple):
    place: Vector
    colour: Vector  # what it gives white paper a metre away


BULBS = (
    Bulb((EAST - 480, NORTH - 480, FLOOR + 1180), (0.55, 0.34, 0.15)),
    Bulb((WEST + 480, SOUTH + 480, FLOOR + 1180), (0.62, 0.38, 0.17)),
    Bulb((WEST + 620, 0, FLOOR + 330), (0.34, 0.14, 0.03)),
    Bulb((EAST - 480, SOUTH + 480, FLOOR + 1180), (0.45, 0.28, 0.12)),
    Bulb((300, -200, CEILING - 750), (0.52, 0.40, 0.26)),
)


def furniture() -> list[Box]:
    random = np.random.default_rng(4)
    lamps = [box for bulb in BULBS if bulb.place[2] == FLOOR + 1180 for box in _table_lamp(*bulb.place[:2])]
    return [*_windows(), *_fireplace(), *_sofa(), *_bookcase(random), *_sideboard(random), *lamps]


def _windows() -> Iterator[Box]:
    (x, _, z), (wide, tall) = WINDOW, WINDOW_HALF
    sill, head = z - tall - FLOOR, z + tall - FLOOR
    yield Box((x - wide, x + wide), (NORTH - 20, NORTH), (sill, head), (1.5, 1.7, 2.0), glows=True)
    yield Box((x - wide, x + wide), (NORTH - 110, NORTH), (sill - 50, sill), PAINTWORK)
    yield Box((x - 28, x + 28), (NORTH - 40, NORTH), (sill, head), PAINTWORK)
    yield Box((-x - wide, -x + wide), (SOUTH, SOUTH + 20), (sill, head), (0.85, 0.72, 0.54), glows=True)
    for side in (-1, 1):
        for fold in range(5):
            left = x + side * (wide + 40 + 75 * fold) - 38
            yield Box((left, left + 76), (NORTH - 90 - 50 * (fold % 2), NORTH), (30, head + 120), LINEN)
    for rib in range(12):  # a radiator
        left = x - 480 + 80 * rib
        yield Box((left, left + 52), (NORTH - 120, NORTH), (140, 720), PAINTWORK)


def _fireplace() -> Iterator[Box]:
    for y in (-720, 380):
        yield Box((WEST, WEST + 300), (y, y + 340), (0, 800), BRICK)
    yield Box((WEST, WEST + 300), (-720, 720), (800, 1150), BRICK)
    yield Box((WEST, WEST + 380), (-800, 800), (1150, 1220), WALNUT)
    yield Box((WEST, WEST + 40), (-380, 380), (0, 800), (0.02, 0.015, 0.01))
    yield Box((WEST, WEST + 40), (-420, 420), (1450, 2050), (0.20, 0.27, 0.24))
    for y, height in ((-190, 250), (-70, 420), (40, 330), (140, 210)):
        yield Box((WEST + 120, WEST + 200), (y, y + 80), (90, height), (3.0, 1.0, 0.16), glows=True)


def _sofa() -> Iterator[Box]:
    yield Box((EAST - 260, EAST), (-1050, 1050), (90, 880), LEATHER)
    for y in (-1200, 1000):
        yield Box((EAST - 850, EAST), (y, y + 200), (90, 640), LEATHER)
    for y in (-990, -320, 350):
        yield Box((EAST - 830, EAST), (y, y + 640), (90, 460), LEATHER)
    yield Box((EAST - 420, EAST), (-930, -500), (460, 820), LINEN)
    yield Box((EAST - 420, EAST), (480, 920), (460, 820), MOSS)
    yield Box((EAST - 30, EAST), (-600, 600), (1250, 1950), (0.36, 0.28, 0.16))


def _bookcase(random: np.random.Generator) -> Iterator[Box]:
    left, right = 520.0, 1720.0
    for x in (left, right):
        yield Box((x - 20, x + 20), (NORTH - 300, NORTH), (0, 2000), WALNUT)
    yield Box((left, right), (NORTH - 20, NORTH), (0, 2000), WALNUT)
    for z in range(80, 2000, 380):
        yield Box((left, right), (NORTH - 300, NORTH), (z - 35, z), WALNUT)
        if z < 1500:
            yield from _books(random, (left + 30, right - 120), (NORTH - 260, NORTH), z)


def _sideboard(random: np.random.Generator) -> Iterator[Box]:
    for x in (-1000, -330, 340):
        yield Box((x, x + 650), (SOUTH, SOUTH + 420), (140, 760), (0.22, 0.11, 0.05))
    yield from _books(random, (-900, -350), (SOUTH + 60, SOUTH + 300), 760)
    yield Box((450, 640), (SOUTH + 120, SOUTH + 310), (760, 1080), PAINTWORK)
    yield Box((340, 760), (SOUTH + 40, SOUTH + 400), (1080, 1420), MOSS)


def _books(
    random: np.random.Generator, x: tuple[float, float], y: tuple[float, float], z: float
) -> Iterator[Box]:
    left = x[0]
    while left < x[1]:
        width = random.uniform(50, 110)
        yield Box(
            (left, left + width), y, (z, z + random.uniform(200, 300)), SPINES[random.integers(len(SPINES))]
        )
        left += width + random.choice((4, 4, 4, 90))


def _table_lamp(x: float, y: float) -> Iterator[Box]:
    yield Box((x - 220, x + 220), (y - 220, y + 220), (120, 620), WALNUT)
    yield Box((x - 60, x + 60), (y - 60, y + 60), (620, 980), PAINTWORK)
    yield Box((x - 150, x + 150), (y - 150, y + 150), (1000, 1300), (2.2, 1.25, 0.5), glows=True)


def shell_colour(at: Field) -> Field:
    """The colour of the floor, the walls or the ceiling at these places."""
    x, y, z = at.T
    height = z - FLOOR
    wall = np.where((height < 130)[:, None], PAINTWORK, (0.50, 0.39, 0.27))
    wall = np.where(((height >= 130) & (height < 920))[:, None], (0.13, 0.17, 0.135), wall)
    wall = np.where((z > CEILING - 1)[:, None], (0.72, 0.68, 0.60), wall)
    return np.where((height < 1)[:, None], _floor_colour(x, y), wall)


def _floor_colour(x: Field, y: Field) -> Field:
    """Floorboards, under a patterned rug."""
    plank = np.floor(x / 130)
    shade = np.sin(plank * 12.99 + np.floor(y / 1400 + np.sin(plank * 78.2)) * 37.7) * 437.5 % 1
    boards = np.outer((0.7 + 0.5 * shade) * (0.4 + 0.6 * ramp(x % 130, 0, 12)), (0.25, 0.15, 0.08))

    madder, indigo, wool = (0.135, 0.038, 0.028), (0.036, 0.042, 0.054), (0.24, 0.18, 0.115)
    inset = np.minimum(1700 - abs(x), 1620 - abs(y))
    lozenge = abs(x / 300 % 1 - 0.5) + abs(y / 380 % 1 - 0.5)
    knots = np.sin(x / 13) * np.sin(y / 13) > 0.35
    rug = np.where((abs(lozenge - 0.27) < 0.09)[:, None], indigo, madder)
    rug = np.where(((lozenge < 0.07) | ((abs(lozenge - 0.5) < 0.06) & knots))[:, None], wool, rug)
    rosette = np.cos(x / 27) + np.cos(y / 27) > 1.1
    rug = np.where((inset < 300)[:, None], np.where(rosette[:, None], madder, indigo), rug)
    rug = np.where(((abs(inset - 300) < 14) | (abs(inset - 60) < 12))[:, None], wool, rug)
    return np.where((inset > 0)[:, None], rug, boards)
