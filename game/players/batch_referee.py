"""The referee's verdict on many endings at once. A test holds it to exact agreement with `rules.referee`."""

from typing import NamedTuple

import numpy as np

from game.model.pose import LEVEL_Z, SUNK_Z
from game.model.position import Position, State
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Indices, Reals
from game.players.endings import Endings
from game.rules import rings


class Rulings(NamedTuple):
    """Rows and columns are as in `Endings`."""

    owners: Indices  # of the columns
    valid: Flags
    values: Reals  # 0 for a disc that is out


def judge_batch(rules: RuleSet, position: Position, endings: Endings) -> Rulings:
    owners = np.array([*(disc.owner for disc in position.in_play), position.shooter.side])
    reached, fallen, radius = _reached(endings), endings.fallen, np.abs(endings.at)
    own_moved = reached & endings.moved & (owners == position.shooter.side)
    if (must_hit := owners == rules.target_side(position.shooter.player)).any():
        valid = np.asarray(reached[:, must_hit].any(axis=1))
    else:
        made = own_moved & ~fallen & _reach_fifteen(rules, endings, radius)
        valid = made[:, -1] if rules.shooter_must_reach else made.any(axis=1)
    values = _values(rules, position, endings, radius)
    values[fallen | (own_moved & ~valid[:, None])] = 0
    return Rulings(owners, valid, values)


def _reached(endings: Endings) -> Flags:
    """The shooter, and every disc that it touched directly or through other discs still in play."""
    shot, one, other, time = endings.contacts
    pairs = shot * endings.at.shape[1] + np.array([one, other])
    in_play = (time < endings.left.take(pairs)).all(axis=0)
    giver, taker, time = pairs.ravel(), pairs[::-1].ravel(), np.tile(np.where(in_play, time, np.inf), 2)
    joined = np.full(endings.at.shape, np.inf, time.dtype)  # when each disc joined the chain
    joined[:, -1] = -np.inf
    while (passed := (joined.take(giver) < time) & (time < joined.take(taker))).any():
        np.minimum.at(joined.ravel(), taker[passed], time[passed])
    return joined < np.inf


def _reach_fifteen(rules: RuleSet, endings: Endings, radius: Reals) -> Flags:
    reaches = radius - rules.reach <= rings.FIFTEEN_REACH
    for shots, disc, pose in endings.askew:
        reaches[shots, disc] = rings.reaches_fifteen(rules, pose)
    return reaches


def _values(rules: RuleSet, position: Position, endings: Endings, radius: Reals) -> Reals:
    """What each disc is worth where it lies. The few that are not flat are put to the rules themselves."""
    values, furthest = np.zeros(radius.shape, np.float32), radius + rules.reach
    for limit, worth in reversed(rings.RING_LIMITS):
        values[furthest < limit] = worth
    values[endings.sunk] = rings.TWENTY
    for shots, disc, pose in endings.askew:
        values[shots, disc] = rings.value(rules, pose)
    if any(rings.is_raised(each.pose) for each in endings.askew):
        _value_stacks(position, endings, values)
    return values


def _value_stacks(position: Position, endings: Endings, values: Reals) -> None:
    """A disc on top of others takes the least of their values, so the lowest are settled first."""
    height = np.where(endings.sunk, SUNK_Z, LEVEL_Z)
    for shots, disc, pose in endings.askew:
        height[shots, disc] = pose.z
    ditch = [disc.pose for disc in position.discs if disc.state is State.DITCH]
    for shots, disc, pose in sorted(endings.askew, key=lambda each: each.pose.z):
        if rings.is_raised(pose):
            gap = np.abs(endings.at[shots] - complex(pose.x, pose.y))
            beneath = (pose.z > height[shots] + rings.STACK_RISE) & (gap < rings.STACK_REACH)
            least = np.where(beneath, values[shots], np.inf).min(axis=1)
            values[shots, disc] = np.where(least < np.inf, least.clip(max=rings.LEANER), values[shots, disc])
            if any(rings.lies_on(pose, lower) for lower in ditch):
                values[shots, disc] = 0
