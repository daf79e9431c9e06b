"""Every shot is simulated from the south seat, so that rounding errors cannot favour any seat."""

from math import cos, pi, sin, sqrt

import numpy as np
from numpy.typing import NDArray

from game.model.pose import UPRIGHT, Pose, Quaternion, Vector
from game.model.position import Seat
from game.physics.geometry import compose, inverse
from game.physics.piece import Piece, Sample

QUARTER_TURNS = {Seat.SOUTH: (1, 0), Seat.WEST: (0, -1), Seat.NORTH: (-1, 0), Seat.EAST: (0, 1)}
BASIS = (1.0, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0), (0.0, 0.0, 1.0, 0.0), (0.0, 0.0, 0.0, 1.0)


class SeatView:
    """The board turned by quarter turns, which are exact, and which map the pegs on to one another."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._cos, self._sin = QUARTER_TURNS[seat]
        self._turn: Quaternion = (cos(seat * pi / 4), 0.0, 0.0, -sin(seat * pi / 4))

    def piece(self, index: int, pose: Pose) -> Piece:
        x, y = self._to_seat(pose.x, pose.y)
        # Rounded, so that a position turned with sines and cosines comes to the very same numbers.
        return Piece(index, (round(x, 8), round(y, 8), pose.z), self._tilt(pose))

    def point_on_board(self, point: Vector) -> Vector:
        x, y, z = point
        return self._cos * x - self._sin * y, self._sin * x + self._cos * y, z

    def peg_on_board(self, peg: int) -> int:
        return (peg - 2 * self._seat) % 8

    def samples_on_board(self, samples: list[Sample], start: Pose) -> NDArray[np.float64]:
        """A piece's samples as the board sees them, with the grain of its disc lying as it did at `start`."""
        grain = compose(inverse(compose(self._turn, self._tilt(start))), start.rotation)
        change = np.identity(8)
        change[1:3, 1:3] = (self._cos, self._sin), (-self._sin, self._cos)
        change[4:, 4:] = [compose(compose(self._turn, unit), grain) for unit in BASIS]
        rows = np.einsum("ij,jk->ik", np.array(samples), change)
        rows[:, 4:] /= np.linalg.norm(rows[:, 4:], axis=1, keepdims=True)
        return np.asarray(rows)

    def _to_seat(self, x: float, y: float) -> tuple[float, float]:
        return self._cos * x + self._sin * y, self._cos * y - self._sin * x

    def _tilt(self, pose: Pose) -> Quaternion:
        """A disc is round, so only its tilt is handed to Bullet: which way its grain runs changes nothing."""
        x, y, z = pose.axis
        if not (x or y):
            return UPRIGHT
        x, y = self._to_seat(x, y)
        size = sqrt((1 + z) ** 2 + x * x + y * y)
        return round((1 + z) / size, 9), round(-y / size, 9), round(x / size, 9), 0.0
