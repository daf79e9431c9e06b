"""What a tied round is worth towards the whole game, between two sides that play for two points a round."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from game.model.board import Board
from game.model.ruleset import RuleSet
from game.players.evaluation import round_chances
from game.players.hands import Hand
from game.rules.match import decision

LONGEST_RACE = 24  # rounds; only ties could take it further
SETTLED = 1e-6


def tie_worth(rules: RuleSet, board: Board, hands: Sequence[Hand], points: Sequence[int], side: int) -> float:
    """From 0, where a tie is as bad as a loss, to 1. Once the game is settled it is a half."""
    chances = np.mean([round_chances(rules, board, rules.opening(first), hands) for first in (0, 1)], axis=0)
    win, loss = float(chances[side]), float(chances[1 - side])

    def after_a_round(ours: int, theirs: int) -> tuple[float, float, float]:
        return chance(ours + 2, theirs), chance(ours + 1, theirs + 1), chance(ours, theirs + 2)

    @cache
    def chance(ours: int, theirs: int) -> float:
        played = (ours + theirs) // 2
        over, winner = decision(rules, played, (ours, theirs))
        if over or played > LONGEST_RACE:
            return 0.5 if winner is None else 1.0 - winner
        return float(np.dot((win, 1 - win - loss, loss), after_a_round(ours, theirs)))

    won, tied, lost = after_a_round(points[side], points[1 - side])
    return (tied - lost) / (won - lost) if won - lost > SETTLED else 0.5
