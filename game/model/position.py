"""A round as it stands between two shots."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from game.model.pose import Pose


class Seat(IntEnum):
    """Clockwise from above."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3

    @property
    def bearing(self) -> float:
        """The direction of the seat from the hole, anticlockwise from +x."""
        return -90.0 - 90.0 * self


class Shooter(Struct, frozen=True, array_like=True):
    player: int = 0
    seat: Seat = Seat.SOUTH
    side: int = 0


class State(StrEnum):
    BOARD = "board"
    TWENTY = "twenty"  # lifted out of the hole: it counts, and nothing can touch it
    DITCH = "ditch"


class Disc(Struct, frozen=True, array_like=True):
    owner: int  # a side
    pose: Pose
    state: State = State.BOARD
    value: int = 0


class Position(Struct, frozen=True):
    """`discs` holds every disc played this round, so a disc keeps its index until the round ends."""

    discs: tuple[Disc, ...] = ()
    left: tuple[int, ...] = (8, 8)  # per side, including the disc about to be shot
    shooter: Shooter = Shooter()

    @property
    def in_play(self) -> tuple[Disc, ...]:
        return tuple(disc for disc in self.discs if disc.state is State.BOARD)

    @property
    def twenties(self) -> tuple[int, ...]:
        sunk = [disc.owner for disc in self.discs if disc.state is State.TWENTY]
        return tuple(sunk.count(side) for side in range(len(self.left)))

    @property
    def totals(self) -> tuple[int, ...]:
        """The round's count for each side, 20s included."""
        return tuple(
            sum(disc.value for disc in self.discs if disc.owner == side) for side in range(len(self.left))
        )

    @property
    def round_over(self) -> bool:
        return not any(self.left)
