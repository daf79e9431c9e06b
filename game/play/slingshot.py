"""Turns pointer drags into a place and a shot. Where a drag starts decides, for good, which it is."""

import math
from enum import Enum, auto
from typing import Protocol

from game.model.board import DISC_RADIUS, OUTER_LINE, RAIL_RADIUS, RAIL_THICKNESS
from game.model.pose import LEVEL_Z
from game.play.aim import Aim

Pixel = tuple[float, float]

RIM = (OUTER_LINE - 2 * DISC_RADIUS, RAIL_RADIUS + RAIL_THICKNESS + DISC_RADIUS)
RIM_HALF_ANGLE = 58.0
SMALLEST_GRIP = 24.0  # pixels, for a fingertip
SLACK = 0.18  # the share of a full pull that does nothing, so that letting go on the disc cancels
WIDEST_PULL = 82.0  # a drag along the line was surely meant to move the disc, so it fires nothing
FINE_GEARING = 0.2


class Projection(Protocol):
    def to_board(self, px: float, py: float, z: float = 0.0) -> tuple[float, float] | None: ...
    def to_screen(self, x: float, y: float, z: float) -> Pixel: ...


class Grip(Enum):
    MOVE = auto()
    PULL = auto()
    POINT = auto()  # at a target, with the flick


class Slingshot:
    """A drag's result depends only on where it starts and where it is, never on the samples between."""

    def __init__(self, aim: Aim, projection: Projection, full_pull: float) -> None:
        self.aim = aim
        self.full_pull = full_pull  # pixels
        self.grip: Grip | None = None
        self.hand: tuple[float, float] | None = None  # the point of the board that is pulled to
        self.armed = False
        self._projection = projection
        self._before = aim.flick
        self._pointer = self._geared = (0.0, 0.0)

    def grip_at(self, pixel: Pixel) -> Grip | None:
        x, y = self.aim.start
        centre = self._projection.to_screen(x, y, LEVEL_Z)
        edges = (
            self._projection.to_screen(x + dx, y + dy, LEVEL_Z)
            for dx, dy in ((DISC_RADIUS, 0), (0, DISC_RADIUS))
        )
        if math.dist(pixel, centre) <= max(
            SMALLEST_GRIP, *(1.35 * math.dist(centre, edge) for edge in edges)
        ):
            return Grip.MOVE if self.aim.placing_only else Grip.PULL
        point = self._projection.to_board(*pixel)
        if point and RIM[0] <= math.hypot(*point) <= RIM[1] and abs(self._place_of(point)) <= RIM_HALF_ANGLE:
            return Grip.MOVE
        return None

    def press(self, pixel: Pixel) -> bool:
        self.grip, self._before = self.grip_at(pixel), self.aim.flick
        self._pointer = self._geared = pixel
        if self.grip is Grip.MOVE:
            self.drag(pixel)
        return self.grip is not None

    def drag(self, pixel: Pixel | None, fine: bool = False) -> None:
        """`None` is a pointer outside the window. While `fine`, the pointer's movement counts for less."""
        pixel = pixel and self._gear(pixel, FINE_GEARING if fine else 1.0)
        point = self._projection.to_board(*pixel, LEVEL_Z) if pixel else None
        if self.grip is Grip.MOVE and point:
            self.aim.move_to(self._place_of(point))
        elif self.grip is Grip.POINT:
            self.hand = point
        elif self.grip is Grip.PULL:
            self.aim.flick, self.hand, self.armed = self._before, point, False
            if pixel and point:
                self._pull(pixel, point)

    def release(self, pixel: Pixel | None, fine: bool = False) -> bool:
        """Whether to shoot."""
        self.drag(pixel, fine)
        fired = self.armed
        self.grip, self.hand, self.armed = None, None, False
        return fired

    def cancel(self) -> None:
        if self.grip is not Grip.MOVE:
            self.aim.flick = self._before
        self.grip, self.hand, self.armed = None, None, False

    def _gear(self, pixel: Pixel, gearing: float) -> Pixel:
        (x, y), (from_x, from_y) = self._geared, self._pointer
        self._pointer = pixel
        self._geared = x + (pixel[0] - from_x) * gearing, y + (pixel[1] - from_y) * gearing
        return self._geared

    def _pull(self, pixel: Pixel, point: tuple[float, float]) -> None:
        x, y = self.aim.start
        share = math.dist(pixel, self._projection.to_screen(x, y, LEVEL_Z)) / self.full_pull
        aim = self.aim.flick.aim_at(self.aim.position.shooter.seat, 2 * x - point[0], 2 * y - point[1])
        self.armed = share > SLACK and abs(aim) <= WIDEST_PULL
        if self.armed:
            self.aim.point(aim, (share - SLACK) / (1 - SLACK))

    def _place_of(self, point: tuple[float, float]) -> float:
        bearing = math.degrees(math.atan2(point[1], point[0]))
        return math.remainder(bearing - self.aim.position.shooter.seat.bearing, 360)
