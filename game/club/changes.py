"""Each thing that an organiser can do, as a value, and `apply`, which does it or refuses."""

from msgspec import Struct
from msgspec.structs import replace

from game.club import draw
from game.club.event import (
    Departure,
    Entrant,
    Event,
    Format,
    Leaving,
    Playoff,
    Pools,
    Score,
    Surface,
    entrant,
)
from game.club.places import order_after, shoot_outs_needed
from game.club.refusal import RefusedError, Why
from game.club.scores import check_score
from game.club.setup import check_event, fewest_entrants
from game.club.standings import standings


class Edit(Struct, frozen=True, tag="edit"):
    """None leaves a thing as it is. Stages that have been drawn, and then the rules, cannot change."""

    name: str | None = None
    date: str | None = None
    format: Format | None = None
    boards: int | None = None
    surface: Surface | None = None
    rated: bool | None = None
    season: str | None = None


class Enter(Struct, frozen=True, tag="enter"):
    """After the draw, a late arrival: by default in the smallest pool, or the last graded one."""

    entrant: Entrant
    pool: int | None = None


class Withdraw(Struct, frozen=True, tag="withdraw"):
    entrant: str
    games: Leaving = Leaving.STRIKE
    close_up: bool = False  # redraw the rounds to come, for a shorter evening, instead of leaving gaps


class Rejoin(Struct, frozen=True, tag="rejoin"):
    entrant: str


class Seed(Struct, frozen=True, tag="seed"):
    order: tuple[str, ...]  # best first; any that are left out follow, as they were


class Advance(Struct, frozen=True, tag="advance"):
    """Draws the first stage, or the next."""

    by_seed: bool = False  # parts those who are level across a cut without a shoot-out


class Undraw(Struct, frozen=True, tag="undraw"):
    """Takes back the latest draw. Its results return with any later draw that has their games."""


class SetScore(Struct, frozen=True, tag="score"):
    """Enters, corrects or, with None, clears a result."""

    fixture: str
    score: Score | None
    keep_draw: bool = False  # later stages stand, even if others would now have qualified


class ShootOut(Struct, frozen=True, tag="shoot-out"):
    stage: int
    order: tuple[str, ...]  # all of those who are level, best first


Change = Edit | Enter | Withdraw | Rejoin | Seed | Advance | Undraw | SetScore | ShootOut


def apply(event: Event, *changes: Change) -> Event:
    """Raises `RefusedError`."""
    for change in changes:
        event = replace(_changed(event, change), revision=event.revision + 1)
    return event


def _changed(event: Event, change: Change) -> Event:
    match change:
        case Edit():
            return _edit(event, change)
        case Enter():
            return _enter(event, change)
        case Withdraw():
            return _withdraw(event, change)
        case Rejoin():
            return _rejoin(event, event.entrant(change.entrant))
        case Seed():
            if event.draws:
                raise RefusedError(Why.ALREADY_DRAWN)
            order = dict.fromkeys((*map(event.entrant, change.order), *event.entrants))
            return replace(event, entrants=tuple(order))
        case Advance():
            return _advance(event, change)
        case Undraw():
            if not event.draws:
                raise RefusedError(Why.NOT_DRAWN)
            return draw.undrawn(event, event.stage)
        case SetScore():
            return _set_score(event, change)
        case ShootOut():
            return _shoot_out(event, change)


def _edit(event: Event, edit: Edit) -> Event:
    given = {name: value for name in edit.__struct_fields__ if (value := getattr(edit, name)) is not None}
    edited = replace(event, **given)
    check_event(edited)
    old, new, stages = event.format, edited.format, len(event.draws)
    if event.draws and (old.rules, old.stages[:stages]) != (new.rules, new.stages[:stages]):
        raise RefusedError(Why.ALREADY_DRAWN)
    both = range(min(len(old.stages), len(new.stages)))
    fitting = {stage for stage in both if old.rules_in(stage) == new.rules_in(stage)}
    edited = replace(edited, shelved=tuple(game for game in event.shelved if game.stage in fitting))
    if old.ties is not new.ties:
        edited = draw.followed_through(event, edited, 0)
    if edited.to_play and edited.boards != event.boards:
        return draw.rearranged(edited, edited.stage, close_up=True)
    return edited


def _enter(event: Event, change: Enter) -> Event:
    stage, newcomer = event.stage, replace(change.entrant, joined=max(0, event.stage), left=None)
    if any(each.id == newcomer.id for each in event.entrants):
        raise RefusedError(Why.ALREADY_IN, newcomer.name)
    event = replace(event, entrants=(*event.entrants, newcomer))
    check_event(event)
    if not event.draws:
        return event
    kind, pools = event.format.stages[stage], list(event.draws[stage])
    if isinstance(kind, Playoff):
        if stage or any(game.score for game in event.fixtures):
            raise RefusedError(Why.TOO_LATE, newcomer.name)
        return draw.drawn(event, stage, draw.next_groups(event, stage))
    sizes = [sum(not event.entrant(who).left for who in pool) for pool in pools]
    usual = len(pools) - 1 if isinstance(kind, Pools) and kind.graded else sizes.index(min(sizes))
    pool = usual if change.pool is None else change.pool
    if not 0 <= pool < len(pools):
        raise RefusedError(Why.NO_SUCH_POOL)
    pools[pool] += (newcomer.id,)
    return draw.rearranged(draw.with_groups(event, stage, tuple(pools)), stage)


