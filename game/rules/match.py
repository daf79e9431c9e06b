"""Keeps score over a game's rounds."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.model.errors import RulesError
from game.model.game import Ending, GameRecord
from game.model.position import Position
from game.model.ruleset import Award, RuleSet
from game.rules.referee import position_after


class Tally(Struct, frozen=True):
    rounds: tuple[tuple[int, ...], ...]  # each finished round's totals
    points: tuple[int, ...]
    over: bool = False
    winner: int | None = None  # a side; None until the game is over, and in a draw
    ending: Ending = Ending.PLAYED_OUT


def round_points(rules: RuleSet, totals: Sequence[int]) -> tuple[int, ...]:
    """What each side would gain if the round ended with these totals."""
    top, second = sorted(totals, reverse=True)[:2]
    if rules.award is Award.LEAD:
        return tuple(top - second if total == top else 0 for total in totals)
    return tuple((1 if top == second else 2) if total == top else 0 for total in totals)


def tally(rules: RuleSet, rounds: Iterable[Sequence[int]]) -> Tally:
    score = Tally((), (0,) * rules.sides)
    for number, totals in enumerate(rounds, 1):
        if score.over:
            raise RulesError(f"round {number} comes after the game ended, in round {number - 1}")
        if len(totals) != rules.sides:
            raise RulesError(f"round {number} has {len(totals)} totals, but there are {rules.sides} sides")
        gains = round_points(rules, totals)
        points = tuple(held + gain for held, gain in zip(score.points, gains, strict=True))
        leader = _leader(points, range(rules.sides))
        over = _ended(rules, number, points, leader)
        score = Tally((*score.rounds, tuple(totals)), points, over, leader if over else None)
    return score


def _leader(points: Sequence[int], sides: Sequence[int]) -> int | None:
    most = max(points[side] for side in sides)
    leaders = [side for side in sides if points[side] == most]
    return leaders[0] if len(leaders) == 1 else None


def _ended(rules: RuleSet, played: int, points: Sequence[int], leader: int | None) -> bool:
    if rules.goal is not None:
        return leader is not None and points[leader] >= rules.goal
    return played >= rules.rounds + (rules.tie_breaks if leader is None else 0)


def standing(game: GameRecord) -> Tally:
    rules = game.setup.rules
    last_shots = (turn for turn in game.turns if sum(turn.before.left) == 1)
    finished = (position_after(rules, turn.before, turn.verdict).totals for turn in last_shots)
    score = tally(rules, (*game.setup.earlier_rounds, *finished))
    if not game.conceded:
        return score
    others = [side for side in range(rules.sides) if side != rules.shooter(game.conceded.player).side]
    return Tally(score.rounds, score.points, True, _leader(score.points, others), game.conceded.how)


def current_position(game: GameRecord) -> Position:
    """What the next shot faces; once the game is over, the board as it was left."""
    setup = game.setup
    if not game.turns:
        return setup.opening or setup.rules.opening(setup.first + len(setup.earlier_rounds))
    last = game.turns[-1]
    position = position_after(setup.rules, last.before, last.verdict)
    if position.round_over and not (score := standing(game)).over:
        return setup.rules.opening(setup.first + len(score.rounds))
    return position
