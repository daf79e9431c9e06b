"""Everything stored for the person at this machine."""

from collections import deque
from concurrent.futures import Future
from pathlib import Path

from game.model.game import GameRecord
from game.storage.autosave import Autosave
from game.storage.document import Document
from game.storage.library import Library
from game.storage.progress import Progress
from game.storage.settings import Settings


class Profile:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()  # for the player to read; any thread may append
        self.settings = Document(home / "settings.json", Settings, self.notices.append)
        self.progress = Document(home / "progress.json", Progress, self.notices.append)
        self.library = Library(home)
        self.autosave = Autosave(home, self.library, self.notices.append)
        if self.autosave.game:  # a crash may have come between the last flick and its result
            self._count(self.autosave.game)

    def save(self, game: GameRecord) -> Future[None]:
        saved = self.autosave.save(game)
        self._count(game)
        return saved

    def close(self) -> None:
        self.autosave.close()

    def _count(self, game: GameRecord) -> None:
        if game.setup.ladder and self.progress.value.with_result(game) is not self.progress.value:
            self.progress.update(lambda progress: progress.with_result(game))
