"""The shots that a player would think of, worked out by geometry. The search finds which are any good."""

from collections.abc import Iterator
from enum import IntEnum

import numpy as np

from game.model.board import (
    DISC_RADIUS,
    DISC_RESTITUTION,
    FIFTEEN_LINE,
    OUTER_LINE,
    PEG_RADIUS,
    PEG_RESTITUTION,
    Board,
)
from game.model.flick import nearest_free_spot, widest_place
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Indices, Points, Reals, towards, unit
from game.players.flicks import Flicks
from game.players.lookahead import lying, peg_points

DRAWS = 360  # shots sketched for each plan, before those with something in the way are dropped
SPOT_STEP = 0.5  # degrees
ELBOW_ROOM = 0.5  # mm between the shooter and a disc beside the line
DROP_OVERRUN = (10.0, 130.0)  # how far past the middle a disc meant for the hole would otherwise slide
HARDEST = 3300.0  # mm/s; a plan that needs more is not one that a player would try
THINNEST_CUT = 75.0  # degrees


class Plan(IntEnum):
    TWENTY = 0
    LAG = 1  # an open shot that stops on purpose, away from the hole
    TAKEOUT = 2
    NUDGE = 3  # a soft hit
    ROLL = 4  # hit, and roll behind a peg
    RICOCHET = 5  # hit, and roll to the middle
    DOUBLE = 6
    COMBINATION = 7  # drive one disc at another, or at the hole
    PEG = 8
    SPOILER = 9  # at a third side's disc, foul or not
    HOPEFUL = 10


SHARES = {Plan.TAKEOUT: 4, Plan.RICOCHET: 2, Plan.TWENTY: 2, Plan.LAG: 2, Plan.SPOILER: 2}

Sketch = tuple[Points, Reals]  # for each draw, a point to shoot through and the speed to have there


def candidates(
    rules: RuleSet, board: Board, position: Position, count: int, rng: np.random.Generator
) -> tuple[Flicks, Indices]:
    """Up to `count` legal flicks, and the plan behind each."""
    table = _Table(rules, board, position, rng)
    found = {plan: table.flicks(*sketch) for plan, sketch in table.sketches()}
    found[Plan.HOPEFUL] = scattered(rules, position, DRAWS, rng)
    share = count // sum(SHARES.get(plan, 1) for plan in found)
    kept = {plan: flicks[: share * SHARES.get(plan, 1)] for plan, flicks in found.items()}
    return Flicks.joined(kept.values()), np.repeat(list(kept), [len(flicks) for flicks in kept.values()])


def free_spots(
    rules: RuleSet, position: Position, count: int, rng: np.random.Generator
) -> tuple[Reals, float]:
    """Random places where a person could set the disc, and how far behind the line they are."""
    limit = widest_place(rules.reach) // SPOT_STEP * SPOT_STEP
    places = np.arange(-limit, limit + SPOT_STEP / 2, SPOT_STEP)
    starts = OUTER_LINE * unit(position.shooter.seat.bearing + places)
    free = (np.abs(starts[:, None] - lying(position)) > 2 * DISC_RADIUS + ELBOW_ROOM).all(axis=1)
    if free.any():
        return rng.choice(places[free], count), 0.0
    only = nearest_free_spot(position, 0.0, rules.reach)
    return np.full(count, only.place), only.back


def scattered(rules: RuleSet, position: Position, count: int, rng: np.random.Generator) -> Flicks:
    """Flicks with no thought behind them, mostly across the middle of the board."""
    place, back = free_spots(rules, position, count, rng)
    return Flicks.build(place, back, rng.normal(0, 20, count), rng.uniform(600, 2500, count))


