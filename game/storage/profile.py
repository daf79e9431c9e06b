"""Everything stored for the person at this machine."""

import secrets
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from game.model.game import Concession, Control, Ending, GameRecord
from game.rules.match import brought_home, standing
from game.storage.autosave import Autosave
from game.storage.document import Document
from game.storage.files import StorageError
from game.storage.gamefile import read_game, write_game
from game.storage.identity import Identity
from game.storage.library import Entry, Library
from game.storage.practice import PracticeProgress
from game.storage.progress import Outcome, Progress, ladder_name
from game.storage.settings import Settings
from game.wording.notices import Notice, NoticeKind

PERSON = 0  # on the ladder, the person is always the first player


class Profile:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[str] = deque()  # for the player; any thread may append. Storage's are `Notice`s
        self.settings = Document(home / "settings.json", Settings, self.notices.append)
        self.progress = Document(home / "progress.json", Progress, self.notices.append)
        self.practice = Document(home / "practice.json", PracticeProgress, self.notices.append)
        self._identity = Document(home / "identity.json", Identity, self.notices.append)
        self.control_for_now: Control | None = None  # in place of the setting, and never stored
        self.library = Library(home)
        self.autosave = Autosave(home, self.library, self.notices.append, self._make_way)
        if game := self.autosave.game:  # a crash may have come between the writing of game and ladder
            self._count(game)
            if (settled := self._settled(game)) is not game:
                self.save(settled)

    @property
    def control(self) -> Control:
        return self.control_for_now or self.settings.value.control

    def choose_control(self, control: Control) -> None:
        self.control_for_now = None
        self.settings.set(control=control)

    @property
    def player_id(self) -> str:
        """For `Player.id`. It is drawn at random when it is first asked for, and then kept."""
        if not self._identity.value.id:
            drawn = Identity(secrets.token_hex(16))
            self._identity.update(lambda stored: stored if stored.id else drawn)
        return self._identity.value.id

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
        with self._reporting(path):
            if path == self.autosave.path:
                self.save(game)
            elif path.exists():  # another copy may have taken it up, and this must not bring it back
                write_game(path, game)

    def at_stake(self, path: Path | None = None) -> GameRecord | None:
        """The ladder game, if any, that becomes a loss when it is deleted or another takes its place.

        That is an unfinished one of this person's, after its first round. With no path, the game in progress.
        """
        try:
            game = self.autosave.game if path is None or path == self.autosave.path else read_game(path)
        except StorageError:
            return None
        if not (game and game.setup.ladder) or self.progress.value.result_of(game):
            return None
        score, owner = standing(game), game.setup.players[PERSON].id
        return game if score.rounds and not score.over and (not owner or owner == self.player_id) else None

    def delete(self, path: Path) -> None:
        if game := self.at_stake(path):
            self._count(replace(game, conceded=Concession(PERSON)))
        with self._reporting(path):
            if path == self.autosave.path:
                self.autosave.discard()
            else:
                self.library.delete(path)

    @contextmanager
    def _reporting(self, path: Path) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.notices.append(Notice(NoticeKind.FAILED, path, (error,)))

    def close(self) -> None:
        self.autosave.close()
        for document in (self.settings, self.progress, self.practice, self._identity):
            document.close()

    def _make_way(self, newcomer: GameRecord) -> GameRecord:
        if (game := self.at_stake()) and ladder_name(game) != ladder_name(newcomer):
            self.save(replace(game, conceded=Concession(PERSON)))
        return self._settled(newcomer)

    def _settled(self, game: GameRecord) -> GameRecord:
        """As it can go on here. A copy of a ladder game that was given up is over too."""
        game = brought_home(game)
        counted = self.progress.value.result_of(game) if game.setup.ladder else None
        if not counted or counted.ending is Ending.PLAYED_OUT or standing(game).over:
            return game
        loser = PERSON if counted.outcome is Outcome.LOST else PERSON + 1
        return replace(game, conceded=Concession(loser, counted.ending))

    def _count(self, game: GameRecord) -> None:
        if game.setup.ladder and self.progress.value.with_result(game) is not self.progress.value:
            self.progress.update(lambda progress: progress.with_result(game))
