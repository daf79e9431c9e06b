"""Writes a guest's games straight into its library, so that joining a table displaces no game in progress."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.model.game import GameRecord
from game.net.invite import digest
from game.storage.files import StorageError
from game.storage.gamefile import SUFFIX, read_header, write_game
from game.storage.library import Library, file_stem
from game.storage.packed import Packed
from game.wording.notices import Notice, NoticeKind


class Album:
    def __init__(
        self, library: Library, token: str, writer: Executor, notify: Callable[[Notice], object]
    ) -> None:
        self._library, self._token, self._writer, self._notify = library, token, writer, notify
        self._unwritten: dict[str, GameRecord] = {}
        self._stars: dict[str, tuple[int, ...]] = {}
        self._packed = Packed()
        self._failing = False

    def path(self, game: GameRecord) -> Path:
        """The same each time, and one that a host cannot choose."""
        return self._library.folder / f"{file_stem(game.setup)}-{digest(self._token + game.id)[:8]}{SUFFIX}"

    def keep(self, game: GameRecord) -> None:
        if game.turns or game.conceded or self.path(game).exists():
            self._unwritten[game.id] = game
            self.flush()

    def restar(self, game: GameRecord, starred: tuple[int, ...]) -> None:
        self._stars[game.id] = starred
        self.keep(game)

    def flush(self) -> None:
        with suppress(RuntimeError):  # the visit is over
            self._writer.submit(self._catch_up)

    def _catch_up(self) -> None:
        for key in list(self._unwritten):
            game = self._unwritten.pop(key)
            try:
                self._write(game)
                self._failing = False
            except StorageError as error:
                self._unwritten.setdefault(key, game)
                if not self._failing:
                    self._notify(Notice(NoticeKind.NOT_SAVING, self.path(game), (error,)))
                self._failing = True

    def _write(self, game: GameRecord) -> None:
        path, stars = self.path(game), self._stars.pop(game.id, None)
        if stars is None:
            with suppress(StorageError):
                stars = read_header(path).starred
        self._packed.update(game.turns)
        game = replace(game, starred=tuple(star for star in stars or () if star < len(game.turns)))
        write_game(path, game, self._packed.blocks(game.turns))
