"""What an event must be before it can be drawn."""

import datetime

from game.club.event import (
    EVENT_RULES,
    MOST_BOARDS,
    MOST_ENTRANTS,
    MOST_STAGES,
    Event,
    Format,
    Playoff,
    Pools,
    Rotation,
    player_key,
)
from game.club.names import LONGEST_TITLE, check_name, folded
from game.club.refusal import RefusedError, Why
from game.club.rotation import TABLE
from game.club.season import Season

MOST_POINTS = 10_000  # for a place in a season
SMALLEST_POOL = 3
LONGEST_GAME, LONGEST_RACE = 12, 21  # in rounds; in points


def check_date(date: str) -> None:
    try:
        if datetime.date.fromisoformat(date).isoformat() == date:
            return
    except ValueError:
        pass
    raise RefusedError(Why.BAD_DATE, date[:40])


def check_format(form: Format) -> None:
    if form.rules not in EVENT_RULES:
        raise RefusedError(Why.RULES, *EVENT_RULES)
    if not 1 <= len(form.stages) <= MOST_STAGES or any(isinstance(s, Playoff) for s in form.stages[:-1]):
        raise RefusedError(Why.STAGES, MOST_STAGES)
    for stage in form.stages:
        match stage:
            case Pools(count) if not 1 <= count <= MOST_ENTRANTS // SMALLEST_POOL:
                raise RefusedError(Why.NO_SUCH_POOL)
            case Rotation(games) if games < 0 or len(form.stages) > 1 or form.rules != "doubles":
                raise RefusedError(Why.ROTATION)
            case Pools(rounds=rounds) | Rotation(rounds=rounds) if not 1 <= rounds <= LONGEST_GAME:
                raise RefusedError(Why.ROUNDS, LONGEST_GAME)
            case Playoff(size, race_to, best_of, _, flights):
                if size < 2 or flights < 1 or not 2 <= race_to <= LONGEST_RACE or best_of not in (1, 3, 5):
                    raise RefusedError(Why.PLAYOFF, LONGEST_RACE)


def check_event(event: Event) -> None:
    check_name(event.name, LONGEST_TITLE)
    if event.date:
        check_date(event.date)
    if not 1 <= event.boards <= MOST_BOARDS:
        raise RefusedError(Why.BOARDS, MOST_BOARDS)
    check_format(event.format)
    if len(event.entrants) > MOST_ENTRANTS:
        raise RefusedError(Why.TOO_MANY, MOST_ENTRANTS)
    players, names = set[str](), set[str]()
    for each in event.entrants:
        check_name(each.name, LONGEST_TITLE)
        if len(each.players) != event.format.team_size:
            raise RefusedError(
                Why.ENTERS_ALONE if event.format.team_size == 1 else Why.NEEDS_PARTNER, each.name
            )
        for player in each.players:
            if not player_key(player):
                raise RefusedError(Why.NO_SUCH_PLAYER)
            if player_key(player) in players:
                raise RefusedError(Why.ALREADY_IN, player.name)
            players.add(player_key(player))
        if folded(each.name) in names:
            raise RefusedError(Why.NAME_TAKEN, each.name)
        names.add(folded(each.name))


def fewest_entrants(form: Format) -> int:
    first = form.stages[0]
    return TABLE if form.rotating else SMALLEST_POOL * first.count if isinstance(first, Pools) else 2


def check_season(season: Season) -> None:
    check_name(season.name, LONGEST_TITLE)
    if season.best < 1 or not season.points or not all(0 <= each <= MOST_POINTS for each in season.points):
        raise RefusedError(Why.SEASON, MOST_POINTS)
