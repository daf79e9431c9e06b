"""One disc while a shot is being simulated, and the samples that become its track."""

from math import hypot

from game.model.pose import Quaternion, Vector
from game.physics.floors import Floor

Sample = tuple[float, ...]  # t, x, y, z, then the rotation


class Piece:
    """Plain floats rather than vectors, because every step reads them many times."""

    def __init__(self, index: int, centre: Vector, rotation: Quaternion) -> None:
        self.index = index
        self.x, self.y, self.z = centre
        self.turn_to(rotation)
        self.halt()
        self.floor: Floor | None = None  # what it lies flat on, if anything
        self.moving = False
        self.left = False  # it has been off the playing surface
        self.sunk = False
        self.samples: list[Sample] = []
        self._kept = 0  # how many of the samples may no longer be replaced

    @property
    def centre(self) -> Vector:
        return self.x, self.y, self.z

    @property
    def speed(self) -> float:
        return hypot(self.vx, self.vy, self.vz)

    def turn_to(self, rotation: Quaternion) -> None:
        self.rotation = rotation
        w, x, y, z = rotation
        self.axis = 2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)

    def halt(self) -> None:
        self.vx = self.vy = self.vz = 0.0
        self.wx = self.wy = self.wz = 0.0  # radians a second

    def velocity_at(self, point: Vector) -> Vector:
        x, y, z = point[0] - self.x, point[1] - self.y, point[2] - self.z
        return (
            self.vx + self.wy * z - self.wz * y,
            self.vy + self.wz * x - self.wx * z,
            self.vz + self.wx * y - self.wy * x,
        )

    def sample(self, time: float, spacing: float = 0.0) -> None:
        """Notes the pose. It replaces the last sample if that leaves a gap of no more than `spacing`."""
        samples = self.samples
        if len(samples) > self._kept and time - samples[-2][0] <= spacing:
            samples.pop()
        samples.append((time, self.x, self.y, self.z, *self.rotation))

    def keep_sample(self) -> None:
        """Marks the last sample as a corner of the path, which must not be cut."""
        self._kept = len(self.samples)

    def corner(self, time: float) -> None:
        """Notes the pose as a corner of the path."""
        if self.samples and time - self.samples[-1][0] < 1e-5 and len(self.samples) > 1:
            self.samples.pop()
        self.samples.append((time, self.x, self.y, self.z, *self.rotation))
        self._kept = len(self.samples)
