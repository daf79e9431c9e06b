"""Pointer drags that line a shot up for the flick: round the rim to place it, and on the board to aim."""

import math

from game.model.board import DISC_RADIUS, SURFACE_RADIUS, polar
from game.model.pose import LEVEL_Z
from game.play.aim import Aim
from game.play.slingshot import Grip, Pixel, Projection, Slingshot
from game.play.stroke.hold import RESTING_GAP

TOO_NEAR = 2 * DISC_RADIUS  # a point this near the disc gives no direction


class LineUp(Slingshot):
    """Its `PULL` is a press on the disc, or just behind it, which begins a stroke and is no drag."""

    def __init__(self, aim: Aim, projection: Projection) -> None:
        super().__init__(aim, projection, math.inf)

    def grip_at(self, pixel: Pixel) -> Grip | None:
        grip, point = super().grip_at(pixel), self._projection.to_board(*pixel, LEVEL_Z)
        if grip is Grip.PULL or point is None:
            return grip
        (x, y), (dx, dy) = (
            self.aim.start,
            polar(RESTING_GAP, self.aim.flick.heading(self.aim.position.shooter.seat)),
        )
        if math.dist(point, (x - dx, y - dy)) <= 1.25 * DISC_RADIUS:
            return Grip.PULL
        return grip or (Grip.POINT if math.hypot(*point) <= SURFACE_RADIUS else None)

    def drag(self, pixel: Pixel | None, fine: bool = False) -> None:
        super().drag(pixel, fine)
        if self.grip is Grip.POINT and self.hand and math.dist(self.hand, self.aim.start) > TOO_NEAR:
            self.aim.point_at(*self.hand)
