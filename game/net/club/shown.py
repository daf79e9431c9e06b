"""What a page shows of an event, already in words. The desktop can draw the same values."""

from enum import StrEnum

from msgspec import Struct

from game.club.event import Pair, Round


class Line(Struct, frozen=True):
    id: str
    rank: str
    name: str
    figures: tuple[str, ...] = ()
    note: str = ""
    faded: bool = False
    struck: tuple[int, ...] = ()  # figures that do not count


class Ranking(Struct, frozen=True):
    """Standings, final places, ratings or a season. The first figure is the one that it is ranked by."""

    title: str
    headings: tuple[str, ...]  # of the figures
    lines: tuple[Line, ...]


class State(StrEnum):
    LATER = "later"
    NOW = "now"
    DONE = "done"
    DISPUTED = "disputed"


class GameShown(Struct, frozen=True):
    """The first side shoots first. The figures are those so far, if it is still being played."""

    id: str
    board: int
    names: tuple[str, str]
    entrants: tuple[str, ...]
    state: State
    points: Pair | None = None
    twenties: Pair | None = None
    winner: int | None = None
    note: str = ""


class RoundShown(Struct, frozen=True):
    number: int
    title: str
    games: tuple[GameShown, ...]
    resting: str


class TieShown(Struct, frozen=True):
    names: tuple[str, str]  # empty until they are known
    scores: tuple[str, str]
    winner: int | None
    note: str
    bye: bool


class Tier(Struct, frozen=True):
    title: str
    ties: tuple[TieShown, ...]


class Bracket(Struct, frozen=True):
    title: str
    tiers: tuple[Tier, ...]  # the final last
    third: Tier | None


class Clock(Struct, frozen=True):
    """The round timer, in seconds."""

    length: int
    left: float  # as this was made
    running: bool
    started: bool


class Heading(Struct, frozen=True):
    name: str
    status: str
    clock: Clock | None


class StageShown(Struct, frozen=True):
    title: str
    rounds: tuple[RoundShown, ...]
    rankings: tuple[Ranking, ...]
    brackets: tuple[Bracket, ...]


class Hall(Struct, frozen=True):
    heading: Heading
    now: RoundShown | None
    next: RoundShown | None
    rankings: tuple[Ranking, ...]
    brackets: tuple[Bracket, ...]


class SeatLink(Struct, frozen=True):
    name: str
    secret: str | None  # None for a computer


class TableShown(Struct, frozen=True):
    """The invites to an event's table, as what follows the # in each."""

    seats: tuple[SeatLink, ...]
    together: str | None  # takes every person's seat, at one screen
    watch: str
    points: Pair | None  # once the game has begun


class Outcome(Struct, frozen=True):
    points: Pair
    label: str


class Scorecard(Struct, frozen=True):
    """One game, as one phone sees it."""

    game: GameShown
    title: str
    terms: str
    outcomes: tuple[Outcome, ...]  # how a round can end
    most_twenties: int  # for a side, in a round
    length: int | None  # in rounds, unless that depends on the score
    own: tuple[Round, ...]
    own_is_whole: bool
    agreed: tuple[Round, ...]  # by every phone that has got so far, or as the organiser entered them
    disputed: tuple[int, ...]  # rounds, from 1
    words: str  # how it stands
    on_screen: bool
    table: TableShown | None


class BoardShown(Struct, frozen=True):
    """`card` is the secret of the game on the board now, and `scorecard` that of the game asked about."""

    heading: Heading
    board: int
    hall: str
    card: str | None
    up_next: str  # that game in words, or why there is none
    scorecard: Scorecard | None
