"""How long a game is likely to take, at the usual pace. `python -m tests.live.evening` measures the parts."""

from game.live.showing import LINING_UP, LONGEST_COUNT, WATCHED_ROUND_PAUSE
from game.model.ruleset import RuleSet

SHOWING, THINKING = 1.3, 0.3  # seconds a shot
CHOOSING = 8.0  # seconds that a person takes over a shot: a judgement, since nobody was timed
CUTTHROAT_PACE = 5.0  # points that the winner gains in an average round


def cutthroat_rounds(rules: RuleSet) -> int:
    race = round((rules.goal or 0) / CUTTHROAT_PACE)
    return min(race, rules.rounds) if rules.short else race


def minutes_for(rules: RuleSet, rounds: float, people: int, skipping: bool = False) -> float:
    """`skipping` is for a lone person who skips ahead through every computer's shot."""
    by_computer = THINKING if skipping else THINKING + LINING_UP + SHOWING
    once_round = people * (CHOOSING + SHOWING) + (rules.players - people) * by_computer
    return rounds * (rules.discs_each * once_round + LONGEST_COUNT + WATCHED_ROUND_PAUSE) / 60
