"""Two plain players that the ladder is measured against."""

import math

import numpy as np
from msgspec.structs import replace

from game.model.board import OUTER_LINE
from game.model.flick import Flick
from game.players.arrays import Reals
from game.players.candidates import DROP_OVERRUN, free_spots, scattered
from game.players.flicks import Flicks
from game.players.search import Search
from game.rules.referee import targets

TAKEOUT_SPEED = 1500.0
SAMPLES, RETRIED, RETRIES = 400, 6, 4


def casual(search: Search) -> Flick:
    """From a random spot, straight at a target or the hole."""
    rules, board, position, rng = search.rules, search.board, search.position, search.rng
    places, back = free_spots(rules, position, 1, rng)
    flick = Flick(float(places[0]), back)
    if must_hit := sorted(targets(rules, position)):
        pose = position.discs[rng.choice(must_hit)].pose
        return replace(flick, aim=flick.aim_at(position.shooter.seat, pose.x, pose.y), speed=TAKEOUT_SPEED)
    return replace(flick, speed=math.sqrt(2 * board.deceleration * (OUTER_LINE + sum(DROP_OVERRUN) / 2)))


def sampler(search: Search) -> Flick:
    """The best immediate score among random flicks, with the best few tried again."""

    def lead(flicks: Flicks) -> Reals:
        totals, side = search.foresee(flicks).totals, search.position.shooter.side
        return np.asarray(totals[:, side] - np.delete(totals, side, axis=1).max(axis=1))

    flicks = scattered(search.rules, search.position, SAMPLES, search.rng)
    best = flicks[np.argsort(-lead(flicks), kind="stable")[:RETRIED]]
    retried = lead(best.strayed(search.hand, search.rng.standard_normal((RETRIED, RETRIES, 2))))
    return best.flick(int(retried.reshape(RETRIED, RETRIES).mean(axis=1).argmax()))
