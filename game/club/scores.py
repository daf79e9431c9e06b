"""Which scores can happen. A card gives no ring counts, so the rules are asked about those that would fit."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace

from game.club.event import Pair, Round, Score
from game.club.refusal import RefusedError, Why
from game.model.game import GameRecord
from game.model.ruleset import RuleSet
from game.rules.match import Tally, round_points, standing, tally
from game.rules.referee import position_after
from game.rules.rings import RINGS, TWENTY

MOST_ROUNDS = 30  # a race that stays level has no last round, but a card has a last line
BEST_RING = max(worth for _, worth in RINGS)
WON, TIED, LOST = (1, 0), (0, 0), (0, 1)  # ring counts that stand for any with that outcome
SIDES = ("A", "B")


def outcomes(rules: RuleSet) -> dict[tuple[int, ...], Pair]:
    """The points that a round can give, each with a count that gives them."""
    return {round_points(rules, totals): totals for totals in (WON, TIED, LOST)}


@cache
def possible_points(rules: RuleSet, twenties: Pair) -> frozenset[tuple[int, ...]]:
    """How a round with these 20s can end: every other disc counts from nothing to the best ring."""
    a, b = (
        range(TWENTY * sunk, TWENTY * sunk + BEST_RING * (rules.discs_a_side - sunk) + 1, 5)
        for sunk in twenties
    )
    return frozenset(round_points(rules, totals) for totals in product(a, b))


def check_rounds(rules: RuleSet, rounds: Sequence[Round], names: tuple[str, str] = SIDES) -> Tally:
    """Where a card stands, finished or not."""
    counts, so_far = outcomes(rules), tally(rules, ())
    for number, played in enumerate(rounds, 1):
        if so_far.over or number > MOST_ROUNDS:
            raise RefusedError(Why.AFTER_THE_END, number)
        if played.points not in counts:
            raise RefusedError(Why.NOT_A_ROUND, number, *played.points)
        _check_twenties(rules, number, played, names)
        so_far = tally(rules, (*so_far.rounds, counts[played.points]))
    return so_far


def _check_twenties(rules: RuleSet, number: int, played: Round, names: tuple[str, str]) -> None:
    for name, sunk in zip(names, played.twenties, strict=True):
        if not 0 <= sunk <= rules.discs_a_side:
            raise RefusedError(Why.ROUND_TWENTIES, name, number, sunk, rules.discs_a_side)
    possible = possible_points(rules, played.twenties)
    if played.points in possible:
        return
    a, b = played.twenties
    if a == b:
        raise RefusedError(Why.MUST_BE_TIED, number, a)
    more, fewer = names if a > b else names[::-1]
    why = Why.MUST_HAVE_WON if len(possible) == 1 else Why.CANNOT_HAVE_WON
    raise RefusedError(why, more, fewer, number, max(a, b), min(a, b))


def from_rounds(rounds: Sequence[Round]) -> Score:
    return Score(
        _sums([each.points for each in rounds]), _sums([each.twenties for each in rounds]), tuple(rounds)
    )


def _sums(pairs: Sequence[Pair]) -> Pair:
    return sum(a for a, _ in pairs), sum(b for _, b in pairs)


def check_score(rules: RuleSet, score: Score, names: tuple[str, str] = SIDES) -> None:
    """Refuses anything but a whole game that could have been played."""
    if score.rounds:
        if not check_rounds(rules, score.rounds, names).over:
            raise RefusedError(Why.UNFINISHED, len(score.rounds))
        added = from_rounds(score.rounds)
        if (added.points, added.twenties) != (score.points, score.twenties):
            raise RefusedError(Why.NOT_THE_SUM, *added.points, *added.twenties)
        return
    if not (ending := _endings(rules).get(score.points)):
        if rules.goal:
            raise RefusedError(Why.RACE_POINTS, *score.points, rules.goal)
        raise RefusedError(
            Why.GAME_POINTS, *score.points, rules.rounds, rules.rounds * sum(round_points(rules, WON))
        )
    length, twenties = ending
    for name, sunk in zip(names, score.twenties, strict=True):
        if not 0 <= sunk <= length * rules.discs_a_side:
            raise RefusedError(Why.GAME_TWENTIES, name, sunk, length * rules.discs_a_side)
    if not twenties >> _bit(rules, score.twenties) & 1:
        raise RefusedError(Why.TWENTIES_AGAINST_POINTS, *score.points, *score.twenties)


def _bit(rules: RuleSet, twenties: Pair) -> int:
    """A set of pairs of 20s is kept as the bits of a number, so that adding a round is a shift."""
    return twenties[0] * (MOST_ROUNDS * rules.discs_a_side + 1) + twenties[1]


@cache
def _endings(rules: RuleSet) -> dict[tuple[int, ...], tuple[int, int]]:
    """Every final score, with its number of rounds and the set of 20s that can go with it."""
    every = list(product(range(rules.discs_a_side + 1), repeat=2))
    shifts = {
        totals: [_bit(rules, (a, b)) for a, b in every if points in possible_points(rules, (a, b))]
        for points, totals in outcomes(rules).items()
    }
    endings: dict[tuple[int, ...], tuple[int, int]] = {}
    going = [(tally(rules, ()), 1)]
    for length in range(1, MOST_ROUNDS + 1):
        reached: dict[tuple[int, ...], tuple[Tally, int]] = {}
        for (before, held), totals in product(going, shifts):
            after = tally(rules, (*before.rounds, totals))
            _, twenties = reached.get(after.points, (after, 0))
            for shift in shifts[totals]:
                twenties |= held << shift
            reached[after.points] = after, twenties
        endings |= {points: (length, held) for points, (after, held) in reached.items() if after.over}
        going = [(after, held) for after, held in reached.values() if not after.over]
    return endings


def _played_out(rules: RuleSet, rounds: Sequence[Round], winner: int) -> Score:
    """Gives one side every round that remains."""
    a, b = round_points(rules, LOST if winner else WON)
    rounds = list(rounds)
    while not check_rounds(rules, rounds).over:
        rounds.append(Round((a, b)))
    return from_rounds(rounds)


def walkover(rules: RuleSet, winner: int) -> Score:
    return replace(_played_out(rules, (), winner), rounds=(), walkover=True)


def twenties_by_round(game: GameRecord) -> list[tuple[int, ...]]:
    rules = game.setup.rules
    return [(0,) * rules.sides for _ in game.setup.earlier_rounds] + [
        position_after(rules, turn.before, turn.verdict).twenties for turn in game.turns if turn.ends_round
    ]


def score_of(game: GameRecord) -> Score | None:
    """A two-sided game's card, once it is over. Whoever concedes loses the rounds that remain."""
    rules, final = game.setup.rules, standing(game)
    if not final.over:
        return None
    gains = (round_points(rules, totals) for totals in final.rounds)
    rounds = [Round((a, b), (c, d)) for (a, b), (c, d) in zip(gains, twenties_by_round(game), strict=True)]
    return replace(_played_out(rules, rounds, final.winner or 0), game=game.id)
