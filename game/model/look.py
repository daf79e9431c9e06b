"""How a board looks. Nothing here changes how it plays: that is `Board`."""

from enum import StrEnum

from msgspec import Struct


class Finish(StrEnum):
    MAPLE = "maple"  # with a cherry rail
    WALNUT = "walnut"  # the rail, round a surface of pale ash
    HEIRLOOM = "heirloom"  # amber with age, with a painted rail and ditch

    @property
    def label(self) -> str:
        return self.capitalize()


class Place(StrEnum):
    KITCHEN = "kitchen"  # by day
    COTTAGE = "cottage"  # by lamplight
    HALL = "hall"  # at a tournament

    @property
    def label(self) -> str:
        return "Tournament hall" if self is Place.HALL else self.capitalize()


class Metal(StrEnum):
    """Of a trophy, the best first."""

    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"

    @classmethod
    def for_place(cls, place: int) -> "Metal":
        """For first, second or third."""
        return list(cls)[place - 1]


class Look(Struct, frozen=True):
    finish: Finish = Finish.MAPLE
    place: Place = Place.KITCHEN


USUAL_LOOK = Look()
