"""Choices about the picture, named here so that settings and arguments need no graphics."""

from enum import Enum, StrEnum, auto
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct

LARGEST_SIDE = 8192  # of a picture or a window, in pixels
LARGEST_EXPORT = 4096
SMALLEST_WINDOW = 320
SPEEDS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0)  # of a replay
LONGEST_CAPTION = 80
FURTHEST_PLACE = 32767  # X11 counts in 16 bits


class Placement(Struct, frozen=True):
    """Where a window is on the desktop, and how large."""

    x: Annotated[int, Meta(ge=-FURTHEST_PLACE, le=FURTHEST_PLACE)]
    y: Annotated[int, Meta(ge=-FURTHEST_PLACE, le=FURTHEST_PLACE)]
    width: Annotated[int, Meta(ge=SMALLEST_WINDOW)]
    height: Annotated[int, Meta(ge=SMALLEST_WINDOW)]


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Behind(Enum):
    """What a camera stands behind, and so moves with."""

    SEAT = auto()
    DISC = auto()
    AIM = auto()  # and looks along, where the others look at the hole


class Camera(NamedTuple):
    behind: Behind
    elevation: float
    distance: float
    turn: float = 0.0  # degrees round to the shooter's right
    lean: float = 0.0  # further elevation in an upright window, which makes use of the height
    zoom: tuple[float, float] | None = None  # the longest focal length, in frame heights and in widths
    room_to_pull: bool = False  # with no zoom the whole board is fitted in, and this as well


class View(StrEnum):
    """A new view is one more line here."""

    camera: Camera

    EYE = "eye", Camera(Behind.DISC, 37, 1120, lean=17, room_to_pull=True)
    TOP = "top", Camera(Behind.SEAT, 90, 1550, room_to_pull=True)
    LOW = "low", Camera(Behind.AIM, 15, 440, zoom=(1.45, 1.5))
    HOLE = "hole", Camera(Behind.DISC, 29, 400, turn=38, zoom=(2.3, 1.7))
    ORBIT = "orbit", Camera(Behind.SEAT, 27, 1300, turn=32)

    def __new__(cls, name: str, *camera: Camera) -> Self:
        view = str.__new__(cls, name)
        view._value_, (view.camera,) = name, camera
        return view
