"""A season adds its events up: points by place, and only each player's best count."""

from collections.abc import Iterable

from msgspec import Struct

from game.club.event import Event, player_key
from game.club.places import places
from game.club.standings import ranked, separated

PLACE_POINTS = (50, 47, 45, 43, 41, *range(40, 19, -1))


class Season(Struct, frozen=True):
    id: str
    name: str
    best: int = 4
    points: tuple[int, ...] = PLACE_POINTS  # any later place gets the last of them

    def points_for(self, place: int) -> int:
        return self.points[min(place, len(self.points)) - 1]


class Finish(Struct, frozen=True):
    event: str
    place: int
    points: int
    counts: bool = True


class SeasonRow(Struct, frozen=True):
    rank: int
    player: str
    name: str
    points: int
    finishes: tuple[Finish, ...]  # in the order of the events


Placing = tuple[str, str, str, int]  # an event, a player, their name and their place


def placings(event: Event) -> list[Placing]:
    """Nothing until it is finished. Partners share a place, and one who never played has none."""
    if not event.finished:
        return []
    played = {
        who for game in event.fixtures if game.score and not game.score.walkover for who in game.entrants
    }
    return [
        (event.id, player_key(player), player.name, each.place)
        for each in places(event)
        if each.entrant in played or not each.withdrawn
        for player in event.entrant(each.entrant).players
    ]


def season_table(season: Season, events: Iterable[Event]) -> tuple[SeasonRow, ...]:
    return added_up(season, (placing for event in events for placing in placings(event)))


def added_up(season: Season, results: Iterable[Placing]) -> tuple[SeasonRow, ...]:
    names: dict[str, str] = {}
    entered: dict[str, dict[str, int]] = {}
    for event, player, name, place in results:
        names[player] = name
        entered.setdefault(player, {})[event] = place
    finishes = {player: _finishes(season, taken) for player, taken in entered.items()}
    totals = {player: sum(each.points for each in own if each.counts) for player, own in finishes.items()}
    levels = separated([sorted(names, key=lambda player: names[player].casefold())], lambda _: totals)
    return tuple(
        SeasonRow(rank, who, names[who], totals[who], finishes[who]) for rank, who, _ in ranked(levels)
    )


def _finishes(season: Season, taken: dict[str, int]) -> tuple[Finish, ...]:
    best = sorted(taken, key=lambda event: -season.points_for(taken[event]))[: season.best]
    return tuple(
        Finish(event, place, season.points_for(place), event in best) for event, place in taken.items()
    )
