"""Keeps score over a game's rounds. A result that a game carries stands, whatever the rules say today."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.model.errors import RulesError
from game.model.game import Ending, GameRecord, RoundResult, Setup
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
    return added_up(rules.sides, _results(rules, ((totals, None) for totals in rounds)))


def added_up(sides: int, results: Iterable[RoundResult]) -> Tally:
    """Only arithmetic: no rule is applied."""
    score = Tally((), (0,) * sides)
    for result in results:
        points = _plus(score.points, result.points)
        score = Tally((*score.rounds, result.totals), points, result.ends_game, result.winner)
    return score


def _results(
    rules: RuleSet, rounds: Iterable[tuple[Sequence[int], RoundResult | None]]
) -> Iterator[RoundResult]:
    points, over = (0,) * rules.sides, False
    for number, (totals, carried) in enumerate(rounds, 1):
        if over:
            raise RulesError(f"round {number} comes after the game ended, in round {number - 1}")
        if len(totals) != rules.sides:
            raise RulesError(f"round {number} has {len(totals)} totals, but there are {rules.sides} sides")
        result = carried or _scored(rules, number, points, totals)
        points, over = _plus(points, result.points), result.ends_game
        yield result


def _scored(rules: RuleSet, number: int, held: Sequence[int], totals: Sequence[int]) -> RoundResult:
    gains = round_points(rules, totals)
    return RoundResult(tuple(totals), tuple(gains), *decision(rules, number, _plus(held, gains)))


def decision(rules: RuleSet, played: int, points: Sequence[int]) -> tuple[bool, int | None]:
    """Whether the game is over with these points after so many rounds, and which side has won it."""
    leader = _leader(points, range(rules.sides))
    over = _ended(rules, played, points, leader)
    return over, leader if over else None


def _plus(held: Sequence[int], gains: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip(held, gains, strict=True)))


def _leader(points: Sequence[int], sides: Sequence[int]) -> int | None:
    most = max(points[side] for side in sides)
    leaders = [side for side in sides if points[side] == most]
    return leaders[0] if len(leaders) == 1 else None


def _ended(rules: RuleSet, played: int, points: Sequence[int], leader: int | None) -> bool:
    if rules.goal is not None:
        cut_short = rules.short and played >= rules.rounds
        return leader is not None and (cut_short or points[leader] >= rules.goal)
    return played >= rules.rounds + (rules.tie_breaks if leader is None else 0)


def _finished_rounds(game: GameRecord) -> Iterator[tuple[tuple[int, ...], RoundResult | None]]:
    setup = game.setup
    carried = dict(enumerate(setup.earlier_results))
    for index, totals in enumerate(setup.earlier_rounds):
        result = carried.get(index)
        yield totals, result if result and result.totals == totals else None
    for turn in game.turns:
        if turn.ends_round:
            yield position_after(setup.rules, turn.before, turn.verdict).totals, turn.result


def round_results(game: GameRecord) -> tuple[RoundResult, ...]:
    """Each finished round, as it was scored when it was played."""
    return tuple(_results(game.setup.rules, _finished_rounds(game)))


def standing(game: GameRecord) -> Tally:
    rules, conceded = game.setup.rules, game.conceded
    score = added_up(rules.sides, round_results(game))
    if score.over or not conceded:
        return score
    if conceded.winners is None:
        loser = rules.shooter(conceded.player).side
        winner = _leader(score.points, [side for side in range(rules.sides) if side != loser])
    else:
        winner = next(iter(conceded.winners), None)
    return Tally(score.rounds, score.points, True, winner, conceded.how)


def as_played(game: GameRecord, results: Sequence[RoundResult], winner: int | None) -> GameRecord:
    """Gives a game its stored results, one for each finished round.

    It carries only those that today's rules would not give, so a game equals itself after saving and opening.
    """
    setup, carried, points = game.setup, list[RoundResult | None](), (0,) * game.setup.rules.sides
    for number, ((totals, _), result) in enumerate(zip(_finished_rounds(game), results, strict=True), 1):
        carried.append(None if result == _scored(setup.rules, number, points, totals) else result)
        points = _plus(points, result.points)
    earlier, later = carried[: len(setup.earlier_rounds)], iter(carried[len(setup.earlier_rounds) :])
    game = replace(
        game,
        setup=replace(setup, earlier_results=tuple(earlier) if any(earlier) else ()),
        turns=tuple(replace(turn, result=next(later) if turn.ends_round else None) for turn in game.turns),
    )
    if game.conceded and standing(game).winner != winner:
        return replace(game, conceded=replace(game.conceded, winners=() if winner is None else (winner,)))
    return game


def taken_up(game: GameRecord) -> Setup:
    """The set-up of a new, casual game that starts where this one stands, even if it was conceded there."""
    carried = tuple(result for _, result in _finished_rounds(game))
    return replace(
        game.setup,
        id="",
        ladder=False,
        rated=False,
        shared=False,
        earlier_rounds=standing(game).rounds,
        earlier_results=carried if any(carried) else (),
        opening=current_position(replace(game, conceded=None)),
    )


def brought_home(game: GameRecord) -> GameRecord:
    """Without its table, a shared game goes on as another, in which anybody may shoot for anybody."""
    if not game.setup.shared or standing(game).over:
        return game
    return replace(game, setup=replace(game.setup, id="", rated=False, shot_clock=None, shared=False))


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
