"""What more than one room has. Each thing is built facing +y, as it would stand against a wall."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.model.board import polar
from game.model.furniture import FLOOR_Z
from game.model.pose import Vector
from game.view.room import Room
from models.generator.places.solids import Paint, Solid, Span, ball, box, rod, shard, turned

TRANSOM = 260.0  # above a window's middle, as in shaders/light.glsl
WHITE, BLACK = Paint((0.80, 0.79, 0.75)), Paint((0.02, 0.02, 0.02))
TERRACOTTA = Paint((0.48, 0.17, 0.07))
LEAVES = [Paint(green) for green in ((0.05, 0.15, 0.03), (0.10, 0.24, 0.05), (0.17, 0.32, 0.07))]
SPINES = ((0.3, 0.07, 0.05), (0.06, 0.1, 0.17), (0.55, 0.46, 0.3), (0.09, 0.16, 0.08), (0.33, 0.19, 0.08))


def shell(
    east: float, north: float, height: float, floor: Paint, walls: Paint, ceiling: Paint
) -> list[Solid]:
    x, y = (-east, east), (-north, north)
    return [
        box(x, y, (-9, 0), floor),
        box(x, y, (-20, height + 20), walls),
        box(x, y, (height, height + 9), ceiling),
    ]


def opening(room: Room) -> tuple[Span, Span]:
    """Where the window is, along the north wall or the south one, and up it."""
    (x, _, z), (wide, tall) = room.window, room.window_half
    return (-x - wide, -x + wide), (z - tall - FLOOR_Z, z + tall - FLOOR_Z)


def window(room: Room, view: Paint, frame: Paint, along: float = 0) -> Iterator[Solid]:
    (left, right), (sill, head) = opening(room)
    left, right = left + along, right + along
    yield box((left, right), (0, 8), (sill, head), view)
    for x, half in ((left, 45), ((left + right) / 2, 26), (right, 45)):
        yield box((x - half, x + half), (0, 45), (sill, head), frame)
    for z, half in ((sill, 40), ((sill + head) / 2 + TRANSOM, 20), (head, 45)):
        yield box((left - 45, right + 45), (0, 44), (z - half, z + half), frame)
    yield box((left - 90, right + 90), (0, 170), (sill - 45, sill - 5), frame)


def chair(paint: Paint) -> Iterator[Solid]:
    """With a spindle back."""
    yield box((-205, 205), (-190, 210), (425, 460), paint)
    for x in (-1, 1):
        for y in (-1, 1):
            yield rod((215 * x, 215 * y, 0), (160 * x, 150 * y, 430), 19, paint)
        yield rod((193 * x, -190, 170), (193 * x, 190, 170), 11, paint)
    for x in np.linspace(-170, 170, 6):
        yield rod((x, -170, 450), (1.12 * x, -250, 860), 11, paint)
    yield box((-215, 215), (-268, -238), (830, 915), paint)


def plant(at: Vector, size: float, random: np.random.Generator) -> Iterator[Solid]:
    pot = [(0.17 * size, 0), (0.25 * size, 0.4 * size), (0, 0.38 * size)]
    yield turned(at, pot, TERRACOTTA)
    for _ in range(170):
        stalk = np.add(at, (0, 0, 0.85 * size)) + size * np.clip(random.normal(0, 0.22, 3), -0.45, 0.45)
        along, across = random.normal(0, 0.075 * size, (2, 3))
        leaf = stalk + np.array([-along, across / 2, along, -across / 2])
        yield shard(leaf, LEAVES[random.integers(len(LEAVES))])


def books(x: Span, z: float, random: np.random.Generator) -> Iterator[Solid]:
    left = x[0]
    while left < x[1]:
        width, depth, height = random.uniform((24, 170, 180), (60, 230, 280))
        yield box(
            (left, left + width), (0, depth), (z, z + height), Paint(SPINES[random.integers(len(SPINES))])
        )
        left += width + random.choice((3, 3, 3, 3, 3, 3, 70))


def crockery(
    x: Span, y: float, z: float, glazes: Sequence[Paint], random: np.random.Generator
) -> Iterator[Solid]:
    """A row of jugs, jars, bowls and bottles."""
    shapes = (
        [(38, 0), (66, 55), (58, 120), (36, 165), (46, 205)],
        [(52, 0), (54, 135), (42, 150), (44, 172), (0, 176)],
        [(40, 0), (82, 35), (102, 88)],
        [(36, 0), (38, 150), (13, 205), (13, 270)],
        [(38, 0), (42, 95)],
    )
    left = x[0]
    while left < x[1] - 120:
        shape = shapes[random.integers(len(shapes))]
        widest = max(radius for radius, _ in shape)
        yield turned((left + widest, y, z), shape, glazes[int(random.integers(len(glazes)))])
        left += 2 * widest + random.uniform(15, 110)


def picture(x: Span, z: Span, frame: Paint, canvas: Paint) -> Iterator[Solid]:
    yield box(x, (0, 25), z, frame)
    yield box((x[0] + 35, x[1] - 35), (0, 27), (z[0] + 35, z[1] - 35), canvas)


def clock(x: float, z: float, radius: float) -> Iterator[Solid]:
    yield rod((x, 0, z), (x, 40, z), radius, BLACK)
    yield rod((x, 0, z), (x, 44, z), 0.9 * radius, WHITE)
    for length, hour in ((0.5, 150), (0.75, 30)):
        across, up = polar(length * radius, hour)
        yield rod((x, 50, z), (x + across, 50, z + up), radius / 22, BLACK)


def fruit(at: Vector, random: np.random.Generator) -> Iterator[Solid]:
    yield turned(at, [(60, 0), (130, 35), (165, 85)], WHITE)
    skins = ((0.8, 0.3, 0.02), (0.55, 0.05, 0.03), (0.75, 0.6, 0.06))
    for number in range(8):
        x, y = polar(90 if number < 6 else 35, 60 * number + 130 * (number // 7))
        yield ball(
            (at[0] + x, at[1] + y, at[2] + (90 if number < 6 else 145)), 40, Paint(skins[random.integers(3)])
        )
