"""Where a disc is and how it is turned."""

import math

from msgspec import Struct

from game.model.board import DISC_HEIGHT, DISC_RADIUS, DISC_ROUNDING, HOLE_DEPTH, HOLE_RADIUS

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]  # w, x, y, z

UPRIGHT: Quaternion = (1.0, 0.0, 0.0, 0.0)
LEVEL_Z = DISC_HEIGHT / 2
SUNK_Z = LEVEL_Z - HOLE_DEPTH
HOLE_PLAY = HOLE_RADIUS - DISC_RADIUS  # how far off centre a sunk disc can lie


class Pose(Struct, frozen=True, array_like=True):
    """A disc's centre and rotation. By default it lies flat on the playing surface."""

    x: float
    y: float
    z: float = LEVEL_Z
    rotation: Quaternion = UPRIGHT

    @property
    def radius(self) -> float:
        """The distance from the middle of the board, seen from above."""
        return math.hypot(self.x, self.y)

    @property
    def bearing(self) -> float:
        return math.degrees(math.atan2(self.y, self.x))

    @property
    def axis(self) -> Vector:
        """The normal of whichever face is uppermost."""
        w, x, y, z = self.rotation
        up = 1 - 2 * (x * x + y * y)
        sign = math.copysign(1, up)
        return sign * 2 * (x * z + w * y), sign * 2 * (y * z - w * x), sign * up

    @property
    def tilt(self) -> float:
        """Degrees from flat: 90 is on edge."""
        x, y, z = self.axis
        return math.degrees(math.atan2(math.hypot(x, y), z))

    @property
    def lowest_point(self) -> Vector:
        x, y, z = self.axis
        slope = math.hypot(x, y)
        rim, face = DISC_RADIUS - DISC_ROUNDING, LEVEL_Z - DISC_ROUNDING
        downhill = rim * z / slope - face if slope > 1e-6 else 0.0
        return self.x + x * downhill, self.y + y * downhill, self.z - rim * slope - face * z - DISC_ROUNDING

    @property
    def sunk(self) -> bool:
        """Whether the disc lies wholly and flat in the hole."""
        return self.radius < HOLE_PLAY + 1 and self.z < SUNK_Z + 1 and self.tilt < 4

    @property
    def leaning(self) -> bool:
        """Whether the disc is a leaner: tipped into the hole, but not sunk."""
        return self.radius < HOLE_RADIUS + DISC_RADIUS and self.lowest_point[2] < -0.5 and not self.sunk

    def gap_to(self, x: float, y: float) -> float:
        """The distance from this centre to a point, seen from above."""
        return math.hypot(self.x - x, self.y - y)
