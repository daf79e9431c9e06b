"""How an opponent makes up its mind, and where its hand lets it down."""

from enum import StrEnum

from msgspec import Struct


class Method(StrEnum):
    SEARCH = "search"
    CASUAL = "casual"  # this and the next are in `yardsticks`
    SAMPLER = "sampler"
    FORESIGHT = "foresight"  # the champion's


class Trait(StrEnum):
    TWENTIES = "twenties"
    HIDING = "hiding"
    OUTSIDE = "outside"
    COMBINATIONS = "combinations"
    HARD = "hard"
    SOFT = "soft"
    WEAK_LEFT = "weak-left"
    WEAK_RIGHT = "weak-right"
    NERVES = "nerves"


class Style(Struct, frozen=True):
    method: Method = Method.SEARCH
    traits: tuple[Trait, ...] = ()
    hurried: bool = False  # searches less, for a game that nobody is waiting to play in


PLAIN = Style()
