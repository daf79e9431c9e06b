"""What a change would do, for the organiser to see first."""

from msgspec import Struct

from game.club.changes import Change, apply
from game.club.event import Event, Fixture, Playoff
from game.club.places import places
from game.club.standings import Row, standings


class Altered(Struct, frozen=True):
    before: Fixture
    after: Fixture


class RowChange(Struct, frozen=True):
    stage: int
    before: Row
    after: Row


class Regrouped(Struct, frozen=True):
    """Somebody's pool or flight changes. None is no place in that stage."""

    stage: int
    entrant: str
    before: int | None
    after: int | None


class PlaceChange(Struct, frozen=True):
    entrant: str
    before: int
    after: int


class Preview(Struct, frozen=True):
    before: Event
    after: Event
    added: tuple[Fixture, ...]
    cancelled: tuple[Fixture, ...]  # they had not been played
    shelved: tuple[Fixture, ...]  # they had, and will no longer count
    moved: tuple[Altered, ...]  # to another round or board, or the other side shoots first
    rescored: tuple[Altered, ...]
    rows: tuple[RowChange, ...]
    regrouped: tuple[Regrouped, ...]
    places: tuple[PlaceChange, ...]  # only in an event that is finished, before and after
    rounds: tuple[int, int]  # the length of the stage being played, before and after


def preview(event: Event, *changes: Change) -> Preview:
    """Raises `RefusedError`, as `apply` would."""
    after = apply(event, *changes)
    old, new = ({game.meeting: game for game in each.fixtures} for each in (event, after))
    kept = [Altered(old[meeting], game) for meeting, game in new.items() if meeting in old]
    dropped = [game for meeting, game in old.items() if meeting not in new]
    both = range(min(len(event.draws), len(after.draws)))
    return Preview(
        event,
        after,
        added=tuple(game for meeting, game in new.items() if meeting not in old),
        cancelled=tuple(game for game in dropped if not game.score),
        shelved=tuple(game for game in dropped if game.score),
        moved=tuple(each for each in kept if _slot(each.before) != _slot(each.after)),
        rescored=tuple(each for each in kept if each.before.score != each.after.score),
        rows=tuple(row for stage in both for row in _rows(event, after, stage)),
        regrouped=tuple(move for stage in both for move in _regrouped(event, after, stage)),
        places=_places(event, after) if event.finished and after.finished else (),
        rounds=(_length(event), _length(after)),
    )


def _slot(game: Fixture) -> tuple[int, int, str]:
    return game.round, game.board, game.id


def _length(event: Event) -> int:
    return max((game.round for game in event.games(event.stage)), default=0)


def _rows(before: Event, after: Event, stage: int) -> list[RowChange]:
    if isinstance(after.format.stages[stage], Playoff):
        return []
    old, new = ({row.entrant: row for t in standings(each, stage) for row in t} for each in (before, after))
    return [
        RowChange(stage, old[who], row)
        for who, row in new.items()
        if who in old
        and (old[who].rank, old[who].points, old[who].twenties) != (row.rank, row.points, row.twenties)
    ]


def _regrouped(before: Event, after: Event, stage: int) -> list[Regrouped]:
    old, new = (
        {who: number for number, group in enumerate(each.draws[stage]) for who in group}
        for each in (before, after)
    )
    moves = (Regrouped(stage, who, old.get(who), new.get(who)) for who in new | old)
    return [move for move in moves if move.before != move.after]


def _places(before: Event, after: Event) -> tuple[PlaceChange, ...]:
    old = {each.entrant: each.place for each in places(before)}
    moves = (
        PlaceChange(each.entrant, old.get(each.entrant, each.place), each.place) for each in places(after)
    )
    return tuple(move for move in moves if move.before != move.after)
