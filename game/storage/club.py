"""The club's records: players, events, seasons and results. Any thread or process may use them at once.

A method that returns has put its change on the disk. One that raises has changed nothing: `RefusedError`,
whose text is then fit to show, or `StorageError`.
"""

import datetime
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from game.club.cards import MOST_CARDS, Card, Reading, read_cards
from game.club.changes import Advance, Change, Edit, SetScore, apply, renamed
from game.club.event import Event
from game.club.names import check_name, folded, tidy
from game.club.preview import Preview, preview
from game.club.refusal import RefusedError, Why
from game.club.results import Result, game_result
from game.club.scores import check_rounds, score_of
from game.club.season import Season, SeasonRow, added_up
from game.club.setup import check_event, check_season
from game.club.timer import Press, Timer
from game.model.game import GameRecord, Player
from game.storage import club_events, club_players, club_results
from game.storage.club_events import EventSummary
from game.storage.club_ratings import Ratings
from game.storage.club_results import text
from game.storage.database import Database
from game.wording.club import worded

FILE_NAME = "club.sqlite"


class Club:
    def __init__(self, root: Path) -> None:
        self.database = Database(root / FILE_NAME)
        self.ratings = Ratings(self.database)

    def close(self) -> None:
        self.ratings.close()
        self.database.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with worded(), self.database.reading() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with worded(), self.database.writing() as db:
            yield db

    def revision(self) -> int:
        """Grows with every change, whoever makes it. Cheap enough to ask for in each frame."""
        with self.reading() as db:
            return int(db.execute("SELECT revision FROM state").fetchone()[0])

    # Players

    def players(self) -> list[Player]:
        """The people, by name."""
        with self.reading() as db:
            return club_players.people(db)

    def names(self) -> dict[str, str]:
        """By the keys in results, with the computers."""
        with self.reading() as db:
            return dict(db.execute("SELECT id, name FROM players"))

    def player_named(self, name: str) -> Player:
        """The one of that name, in any capitals, or else a new one."""
        with self.writing() as db:
            player = club_players.Roster(db).player(name)
            club_players.introduce(db, [player])
        return player

    def rename_player(self, player: str, name: str, unique: bool = True) -> None:
        """In their events too. It makes a new player of an id that the club does not know."""
        name = tidy(name)
        with self.writing() as db:
            check_name(name)
            if unique and (holder := club_players.find(db, name)) and holder.id != player:
                raise RefusedError(Why.NAME_TAKEN, holder.name)
            club_players.introduce(db, [Player(name, id=player)])
            change = "UPDATE players SET name = ?, folded = ? WHERE id = ? AND name != ?"
            if db.execute(change, (name, folded(name), player, name)).rowcount:
                for (event,) in db.execute(
                    "SELECT event FROM entries WHERE player = ?", (player,)
                ).fetchall():
                    club_events.save(db, renamed(club_events.load(db, event), player, name))

    # Events

    def events(self) -> list[EventSummary]:
        """Newest first."""
        with self.reading() as db:
            return club_events.summaries(db)

    def event(self, event_id: str) -> Event:
        with self.reading() as db:
            return club_events.load(db, event_id)

    def new_event(self, details: Edit, *changes: Change) -> Event:
        """It needs a name. The date is today's unless it is given."""
        with self.writing() as db:
            event = apply(blank_event(), details, *changes)
            club_events.save(db, event)
        return event

    def add_event(self, event: Event) -> None:
        """Stores one that was run elsewhere, in place of any with its id."""
        with self.writing() as db:
            check_event(event)
            club_events.save(db, event)

    def delete_event(self, event_id: str) -> None:
        """With its results, so the ratings change."""
        with self.writing() as db:
            club_results.set_for_event(db, club_events.load(db, event_id), ())
            db.execute("DELETE FROM events WHERE id = ?", (event_id,))

    def preview(self, event_id: str, *changes: Change) -> Preview:
        with self.reading() as db:
            event = club_events.load(db, event_id)
            _check_disputes(db, event, changes)
            return preview(event, *changes)

    def apply(self, event_id: str, *changes: Change, revision: int | None = None) -> Event:
        """With the `revision` of the event that was previewed, it refuses if that has changed since."""
        with self.writing() as db:
            before = club_events.load(db, event_id)
            if revision not in (None, before.revision):
                raise RefusedError(Why.OUT_OF_DATE)
            _check_disputes(db, before, changes)
            event = apply(before, *changes)
            settled = [(event_id, each.fixture) for each in changes if isinstance(each, SetScore)]
            db.executemany("DELETE FROM cards WHERE event = ? AND fixture = ?", settled)
            if not event.draws:  # the rules may change now
                db.execute("DELETE FROM cards WHERE event = ?", (event_id,))
            club_events.save(db, event)
        return event

    def readings(self, event: Event) -> dict[str, Reading]:
        """By fixture, for each game that has cards. The organiser's `SetScore` settles a dispute."""
        with self.reading() as db:
            return club_events.readings(db, event)

    def hand_in(self, event_id: str, card: Card, board: int | None = None) -> Reading:
        """A phone's card so far. It enters the result if that is whole and undisputed, and there is none."""
        with self.writing() as db:
            event = club_events.load(db, event_id)
            game = event.fixture(card.fixture)
            if board not in (None, game.board):
                raise RefusedError(Why.NO_SUCH_GAME)
            check_rounds(event.rules_of(game), card.rounds, event.names(game))
            db.execute(
                "DELETE FROM cards WHERE (event, fixture, phone) = (?, ?, ?)", (event_id, game.id, card.phone)
            )
            if card.rounds:
                db.execute(
                    "INSERT INTO cards VALUES (?, ?, ?, ?)", (event_id, game.id, card.phone, text(card))
                )
            if len(cards := club_events.cards(db, event_id, game.id)) > MOST_CARDS:
                raise RefusedError(Why.TOO_MANY_CARDS, MOST_CARDS)
            reading = read_cards(event.rules_of(game), cards, game.score)
            if reading.score and not game.score:
                club_events.save(db, apply(event, SetScore(game.id, reading.score)))
        return reading

    def enter_played(self, event_id: str, fixture: str, game: GameRecord) -> bool:
        """Enters a finished game from its table: once ever, and never over a result. Says whether it did."""
        with self.writing() as db:
            event = club_events.load(db, event_id)
            if not (score := score_of(game)) or event.fixture(fixture).score:
                return False
            if entered := db.execute("INSERT OR IGNORE INTO entered_games VALUES (?)", (game.id,)).rowcount:
                club_events.save(db, apply(event, SetScore(fixture, score)))
        return bool(entered)

    def timer(self, event_id: str) -> Timer:
        with self.reading() as db:
            return _timer(db, event_id)

    def press_timer(self, event_id: str, press: Press, length: int | None = None) -> Timer:
        with self.writing() as db:
            timer = _timer(db, event_id).pressed(press, time.time(), length)
            db.execute("UPDATE events SET timer = ? WHERE id = ?", (text(timer), event_id))
        return timer

    # Seasons

    def seasons(self) -> list[Season]:
        """Newest first."""
        with self.reading() as db:
            rows = db.execute("SELECT body FROM seasons ORDER BY rowid DESC")
            return [json.decode(body, type=Season) for (body,) in rows]

    def save_season(self, season: Season) -> Season:
        """One with no id is new, and is given one."""
        season = replace(season, id=season.id or secrets.token_hex(6), name=tidy(season.name))
        with self.writing() as db:
            check_season(season)
            query = "INSERT INTO seasons VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body"
            db.execute(query, (season.id, text(season)))
        return season

    def delete_season(self, season_id: str) -> None:
        """Its events stay, in no season."""
        with self.writing() as db:
            for (event,) in db.execute("SELECT id FROM events WHERE season = ?", (season_id,)).fetchall():
                club_events.save(db, apply(club_events.load(db, event), Edit(season="")))
            db.execute("DELETE FROM seasons WHERE id = ?", (season_id,))

    def season_table(self, season: Season) -> tuple[SeasonRow, ...]:
        query = """SELECT event, player, name, place FROM events
            JOIN entries ON event = events.id JOIN players ON player = players.id
            WHERE season = ? AND place IS NOT NULL ORDER BY date, events.rowid"""
        with self.reading() as db:
            return added_up(season, db.execute(query, (season.id,)))

    # Results

    def record_games(self, games: Iterable[GameRecord]) -> int:
        """Counts those that are over and new to the club, and says how many they were."""
        finished = [(game, result) for game in games if (result := game_result(game))]
        added = 0
        with self.writing() as db:
            for game, result in finished:
                if not db.execute("SELECT 1 FROM entered_games WHERE id = ?", (game.id,)).fetchone():
                    club_players.introduce(db, game.setup.players)
                    added += club_results.add(db, result)
        return added

    def record_game(self, game: GameRecord) -> bool:
        return bool(self.record_games([game]))

    def results(self, player: str | None = None) -> list[Result]:
        """Oldest first."""
        with self.reading() as db:
            return club_results.everything(db) if player is None else club_results.of_player(db, player)


def blank_event() -> Event:
    return Event(secrets.token_hex(6), "", datetime.date.today().isoformat())


def _timer(db: Connection, event_id: str) -> Timer:
    if not (row := db.execute("SELECT timer FROM events WHERE id = ?", (event_id,)).fetchone()):
        raise RefusedError(Why.NO_SUCH_EVENT)
    return json.decode(row[0], type=Timer)


def _check_disputes(db: Connection, event: Event, changes: Iterable[Change]) -> None:
    if any(isinstance(change, Advance) for change in changes):
        for fixture, reading in club_events.readings(db, event).items():
            if reading.disputed:
                raise RefusedError(Why.DISPUTED, *event.names(event.fixture(fixture)))
