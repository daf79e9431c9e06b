"""How a board looks. Nothing here changes how it plays: that is `Board`."""

from enum import StrEnum

from msgspec import Struct


class Finish(StrEnum):
    MAPLE = "maple"  # with a cherry rail


class Place(StrEnum):
    LIVING_ROOM = "living-room"


class Look(Struct, frozen=True):
    finish: Finish = Finish.MAPLE
    place: Place = Place.LIVING_ROOM


USUAL_LOOK = Look()
