"""What either end requires of a flick from the other, before it is played or drawn."""

from msgspec.structs import replace

from game.model.board import DISC_RADIUS
from game.model.errors import IllegalFlickError
from game.model.flick import Flick, check_flick
from game.model.position import Position

FULL_TURN = 360.0
EMPTY_BOARD = Position()


def check_sent(flick: Flick, position: Position = EMPTY_BOARD, reach: float = DISC_RADIUS) -> None:
    check_flick(position, flick, reach)
    if abs(flick.aim) > FULL_TURN:
        raise IllegalFlickError(f"aim {flick.aim:g} is out of range: up to {FULL_TURN:g} either way")


def can_be_shown(flick: Flick) -> bool:
    """One that is still being lined up may have no speed."""
    try:
        check_sent(replace(flick, speed=flick.speed or 1.0))
    except IllegalFlickError:
        return False
    return True
