"""What a new game is given, wherever it is set up."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from game.model.game import Control, Level, Setup

RATED_HAND = Level.CLUB  # so that a shot which is dialled in can be rated beside one that is flicked


def dealt(setup: Setup, seed: int | None = None) -> Setup:
    """With a date, a seed and an id of its own."""
    return replace(
        setup,
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
        seed=secrets.randbits(32) if seed is None else seed,
        id=secrets.token_hex(16),
    )


def for_a_rematch(setup: Setup) -> Setup:
    """The same table. Off the ladder, the next player starts."""
    first = setup.first if setup.ladder else (setup.first + 1) % setup.rules.players
    return replace(setup, first=first, earlier_rounds=(), earlier_results=(), opening=None)


def hand_for(control: Control | None, chosen: Level | None, rated: bool) -> Level | None:
    """A flick brings its own error, and so does a program, which has no control."""
    if control is not Control.SLINGSHOT:
        return None
    return RATED_HAND if rated else chosen


def computer_name(levels: Sequence[Level | None], seat: int, level: Level) -> str:
    """Its level, with its seat's number if another has the same."""
    return f"{level.label} {seat + 1}" if levels.count(level) > 1 else level.label
