"""One shot as the shooter sees it, and where on the line it may start."""

import math

from msgspec import Struct

from game.model.board import DISC_RADIUS, LINE_WIDTH, OUTER_LINE, polar
from game.model.errors import IllegalFlickError, at_most, exact
from game.model.position import Position, Seat, State

MAX_SPEED = 5000.0
MAX_SPIN = 3600.0
PLACE_SEARCH_STEP = 0.1


class Flick(Struct, frozen=True):
    place: float = 0.0  # degrees along the outer line, positive to the shooter's right
    back: float = 0.0  # how far the centre is behind the line
    aim: float = 0.0  # degrees off the line to the hole, positive to the shooter's right
    speed: float = 0.0
    spin: float = 0.0  # degrees a second, anticlockwise from above

    def start(self, seat: Seat) -> tuple[float, float]:
        return polar(OUTER_LINE + self.back, seat.bearing + self.place)

    def heading(self, seat: Seat) -> float:
        """The direction of travel, anticlockwise from +x."""
        return seat.bearing + self.place + 180 - self.aim

    def aim_at(self, seat: Seat, x: float, y: float) -> float:
        """The aim that would send this flick's disc through a point."""
        from_x, from_y = self.start(seat)
        heading = math.degrees(math.atan2(y - from_y, x - from_x))
        return math.remainder(seat.bearing + self.place + 180 - heading, 360)


# `reach` below is the radius by which a disc touches a line: see `RuleSet.reach`.


def furthest_back(reach: float) -> float:
    return reach + LINE_WIDTH / 2


def widest_place(reach: float, back: float = 0.0) -> float:
    """The last spot at which a disc still touches the quadrant line."""
    return 45 + math.degrees(math.asin(furthest_back(reach) / (OUTER_LINE + back)))


def disc_in_the_way(position: Position, flick: Flick) -> int | None:
    x, y = flick.start(position.shooter.seat)
    for index, disc in enumerate(position.discs):
        if disc.state is State.BOARD and disc.pose.gap_to(x, y) < 2 * DISC_RADIUS:
            return index
    return None


def nearest_free_spot(position: Position, place: float, reach: float) -> Flick:
    """A legal start as near to `place` as there is: on the line if possible, otherwise behind it."""
    # A wall of discs can cover every spot that touches by the bottom edge, but not by the outline.
    for back in (0.0, reach / 2, furthest_back(reach), furthest_back(DISC_RADIUS)):
        limit = widest_place(reach, back)
        wanted = max(-limit, min(limit, place))
        for step in range(int(2 * limit / PLACE_SEARCH_STEP) + 1):
            for spot in (wanted + step * PLACE_SEARCH_STEP, wanted - step * PLACE_SEARCH_STEP):
                if abs(spot) <= limit and disc_in_the_way(position, flick := Flick(spot, back)) is None:
                    return flick
    raise IllegalFlickError("discs cover the whole shooting line")


def check_flick(position: Position, flick: Flick, reach: float = DISC_RADIUS) -> None:
    """Raises `IllegalFlickError` unless the shot may be played."""
    for name in flick.__struct_fields__:
        if not math.isfinite(getattr(flick, name)):
            raise IllegalFlickError(f"{name} is not a finite number")
    if not 0 < flick.speed <= MAX_SPEED:
        raise IllegalFlickError(
            f"speed {exact(flick.speed)} is out of range: above 0, up to {MAX_SPEED:g} mm/s"
        )
    if abs(flick.spin) > MAX_SPIN:
        raise IllegalFlickError(f"spin {exact(flick.spin)} is out of range: up to {MAX_SPIN:g} either way")
    limit = furthest_back(reach)
    if abs(flick.back) > limit and not 0 < flick.back <= nearest_free_spot(position, flick.place, reach).back:
        raise IllegalFlickError(
            f"back {exact(flick.back)} leaves the outer line: the limit is {at_most(limit)} mm"
        )
    if abs(flick.place) > (limit := widest_place(reach, flick.back)):
        raise IllegalFlickError(
            f"place {exact(flick.place)} leaves the quadrant: the limit is {at_most(limit)} degrees"
        )
    if (index := disc_in_the_way(position, flick)) is not None:
        raise IllegalFlickError(f"place {exact(flick.place)} overlaps disc {index}")
