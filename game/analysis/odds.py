"""Measures a flick's odds over a hand's errors, more carefully than the search has time to."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.model.position import Position
from game.players.arrays import Indices, Reals, spread
from game.players.evaluation import Outlook
from game.players.flicks import Flicks, typical_errors
from game.players.outcomes import Outcomes
from game.players.search import Search

LOOK_AHEAD_TRIES = 400
BULLET_TRIES = 40  # at most, shared by all the flicks
DENSEST_SAMPLE = 0.15
REPLIES = (10, 32)  # outcomes of each flick whose last reply is searched: at first, and if those disagree
SURE_ENOUGH = 0.03  # a standard error in the chance of winning
REPLY_HEATS, REPLY_TRIES = ((320, 2), (36, 10)), 120
DECIDED = 0.1  # outcomes whose worth differs by less are not worth a second look
CROWD = 16  # beyond this many discs, a shot takes longer in proportion
LEANER_COST = 2.5


class Odds(NamedTuple):
    valid: float
    twenty: float
    win: float
    tie: float
    worth: float


def affordable(position: Position, shots: int) -> int:
    """How many shots can be tried here in the time that `shots` usually take."""
    crowding = max(len(position.in_play) / CROWD, 1)
    leaning = LEANER_COST if any(disc.pose.leaning for disc in position.in_play) else 1
    return math.ceil(shots / max(crowding, leaning))


def odds(search: Search, flicks: Flicks) -> Iterator[Odds]:
    """The look-ahead's word is taken for the tries that it is sure of. Bullet plays a sample of the rest."""
    side = search.position.shooter.side

    def measures(outcomes: Outcomes) -> Reals:
        return np.column_stack([outcomes.valid, outcomes.twenty, _prospects(search.outlook, outcomes, side)])

    tries = flicks.strayed(search.hand, typical_errors(LOOK_AHEAD_TRIES, search.rng))
    foreseen = search.foresee(tries)
    measured, doubtful = measures(foreseen), foreseen.wild | foreseen.flew
    one_to_come = sum(search.outlook.position.left) == 1
    budget = BULLET_TRIES // 2 if one_to_come else BULLET_TRIES  # searching replies takes the other half
    density = min(affordable(search.position, budget) / max(doubtful.sum(), 1), DENSEST_SAMPLE)
    for rows in np.arange(len(tries)).reshape(len(flicks), -1):
        correction: Reals = np.zeros(3)
        if one_to_come and np.ptp(measured[rows, -1]) > DECIDED:
            correction = _misjudgement(search, foreseen, rows, measured[:, 2:])
        if len(unsure := rows[doubtful[rows]]):
            sample = spread(unsure, math.ceil(density * len(unsure)))
            measured[unsure] = measures(search.on_bullet(tries[sample])).mean(axis=0)
        valid, twenty, win, tie, worth = (
            measured[rows].mean(axis=0) + np.append([0, 0], correction)
        ).tolist()
        win = min(max(win, 0.0), 1.0)
        yield Odds(valid, twenty, win, min(max(tie, 0.0), 1 - win), worth)


def _prospects(outlook: Outlook, outcomes: Outcomes, side: int) -> Reals:
    """A row for each outcome: the side's chance of winning, the chance of a tie, and the worth."""
    wins = outlook.wins(outcomes)
    return np.column_stack([wins[:, side], 1 - wins.sum(axis=1), outlook.worth(outcomes, side)])


def _misjudgement(search: Search, outcomes: Outcomes, rows: Indices, prospects: Reals) -> Reals:
    """What searching the replies to a few of these outcomes adds to their prospects, on average.

    With one shot to come, everything can hang on whether a 20 or a double is on, and the evaluation
    only guesses at that.
    """
    side, ranked = search.position.shooter.side, rows[np.argsort(prospects[rows, 0])]

    def difference(row: int) -> Reals:
        reply = search.reply(outcomes, row)
        best = reply.finalists(REPLY_HEATS).flicks[:1]
        tries = best.strayed(reply.hand, typical_errors(REPLY_TRIES, search.rng))
        return np.asarray(_prospects(reply.outlook, reply.foresee(tries), side).mean(axis=0) - prospects[row])

    differences: list[Reals] = []
    for count in REPLIES:
        differences += map(difference, spread(ranked, affordable(search.position, count)))
        if np.std(differences, axis=0)[0] < SURE_ENOUGH * math.sqrt(len(differences)):
            break
    return np.asarray(np.mean(differences, axis=0))
