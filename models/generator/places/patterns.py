"""Floors, walls and fabrics: colours by place."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.pose import Vector
from models.generator.noise import Field, Sheet, ramp
from models.generator.places.solids import Paint

NOISE_SIZE = 512


@cache
def _noise() -> Field:
    return Sheet((NOISE_SIZE,) * 2, (NOISE_SIZE,) * 2, seed=7).noise(2, 2)


def mottle(x: Field, y: Field, along: float, across: float) -> Field:
    """`Sheet.noise`, at any places."""
    (column, right), (row, up) = np.divmod(2 * x / along, 1), np.divmod(2 * y / across, 1)

    def corner(further: int, higher: int) -> Field:
        rows, columns = row.astype(int) + higher, column.astype(int) + further
        return np.asarray(_noise()[rows % NOISE_SIZE, columns % NOISE_SIZE])

    below, above = (corner(0, step) * (1 - right) + corner(1, step) * right for step in (0, 1))
    return np.asarray(below * (1 - up) + above * up)


def chance(first: Field, second: Field | float = 0.0) -> Field:
    """A number from -1 to 1 for each pair of whole numbers."""
    return np.asarray(2 * (np.sin(first * 12.99 + second * 78.23) * 43758.5 % 1) - 1)


def over(ground: ArrayLike, colour: ArrayLike, share: ArrayLike) -> Field:
    return np.asarray(ground + np.subtract(colour, ground) * np.asarray(share, float)[..., None])


def shaded(colour: ArrayLike, lightness: Field) -> Field:
    return np.asarray(np.exp(lightness[..., None] * (0.92, 1.0, 1.08)) * colour)


def courses(along: Field, across: Field, length: float, width: float, bond: float) -> tuple[Field, Field]:
    """For bricks, tiles and planks: how far each place is from a joint, and its piece's `chance`."""
    row, up = np.divmod(across, width)
    piece, right = np.divmod(along + bond * length * row, length)
    return np.minimum(np.minimum(up, width - up), np.minimum(right, length - right)), chance(row, piece)


def floorboards(x: Field, y: Field, colour: Vector, width: float, gap: float) -> Field:
    to_joint, own = courses(y, x, 13 * width, width, 0.382)
    across = x + 900 * own + 5 * mottle(y, x + 900 * own, 160, 50)
    grain = 0.09 * mottle(y, across, 130, 2.2) + 0.07 * mottle(y, across, 300, 14)
    return shaded(colour, 0.16 * own + grain - 1.1 * ramp(to_joint, gap + 1.5, gap - 1.5))


def masonry(colour: Vector, mortar: Vector, size: tuple[float, float], joint: float, variety: float) -> Paint:
    def pattern(at: Field) -> Field:
        along, up = at[:, 0] + at[:, 1], at[:, 2]
        to_joint, own = courses(along + joint * mottle(along, up, 90, 90), up, *size, 0.43)
        return over(
            shaded(colour, variety * (own + 0.3 * mottle(along, up, 25, 25))), mortar, to_joint < joint
        )

    return Paint(colour, pattern)


def plaster(colour: Vector, roughness: float) -> Paint:
    return Paint(
        colour, lambda at: shaded(colour, roughness * mottle(at[:, 0] + at[:, 1], at[:, 2], 110, 80))
    )


def wood(colour: Vector) -> Paint:
    return Paint(colour, lambda at: shaded(colour, 0.16 * mottle(at[:, 0] + at[:, 1], at[:, 2], 14, 160)))


def checked(colour: Vector, ground: Vector, size: float) -> Paint:
    def pattern(at: Field) -> Field:
        return over(ground, colour, ((at[:, 0] + at[:, 1]) // size % 2 + at[:, 2] // size % 2) / 2)

    return Paint(colour, pattern)


def lettered(words: str, ink: Vector, ground: Vector, middle: Vector, height: float) -> Paint:
    """For a banner whose middle is at this place in the room, facing the board."""
    canvas = Image.new("L", (2048, 128))
    font = ImageFont.truetype(asset_path("models", "fonts", "SourceSansPro-Semibold.ttf"), 100)
    ImageDraw.Draw(canvas).text((1024, 64), words, 255, font, anchor="mm")
    rightwards = np.array([middle[1], -middle[0], 0]) / np.hypot(*middle[:2])

    def pattern(at: Field) -> Field:
        offset = (at - middle) * 100 / height
        row, column = np.clip(64 - offset[:, 2], 0, 127), np.clip(1024 + offset @ rightwards, 0, 2047)
        return over(ground, ink, np.asarray(canvas)[row.astype(int), column.astype(int)] / 255)

    return Paint(ground, pattern)
