"""The organiser's view of one event: all that the hall sees, and what there is to decide."""

from itertools import groupby

from msgspec import Struct

from game.club.cards import Reading
from game.club.event import Event, Fixture, Format, Playoff, Pools, Round, Score, Surface
from game.club.places import shoot_outs_needed
from game.club.scores import check_rounds, from_rounds
from game.club.standings import standings
from game.net.club.shown import Heading, Ranking, StageShown, TableShown
from game.net.club.views import EventView
from game.wording import club_pages as words
from game.wording.club import format_text, group_name


class Named(Struct, frozen=True):
    id: str
    name: str


class Details(Struct, frozen=True):
    """What an `Edit` can change."""

    name: str
    date: str
    format: Format
    boards: int
    surface: Surface
    rated: bool
    season: str


class EntrantShown(Struct, frozen=True):
    id: str
    name: str
    note: str
    left: bool


class PhoneCard(Struct, frozen=True):
    name: str
    rounds: tuple[Round, ...]
    score: Score | None  # if they make a whole game


class Cards(Struct, frozen=True):
    cards: tuple[PhoneCard, ...]
    disputed: tuple[int, ...]
    words: str  # of the dispute
    result: Score | None  # as it stands


class SharedRank(Struct, frozen=True):
    """Entrants who share a rank, or did until their shoot-out."""

    stage: int
    entrants: tuple[Named, ...]
    words: str
    needed: bool = False
    settled: bool = False


class EventPage(Struct, frozen=True):
    id: str
    revision: int
    heading: Heading
    details: Details
    summary: str
    hall: str  # its secret
    team_size: int
    entrants: tuple[EntrantShown, ...]
    pools: tuple[str, ...]  # that a late arrival can join
    in_pools: bool  # so a withdrawal has a choice of what becomes of its games
    stages: tuple[StageShown, ...]
    round: int  # of the last of them, being played; 0 for none
    places: Ranking | None
    cards: dict[str, Cards]  # by game
    tables: dict[str, TableShown]
    levels: tuple[SharedRank, ...]
    advance: str  # empty unless the next stage can be drawn


def details_of(event: Event) -> Details:
    return Details(*(getattr(event, field) for field in Details.__struct_fields__))


def event_page(view: EventView, hall: str = "") -> EventPage:
    event, stage = view.event, view.event.stage
    groups = event.draws[stage] if event.draws else ()
    pools = tuple(filter(None, (group_name(event, stage, group) for group in range(len(groups)))))
    pool_of = {who: pool for pool, group in zip(pools, groups, strict=False) for who in group}
    in_pools = bool(groups) and isinstance(event.format.stages[stage], Pools)
    return EventPage(
        id=event.id,
        revision=event.revision,
        heading=view.heading(),
        details=details_of(event),
        summary=format_text(event.format),
        hall=hall,
        team_size=event.format.team_size,
        entrants=tuple(
            EntrantShown(
                each.id,
                each.name,
                words.WITHDRAWN if each.left else pool_of.get(each.id, ""),
                bool(each.left),
            )
            for each in event.entrants
        ),
        pools=pools if in_pools else (),
        in_pools=in_pools,
        stages=tuple(map(view.stage, range(len(event.draws)))),
        round=event.current_round,
        places=view.final_places() if event.finished else None,
        cards={
            game.id: _cards(event, game, view.readings[game.id])
            for game in event.fixtures
            if game.id in view.readings
        },
        tables=dict(view.tables),
        levels=_levels(event),
        advance=words.advance(event),
    )


def _cards(event: Event, game: Fixture, reading: Reading) -> Cards:
    cards = (
        PhoneCard(
            words.card_name(number),
            card.rounds,
            from_rounds(card.rounds) if check_rounds(event.rules_of(game), card.rounds).over else None,
        )
        for number, card in enumerate(reading.cards, 1)
    )
    dispute = words.dispute(event, game, reading) if reading.disputed else ""
    return Cards(tuple(cards), reading.disputed, dispute, game.score)


def _levels(event: Event) -> tuple[SharedRank, ...]:
    def level(stage: int, ids: tuple[str, ...], needed: bool = False, settled: bool = False) -> SharedRank:
        entrants = tuple(Named(who, event.entrant(who).name) for who in ids if not event.entrant(who).left)
        names = [each.name for each in entrants]
        said = words.shot_out(names) if settled else words.level(names, needed)
        return SharedRank(stage, entrants, said, needed, settled)

    needed = shoot_outs_needed(event)
    levels = [level(event.stage, ids, needed=True) for ids in needed]
    for stage in range(len(event.draws) - bool(event.to_play)):
        if not isinstance(event.format.stages[stage], Playoff):
            ranks = (groupby(rows, lambda row: row.rank) for rows in standings(event, stage))
            shared = (tuple(row.entrant for row in rows) for pool in ranks for _, rows in pool)
            levels += [level(stage, ids) for ids in shared if set(ids) not in map(set, needed)]
    levels += [level(stage, ids, settled=True) for stage, ids in event.shoot_outs if stage <= event.stage]
    return tuple(each for each in levels if len(each.entrants) > 1)
