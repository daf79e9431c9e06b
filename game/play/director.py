"""Picks the camera for a replay, and slows down for the moment that matters."""

from msgspec import Struct

from game.analysis.naming import first_hit
from game.model.board import FIFTEEN_LINE
from game.model.display import View
from game.model.game import Turn
from game.model.ruleset import RuleSet
from game.model.shot import EventKind

RAMP = 0.12  # shot time over which it slows down and speeds up


class Direction(Struct, frozen=True):
    """Slow from `start` to `end`, seen through `view`; `opening` and `closing` come before and after."""

    start: float
    end: float
    slowest: float
    opening: View
    view: View
    closing: View

    def at(self, time: float) -> tuple[View, float]:
        """The view, and the rate of playback."""
        away = max(self.start - time, time - self.end, 0.0)
        rate = self.slowest + (1 - self.slowest) * min(1.0, away / RAMP)
        if away < RAMP:
            return self.view, rate
        return self.opening if time < self.start else self.closing, rate


def direct(rules: RuleSet, turn: Turn) -> Direction:
    record = turn.record
    if lip := [event.time for event in record.events if event.kind is EventKind.HOLE]:
        stays = any(
            record.moved(disc) and pose.radius < FIFTEEN_LINE / 2 for disc, pose in enumerate(record.rest)
        )
        end = min(lip[-1] + 0.1, lip[0] + 0.35)
        return Direction(lip[0] - 0.1, end, 0.2, View.LOW, View.HOLE, View.HOLE if stays else View.EYE)
    if hit := first_hit(rules, turn):
        return Direction(hit.time - 0.04, hit.time + 0.08, 0.15, View.LOW, View.LOW, View.EYE)
    return Direction(0.0, 0.0, 1.0, View.EYE, View.EYE, View.EYE)
