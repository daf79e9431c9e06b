"""The club's SQLite file: its tables, their migrations, and transactions for any thread or process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from game.storage.files import BadFileError, NewerFileError, StorageError, failure

APPLICATION = int.from_bytes(b"Crok")
PATIENCE = 10.0  # seconds to wait for another writer

# `user_version` counts those that a file has had. Append; never change one that has been released.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE state (revision INTEGER NOT NULL, rated_by TEXT NOT NULL)",
        "INSERT INTO state VALUES (0, '')",
        "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL)",
        "CREATE INDEX players_by_name ON players (folded)",
        "CREATE TABLE seasons (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
        """CREATE TABLE events (
            id TEXT PRIMARY KEY, date TEXT NOT NULL, season TEXT NOT NULL,
            summary TEXT NOT NULL, timer TEXT NOT NULL DEFAULT '{}', body TEXT NOT NULL)""",
        """CREATE TABLE entries (
            event TEXT NOT NULL REFERENCES events ON DELETE CASCADE, player TEXT NOT NULL, place INTEGER,
            PRIMARY KEY (event, player))""",
        "CREATE INDEX entries_by_player ON entries (player)",
        """CREATE TABLE cards (
            event TEXT NOT NULL REFERENCES events ON DELETE CASCADE, fixture TEXT NOT NULL,
            phone TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (event, fixture, phone))""",
        "CREATE TABLE entered_games (id TEXT PRIMARY KEY)",
        """CREATE TABLE results (
            id TEXT PRIMARY KEY, event TEXT NOT NULL, list TEXT NOT NULL, turn TEXT NOT NULL,
            body TEXT NOT NULL)""",
        "CREATE INDEX results_by_event ON results (event)",
        "CREATE INDEX results_in_turn ON results (list, turn)",
        """CREATE TABLE appearances (
            result TEXT NOT NULL REFERENCES results ON DELETE CASCADE, player TEXT NOT NULL,
            PRIMARY KEY (result, player)) WITHOUT ROWID""",
        "CREATE INDEX appearances_by_player ON appearances (player)",
        """CREATE TABLE ratings (
            list TEXT NOT NULL, turn TEXT NOT NULL, player TEXT NOT NULL,
            mu REAL NOT NULL, sigma REAL NOT NULL, games INTEGER NOT NULL, result TEXT NOT NULL,
            date TEXT NOT NULL, PRIMARY KEY (list, turn, player)) WITHOUT ROWID""",
        "CREATE INDEX ratings_by_player ON ratings (list, player, turn)",
        "CREATE TABLE outdated (list TEXT PRIMARY KEY, turn TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE replays (path BLOB PRIMARY KEY, stamp TEXT NOT NULL, game TEXT NOT NULL)",
        "CREATE INDEX replays_by_game ON replays (game)",
        """CREATE TABLE figures (
            player TEXT NOT NULL, game TEXT NOT NULL, started TEXT NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (player, game))""",
    ),
)


class Database:
    """Nothing is opened, or made, until it is first used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: list[sqlite3.Connection] = []

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view, which waits for no writer."""
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that it returns."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            changes = db.total_changes
            yield db
            if db.total_changes != changes:
                db.execute("UPDATE state SET revision = revision + 1")

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            db = self._take()
            try:
                with db:
                    db.execute(begin)
                    yield db
            finally:
                self._idle.append(db)
        except sqlite3.OperationalError as error:
            raise StorageError(f"cannot use {self.path}: {error}") from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise BadFileError(f"cannot use {self.path}: {error}. It has been left as it is") from error

    def _take(self) -> sqlite3.Connection:
        try:
            return self._idle.pop()
        except IndexError:
            self._prepare()
            return self._connect()

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, PATIENCE, isolation_level=None, check_same_thread=False)
        db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        return db

    def _prepare(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite does not wait its turn to change the journal's mode, so two first uses would collide.
            with FileLock(f"{self.path}.lock", PATIENCE), closing(self._connect()) as db:
                self._migrate(db)
        except OSError as error:
            raise failure("open", self.path, error) from error

    def _migrate(self, db: sqlite3.Connection) -> None:
        version, owner, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and owner != APPLICATION:
            raise BadFileError(f"cannot use {self.path}: it is another program's database")
        if version > len(MIGRATIONS):
            newer = f"a newer Crokinole (format {version}; this one reads up to {len(MIGRATIONS)})"
            raise NewerFileError(f"cannot use {self.path}: it is from {newer}")
        db.execute("PRAGMA journal_mode = WAL")
        if version < len(MIGRATIONS):
            with db:
                db.execute("BEGIN IMMEDIATE")
                for statement in (statement for step in MIGRATIONS[version:] for statement in step):
                    db.execute(statement)
                db.execute(f"PRAGMA application_id = {APPLICATION}")
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
