"""A game is its set-up plus its turns. Everything else about it is derived."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.model.board import Board
from game.model.flick import Flick
from game.model.position import Disc, Position
from game.model.ruleset import RuleSet
from game.model.shot import ShotRecord

MAX_NAME_LENGTH = 40


class Level(StrEnum):
    NOVICE = "novice"
    APPRENTICE = "apprentice"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"
    CASUAL = "casual"  # this and the next are yardsticks for the arena, not rungs of the ladder
    SAMPLER = "sampler"

    @property
    def label(self) -> str:
        return "Club Player" if self is Level.CLUB else self.capitalize()


LADDER = (Level.NOVICE, Level.APPRENTICE, Level.CLUB, Level.EXPERT, Level.MASTER)


class Colour(StrEnum):
    CREAM = "cream"
    BLACK = "black"
    RED = "red"
    BLUE = "blue"


class Player(Struct, frozen=True):
    name: str
    level: Level | None = None  # None for a person


class Foul(StrEnum):
    NO_HIT = "no-hit"
    SHORT = "short"


class Verdict(Struct, frozen=True):
    foul: Foul | None
    discs: tuple[Disc, ...]  # as the next shot finds them
    forfeited: tuple[int, ...] = ()  # the discs that the foul cost


class Turn(Struct, frozen=True):
    """One shot, stored whole so that no later change to physics or rules can rewrite it."""

    before: Position
    flick: Flick
    record: ShotRecord
    verdict: Verdict


class Setup(Struct, frozen=True):
    rules: RuleSet
    board: Board
    players: tuple[Player, ...]
    colours: tuple[Colour, ...] = tuple(Colour)  # by side; any beyond the last side are unused
    first: int = 0  # who starts the first round
    seed: int = 0
    ladder: bool = False
    started: str = ""  # ISO 8601, with its offset from UTC
    # A game that branches from another starts part-way through it.
    earlier_rounds: tuple[tuple[int, ...], ...] = ()
    opening: Position | None = None

    def side_name(self, side: int) -> str:
        return " & ".join(player.name for player in self.players[side :: self.rules.sides])


class GameRecord(Struct, frozen=True):
    setup: Setup
    turns: tuple[Turn, ...] = ()
    starred: tuple[int, ...] = ()  # indices into `turns`

    def with_turn(self, turn: Turn) -> "GameRecord":
        return replace(self, turns=(*self.turns, turn))

    def until(self, shots: int) -> "GameRecord":
        """The game as it stood after that many shots."""
        return GameRecord(
            self.setup, self.turns[:shots], tuple(star for star in self.starred if star < shots)
        )
