"""What a guest sends. Released fields and tags are a promise: add, with defaults, and never change."""

from typing import Annotated

from msgspec import Meta, Struct

from game.model.board import Pegs, Wax
from game.model.flick import Flick
from game.model.game import MAX_NAME_LENGTH, Control, Level
from game.model.ruleset import Essential
from game.net import limits
from game.storage.consistency import MAX_SHOT_CLOCK

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]*$(?!\n)", max_length=64)]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]*$(?!\n)", min_length=22, max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Line = Annotated[str, Meta(min_length=1, max_length=limits.CHAT_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Reach = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Hello(Message, frozen=True):
    """First on every connection. Sent again, it asks for everything after `have`."""

    version: int
    secret: Annotated[str, Meta(max_length=200)]
    token: Token
    name: Name = ""
    watch: bool = False
    id: Id = ""
    control: Control | None = None
    hand: Level | None = None
    game: Id = ""
    have: Count = 0


class Pong(Message, frozen=True):
    """The answer to a ping."""


class Shoot(Message, frozen=True, tag="flick"):
    """Its acknowledgement is the log's entry of that number."""

    game: Id
    number: Count
    flick: Flick


class Aim(Message, frozen=True):
    """The shot being lined up. The host passes it on as it is."""

    game: Id
    number: Count
    flick: Flick
    finger: tuple[Reach, Reach] | None = None


class Errand(Message, frozen=True, kw_only=True):
    """One with a `ref` is acknowledged, and is carried out once however often it comes."""

    ref: Id = ""


class Ready(Errand, frozen=True):
    """For the first game, or after it for a rematch."""

    ready: bool = True


class Say(Errand, frozen=True):
    """A line of chat."""

    text: Line


class Resign(Errand, frozen=True):
    """Loses the game for that seat's side."""

    seat: SeatNumber


class AskUndo(Errand, frozen=True, tag="undo"):
    """Asks to take back that seat's last shot, and every one since."""

    seat: SeatNumber
    have: Count


class Answer(Errand, frozen=True):
    """To the undo that is being asked for. The asker's no withdraws it."""

    yes: bool


class Admit(Errand, frozen=True):
    """The head of the table answers a knock."""

    knock: Id
    yes: bool


class Assign(Errand, frozen=True):
    """The head of the table gives a seat to a computer, or with no level opens it."""

    seat: SeatNumber
    level: Level | None = None
    game: Id = ""  # that it is meant for, so that a stand-in which comes too late unseats nobody


class Leave(Errand, frozen=True):
    """Gives up a seat, between games."""


Request = Hello | Pong | Shoot | Aim | Ready | Say | Resign | AskUndo | Answer | Admit | Assign | Leave


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """A table to open. In `seats`, null is a seat for a person, as is any that is left out."""

    rules: Annotated[str, Meta(max_length=40)] = "classic"
    players: int | None = None
    essential: Essential | None = None
    to: int | None = None
    short: bool = False
    pegs: Pegs | None = None
    wax: Wax = Wax.NORMAL
    seats: Annotated[tuple[Level | None, ...], Meta(max_length=4)] = ()
    first: SeatNumber = 0
    rated: bool = False
    shot_clock: Annotated[int, Meta(ge=1, le=MAX_SHOT_CLOCK)] | None = None
