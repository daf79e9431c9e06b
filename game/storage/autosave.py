"""Keeps the game in progress on disk."""

import contextlib
import itertools
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from game.model.game import GameRecord, Turn
from game.storage.files import BadFileError, StorageError, failure, move, set_aside
from game.storage.gamefile import SUFFIX, pack_turn, read_game, read_header, write_game
from game.storage.library import Library


class Autosave:
    """Owns `current.crokinole`, or a numbered file if another copy of the game holds that one.

    Writing happens on one background thread, in order. Trouble goes to `notify`, and play goes on.
    """

    def __init__(self, home: Path, library: Library, notify: Callable[[str], None]) -> None:
        self._home, self._library, self._notify = home, library, notify
        self._writer = ThreadPoolExecutor(1)
        self._packed: list[tuple[Turn, bytes]] = []
        self._lock: BaseFileLock | None = None
        self._occupied = False  # the file holds another game, which must be moved before the next write
        self._failing = False
        self.path = home / f"current{SUFFIX}"
        self.game: GameRecord | None = None
        try:
            self._claim()
            self._collect_orphans()
        except StorageError as error:
            self._report(error)
        self._load()

    def begin(self, game: GameRecord) -> Future[None]:
        """Files the game in progress with the replays, and saves this one in its place."""
        self._retry()
        self.game = game
        return self._writer.submit(self._write, game, is_new=True)

    def save(self, game: GameRecord) -> Future[None]:
        self.game = game
        return self._writer.submit(self._write, game, is_new=False)

    def resume(self, path: Path) -> GameRecord:
        """Makes a game from the library the game in progress."""
        self._retry()
        self.flush()
        if path == self.path and self.game:
            return self.game
        game = read_game(path)
        self._claim()
        self._file_away(self.path)
        self.game = None
        move(path, self.path)
        self.game, self._occupied = game, False
        return game

    def discard(self) -> None:
        self.flush()
        self._library.delete(self.path)
        self.game = None

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        self._retry()
        self._writer.shutdown()
        if self._lock:
            if self.path.stem != "current":
                with contextlib.suppress(StorageError):  # the next start collects it
                    self._file_away(self.path)
            self._lock.release()

    def _retry(self) -> None:
        """Before the game is let go, in case the disk has recovered since a save failed."""
        if self._failing and self.game:
            self.save(self.game)

    def _claim(self) -> None:
        if self._lock:
            return
        for stem in itertools.chain(["current"], (f"current-{number}" for number in itertools.count(2))):
            path = self._home / f"{stem}{SUFFIX}"
            if lock := _try_lock(path):
                self._lock, self.path = lock, path
                break
        for draft in self._home.glob(f".{self.path.name}.*.draft"):
            self._library.delete(draft)

    def _collect_orphans(self) -> None:
        """Files the games of second copies that did not close properly."""
        for path in self._home.glob(f"current-*{SUFFIX}"):
            if path != self.path and (lock := _try_lock(path)):
                try:
                    self._file_away(path)
                finally:
                    lock.release()

    def _load(self) -> None:
        try:
            if self.path.is_file():
                self.game = read_game(self.path)
        except (StorageError, OSError) as error:
            self._occupied = True
            try:
                self._notify(f"{error}. It is kept as {set_aside(self.path)}")
            except StorageError:
                self._notify(str(error))

    def _file_away(self, path: Path) -> None:
        if not path.exists():
            return
        try:
            header = read_header(path)
        except BadFileError as error:
            self._notify(f"{error}. It is kept as {set_aside(path)}")
            return
        if header.shots or header.setup.opening or header.over:
            self._library.add(path, header.setup)
        else:
            self._library.delete(path)

    def _write(self, game: GameRecord, is_new: bool) -> None:
        self._occupied |= is_new or not self._lock
        try:
            self._claim()
            if self._occupied:
                self._file_away(self.path)
                self._occupied = False
            write_game(self.path, game, self._blocks(game))
            self._failing = False
        except OSError as error:
            self._report(failure("write", self.path, error))
        except StorageError as error:
            self._report(error)

    def _blocks(self, game: GameRecord) -> list[bytes]:
        """Only turns that are new since the last save are compressed."""
        known = {id(turn): block for turn, block in self._packed}
        self._packed = [(turn, known.get(id(turn)) or pack_turn(turn)) for turn in game.turns]
        return [block for _, block in self._packed]

    def _report(self, error: StorageError) -> None:
        if not self._failing:
            self._notify(f"The game is not being saved, but you can play on: {error}")
        self._failing = True


def _try_lock(path: Path) -> BaseFileLock | None:
    lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        return None
    except OSError as error:
        raise failure("write to", path.parent, error) from error
    return lock
