"""Where each side's total is heading when three or four play for themselves."""

from collections.abc import Sequence

import numpy as np

from game.model.ruleset import RuleSet
from game.players.arrays import Reals, product
from game.players.fitted import Fitted, load
from game.players.outcomes import Outcomes

# A rival who cannot win a round plays to level it. Fitted to self-play on Bullet.
LEVELLING, LEVELLING_PER_SKILL = 0.35, 0.15  # how often that works, against the smallest lead
LEVELLING_REACH = 30.0  # the lead against which one shot does so e times less often


def prospects(rules: RuleSet, outcomes: Outcomes, left: Sequence[int], skills: Sequence[float]) -> Reals:
    """The terms of a straight-line fit, by outcome, side and term. All vanish when the round ends."""
    in_play = outcomes.in_play
    owned = (outcomes.owners[:, None] == np.arange(rules.sides)).astype(np.float32)
    count, worth = in_play @ owned, (outcomes.values * in_play) @ owned
    prey = np.array([rules.target_side(player) for player in range(rules.players)])
    hunter = np.argsort(prey)
    shots, skill = np.array(left, np.float32), np.array(skills, np.float32)
    at_risk = worth * np.minimum(shots[hunter] / np.maximum(count, 1), 1)
    in_the_crossfire = worth * (1 - np.exp(-sum(left) / 16))
    hits_owed = np.minimum(count[:, prey], shots)
    open_shot = (count[:, prey] == 0) * np.minimum(shots, 1)
    outlasts = np.minimum(shots, 1) * (shots > shots[hunter])  # its last disc has nobody to take it out
    by_whose_skill = (
        (shots, skill),
        (np.minimum(shots, 1), skill),
        (outlasts, skill),
        (hits_owed, skill),
        (open_shot, skill),
        (at_risk, skill[hunter]),
        (in_the_crossfire, skill[hunter]),
        (shots * skill, skill),
    )
    terms = [term * factor for term, whose in by_whose_skill for factor in (1, whose)]
    return np.stack(np.broadcast_arrays(*terms), axis=-1, dtype=np.float32)


def expected_gains(rules: RuleSet, outcomes: Outcomes, left: Sequence[int], skills: Sequence[float]) -> Reals:
    return product(prospects(rules, outcomes, left, skills), load(Fitted.FREE_FOR_ALL)["terms"])


def holds_lead(leads: Reals, left: Sequence[int], skills: Sequence[float]) -> Reals:
    """The chance that each lead survives the rivals' tries for a tie. Sides run along the first axis."""
    shots, skill = np.array(left, np.float32), np.array(skills, np.float32)
    rival_shots, rival_skill = shots.sum() - shots, (skill.sum() - skill) / (len(skill) - 1)
    often, reach = LEVELLING + LEVELLING_PER_SKILL * rival_skill, LEVELLING_REACH * np.sqrt(rival_shots)
    levelled = often[:, None, None] * np.exp(-leads / (reach[:, None, None] + 1e-3))
    return np.asarray((leads > 0) * (1 - levelled))


def spread(left: Sequence[int]) -> float:
    """The standard deviation of one side's final total about what is expected."""
    scale, power = load(Fitted.FREE_FOR_ALL)["spread"]
    return float(scale * (sum(left) / len(left)) ** power)
