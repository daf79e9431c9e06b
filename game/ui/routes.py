"""Every place that a player can go, as a value. Screens name these and never one another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple, Protocol

from game.analysis import review
from game.model.board import Board
from game.model.display import View
from game.model.flick import Flick
from game.model.game import Colour, GameRecord, Level
from game.model.look import Look
from game.model.position import Position, Seat
from game.model.ruleset import RuleSet
from game.net.visit import Visit
from game.play import match
from game.play.company import Company
from game.play.flow import Flow
from game.play.practice import drills, puzzles
from game.play.practice.lesson_steps import FIRST_LESSON, Course
from game.play.practice.sandbox import Sandbox
from game.play.received import Received
from game.play.sitting import Sitting
from game.play.take import Take
from game.players.characters import Character
from game.storage.gamefile import SUFFIX
from game.tour.calendar import Stop
from game.tour.contests import Contest
from game.ui.camera_control import CameraControl
from game.ui.events import Press
from game.ui.kit.controls import Callback, Name, Writing
from game.ui.layer import Layer


class Table(Protocol):
    """What a table lends to a screen that is laid over it."""

    flow: Flow
    colours: Sequence[Colour]
    board_look: Look
    camera: CameraControl
    allows_spin: bool

    @property
    def flicking(self) -> bool: ...


class Item(NamedTuple):
    """A line of a menu."""

    name: Name
    label: str
    choose: Callback


class Route:
    """`router.py` has the screen for each."""


class Title(Route): ...


class Ladder(Route): ...


class LadderRecord(Route): ...


@dataclass(frozen=True)
class NewGame(Route):
    open_seats: tuple[int, ...] = ()  # for people elsewhere


@dataclass(frozen=True)
class YourBoard(Route):
    for_a_game: bool = False  # the one being set up, which has its own sides, pegs and wax


class Library(Route): ...


class Settings(Route): ...


class Controls(Route): ...


class Bindings(Route): ...


class Practice(Route): ...


class YourFlick(Route): ...


@dataclass(frozen=True)
class Lesson(Route):
    course: Course = FIRST_LESSON


class Drills(Route): ...


class Puzzles(Route): ...


@dataclass(frozen=True)
class Match(Route):
    sitting: Sitting


@dataclass(frozen=True)
class Pause(Route):
    rules: RuleSet
    extras: Sequence[Item] = ()  # for this table alone. The menu closes before one of them acts
    leave: Item | None = None  # practice's way out, in place of quitting
    parting: Callable[[Callback], object] | None = None  # is handed each way out, where others play on


@dataclass(frozen=True)
class Result(Route):
    match: match.Match


@dataclass(frozen=True)
class Rules(Route):
    rules: RuleSet


@dataclass(frozen=True)
class Confirm(Route):
    """Asks before something that cannot be undone."""

    question: str
    detail: str
    verb: str
    accept: Callback


@dataclass(frozen=True)
class Invitation(Route):
    """A short word, and something to accept or decline."""

    title: str
    text: str
    no: str
    yes: str
    accept: Callback
    decline: Callback | None = None


@dataclass(frozen=True)
class Ask(Route):
    """One line of text. `accept` may refuse it with a `CrokinoleError`, whose message is shown."""

    title: str
    note: str
    text: str
    limit: int
    accept: Callable[[str], object]
    verb: str = "Done"
    then: Callback | None = None  # once it has closed


@dataclass(frozen=True)
class Menu(Route):
    title: str
    items: Sequence[Item]


@dataclass(frozen=True)
class Spelling(Route):
    writing: Writing


@dataclass(frozen=True)
class Theatre(Route):
    game: GameRecord
    shot: int
    restar: Callable[[tuple[int, ...]], object] | None = None
    view: View | None = None  # with none, the director chooses
    seat: Seat | None = None  # with none, the camera takes each shooter's
    playlist: Sequence[int] | None = None
    once: bool = False  # it closes by itself
    sealed: bool = False  # others are waiting at the table, so it leads nowhere else
    received: Received | None = None  # it came as a file, and may not be in the library yet
    highlights: bool = False  # in place of `shot` and `playlist`
    speed: float = 1.0
    trails: bool = False

    @classmethod
    def of(cls, received: Received, shot: int = 0) -> "Theatre":
        return cls(received.game, shot, received.restar, received=received)


@dataclass(frozen=True)
class OpenFile(Route):
    """`take` may refuse the file with a `CrokinoleError`, or say where it leads. With none, it is a game."""

    title: str = "Open a game"
    suffixes: Sequence[str] = (SUFFIX,)
    take: Callable[[Path], Route | None] | None = None


@dataclass(frozen=True)
class Export(Route):
    game: GameRecord
    shot: int
    take: Take
    highlights: bool = False  # they are offered first


@dataclass(frozen=True)
class PlayFromHere(Route):
    game: GameRecord
    shot: int


@dataclass(frozen=True)
class Review(Route):
    game: GameRecord


@dataclass(frozen=True)
class Mistake(Route):
    game: GameRecord
    mistake: review.Mistake
    by_points: bool = False


@dataclass(frozen=True)
class FreePractice(Route):
    rules: RuleSet
    board: Board
    colours: Sequence[Colour]
    position: Position
    flick: Flick | None = None  # lined up to start with
    look: Look | None = None  # with none, the player's own


@dataclass(frozen=True)
class Drill(Route):
    drill: drills.Drill
    seed: int | None = None


@dataclass(frozen=True)
class DrillReport(Route):
    drill: drills.Drill
    record: drills.Record
    leave: Callback


@dataclass(frozen=True)
class Puzzle(Route):
    puzzle: puzzles.Puzzle


class Daily(Route): ...


@dataclass(frozen=True)
class DailyTable(Route):
    day: date
    puzzle: puzzles.Puzzle


@dataclass(frozen=True)
class Coach(Route):
    table: Table
    rival: Level | None = None
    points: Sequence[int] = ()


@dataclass(frozen=True)
class ShotMap(Route):
    table: Table


@dataclass(frozen=True)
class Arrange(Route):
    table: Table
    sandbox: Sandbox
    grab: Press | None = None  # opened by a press on a disc, it lasts only as long as that drag


@dataclass(frozen=True)
class TableOptions(Route):
    sandbox: Sandbox
    colours: Sequence[Colour]
    look: Look


@dataclass(frozen=True)
class SavePosition(Route):
    sandbox: Sandbox


@dataclass(frozen=True)
class OpenPosition(Route):
    sandbox: Sandbox


class Friends(Route): ...


@dataclass(frozen=True)
class YourName(Route):
    then: Callback | None = None


@dataclass(frozen=True)
class Doorstep(Route):
    visit: Visit


@dataclass(frozen=True)
class Lobby(Route):
    company: Company
    leave: Callback | None = None  # with none, there is a game beneath it


@dataclass(frozen=True)
class Invite(Route):
    company: Company


@dataclass(frozen=True)
class FillSeat(Route):
    company: Company
    seat: int


@dataclass(frozen=True)
class SharedTable(Route):
    company: Company
    sitting: Sitting


@dataclass(frozen=True)
class Chat(Route):
    company: Company
    table: Layer


@dataclass(frozen=True)
class SharedResult(Route):
    company: Company
    match: match.Match


class Tour(Route): ...


@dataclass(frozen=True)
class TourEntry(Route):
    stop: Stop


@dataclass(frozen=True)
class TourEvent(Route):
    stop: Stop


@dataclass(frozen=True)
class TourGame(Route):
    contest: Contest  # at which the person has a game to play


@dataclass(frozen=True)
class TourMatch(Route):
    sitting: Sitting
    stop: Stop


@dataclass(frozen=True)
class TourResult(Route):
    match: match.Match
    stop: Stop


@dataclass(frozen=True)
class CastCard(Route):
    character: Character
    friendly: bool = True  # whether a game is offered
