"""Everything stored for the person at this machine."""

import secrets
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from game.model.game import GameRecord
from game.storage.autosave import Autosave
from game.storage.document import Document
from game.storage.files import StorageError
from game.storage.gamefile import write_game
from game.storage.identity import Identity
from game.storage.library import Entry, Library
from game.storage.practice import PracticeProgress
from game.storage.progress import Progress
from game.storage.settings import Settings


class Profile:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()  # for the player to read; any thread may append
        self.settings = Document(home / "settings.json", Settings, self.notices.append)
        self.progress = Document(home / "progress.json", Progress, self.notices.append)
        self.practice = Document(home / "practice.json", PracticeProgress, self.notices.append)
        self.library = Library(home)
        self.autosave = Autosave(home, self.library, self.notices.append)
        if self.autosave.game:  # a crash may have come between the last flick and its result
            self._count(self.autosave.game)

    @cached_property
    def player_id(self) -> str:
        """For `Player.id`. It is drawn at random when it is first asked for, and then kept."""
        identity = Document(self.home / "identity.json", Identity, self.notices.append)
        if not identity.value.id:
            drawn = Identity(secrets.token_hex(16))
            identity.update(lambda stored: stored if stored.id else drawn)
        return identity.value.id

    def save(self, game: GameRecord) -> Future[None]:
        saved = self.autosave.save(game)
        self._count(game)
        return saved

    def games(self) -> list[Entry]:
        """The library, and the game in progress."""
        self.autosave.flush()
        return self.library.entries(
            also=[self.autosave.path] if self.autosave.game and self.autosave.path.exists() else []
        )

    def restar(self, path: Path, game: GameRecord, starred: tuple[int, ...]) -> None:
        game = replace(game, starred=starred)
        with self._reporting():
            if path == self.autosave.path:
                self.save(game)
            elif path.exists():  # another copy may have taken it up, and this must not bring it back
                write_game(path, game)

    def delete(self, path: Path) -> None:
        with self._reporting():
            if path == self.autosave.path:
                self.autosave.discard()
            else:
                self.library.delete(path)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.notices.append(str(error))

    def close(self) -> None:
        self.autosave.close()

    def _count(self, game: GameRecord) -> None:
        if game.setup.ladder and self.progress.value.with_result(game) is not self.progress.value:
            self.progress.update(lambda progress: progress.with_result(game))
