"""The order of the whole field after a stage, who goes where in the next, and the final places."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from game.club.brackets import bracket, finishing_order
from game.club.event import Event, Groups, Leaving, Playoff, Pools
from game.club.standings import Level, Row, by_shoot_out, ranked, separated, shoot_outs, standings


class Place(Struct, frozen=True):
    place: int
    entrant: str
    name: str
    shared: bool = False
    withdrawn: bool = False


def places(event: Event) -> tuple[Place, ...]:
    """Final once the event is finished; until then, as things stand."""
    entrants = {each.id: each for each in event.entrants}
    order = order_after(event, event.stage)
    order += _without([list(entrants)], {who for level in order for who in level})  # yet to be drawn
    return tuple(
        Place(place, who, entrants[who].name, shared, entrants[who].left is not None)
        for place, who, shared in ranked(order)
    )


def order_after(event: Event, stage: int) -> list[Level]:
    """Everybody who had entered by then, best first."""
    if stage < 0:
        return [[each.id] for each in event.entrants if not each.joined]
    kind, groups = event.format.stages[stage], event.draws[stage]
    drawn = {who for group in groups for who in group}
    if isinstance(kind, Playoff):
        return _after_playoff(event, stage, drawn)
    tables = standings(event, stage)
    if isinstance(kind, Pools) and kind.graded:
        order = [level for table in tables for level in _levels(table)]
    else:
        order = _across_pools(event, stage, tables)
    struck = {
        each.id
        for each in event.entrants
        if each.left and (each.left.stage, each.left.games) == (stage, Leaving.STRIKE)
    }
    gone = _without(order_after(event, stage - 1), drawn)
    return _without(order, struck) + _without(order, drawn - struck) + gone


def _levels(table: Sequence[Row]) -> list[Level]:
    return [[row.entrant for row in rows] for _, rows in groupby(table, lambda row: row.rank)]


def _without(levels: Sequence[Level], some: set[str]) -> list[Level]:
    return [rest for level in levels if (rest := [who for who in level if who not in some])]


def _across_pools(event: Event, stage: int, tables: Sequence[Sequence[Row]]) -> list[Level]:
    """Winners, then runners-up, and so on. Pools may differ in size, so each of those goes by averages."""
    if len(tables) == 1:
        return _levels(tables[0])
    rows = {row.entrant: row for table in tables for row in table}

    def average(level: Level, total: str) -> Mapping[str, float]:
        return {who: getattr(rows[who], total) / max(1, rows[who].games) for who in level}

    return separated(
        [[each.id for each in event.entrants if each.id in rows]],
        lambda level: {who: -rows[who].rank for who in level},
        lambda level: average(level, "points"),
        lambda level: average(level, "twenties"),
        by_shoot_out(shoot_outs(event, stage)),
    )


def _after_playoff(event: Event, stage: int, drawn: set[str]) -> list[Level]:
    """A flight's entrants take the places that they came from, so a B final lifts nobody over pool A."""
    ties, before = bracket(event, stage), order_after(event, stage - 1)
    flights = event.draws[stage]
    results = [finishing_order(ties, flight, seeds) for flight, seeds in enumerate(flights)]
    rest = _without(before, drawn)
    order: list[Level] = []
    if _follows_grades(event, stage):
        for result, pool in zip(results, event.draws[stage - 1], strict=False):
            order += result + [level for level in rest if level[0] in pool]
    else:
        order = [level for result in results for level in result]
    return order + _without(rest, {who for level in order for who in level})


def _follows_grades(event: Event, stage: int) -> bool:
    before = event.format.stages[stage - 1]
    return stage > 0 and isinstance(before, Pools) and before.graded and before.count > 1


def _field(event: Event, stage: int) -> list[Level]:
    gone = {each.id for each in event.entrants if each.left and each.left.stage < stage}
    return _without(order_after(event, stage - 1), gone)


def seeding(event: Event, stage: int, preferred: Sequence[str] = ()) -> Groups:
    """A stage's pools or flights. Those who are level go as in `preferred`, or else as they were seeded."""
    priority = [*preferred, *(each.id for each in event.entrants)]
    order = [who for level in _field(event, stage) for who in sorted(level, key=priority.index)]
    return _grouped(event, stage, order)


def _grouped(event: Event, stage: int, order: list[str]) -> Groups:
    kind = event.format.stages[stage]
    if isinstance(kind, Playoff):
        if _follows_grades(event, stage):
            sources = [[who for who in order if who in pool] for pool in event.draws[stage - 1]]
        else:
            sources = [order[start:] for start in range(0, len(order), kind.size)]
        return tuple(tuple(source[: kind.size]) for source in sources[: kind.flights])
    count = max(1, min(kind.count, len(order) // 2)) if isinstance(kind, Pools) else 1
    if isinstance(kind, Pools) and kind.graded:
        cuts = [-(-len(order) * pool // count) for pool in range(count + 1)]
        return tuple(tuple(order[cuts[pool] : cuts[pool + 1]]) for pool in range(count))
    snake = [*range(count), *reversed(range(count))]
    return tuple(
        tuple(who for seed, who in enumerate(order) if snake[seed % len(snake)] == pool)
        for pool in range(count)
    )


def shoot_outs_needed(event: Event) -> tuple[tuple[str, ...], ...]:
    """Those who are level across a cut for the next stage, once this one has been played."""
    stage = event.stage + 1
    if event.to_play or not 0 < stage < len(event.format.stages):
        return ()
    kind = event.format.stages[stage]
    if isinstance(kind, Pools) and not kind.graded:
        return ()
    group_of = {who: number for number, group in enumerate(seeding(event, stage)) for who in group}
    return tuple(tuple(level) for level in _field(event, stage) if len(set(map(group_of.get, level))) > 1)
