"""The routes to profiles and to the club."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.analysis.career import Appearance
from game.analysis.figures import Figure
from game.club.event import Stage
from game.net.club import office
from game.net.club.orders import Step
from game.storage.profiles import Member
from game.ui.kit.controls import Callback
from game.ui.routes import Route


class Profiles(Route): ...


@dataclass(frozen=True)
class ProfilePage(Route):
    member: Member


@dataclass(frozen=True)
class GamesBehind(Route):
    title: str
    outcomes: Sequence[str]
    games: Sequence[Sequence[Appearance]]  # for each outcome
    figure: Figure | None = None  # with none, whole games are counted
    outcome: int | None = None  # to begin on
    notes: Mapping[str, str] = field(default_factory=dict)  # by game


class Club(Route): ...


@dataclass(frozen=True)
class Season(Route):
    season: str


@dataclass(frozen=True)
class SeasonForm(Route):
    season: str = ""  # none for a new one


@dataclass(frozen=True)
class EventForm(Route):
    event: str = ""  # none for a new one


@dataclass(frozen=True)
class StageForm(Route):
    stage: Stage
    accept: Callable[[Stage], object]


@dataclass(frozen=True)
class Event(Route):
    event: str


class Entering(Event): ...


class RoundTimer(Event): ...


class Phones(Event): ...


@dataclass(frozen=True)
class Scoring(Event):
    game: str


@dataclass(frozen=True)
class EventTable(Event):
    game: str


@dataclass(frozen=True)
class ShootOut(Event):
    level: office.SharedRank


@dataclass(frozen=True)
class Changes(Event):
    """Shows what the steps would do, and offers to take them."""

    title: str
    verb: str
    steps: Sequence[Step]
    then: Callback | None = None  # once they are taken
