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
RAIL_RADIUS = SURFACE_RADIUS + 2 * INCH  # to its inner face; on an octagon, to the middle of a side
RAIL_THICKNESS = INCH / 2
RAIL_OUTSIDE = RAIL_RADIUS + RAIL_THICKNESS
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


class Rail(StrEnum):
    """The shape of the wall round the ditch. The playing surface inside it is always round."""

    ROUND = "round"
    OCTAGON = "octagon"  # a side faces each seat

    def outward(self, x: float, y: float) -> tuple[float, float]:
        """The direction in which a point is nearest to the rail, square to its face."""
        bearing = math.degrees(math.atan2(y, x))
        return polar(1, bearing if self is Rail.ROUND else 45 * round(bearing / 45))

    def reach(self, x: float, y: float) -> float:
        """How far out a point is in that direction: `RAIL_RADIUS` all along the inner face."""
        if self is Rail.ROUND:
            return math.hypot(x, y)
        return max(abs(x), abs(y), (abs(x) + abs(y)) * math.sqrt(0.5))

    def point(self, reach: float, bearing: float) -> tuple[float, float]:
        """The point on a bearing that has this reach: `polar`, for a ring in the rail's shape."""
        return polar(reach if self is Rail.ROUND else reach / self.reach(*polar(1, bearing)), bearing)


FRICTION = {Wax.SLOW: 0.12, Wax.NORMAL: 0.10, Wax.FAST: 0.08}
DISC_RESTITUTION = 0.85
PEG_RESTITUTION = 0.65
RAIL_RESTITUTION = 0.45


class Board(Struct, frozen=True):
    pegs: Pegs = Pegs.CENTRE
    wax: Wax = Wax.NORMAL
    lifts_twenties: bool = True  # at once; otherwise a 20 stays for the turn and blocks the hole
    rail: Rail = Rail.ROUND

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
