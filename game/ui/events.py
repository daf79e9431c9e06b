"""What the player did, and when. Places are in pixels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple

from game.play.stroke.recogniser import Sample
from game.ui.actions import Action

Pixel = tuple[float, float]


@dataclass(frozen=True)
class Timed:
    time: float = field(default_factory=perf_counter, kw_only=True, compare=False)


@dataclass(frozen=True)
class Key(Timed):
    """A key or a gamepad's button went down. The shell turns it into a `Start`."""

    name: str
    shift: bool = False
    repeated: bool = False
    at: Pixel | None = field(default=None, compare=False)  # the pointer's place, where that is known


@dataclass(frozen=True)
class KeyUp(Timed):
    name: str
    at: Pixel | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Layout(Timed):
    """The keyboard's layout, at the start and whenever it changes."""

    labels: Mapping[str, str]  # what is printed at each place


@dataclass(frozen=True)
class Start(Timed):
    action: Action
    repeated: bool = False


@dataclass(frozen=True)
class Stop(Timed):
    action: Action


@dataclass(frozen=True)
class Typed(Timed):
    character: str


@dataclass(frozen=True)
class Press(Timed):
    button: int  # 1 is the main one
    at: Pixel


@dataclass(frozen=True)
class Release(Timed):
    button: int
    at: Pixel | None  # None is outside the window


@dataclass(frozen=True)
class Move(Timed):
    at: Pixel | None


@dataclass(frozen=True)
class Glide(Timed):
    """The pointer's path up to this time, in the window or out, for a screen that pays `attention`."""

    samples: tuple[Sample, ...]


@dataclass(frozen=True)
class Hold(Timed):
    """The main button is still down: time to repeat."""


@dataclass(frozen=True)
class Wheel(Timed):
    notches: int


@dataclass(frozen=True)
class Tilt(Timed):
    """The left stick, each frame that it is off its middle, and once more. Right and up are to 1."""

    x: float
    y: float
    seconds: float  # for which it has been so


class Lean(NamedTuple):
    time: float
    x: float
    y: float


@dataclass(frozen=True)
class Thrust(Timed):
    """The right stick's path through a frame, while it is off its middle and for a second after."""

    leans: tuple[Lean, ...]


@dataclass(frozen=True)
class Plugged(Timed):
    connected: bool


@dataclass(frozen=True)
class FocusLost(Timed):
    """Whatever was held is let go, with no `Release` or `Stop`."""


FromKeys = Key | KeyUp | Layout | Start | Stop | Typed
FromPointer = Press | Release | Move | Glide | Hold | Wheel
Input = FromKeys | FromPointer | Tilt | Thrust | Plugged | FocusLost
