"""What a shot's outcome is worth: the chance it leaves of taking the round, not the points it adds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.model.board import Board
from game.model.game import Verdict
from game.model.position import Position
from game.model.ruleset import Award, RuleSet
from game.players import duel, free_for_all
from game.players.arrays import Reals
from game.players.hands import Hand, seeded
from game.players.outcomes import Outcomes, as_it_lies
from game.rules.referee import position_after

SPARE_DISC = 12.0  # points for a shot with no reply, which only a set-up position can have
A_POINT = 0.0003  # what a point of lead adds to the worth: enough to choose by once the round is decided
ENDINGS = 48
RACE_SOFTNESS = 0.4  # a lead of this share of the goal makes a side e times as likely to win the race


@dataclass(frozen=True)
class Outlook:
    """Values the ways in which the discs might lie when `position` comes to be played."""

    rules: RuleSet
    board: Board
    position: Position  # only who shoots and the discs left are read
    hands: Sequence[Hand]  # by side
    points: Sequence[int] = ()
    tie: float | None = None  # a tied round's worth, where a win is 1; an equal share, unless it is given

    @classmethod
    def after_shot(
        cls,
        rules: RuleSet,
        board: Board,
        position: Position,
        hands: Sequence[Hand],
        points: Sequence[int] = (),
    ) -> "Outlook":
        return cls(rules, board, position_after(rules, position, Verdict(None, ())), hands, points)

    def wins(self, outcomes: Outcomes) -> Reals:
        """The chances of winning the round outright: a row for each outcome, a column for each side."""
        return self._forecast(outcomes)[0]

    def leads(self, outcomes: Outcomes) -> Reals:
        """By how many points each side is expected to end the round ahead of the best of the others."""
        totals, sides = self._expected_totals(outcomes), range(self.rules.sides)
        others = np.column_stack([np.delete(totals, side, axis=1).max(axis=1) for side in sides])
        return np.asarray(totals - others)

    def worth(self, outcomes: Outcomes, side: int) -> Reals:
        """From about 0 to 1, for that side."""
        chance: Reals
        if self.rules.award is Award.TWO_POINTS:
            wins, totals = self._forecast(outcomes)
            tied = 1 - wins.sum(axis=1)
            chance = wins[:, side] + (tied / self.rules.sides if self.tie is None else tied * self.tie)
        else:
            totals = self._expected_totals(outcomes)
            chance = self._race(totals, side)
        return np.asarray(chance + A_POINT * (totals[:, side] - np.delete(totals, side, axis=1).max(axis=1)))

    def _forecast(self, outcomes: Outcomes) -> tuple[Reals, Reals]:
        if self.rules.sides == 2:
            return self._duel(outcomes)
        totals = self._expected_totals(outcomes)
        skills = [hand.skill for hand in self.hands]
        held = free_for_all.holds_lead(_gains(self._endings(totals)), self.position.left, skills)
        return np.asarray(held.mean(axis=2).T), totals

    def _duel(self, outcomes: Outcomes) -> tuple[Reals, Reals]:
        """Each side's chance of winning, and totals that differ by as much as is expected at the end."""
        shooter = self.position.shooter
        us, them = shooter.side, 1 - shooter.side
        ours, theirs = self.position.left[us], self.position.left[them]
        shots = 2 * min(ours, theirs) + (ours > theirs)
        totals = outcomes.totals
        totals[:, us] += SPARE_DISC * (ours - theirs - shots % 2)
        same_for_all = (shots, self.hands[us].skill, self.hands[them].skill)
        stakes = duel.Stakes(
            totals[:, us] - totals[:, them],
            *(np.full(len(outcomes), each, np.float32) for each in same_for_all),
        )
        forecast = duel.forecast(duel.board_features(self.rules, self.board, outcomes, shooter), stakes)
        totals[:, us] += forecast[duel.GAIN]
        return forecast[[duel.LOSS, duel.WIN] if us else [duel.WIN, duel.LOSS]].T, totals

    def _expected_totals(self, outcomes: Outcomes) -> Reals:
        if self.rules.sides == 2:
            return self._duel(outcomes)[1]
        skills = [hand.skill for hand in self.hands]
        return outcomes.totals + free_for_all.expected_gains(self.rules, outcomes, self.position.left, skills)

    def _endings(self, totals: Reals) -> Reals:
        """Totals that the round might end with, in fives: by side, outcome and ending."""
        luck = free_for_all.spread(self.position.left) * _luck(self.rules.sides)
        return np.asarray(5 * np.rint((totals.T[:, :, None] + luck[:, None, :]) / 5))

    def _race(self, totals: Reals, side: int) -> Reals:
        """The side's chance in a race to the goal. Any rival's points lower it, the leader's most."""
        goal = self.rules.goal or 100
        held = np.array(self.points or (0,) * self.rules.sides, np.float32)
        points = held[:, None, None] + _gains(self._endings(totals))
        behind = points - points.max(axis=0)
        softness = np.where(points.max(axis=0) >= goal, np.float32(0.1), np.float32(RACE_SOFTNESS * goal))
        strength = np.exp(np.maximum(behind / softness, -30))
        return np.asarray((strength[side] / strength.sum(axis=0)).mean(axis=1))


def round_chances(
    rules: RuleSet, board: Board, position: Position, hands: Sequence[Hand]
) -> tuple[float, ...]:
    """Each side's chance of winning the round outright from here."""
    return tuple(Outlook(rules, board, position, hands).wins(as_it_lies(position))[0].tolist())


def _gains(totals: Reals) -> Reals:
    """The top total scores its lead over the second. Sides run along the first axis."""
    top, second = np.maximum(totals[0], totals[1]), np.minimum(totals[0], totals[1])
    for total in totals[2:]:
        top, second = np.maximum(top, total), np.maximum(second, np.minimum(top, total))
    return np.asarray(np.maximum(totals - second, 0))


@cache
def _luck(sides: int) -> Reals:
    """Standard normal draws, made exactly uncorrelated and even-handed so that a few are enough."""
    drawn = seeded(0).standard_normal((ENDINGS // (2 * sides), sides))
    turned = np.concatenate([np.roll(drawn, shift, axis=1) for shift in range(sides)])
    left, _, right = np.linalg.svd(np.concatenate([turned, -turned]), full_matrices=False)
    return np.asarray(np.sqrt(ENDINGS) * (left @ right).T, np.float32)
