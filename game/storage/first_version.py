"""The migration from version 1 of the game file, which stored a game's result but not each round's.

This is how the release that wrote those files kept score. It must not follow any correction to `game.rules`.
"""

from game.model.game import GameRecord, RoundResult
from game.model.ruleset import Award


def round_results(game: GameRecord) -> tuple[RoundResult, ...]:
    rules, sides = game.setup.rules, range(game.setup.rules.sides)
    endings = (turn.verdict.discs for turn in game.turns if turn.ends_round)
    counted = (tuple(sum(d.value for d in discs if d.owner == side) for side in sides) for discs in endings)
    results, points = [], [0] * rules.sides
    for number, totals in enumerate((*game.setup.earlier_rounds, *counted), 1):
        top, second = sorted(totals, reverse=True)[:2]
        award = top - second if rules.award is Award.LEAD else 1 if top == second else 2
        gains = tuple(award * (total == top) for total in totals)
        points = [held + gain for held, gain in zip(points, gains, strict=True)]
        leader = points.index(max(points)) if points.count(max(points)) == 1 else None
        if rules.goal is None:
            over = number >= rules.rounds + (rules.tie_breaks if leader is None else 0)
        else:
            over = leader is not None and max(points) >= rules.goal
        results.append(RoundResult(totals, gains, over, leader if over else None))
    return tuple(results)
