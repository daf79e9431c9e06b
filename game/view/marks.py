"""Overlays that lie on the board, as data. Lengths are millimetres; colours are sRGB and alpha, 0 to 1."""

from msgspec import Struct

Rgba = tuple[float, float, float, float]


class Ring(Struct, frozen=True):
    x: float
    y: float
    radius: float
    colour: Rgba
    width: float = 1.5


class Path(Struct, frozen=True):
    points: tuple[tuple[float, ...], ...]  # (x, y) on the playing surface, or (x, y, z)
    colour: Rgba
    width: float = 1.5
    dashed: bool = False
    arrow: bool = False  # a head whose tip is the last point


class Dot(Struct, frozen=True):
    x: float
    y: float
    radius: float
    colour: Rgba


Mark = Ring | Path | Dot


def faded(colour: Rgba, alpha: float) -> Rgba:
    return colour[0], colour[1], colour[2], colour[3] * alpha
