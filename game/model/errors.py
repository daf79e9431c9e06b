"""Errors whose message is fit to show a player."""

import difflib
import math
from collections.abc import Iterable


class CrokinoleError(Exception):
    """Bad input or an unusable machine, as opposed to a bug."""


class IllegalPositionError(CrokinoleError):
    """The discs cannot lie like that."""


class IllegalFlickError(CrokinoleError):
    """The shot cannot be played from there, or like that."""


class RulesError(CrokinoleError):
    """The rules do not allow that option or that move."""


def exact(number: float) -> str:
    """A refused value, with every digit that it has: rounded, it might look legal."""
    return str(number).removesuffix(".0")


def at_most(limit: float) -> str:
    """An upper limit, rounded down, so that the figure given is itself allowed."""
    return exact(math.floor(round(limit * 100, 9)) / 100)


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """Names a misspelt word, and the nearest right one."""
    options = list(choices)
    nearest = difflib.get_close_matches(word[:40].lower(), options, n=1)
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(options)}"
    return f"unknown {what} {word[:40]!r}: {hint}"
