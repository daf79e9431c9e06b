"""A tournament board. The origin is the centre of the hole, level with the playing surface."""

import math
from enum import StrEnum

from msgspec import Struct

INCH = 25.4
GRAVITY = 9810.0

SURFACE_RADIUS = 13 * INCH
FIFTEEN_LINE, TEN_LINE, OUTER_LINE = 4 * INCH, 8 * INCH, 12 * INCH
LINE_WIDTH = INCH / 16

HOLE_RADIUS = 11 / 16 * INCH
HOLE_DEPTH = INCH / 4
LIP_ROUNDING = 1.2

DITCH_DEPTH = INCH / 2
RAIL_RADIUS = SURFACE_RADIUS + 2 * INCH  # its inner face
RAIL_THICKNESS = INCH / 2
RAIL_HEIGHT = 3 / 4 * INCH  # above the playing surface

PEG_RADIUS = 3 / 16 * INCH
PEG_HEIGHT = 5 / 8 * INCH

DISC_RADIUS = 5 / 8 * INCH
DISC_HEIGHT = 3 / 8 * INCH
DISC_ROUNDING = 3.5


class Pegs(StrEnum):
    CENTRE = "centre"  # a peg stands in the middle of each quadrant's lane
    OPEN = "open"


class Wax(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


FRICTION = {Wax.SLOW: 0.12, Wax.NORMAL: 0.10, Wax.FAST: 0.08}
DISC_RESTITUTION = 0.85
PEG_RESTITUTION = 0.65
RAIL_RESTITUTION = 0.45


class Board(Struct, frozen=True):
    pegs: Pegs = Pegs.CENTRE
    wax: Wax = Wax.NORMAL
    lifts_twenties: bool = True  # at once; otherwise a 20 stays for the turn and blocks the hole

    @property
    def friction(self) -> float:
        return FRICTION[self.wax]

    @property
    def deceleration(self) -> float:
        return self.friction * GRAVITY

    @property
    def peg_centres(self) -> tuple[tuple[float, float], ...]:
        first = 0.0 if self.pegs is Pegs.CENTRE else 22.5
        return tuple(polar(FIFTEEN_LINE, first + 45 * index) for index in range(8))


def polar(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return radius * math.cos(angle), radius * math.sin(angle)
