"""What the player has chosen."""

from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from game.model.board import Pegs, Rail, Wax
from game.model.display import Placement, Quality
from game.model.game import MAX_NAME_LENGTH, NO_NAME, USUAL_COLOURS, Colour, Control, Level, Player
from game.model.look import USUAL_LOOK, Look
from game.model.ruleset import Essential
from game.storage.consistency import MAX_SHOT_CLOCK


class Size(StrEnum):
    SMALL = "small"
    NORMAL = "normal"
    LARGE = "large"


class Guide(StrEnum):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Pace(StrEnum):
    RELAXED = "relaxed"
    BRISK = "brisk"
    INSTANT = "instant"


USUAL_TABLE = (
    Player(NO_NAME),
    Player("Player 2", Level.NOVICE),
    Player("Player 3", Level.NOVICE),
    Player("Player 4", Level.NOVICE),
)


class GameChoices(Struct, frozen=True):
    """The new game screen. It keeps four seats whatever the rules, so changing them forgets nobody."""

    rules: str = "classic"
    table_size: int = 4
    essential: Essential = Essential.PREVIOUS
    to: int | None = None
    seats: tuple[Player, Player, Player, Player] = USUAL_TABLE
    colours: tuple[Colour, Colour, Colour, Colour] = USUAL_COLOURS
    pegs: Pegs | None = None
    wax: Wax = Wax.NORMAL
    first: int | None = 0  # None draws lots
    rated: bool = False
    shot_clock: Annotated[int, Meta(ge=1, le=MAX_SHOT_CLOCK)] | None = None  # seconds, at a shared table
    rail: Rail = Rail.ROUND  # this, the look and the colours are also for the ladder and for practice
    look: Look = USUAL_LOOK
    short: bool = False


PACE_LIMITS, SENSITIVITY_LIMITS = (250.0, 8000.0), (0.25, 4.0)


class Stroke(Struct, frozen=True):
    """How far one flick was from what was meant."""

    aim_error: Annotated[float, Meta(ge=-90, le=90)]  # degrees to the right
    speed_error: Annotated[float, Meta(ge=-10, le=10)] | None = None  # a logarithm; None if it is not known


class Settings(Struct, frozen=True):
    VERSION: ClassVar[int] = 2

    quality: Quality | None = None  # None picks one that suits the machine
    fullscreen: bool = False
    interface_size: Size = Size.NORMAL
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    muted: bool = False
    aim_guide: Guide = Guide.MEDIUM
    computer_pace: Pace = Pace.RELAXED
    reduced_motion: bool = False
    hand: Level | None = None  # people shoot with this level's error; None is perfectly steady
    replay_great_shots: bool = False
    coach_level: Level = Level.CLUB
    tournament_ladder: bool = False
    new_game: GameChoices = GameChoices()
    control: Control = Control.SLINGSHOT
    sensitivity: Annotated[float, Meta(ge=SENSITIVITY_LIMITS[0], le=SENSITIVITY_LIMITS[1])] = 1.0
    natural_pace: Annotated[float, Meta(ge=PACE_LIMITS[0], le=PACE_LIMITS[1])] = 900.0  # pixels a second
    calibrated: bool = False
    strokes: tuple[Stroke, ...] = ()  # the latest last
    coach_own_hand: bool = True  # with the flick, in place of `coach_level`, once the strokes say enough
    window: Placement | None = None  # as it was left, when not full screen
    left_handed: bool = False
    keys: tuple[tuple[str, str], ...] = ()  # each action that the player has changed, and its key or ""
    buttons: tuple[tuple[str, str], ...] = ()  # the same, for a gamepad
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""  # the profile's; others see it too
    remarks: bool = True  # by the cast, during a game
    short_events: bool = True  # on the Tour

    @property
    def own_name(self) -> str:
        """Empty until the player has given one, for the profile or for a game at this screen."""
        first = self.new_game.seats[0]
        return self.name or ("" if first.level or first.unnamed or first.id else first.name.strip())
