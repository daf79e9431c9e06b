"""An event's rows. It is stored whole, and what other pages need of it is written out beside it."""

from itertools import groupby
from sqlite3 import Connection

from msgspec import Struct, ValidationError, json

from game.club.cards import Card, Reading, read_cards
from game.club.event import Event, Format, Surface, player_key
from game.club.refusal import RefusedError, Why
from game.club.results import event_results
from game.club.season import placings
from game.storage import club_players, club_results
from game.storage.club_results import text
from game.storage.files import BadFileError


class EventSummary(Struct, frozen=True):
    id: str
    name: str
    date: str
    season: str
    format: Format
    surface: Surface
    entrants: int
    stage: int  # -1 before the draw
    played: int
    games: int  # drawn so far
    finished: bool


def load(db: Connection, event_id: str) -> Event:
    if not (row := db.execute("SELECT body FROM events WHERE id = ?", (event_id,)).fetchone()):
        raise RefusedError(Why.NO_SUCH_EVENT)
    try:
        return json.decode(row[0], type=Event)
    except ValidationError as error:
        raise BadFileError(f"the club's record of that event is damaged: {error}") from error


def save(db: Connection, event: Event) -> None:
    games = len(event.fixtures)
    summary = EventSummary(
        *(event.id, event.name, event.date, event.season, event.format, event.surface, len(event.entrants)),
        *(event.stage, games - len(event.to_play), games, event.finished),
    )
    db.execute(
        """INSERT INTO events (id, date, season, summary, body) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
        date = excluded.date, season = excluded.season, summary = excluded.summary, body = excluded.body""",
        (event.id, event.date, event.season, text(summary), text(event)),
    )
    players = [player for each in event.entrants for player in each.players]
    club_players.introduce(db, players)
    place = {player: place for _, player, _, place in placings(event)}
    db.execute("DELETE FROM entries WHERE event = ?", (event.id,))
    entries = [(event.id, key, place.get(key)) for key in map(player_key, players)]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
    club_results.set_for_event(db, event, event_results(event))


def summaries(db: Connection) -> list[EventSummary]:
    rows = db.execute("SELECT summary FROM events ORDER BY date DESC, rowid DESC")
    return [json.decode(summary, type=EventSummary) for (summary,) in rows]


def cards(db: Connection, event_id: str, fixture: str | None = None) -> list[Card]:
    query = (
        "SELECT body FROM cards WHERE event = ? AND fixture = coalesce(?, fixture) ORDER BY fixture, rowid"
    )
    return [json.decode(body, type=Card) for (body,) in db.execute(query, (event_id, fixture))]


def readings(db: Connection, event: Event) -> dict[str, Reading]:
    games = {game.id: game for game in event.fixtures}
    return {
        fixture: read_cards(event.rules_of(game), list(own), game.score)
        for fixture, own in groupby(cards(db, event.id), lambda card: card.fixture)
        if (game := games.get(fixture))
    }
