"""What has happened in a game in progress. Everything that shows, stores or sends one reads this."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.model.flick import Flick
from game.model.game import Concession, GameRecord, Turn


class Shot(Struct, frozen=True):
    turn: Turn
    meant: Flick  # before the hand strayed


class Undo(Struct, frozen=True):
    shots: int  # how many still stand


Entry = Shot | Undo | Concession


def applied(game: GameRecord, entry: Entry) -> GameRecord:
    match entry:
        case Shot(turn):
            return game.with_turn(turn)
        case Undo(shots):
            return game.until(shots)
        case Concession():
            return replace(game, conceded=entry)


class Refusal(StrEnum):
    """Why a flick changed nothing."""

    ANSWERED = "answered"  # it came twice, or late
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL = "illegal"
    GAME_OVER = "game-over"


class GameInPlay(Protocol):
    """All that a table knows of a game, so it cannot tell where the game runs."""

    @property
    def start(self) -> GameRecord:
        """As it stood before the log's first entry."""

    @property
    def log(self) -> Sequence[Entry]:
        """It only grows. A flick names the shot that it answers by the number that its entry will have."""

    def flick(self, player: int, number: int, flick: Flick) -> Refusal | None: ...

    def undo(self, player: int) -> None:
        """Takes back that player's last shot, and every one since."""

    def resign(self, player: int) -> None: ...

    def tick(self) -> None:
        """Does whatever can be done without waiting."""

    def close(self) -> None: ...
