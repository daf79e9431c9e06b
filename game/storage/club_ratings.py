"""Ratings, kept as a cache of what the results give, and worked out again from the first that changed."""

import contextlib
import threading
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import astuple

from game.club.event import Surface
from game.club.ratings import Rating, method, rate
from game.club.results import Discipline
from game.storage import club_results
from game.storage.club_results import LAST
from game.storage.database import Database
from game.storage.files import StorageError

AT_ONCE = 1000  # results: a reader waits for up to this many, and leaves more to a thread
RATING = "mu, sigma, games, result, date"


class RatedPlayer(Struct, frozen=True):
    rank: int
    player: str
    name: str
    rating: Rating


class RatingList(Struct, frozen=True):
    rows: tuple[RatedPlayer, ...]  # best first
    pending: int = 0  # results still being rated again. Until then, these are the earlier figures


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread: threading.Thread | None = None
        self._starting, self._closing = threading.Lock(), threading.Event()

    def table(self, surface: Surface, discipline: Discipline) -> RatingList:
        name = club_results.list_name(surface, discipline)
        self._refresh(name)
        with self._database.reading() as db:
            players = db.execute("SELECT id, name FROM players ORDER BY folded").fetchall()
            rated = [(who, called, last) for who, called in players if (last := _before(db, name, who, LAST))]
            pending = _pending(db, name)
        rated.sort(key=lambda each: -each[2].mu)
        return RatingList(tuple(RatedPlayer(rank, *each) for rank, each in enumerate(rated, 1)), pending)

    def history(self, player: str, surface: Surface, discipline: Discipline) -> list[Rating]:
        """After each of their rated games, oldest first."""
        name = club_results.list_name(surface, discipline)
        self._refresh(name)
        query = f"SELECT {RATING} FROM ratings INDEXED BY ratings_by_player WHERE list = ? AND player = ?"
        with self._database.reading() as db:
            return [Rating(*row) for row in db.execute(f"{query} ORDER BY turn", (name, player))]

    def catch_up(self) -> None:
        """Returns when every list is up to date, however long that takes."""
        self._check_method()
        while not self._closing.is_set():
            with self._database.reading() as db:
                outdated = db.execute("SELECT list FROM outdated").fetchone()
            if not outdated:
                return
            self._step(outdated[0])

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _refresh(self, name: str) -> None:
        self._check_method()
        with self._database.reading() as db:
            pending = _pending(db, name)
        if pending <= AT_ONCE:
            self._step(name)
            return
        with self._starting:
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._in_background, name="ratings", daemon=True)
                self._thread.start()

    def _in_background(self) -> None:
        with contextlib.suppress(StorageError):  # the next reader meets it too, and can say so
            self.catch_up()

    def _check_method(self) -> None:
        with self._database.reading() as db:
            if db.execute("SELECT rated_by FROM state").fetchone()[0] == method():
                return
        with self._database.writing() as db:
            db.execute("UPDATE state SET rated_by = ?", (method(),))
            db.execute("INSERT OR REPLACE INTO outdated SELECT DISTINCT list, '' FROM ratings")

    def _step(self, name: str) -> None:
        """Rates with no lock held, so that no score waits, and keeps the work if it still applies."""
        with self._database.reading() as db:
            if not (work := _next_work(db, name)):
                return
            start, batch, held = work
        rows, now = [], {who: rating for who, rating in held.items() if rating}
        for turn, body in batch[:AT_ONCE]:
            rated = rate(now, club_results.decode(body))
            now |= rated
            rows += [(name, turn, who, *astuple(rating)) for who, rating in rated.items()]
        end = batch[AT_ONCE][0] if len(batch) > AT_ONCE else LAST
        with self._database.writing() as db:
            if _next_work(db, name) != work:
                return
            db.execute("DELETE FROM ratings WHERE list = ? AND turn >= ? AND turn < ?", (name, start, end))
            db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            db.execute("UPDATE outdated SET turn = ? WHERE list = ?", (end, name))
            db.execute("DELETE FROM outdated WHERE turn = ?", (LAST,))


def _next_work(
    db: Connection, name: str
) -> tuple[str, list[tuple[str, str]], dict[str, Rating | None]] | None:
    """Where a list is wrong from, the next results with one to spare, and their players' ratings there."""
    if not (mark := db.execute("SELECT turn FROM outdated WHERE list = ?", (name,)).fetchone()):
        return None
    query = "SELECT turn, body FROM results WHERE list = ? AND turn >= ? ORDER BY turn LIMIT ?"
    batch = db.execute(query, (name, mark[0], AT_ONCE + 1)).fetchall()
    players = {who for _, body in batch for side in club_results.decode(body).sides for who in side}
    return mark[0], batch, {who: _before(db, name, who, mark[0]) for who in players}


def _before(db: Connection, name: str, player: str, turn: str) -> Rating | None:
    query = f"""SELECT {RATING} FROM ratings INDEXED BY ratings_by_player
        WHERE list = ? AND player = ? AND turn < ? ORDER BY turn DESC LIMIT 1"""
    row = db.execute(query, (name, player, turn)).fetchone()
    return Rating(*row) if row else None


def _pending(db: Connection, name: str) -> int:
    query = """SELECT count(*) FROM results
        WHERE list = :list AND turn >= (SELECT turn FROM outdated WHERE list = :list)"""
    return int(db.execute(query, {"list": name}).fetchone()[0])
