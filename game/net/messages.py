"""What a host sends. Released fields and tags are a promise: add, with defaults, and never change."""

from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from game.model.flick import Flick
from game.model.game import Colour, Concession, Level, Player, RoundResult, Setup, Turn
from game.model.position import Position
from game.net.requests import Aim, Count, Id, Line, Message, Name, SeatNumber
from game.wording.network import RefusedError


class Link(Protocol):
    """One end of a connection. Nothing here waits."""

    @property
    def backlog(self) -> int:
        """Bytes that the other end has not taken yet."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Once what has been sent is on its way."""


class Spots(Struct, frozen=True):
    """Where the next disc may start: with this `back`, at any `place` within one of the arcs."""

    back: float
    arcs: tuple[tuple[float, float], ...]


class Captions(Struct, frozen=True):
    """A scene in words, for this reader."""

    round: str
    turn: str  # whose it is, or once the game is over, the result
    task: str


class Scene(Struct, frozen=True):
    """How the game stands, so that a client needs no rules."""

    position: Position
    totals: tuple[int, ...]
    twenties: tuple[int, ...]
    points: tuple[int, ...]
    rounds: tuple[RoundResult, ...]
    over: bool
    winner: int | None
    words: Captions
    hammer: SeatNumber | None = None
    targets: tuple[int, ...] = ()
    spots: Spots | None = None


class Game(Message, frozen=True):
    """A log begins. `scene` is the game before its first entry."""

    game: Id
    setup: Setup
    scene: Scene


class Logged(Message, frozen=True, kw_only=True):
    game: Id
    number: Count
    words: str
    scene: Scene


class RoundEnd(Struct, frozen=True):
    """How the round that a shot ended was scored."""

    result: RoundResult
    sums: tuple[str, ...]  # each side's discs, added up in words
    words: str
    count: tuple[
        tuple[int, float], ...
    ] = ()  # each disc that scores, and when in the count to show its value


class Played(Logged, frozen=True, tag="shot"):
    """An entry: a shot, to be played back."""

    turn: Turn
    meant: Flick
    round_end: RoundEnd | None = None
    call: str = ""  # how near a line a disc came, if that was too near to judge by eye
    arrival: float | None = None  # when to rule and play on; after it, discs only turn on the spot


class Undone(Logged, frozen=True):
    """An entry: only this many shots still stand."""

    shots: Count


class Conceded(Logged, frozen=True):
    """An entry: a player resigned, or ran out of time."""

    concession: Concession


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Chair(Struct, frozen=True):
    """One seat, and who is in it."""

    player: Player
    side: int
    colour: Colour
    bearing: float
    open: bool
    present: bool
    ready: bool
    stand_in: Level | None = None


class Knock(Struct, frozen=True):
    """Somebody who found the table on the local network, and has no invite."""

    knock: Id
    name: Name
    watch: bool


class UndoAsked(Struct, frozen=True):
    """Who asks, and the seats that have still to agree."""

    seat: SeatNumber
    awaited: tuple[SeatNumber, ...]


class Invites(Struct, frozen=True):
    """What follows the # in a table's invites. A spectator is not told the first; the last is public."""

    play: Id | None
    watch: Id
    knock: Id


class TableState(Message, frozen=True, tag="table"):
    """The table as it is now, for this reader. It comes at each change, after any entries."""

    revision: int
    stage: Stage
    setup: Setup
    terms: str
    seats: tuple[Chair, ...]
    you: tuple[SeatNumber, ...]
    head: bool
    ready: bool
    invites: Invites
    spectators: tuple[Name, ...]
    knocks: tuple[Knock, ...]
    game: Id | None
    entries: Count
    shooter: SeatNumber | None
    clock: float | None
    undo: UndoAsked | None
    awaited: tuple[SeatNumber, ...]
    words: str
    event: str = ""  # which game of which event this is; then there is no head, rematch or choice of name


class Said(Message, frozen=True):
    """A line of chat. The last few come again after each hello, with the same ids."""

    id: Id
    name: Name
    seat: SeatNumber | None
    text: Line


class Knocking(Message, frozen=True):
    """The head of the table has been asked."""

    words: str


class Ping(Message, frozen=True):
    """`revision` is that of the last `table` on this connection."""

    revision: int


class Done(Message, frozen=True):
    """That errand has been carried out, and stored."""

    ref: Id


class Refused(Message, frozen=True):
    """`ref` or `number` names what was refused. After a `final` one, do not reconnect unasked."""

    reason: str  # a `Reason`, or one from a later release
    words: str
    final: bool = False
    ref: Id = ""
    number: Count | None = None


def refused(error: RefusedError, ref: str = "", number: int | None = None) -> Refused:
    return Refused(error.reason, str(error), False, ref, number)


def farewell(error: RefusedError) -> Refused:
    return Refused(error.reason, str(error), final=True)


Entry = Played | Undone | Conceded
News = Game | Entry | TableState | Aim | Said | Knocking | Ping | Done | Refused
