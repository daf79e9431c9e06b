"""Ranks a pool: by points, then by the event's tie rule, then by a shoot-out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from game.club.event import Departure, Event, Fixture, Leaving, Ties

Level = list[str]  # entrants whom nothing has yet told apart
Measure = Callable[[Level], Mapping[str, float]]  # more is better


class Row(Struct, frozen=True):
    rank: int  # shared by those who are level
    entrant: str
    name: str
    games: int
    points: int
    twenties: int
    won: int = 0
    tied: int = 0
    lost: int = 0
    level: bool = False  # with another
    withdrawn: bool = False


def separated(levels: Iterable[Level], *measures: Measure) -> list[Level]:
    """Each measure in turn splits those whom the earlier ones left level."""
    for measure in measures:
        levels = [part for level in levels for part in _split(level, measure)]
    return list(levels)


def _split(level: Level, measure: Measure) -> list[Level]:
    if len(level) < 2:
        return [level]
    worth = measure(level)
    ordered = sorted(level, key=lambda who: -worth[who])
    return [list(part) for _, part in groupby(ordered, worth.__getitem__)]


def ranked(levels: Iterable[Level]) -> Iterator[tuple[int, str, bool]]:
    """Each entrant's rank, and whether it is shared: 1, 2, 2, 4."""
    rank = 1
    for level in levels:
        yield from ((rank, who, len(level) > 1) for who in level)
        rank += len(level)


def by_shoot_out(orders: Sequence[Sequence[str]]) -> Measure:
    def measure(level: Level) -> Mapping[str, float]:
        order = next((order for order in reversed(orders) if set(level) <= set(order)), None)
        return {who: -order.index(who) if order else 0 for who in level}

    return measure


def shoot_outs(event: Event, stage: int) -> list[tuple[str, ...]]:
    return [order for held_in, order in event.shoot_outs if held_in == stage]


def rank_pool(
    names: Mapping[str, str],
    games: Iterable[Fixture],
    ties: Ties = Ties.TWENTIES,
    orders: Sequence[Sequence[str]] = (),
    left: Mapping[str, Departure] = {},
) -> tuple[Row, ...]:
    """`names` is by entrant, in the order in which those who are level are listed."""
    struck = {who for who, departure in left.items() if departure.games is Leaving.STRIKE}
    points, twenties = Counter[str](), Counter[str]()
    against, record = Counter[tuple[str, str]](), Counter[tuple[str, int]]()
    for game in games:
        if not (score := game.score) or struck.intersection(game.entrants):
            continue
        for side, (ours, theirs) in enumerate(((game.a, game.b), (game.b, game.a))):
            for who in ours:
                points[who] += score.points[side]
                twenties[who] += score.twenties[side]
                record[who, 1 if score.winner is None else 0 if score.winner == side else 2] += 1
                for other in theirs:
                    against[who, other] += score.points[side]

    def among(level: Level) -> Mapping[str, float]:
        return {who: sum(against[who, other] for other in level) for who in level}

    tie_breaks: list[Measure] = [lambda _: twenties, among]
    levels = separated(
        [list(names)],
        lambda level: {who: -1 if who in struck else points[who] for who in level},
        *(tie_breaks if ties is Ties.TWENTIES else reversed(tie_breaks)),
        by_shoot_out(orders),
    )
    rows = []
    for rank, who, shared in ranked(levels):
        won, tied, lost = (record[who, outcome] for outcome in range(3))
        totals = won + tied + lost, points[who], twenties[who]
        rows.append(Row(rank, who, names[who], *totals, won, tied, lost, shared, who in left))
    return tuple(rows)


def standings(event: Event, stage: int) -> tuple[tuple[Row, ...], ...]:
    """A table for each pool of a stage that has been drawn."""
    names = {each.id: each.name for each in event.entrants}
    left = {each.id: each.left for each in event.entrants if each.left and each.left.stage == stage}
    games, orders = event.games(stage), shoot_outs(event, stage)
    return tuple(
        rank_pool(
            {who: names[who] for who in pool},
            (game for game in games if game.group == group),
            event.format.ties,
            orders,
            left,
        )
        for group, pool in enumerate(event.draws[stage])
    )
