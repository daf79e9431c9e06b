"""Improves flicks by small steps in place, aim, speed and spin together."""

import numpy as np

from game.model.board import DISC_RADIUS, OUTER_LINE
from game.model.flick import MAX_SPIN, widest_place
from game.players.arrays import Indices, Reals
from game.players.candidates import ELBOW_ROOM
from game.players.flicks import Flicks, typical_errors
from game.players.lookahead import lying
from game.players.search import Search

PLACE_PROBE, SPIN_PROBE = 1.0, 600.0  # degrees along the line, and degrees a second
# A step is in aim, speed, place and spin, and is counted in the hand's errors and in probes.
GAINS, LONGEST_STEP = (1.2, 1.2, 8.0, 8.0), 1.5
ALIKE = (6.0, 2.0, 0.25, 2400.0)  # in place, aim, the logarithm of speed, and spin


def distinct(flicks: Flicks, count: int) -> Indices:
    """The first so many rows, passing over those that are much the same shot as an earlier one."""
    scaled = np.column_stack([flicks.place, flicks.aim, np.log(flicks.speed), flicks.spin]) / ALIKE
    alike = (np.abs(scaled[:, None] - scaled) < 1).all(axis=2)
    repeats = np.zeros(len(flicks), bool)
    for row in range(len(flicks)):
        repeats[row] = (alike[row, :row] & ~repeats[:row]).any()
    return np.argsort(repeats, kind="stable")[:count]


def honed(search: Search, flicks: Flicks, pairs: int, stride: float) -> Flicks:
    """Each flick one step uphill, the best first.

    The two tries of a pair share an error of the hand, and probe place and spin in opposite directions.
    """
    count = len(flicks)
    errors = typical_errors(pairs, search.rng)
    probes = search.rng.choice((-1.0, 1.0), (pairs, 2))
    steps = np.concatenate([np.hstack([errors, probes]), np.hstack([errors, -probes])])
    tried = _moved(search, flicks[np.repeat(np.arange(count), len(steps))], np.tile(steps, (count, 1)))
    worth = search.worth(search.foresee(tried)).reshape(count, -1)
    better = worth - worth.mean(axis=1, keepdims=True)
    slope = better @ steps / len(steps) / (better.std(axis=1, keepdims=True) + 1e-6)
    uphill = stride * np.clip(slope * GAINS, -LONGEST_STEP, LONGEST_STEP)
    return _moved(search, flicks, uphill)[np.argsort(-worth.mean(axis=1), kind="stable")]


def _moved(search: Search, flicks: Flicks, steps: Reals) -> Flicks:
    """A change of place swings the line about the first disc on it, so that it is still the same shot."""
    seat, discs = search.position.shooter.seat, lying(search.position)
    start, heading = flicks.start(seat), flicks.heading(seat)
    seen = (discs - start[:, None]) * heading.conj()[:, None]
    in_line = (np.abs(seen.imag) < 2.5 * DISC_RADIUS) & (seen.real > 0)
    run = np.where(in_line, seen.real, np.inf).min(axis=1, initial=np.inf)
    pivot = start + heading * np.where(np.isfinite(run), run, OUTER_LINE)

    limit = widest_place(search.rules.reach) - 1e-3
    place = np.clip(flicks.place + PLACE_PROBE * steps[:, 2], -limit, limit)
    moved = Flicks.build(place, flicks.back, flicks.aim, flicks.speed).start(seat)
    free = (np.abs(moved[:, None] - discs) > 2 * DISC_RADIUS + ELBOW_ROOM).all(axis=1) & (flicks.back == 0)
    place, start = np.where(free, place, flicks.place), np.where(free, moved, start)
    return Flicks.build(
        place,
        flicks.back,
        search.hand.aim * steps[:, 0] - np.angle((pivot - start) * -start.conj(), deg=True),
        flicks.speed * np.exp(search.hand.strength * steps[:, 1]),
        np.clip(flicks.spin + SPIN_PROBE * steps[:, 3], -MAX_SPIN, MAX_SPIN),
    )