class _Table:
    """The board as the shooter sees it from `DRAWS` random spots. Every array has an entry for each."""

    def __init__(self, rules: RuleSet, board: Board, position: Position, rng: np.random.Generator) -> None:
        self.rng, self.deceleration = rng, board.deceleration
        self.place, self.back = free_spots(rules, position, DRAWS, rng)
        self.outward = unit(position.shooter.seat.bearing + self.place)
        self.start = (OUTER_LINE + self.back) * self.outward
        self.discs, self.pegs = lying(position), peg_points(board)
        owners = np.array([disc.owner for disc in position.in_play], dtype=int)
        is_own, is_target = (
            owners == position.shooter.side,
            owners == rules.target_side(position.shooter.player),
        )
        self.own, self.targets = self.discs[is_own], self.discs[is_target]
        self.bystanders, self.rivals = self.discs[~is_own & ~is_target], self.discs[~is_own]

    def sketches(self) -> Iterator[tuple[Plan, Sketch]]:
        yield from self._hits() if len(self.targets) else self._open_shots()
        if len(self.bystanders):
            yield Plan.SPOILER, self._cut(self._any(self.bystanders), 700, 2600)

    def _open_shots(self) -> Iterator[tuple[Plan, Sketch]]:
        hole = np.zeros(DRAWS, complex)
        yield Plan.TWENTY, (hole, self._speed_to_slide(self._between(*DROP_OVERRUN)))
        spot = self._between(FIFTEEN_LINE / 3, FIFTEEN_LINE + DISC_RADIUS) * unit(self._between(0, 360))
        yield Plan.LAG, (spot, np.zeros(DRAWS))
        if len(self.own):
            yield Plan.COMBINATION, self._drive(self._any(self.own), hole, self._between(*DROP_OVERRUN))
        if len(self.discs):
            yield Plan.RICOCHET, self._glance(self._any(self.discs), hole, self._between(*DROP_OVERRUN))

    def _hits(self) -> Iterator[tuple[Plan, Sketch]]:
        hole, target = np.zeros(DRAWS, complex), self._any(self.targets)
        yield Plan.TAKEOUT, self._cut(target, 600, 3000)
        yield Plan.NUDGE, self._cut(target, 150, 700)
        yield Plan.RICOCHET, self._glance(target, hole, self._between(*DROP_OVERRUN))
        shelter = self._any(self.pegs) + 2 * DISC_RADIUS * self.outward * unit(self._between(-60, 60))
        yield Plan.ROLL, self._glance(target, shelter, np.zeros(DRAWS))
        yield Plan.PEG, self._glance(self._any(self.pegs), target, self._between(50, 700), off_peg=True)
        if len(self.rivals) > 1:
            yield Plan.DOUBLE, self._glance(self._any(self.rivals), target, self._between(200, 900))
        if len(self.discs) > 1:
            yield Plan.COMBINATION, self._drive(self._any(self.discs), target, self._between(200, 2500))
        yield (
            Plan.TWENTY,
            (hole, self._speed_to_slide(self._between(100, 2500))),
        )  # through a disc at the hole

    def _cut(self, disc: Points, slowest: float, fastest: float) -> Sketch:
        cut = np.clip(self.rng.normal(0, 22, DRAWS), -THINNEST_CUT, THINNEST_CUT)
        contact = disc - 2 * DISC_RADIUS * towards(self.start, disc) * unit(cut)
        return contact, np.exp(self._between(np.log(slowest), np.log(fastest)))

    def _drive(self, disc: Points, goal: Points, overrun: Reals) -> Sketch:
        """Strikes the disc so that it runs through the goal."""
        normal = towards(disc, goal)
        contact = disc - 2 * DISC_RADIUS * normal
        passed_on = (1 + DISC_RESTITUTION) / 2 * (towards(self.start, contact) * normal.conj()).real
        speed = self._speed_to_slide(np.abs(goal - disc) + overrun) / np.maximum(passed_on, 0.1)
        return contact, np.where(disc == goal, np.nan, speed)

    def _glance(self, off: Points, goal: Points, overrun: Reals, off_peg: bool = False) -> Sketch:
        """Strikes a disc or a peg so that the shooter itself runs on through the goal."""
        reach = DISC_RADIUS + (PEG_RADIUS if off_peg else DISC_RADIUS)
        bounce = 1 + PEG_RESTITUTION if off_peg else (1 + DISC_RESTITUTION) / 2
        line = towards(self.start, off)
        side = np.sign((towards(off, goal) * line.conj()).imag)
        # The thinner the hit, the less the shooter turns, so halving the range finds the cut.
        cut, step = np.full(DRAWS, 45.0), 20.0
        for _ in range(8):
            normal = line * unit(-side * cut)
            contact = off - reach * normal
            arriving = towards(self.start, contact)
            leaving = arriving - bounce * (arriving * normal.conj()).real * normal
            miss = side * np.angle(leaving * (goal - contact).conj())
            cut, step = cut + step * np.sign(miss), step / 2
        speed = self._speed_to_slide(np.abs(goal - contact) + overrun) / np.abs(leaving)
        return contact, np.where((np.abs(miss) < 0.25) & (off != goal), speed, np.nan)

    def flicks(self, point: Points, arriving: Reals) -> Flicks:
        """The draws that have a solution and a clear run to their point."""
        run = point - self.start
        aim = -np.angle(run * -self.outward.conj(), deg=True)
        speed = np.hypot(arriving, self._speed_to_slide(np.abs(run)))
        clear = self._clear(run, self.pegs, DISC_RADIUS + PEG_RADIUS)
        clear &= self._clear(run, self.discs, 2 * DISC_RADIUS) | (point == 0) & self._hole_is_covered()
        return Flicks.build(self.place, self.back, aim, speed)[clear & (speed > 1) & (speed < HARDEST)]

    def _hole_is_covered(self) -> bool:
        return bool((np.abs(self.discs) < 4 * DISC_RADIUS).any())

    def _clear(self, run: Points, obstacles: Points, reach: float) -> Flags:
        seen = (obstacles - self.start[:, None]) * towards(0, run).conj()[:, None]
        nearest = np.clip(seen.real, 0, np.abs(run)[:, None])
        return np.asarray((np.abs(seen - nearest) > reach - 0.1).all(axis=1))

    def _speed_to_slide(self, distance: Reals) -> Reals:
        return np.asarray(np.sqrt(2 * self.deceleration * distance))

    def _any(self, points: Points) -> Points:
        return self.rng.choice(points, DRAWS)

    def _between(self, low: float, high: float) -> Reals:
        return self.rng.uniform(low, high, DRAWS)
