"""Entrants, results, standings, seasons and ratings as CSV. The first two can be imported again."""

from game.club.event import Event, Playoff, Surface
from game.club.names import PARTNERS
from game.club.places import places
from game.club.results import Discipline
from game.club.season import Season
from game.club.standings import standings
from game.storage.club import Club
from game.storage.club_import import RESULT_COLUMNS, SIDES
from game.storage.spreadsheet import to_csv
from game.wording.club import group_name

STANDING = ("rank", "name", "games", "points", "twenties", "won", "tied", "lost")

Cells = tuple[str | int, ...]


def entrants_csv(event: Event) -> bytes:
    rows: list[Cells] = []
    for seed, each in enumerate(event.entrants, 1):
        pair = (each.players[1].name, each.name) if len(each.players) > 1 else ("", "")
        rows.append((seed, each.players[0].name, *pair))
    return to_csv(("seed", "name", "partner", "team"), rows)


def results_csv(event: Event) -> bytes:
    """The whole draw, so that it also serves as a sheet to fill in."""
    rows: list[Cells] = []
    for game in event.fixtures:
        score: Cells = (*game.score.points, *game.score.twenties) if game.score else ("",) * 4
        place = game.stage + 1, group_name(event, game.stage, game.group), game.round, game.board
        forfeit, rated = "yes" * bool(game.score and game.score.walkover), "yes" if event.rated else "no"
        rows.append(
            (
                *event.names(game),
                *score,
                *place,
                forfeit,
                event.date,
                event.surface,
                rated,
                event.game_id(game),
            )
        )
    header = "stage", "pool", "round", "board", "forfeit", "date", "surface", "rated", "id"
    return to_csv((*RESULT_COLUMNS, *header), rows)


def standings_csv(event: Event) -> bytes:
    rows: list[tuple[str | int, ...]] = [
        (stage + 1, group_name(event, stage, group), *(getattr(row, column) for column in STANDING))
        for stage in range(len(event.draws))
        if not isinstance(event.format.stages[stage], Playoff)
        for group, table in enumerate(standings(event, stage))
        for row in table
    ]
    return to_csv(("stage", "pool", *STANDING), rows)


def places_csv(event: Event) -> bytes:
    return to_csv(("place", "name"), ((each.place, each.name) for each in places(event)))


OF_AN_EVENT = {
    "entrants": entrants_csv,
    "results": results_csv,
    "standings": standings_csv,
    "places": places_csv,
}


def season_csv(club: Club, season: Season) -> bytes:
    """With a column for each finished event, of the points that it gave."""
    events = [each for each in reversed(club.events()) if each.season == season.id and each.finished]
    rows: list[Cells] = []
    for row in club.season_table(season):
        won: dict[str, str | int] = {finish.event: finish.points for finish in row.finishes}
        rows.append((row.rank, row.name, row.points, *(won.get(each.id, "") for each in events)))
    return to_csv(("rank", "name", "points", *(f"{each.date} {each.name}" for each in events)), rows)


def ratings_csv(club: Club) -> bytes:
    club.ratings.catch_up()
    rows = (
        (surface, discipline, row.rank, row.name, row.rating.shown, row.rating.spread, row.rating.games)
        for surface in Surface
        for discipline in Discipline
        for row in club.ratings.table(surface, discipline).rows
    )
    return to_csv(("surface", "discipline", "rank", "name", "rating", "spread", "games"), rows)


def all_results_csv(club: Club) -> bytes:
    names, events = club.names(), {each.id: each.name for each in club.events()}
    rows: list[Cells] = []
    for result in club.results():
        sides: list[Cells] = [
            (
                PARTNERS.join(
                    names.get(who, f"Guest {letter.upper()}{seat}") for seat, who in enumerate(side, 1)
                ),
                *totals,
            )
            for letter, side, *totals in zip(
                SIDES, result.sides, result.points, result.twenties, strict=False
            )
        ]
        cells = [cell for side in sides + [("", "", "")] * (len(SIDES) - len(sides)) for cell in side]
        rated = "yes" if result.rated else "no"
        rows.append((result.date, events.get(result.event, ""), *cells, result.surface, rated, result.id))
    columns = (f"{side}{what}" for side in SIDES for what in ("", "_points", "_20s"))
    return to_csv(("date", "event", *columns, "surface", "rated", "id"), rows)
