"""Keeps the game in progress on disk."""

import contextlib
import glob
import itertools
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from game.model.game import GameRecord
from game.storage.files import (
    BadFileError,
    StorageError,
    TooLargeError,
    failure,
    file_in_the_way,
    followed,
    move,
    set_aside,
)
from game.storage.gamefile import SUFFIX, read_game, read_header, write_game
from game.storage.library import Library
from game.storage.packed import Packed
from game.wording.notices import Notice, NoticeKind


@dataclass
class _Unsaved:
    game: GameRecord
    is_new: bool = False  # the file holds the game before it, which must be moved first
    source: Path | None = None  # its place in the library, if it was taken up from there


class Autosave:
    """Owns `current.crokinole`, or a numbered file if another copy of the game holds that one.

    Writing happens on one background thread, in order. Trouble goes to `notify`, play goes on, and every game
    that the disk missed is written when it recovers. `make_way` is shown each game that is about to displace
    the one in progress, and gives it back as it should be played.
    """

    def __init__(
        self,
        home: Path,
        library: Library,
        notify: Callable[[Notice], None],
        make_way: Callable[[GameRecord], GameRecord] = lambda game: game,
    ) -> None:
        self._home, self._library, self._notify, self._make_way = home, library, notify, make_way
        self._writer = ThreadPoolExecutor(1)
        self._packed = Packed()
        self._unsaved: list[_Unsaved] = []
        self._lock: BaseFileLock | None = None
        self._occupied = False  # by a file that is not ours, which must be moved before the next write
        self._failing = False
        self.path = home / f"current{SUFFIX}"
        self.game: GameRecord | None = None
        try:
            self._claim()
            self._collect_orphans()
        except StorageError as error:
            self._report(error)
        self._load()
        self._loaded = self.game

    def begin(self, game: GameRecord) -> Future[None]:
        """Files the game in progress with the replays, and saves this one in its place."""
        self._make_way(game)
        return self._submit(_Unsaved(game, is_new=True))

    def save(self, game: GameRecord) -> Future[None]:
        return self._submit(_Unsaved(game))

    def resume(self, path: Path) -> GameRecord:
        """Makes a game from the library the game in progress."""
        self._writer.submit(self._catch_up).result()
        if path == self.path and self.game:
            return self.game
        game = self._make_way(read_game(path))
        self._submit(_Unsaved(game, is_new=True, source=path)).result()
        return game

    def discard(self) -> None:
        self.flush()
        missed = self._unsaved[-1] if self._unsaved else None
        if missed and missed.source:
            self._library.delete(missed.source)
        if not (missed and missed.is_new):
            self._library.delete(followed(self.path))
        self.game, self._unsaved = None, self._unsaved[:-1]

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        self._writer.shutdown()
        self._catch_up()
        if self._lock:
            if self.path.stem != "current":
                with contextlib.suppress(StorageError):  # the next start collects it
                    self._file_away(self.path)
            self._lock.release()

    def _claim(self) -> None:
        if self._lock:
            return
        if file := file_in_the_way(self._home):
            raise StorageError(
                f"the data folder cannot be made, because {file} is a file. "
                "Move that file, or set CROKINOLE_HOME to a folder"
            )
        for stem in itertools.chain(["current"], (f"current-{number}" for number in itertools.count(2))):
            path = self._home / f"{stem}{SUFFIX}"
            if lock := _try_lock(path):
                self._lock, self.path = lock, path
                break
        target = followed(self.path)
        for draft in target.parent.glob(f".{glob.escape(target.name)}.*.draft"):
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
            if os.path.isfile(self.path):  # noqa: PTH113 - `Path.is_file` raises in a folder that is barred
                self.game = read_game(self.path)
        except StorageError as error:
            self._occupied = True
            try:
                self._set_aside(self.path, error)
            except StorageError:
                self._notify(Notice(NoticeKind.FAILED, self.path, (error,)))

    def _set_aside(self, path: Path, error: StorageError) -> None:
        self._notify(Notice(NoticeKind.SET_ASIDE, path, (error,), set_aside(path)))

    def _file_away(self, path: Path) -> None:
        """A link stays, ready for the next game."""
        if not path.exists():
            return
        try:
            header = read_header(path)
        except BadFileError as error:
            self._set_aside(path, error)
            return
        if header.shots or header.setup.opening or header.over:
            self._library.add(followed(path), header.setup)
        else:
            self._library.delete(followed(path))

    def _submit(self, unsaved: _Unsaved) -> Future[None]:
        self.game = unsaved.game
        return self._writer.submit(self._queue, unsaved)

    def _queue(self, unsaved: _Unsaved) -> None:
        if self._unsaved and not unsaved.is_new:
            self._unsaved[-1].game = unsaved.game
        else:
            self._unsaved.append(unsaved)
        self._catch_up()

    def _catch_up(self) -> None:
        try:
            while self._unsaved:
                try:
                    self._write(self._unsaved[0])
                except TooLargeError as error:  # no later try would do better
                    self._report(error)
                del self._unsaved[0]
        except OSError as error:
            self._report(failure("write", self.path, error))
        except StorageError as error:
            self._report(error)

    def _write(self, unsaved: _Unsaved) -> None:
        if not self._lock:
            self._claim()
            self._occupied = not self._holds(self._loaded)  # another copy may have used it since
        if self._occupied or unsaved.is_new:
            self._file_away(self.path)
            self._occupied = unsaved.is_new = False
        if unsaved.source and unsaved.source.exists():
            move(unsaved.source, followed(self.path))
        unsaved.source = None
        self._packed.update(unsaved.game.turns)
        write_game(self.path, unsaved.game, self._packed.blocks(unsaved.game.turns))
        self._failing = False

    def _holds(self, game: GameRecord | None) -> bool:
        try:
            return read_game(self.path) == game
        except StorageError:
            return False

    def _report(self, error: StorageError) -> None:
        if not self._failing:
            self._notify(Notice(NoticeKind.NOT_SAVING, self.path, (error,)))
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
