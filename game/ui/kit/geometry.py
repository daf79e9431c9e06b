"""Rectangles, and cutting them up. The origin is the top left."""

from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Rect":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def columns(self, *weights: float, gap: float = 6) -> list["Rect"]:
        unit = (self.width - gap * (len(weights) - 1)) / sum(weights)
        space = Space(self, gap)
        return [space.left(weight * unit) for weight in weights]

    def grid(self, count: int, across: int, gap: float = 6) -> list["Rect"]:
        return list(_cells(self, -(-count // across), across, gap)[:count])


@lru_cache(64)
def _cells(rect: Rect, rows: int, across: int, gap: float) -> tuple[Rect, ...]:
    space, height = Space(rect, gap), (rect.height - gap * (rows - 1)) / rows
    return tuple(cell for _ in range(rows) for cell in space.top(height).columns(*[1] * across, gap=gap))


class Space:
    """Hands out strips from the edges of a rectangle. `rest` is what remains."""

    def __init__(self, rect: Rect, gap: float = 6) -> None:
        self.rest, self.gap = rect, gap

    def top(self, height: float) -> Rect:
        x, y, width, available = self.rest
        self.rest = Rect(x, y + height + self.gap, width, available - height - self.gap)
        return Rect(x, y, width, height)

    def bottom(self, height: float) -> Rect:
        x, y, width, available = self.rest
        self.rest = Rect(x, y, width, available - height - self.gap)
        return Rect(x, y + available - height, width, height)

    def left(self, width: float) -> Rect:
        x, y, available, height = self.rest
        self.rest = Rect(x + width + self.gap, y, available - width - self.gap, height)
        return Rect(x, y, width, height)

    def right(self, width: float) -> Rect:
        x, y, available, height = self.rest
        self.rest = Rect(x, y, available - width - self.gap, height)
        return Rect(x + available - width, y, width, height)
