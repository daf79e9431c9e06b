"""A game is its set-up plus its turns. Everything else about it is derived."""

import hashlib
from enum import StrEnum

from msgspec import Struct, json
from msgspec.structs import replace

from game.model.board import Board
from game.model.flick import Flick
from game.model.look import USUAL_LOOK, Look
from game.model.position import Disc, Position
from game.model.ruleset import RuleSet
from game.model.shot import ShotRecord

MAX_NAME_LENGTH = 40
NO_NAME = "You"  # what files hold for a person who gave none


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
    YELLOW = "yellow"
    PURPLE = "purple"


USUAL_COLOURS = Colour.CREAM, Colour.BLACK, Colour.RED, Colour.BLUE  # one for each side that a game can have


class Control(StrEnum):
    """How a person makes a shot. The keys go with the slingshot."""

    SLINGSHOT = "slingshot"
    FLICK = "flick"


class Player(Struct, frozen=True):
    name: str
    level: Level | None = None  # None for a person
    id: str = ""  # the same in every game of one person's, whatever they call themselves
    character: str = ""  # which computer opponent this is, where its level does not say
    control: Control | None = None  # None for a computer, and where it was never recorded
    hand: Level | None = None  # a person's shots stray by this level's error

    @property
    def unnamed(self) -> bool:
        return self.level is None and self.name == NO_NAME


class Foul(StrEnum):
    NO_HIT = "no-hit"
    SHORT = "short"


class Verdict(Struct, frozen=True):
    foul: Foul | None
    discs: tuple[Disc, ...]  # as the next shot finds them
    forfeited: tuple[int, ...] = ()  # the discs that the foul cost


class RoundResult(Struct, frozen=True):
    totals: tuple[int, ...]
    points: tuple[int, ...]  # what each side gained
    ends_game: bool = False
    winner: int | None = None  # of the game, if it ends here and is not drawn


class Turn(Struct, frozen=True):
    """One shot, stored whole so that no later change to physics or rules can rewrite it."""

    before: Position
    flick: Flick
    record: ShotRecord
    verdict: Verdict
    # On a round's last shot, how the round was scored, if today's rules would score it otherwise.
    result: RoundResult | None = None

    @property
    def ends_round(self) -> bool:
        return sum(self.before.left) == 1


class Setup(Struct, frozen=True):
    rules: RuleSet
    board: Board
    players: tuple[Player, ...]
    colours: tuple[Colour, ...] = USUAL_COLOURS  # by side; any beyond the last side are unused
    first: int = 0  # who starts the first round
    seed: int = 0
    ladder: bool = False
    started: str = ""  # ISO 8601, with its offset from UTC
    # A game that branches from another starts part-way through it.
    earlier_rounds: tuple[tuple[int, ...], ...] = ()
    opening: Position | None = None
    id: str = ""  # see `GameRecord.id`
    rated: bool = False
    shot_clock: int | None = None  # seconds for each shot
    earlier_results: tuple[RoundResult | None, ...] = ()  # for `earlier_rounds`, what `Turn.result` is
    look: Look = USUAL_LOOK
    shared: bool = False  # played at a host's table, so this may be one copy of several

    @property
    def casual(self) -> bool:
        """Whether undo and the coach are allowed."""
        return not (self.ladder or self.rated)

    def side_name(self, side: int) -> str:
        return " & ".join(player.name for player in self.players[side :: self.rules.sides])


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    RESIGNED = "resigned"
    ON_TIME = "on-time"


class Concession(Struct, frozen=True):
    """A game that stopped short. That player's side loses, and the best placed of the others wins."""

    player: int
    how: Ending = Ending.RESIGNED
    winners: tuple[int, ...] | None = None  # the side that won, or none, if today's rules would differ


class GameRecord(Struct, frozen=True):
    setup: Setup
    turns: tuple[Turn, ...] = ()
    starred: tuple[int, ...] = ()  # indices into `turns`
    conceded: Concession | None = None

    @property
    def id(self) -> str:
        """A game that was given none has one made from what cannot change once it has begun."""
        setup = self.setup
        facts = setup.started, setup.seed, setup.first, setup.rules.name, *(p.name for p in setup.players)
        return setup.id or hashlib.sha256(json.encode(facts)).hexdigest()[:32]

    def with_turn(self, turn: Turn) -> "GameRecord":
        return replace(self, turns=(*self.turns, turn))

    def until(self, shots: int) -> "GameRecord":
        """The game as it stood after that many shots. A concession goes with the last of them."""
        if shots >= len(self.turns):
            return self
        return GameRecord(
            self.setup, self.turns[:shots], tuple(star for star in self.starred if star < shots)
        )
