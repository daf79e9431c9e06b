"""A taste changes which shots the search prefers, and a flaw how far the hand strays."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.model.board import TEN_LINE, Board
from game.model.position import Position, Seat
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Reals
from game.players.features import exposure
from game.players.flicks import Flicks
from game.players.outcomes import Outcomes
from game.players.styles import Style, Trait

GENTLE, FIRM, FIERCE = 800.0, 1500.0, 3000.0  # mm/s
HIDDEN = (0.4, 0.15)  # shares of the hunter's line with a clear shot: where hiding begins, and is full
OUTSIDE = (TEN_LINE - 40, TEN_LINE + 10)  # mm from the middle: where it begins, and is full
WEAK_SIDE_ERRORS, NERVOUS_ERRORS = 1.7, 2.0  # times the hand's usual
WEAK_SIDE = (3.0, 12.0)  # degrees along the line at which the weakness begins, and at which it is full


class Tries(NamedTuple):
    """Flicks from one position, and what came of each."""

    rules: RuleSet
    board: Board
    position: Position
    flicks: Flicks
    outcomes: Outcomes


def hunter(rules: RuleSet, player: int) -> Seat:
    """The seat of the next player who must hit that player's discs."""
    following = ((player + step) % rules.players for step in range(1, rules.players))
    return rules.shooter(next(p for p in following if rules.target_side(p) == player % rules.sides)).seat


def is_last_disc(rules: RuleSet, position: Position) -> bool:
    """The shooter's own last of the round, whatever a partner has left."""
    return position.left[position.shooter.side] * rules.sides <= rules.players


def _between(low: float, high: float, values: Reals) -> Reals:
    return np.asarray(np.clip((values - low) / (high - low), 0, 1))


def _hidden(tries: Tries) -> Reals:
    seen = exposure(tries.board, tries.outcomes.at[:, -1], hunter(tries.rules, tries.position.shooter.player))
    return np.asarray(tries.outcomes.in_play[:, -1] * _between(*HIDDEN, seen))


def _outside(tries: Tries) -> Reals:
    radius = np.abs(tries.outcomes.at[:, -1])
    return np.asarray(tries.outcomes.in_play[:, -1] * _between(*OUTSIDE, radius))


class Taste(NamedTuple):
    liking: Callable[[Tries], Reals | Flags]  # from 0 to 1
    weight: float  # what a player would give for it, as a share of what is at stake on the shot


TASTES = {
    Trait.TWENTIES: Taste(lambda tries: tries.outcomes.twenty, 6.0),
    Trait.HIDING: Taste(_hidden, 1.8),
    Trait.OUTSIDE: Taste(_outside, 3.0),
    Trait.COMBINATIONS: Taste(lambda tries: tries.outcomes.relayed, 2.5),
    Trait.HARD: Taste(lambda tries: _between(FIRM, FIERCE, tries.flicks.speed), 0.9),
    Trait.SOFT: Taste(lambda tries: _between(FIRM, GENTLE, tries.flicks.speed), 1.2),
}


def liking(style: Style, tries: Tries) -> Reals:
    """How much the style's tastes add to each try, as a share of what is at stake.

    Nobody likes a foul, and on a round's last shot everybody counts.
    """
    liked = np.zeros(len(tries.outcomes), np.float32)
    if sum(tries.position.left) == 1:
        return liked
    for taste in (TASTES[trait] for trait in style.traits if trait in TASTES):
        liked += taste.weight * taste.liking(tries)
    return liked * tries.outcomes.valid


def shakiness(style: Style, rules: RuleSet, position: Position, place: Reals) -> Reals:
    """How many times its usual errors the hand makes from each place on the line."""
    times = np.ones_like(place)
    for trait, along in ((Trait.WEAK_LEFT, -place), (Trait.WEAK_RIGHT, place)):
        if trait in style.traits:
            times *= 1 + (WEAK_SIDE_ERRORS - 1) * _between(*WEAK_SIDE, along)
    if Trait.NERVES in style.traits and is_last_disc(rules, position):
        times *= NERVOUS_ERRORS
    return times