def _with_entrant(event: Event, changed: Entrant) -> Event:
    entrants = (changed if each.id == changed.id else each for each in event.entrants)
    return replace(event, entrants=tuple(entrants))


def renamed(event: Event, player: str, name: str) -> Event:
    """A pair that has a name of its own keeps it."""
    for each in event.entrants:
        players = tuple(replace(one, name=name) if one.id == player else one for one in each.players)
        title = entrant(*players).name if each.name == entrant(*each.players).name else each.name
        event = _with_entrant(event, replace(each, name=title, players=players))
    check_event(event)
    return event


def _withdraw(event: Event, change: Withdraw) -> Event:
    leaver, stage = event.entrant(change.entrant), event.stage
    if not event.draws:
        return replace(event, entrants=tuple(each for each in event.entrants if each is not leaver))
    if leaver.left:
        raise RefusedError(Why.ALREADY_LEFT, leaver.name)
    in_pools = isinstance(event.format.stages[stage], Pools)
    owes_games = any(leaver.id in game.entrants for game in event.to_play)
    games = change.games if in_pools and owes_games else Leaving.KEEP
    event = _with_entrant(event, replace(leaver, left=Departure(stage, games)))
    if not in_pools:
        return draw.rearranged(event, stage) if owes_games or not event.format.rotating else event
    return draw.rearranged(event, stage, True) if change.close_up else draw.without_leavers(event, stage)


def _rejoin(event: Event, leaver: Entrant) -> Event:
    if not leaver.left:
        raise RefusedError(Why.NOT_LEFT, leaver.name)
    if leaver.left.stage != event.stage:
        raise RefusedError(Why.TOO_LATE, leaver.name)
    event = _with_entrant(event, replace(leaver, left=None))
    if not event.draws:
        return event
    games = (
        replace(game, score=None)
        if game.score and game.score.walkover and leaver.id in game.entrants
        else game
        for game in event.games(event.stage)
    )
    return draw.rearranged(draw.with_games(event, event.stage, games), event.stage)


def _advance(event: Event, change: Advance) -> Event:
    stage = event.stage + 1
    check_event(event)
    if event.to_play:
        raise RefusedError(Why.GAMES_TO_PLAY, len(event.to_play))
    if stage == len(event.format.stages):
        raise RefusedError(Why.NO_MORE_STAGES)
    present, fewest = sum(not each.left for each in event.entrants), fewest_entrants(event.format)
    if present < (fewest := 2 if stage else fewest):
        raise RefusedError(Why.TOO_FEW, fewest, present)
    if not change.by_seed and (level := shoot_outs_needed(event)):
        raise RefusedError(Why.SHOOT_OUT_NEEDED, *(event.entrant(who).name for who in level[0]))
    return draw.drawn(event, stage, draw.next_groups(event, stage))


def _set_score(event: Event, change: SetScore) -> Event:
    game = event.fixture(change.fixture)
    if change.score:
        check_score(event.rules_of(game), change.score, event.names(game))
    scored = replace(game, score=change.score)
    after = replace(event, fixtures=tuple(scored if each is game else each for each in event.fixtures))
    if isinstance(event.format.stages[game.stage], Playoff):
        return draw.with_bracket(after, game.stage)
    if not change.score:
        after = draw.without_leavers(after, game.stage)
    return after if change.keep_draw and change.score else draw.followed_through(event, after, game.stage)


def _shoot_out(event: Event, change: ShootOut) -> Event:
    stage, level = change.stage, sorted(change.order)
    if not 0 <= stage <= event.stage:
        raise RefusedError(Why.NOT_DRAWN)
    others = tuple(each for each in event.shoot_outs if (each[0], sorted(each[1])) != (stage, level))
    unsettled = replace(event, shoot_outs=others)
    levels = order_after(unsettled, stage) + [
        [row.entrant for row in table if row.rank == rank]
        for table in standings(unsettled, stage)
        for rank in {row.rank for row in table}
    ]
    gone = {each.id for each in event.entrants if each.left}.difference(level)
    in_pools = not isinstance(event.format.stages[stage], Playoff)
    if len(level) < 2 or not in_pools or all(sorted(set(each) - gone) != level for each in levels):
        raise RefusedError(Why.NOT_LEVEL, *(event.entrant(who).name for who in dict.fromkeys(change.order)))
    order = (*change.order, *sorted(gone))
    return draw.followed_through(event, replace(event, shoot_outs=(*others, (stage, order))), stage)
