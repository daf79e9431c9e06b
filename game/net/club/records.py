"""The organiser's view of the club: its events, players, ratings and seasons."""

from msgspec import Struct

from game.club.event import Format, Stage, Surface
from game.club.results import Discipline
from game.club.season import Season, SeasonRow
from game.model.errors import CrokinoleError
from game.model.game import LADDER
from game.net.club.office import Details, Named, details_of
from game.net.club.shown import Line, Ranking
from game.players.characters import CAST, CHARACTERS
from game.storage.club import Club, blank_event
from game.storage.club_events import EventSummary
from game.wording import club as club_words
from game.wording import club_pages as words


class MissingError(CrokinoleError):
    """What an address names is not there."""


class EventLine(Struct, frozen=True):
    id: str
    name: str
    date: str
    summary: str
    progress: str
    finished: bool


class Choices(Struct, frozen=True):
    """What the organiser's forms offer. Each table gives a value's label."""

    players: tuple[Named, ...]
    computers: dict[str, str]
    seasons: tuple[Named, ...]
    formats: dict[str, Format]
    rules: dict[str, str]
    ties: dict[str, str]
    surfaces: dict[str, str]
    leaving: dict[str, str]
    rating_lists: dict[str, str]
    new_season: Season
    new_event: Details
    stages: dict[str, Stage]  # each kind, as it starts


class RatingsPage(Struct, frozen=True):
    ranking: Ranking
    note: str
    players: tuple[Named, ...]  # all the people, rated or not
    lists: dict[str, str]


class SeasonPage(Struct, frozen=True):
    season: Season
    terms: str
    ranking: Ranking
    events: tuple[EventLine, ...]


def event_lines(club: Club) -> tuple[EventLine, ...]:
    return tuple(map(_event_line, club.events()))


def _event_line(event: EventSummary) -> EventLine:
    summary = f"{club_words.counted(event.entrants, 'entrant')} · {club_words.format_text(event.format)}"
    progress = words.progress(event.stage, event.played, event.games, event.finished)
    return EventLine(event.id, event.name, event.date, summary, progress, event.finished)


def choices(club: Club) -> Choices:
    computers = (*(CHARACTERS[level] for level in LADDER), *CAST)
    return Choices(
        _people(club),
        {each.key: words.computer(each.name, each.rating) for each in computers},
        tuple(Named(each.id, each.name) for each in club.seasons()),
        club_words.FORMATS,
        words.KINDS,
        {ties.value: label for ties, label in club_words.TIES.items()},
        {surface.value: label for surface, label in club_words.SURFACES.items()},
        {leaving.value: label for leaving, label in club_words.LEAVING.items()},
        words.RATING_LISTS,
        Season("", ""),
        details_of(blank_event()),
        words.STAGES,
    )


def _people(club: Club) -> tuple[Named, ...]:
    return tuple(Named(player.id, player.name) for player in club.players())


def ratings_page(club: Club, surface: Surface, discipline: Discipline) -> RatingsPage:
    rated = club.ratings.table(surface, discipline)
    lines = tuple(
        Line(
            row.player,
            str(row.rank),
            row.name,
            tuple(map(str, (row.rating.shown, row.rating.spread, row.rating.games))),
            words.PROVISIONAL * row.rating.provisional,
        )
        for row in rated.rows
    )
    ranking = Ranking(words.rating_list(surface, discipline), words.RATING_HEADINGS, lines)
    note = words.rating_again(rated.pending) if rated.pending else ""
    return RatingsPage(ranking, note, _people(club), words.RATING_LISTS)


def season(club: Club, season_id: str) -> Season:
    if found := next((each for each in club.seasons() if each.id == season_id), None):
        return found
    raise MissingError(words.NO_SUCH_SEASON)


def season_page(club: Club, season: Season) -> SeasonPage:
    """A player's points come best first, so that the table stays narrow however many events there are."""
    events = tuple(_event_line(each) for each in club.events() if each.season == season.id)
    rows = club.season_table(season)
    width = min(season.best + 1, max((len(row.finishes) for row in rows), default=0))
    headings = *words.SEASON_HEADINGS, *(words.best(best) for best in range(1, width + 1))
    ranking = Ranking(season.name, headings, tuple(_season_line(row, width) for row in rows))
    return SeasonPage(season, words.season_terms(season, len(events)), ranking, events)


def _season_line(row: SeasonRow, width: int) -> Line:
    best = sorted(row.finishes, key=lambda each: (not each.counts, -each.points))[:width]
    totals = str(row.points), str(len(row.finishes))
    figures = *totals, *(str(each.points) for each in best), *[""] * (width - len(best))
    struck = tuple(index for index, each in enumerate(best, len(totals)) if not each.counts)
    return Line(row.player, str(row.rank), row.name, figures, struck=struck)
