"""Everything stored for one person at this machine."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.model.game import Concession, Control, Ending, GameRecord
from game.rules.match import brought_home, standing
from game.storage.autosave import Autosave
from game.storage.document import Document
from game.storage.files import StorageError
from game.storage.gamefile import read_game, write_game
from game.storage.identity import Identity, drawn
from game.storage.library import Entry, Library
from game.storage.practice import PracticeProgress
from game.storage.progress import Outcome, Progress, ladder_name
from game.storage.settings import Settings
from game.tour.career import Career
from game.tour.contests import PREFIX
from game.wording.notices import Notice, NoticeKind
from game.wording.profiles import called

PERSON = 0  # on the ladder, the person is always the first player

T = TypeVar("T", bound=Struct)


class Profile:
    def __init__(self, home: Path, root: Path | None = None, notices: deque[str] | None = None) -> None:
        self.home = home  # this profile's own folder
        self.root = root or home  # the data folder, for what every profile shares
        # For the player; any thread may append. Storage's are `Notice`s.
        self.notices = deque[str]() if notices is None else notices
        self._documents: dict[str, Document[Any]] = {}
        self._closed = False
        self.settings = self.document("settings.json", Settings)
        self.progress = self.document("progress.json", Progress)
        self.practice = self.document("practice.json", PracticeProgress)
        self._identity = self.document("identity.json", Identity)
        self.control_for_now: Control | None = None  # in place of the setting, and never stored
        self.library = Library(home)
        self.autosave = Autosave(home, self.library, self.notices.append, self._make_way)
        if game := self.autosave.game:  # a crash may have come between the writing of game and ladder
            self._count(game)
            if (settled := self._settled(game)) is not game:
                self.save(settled)

    def document(self, name: str, kind: type[T]) -> Document[T]:
        """A JSON file in this profile's folder. It is opened once, and closed with the profile."""
        if name not in self._documents:
            self._documents[name] = Document(self.home / name, kind, self.notices.append)
        return self._documents[name]

    @property
    def tour(self) -> Document[Career]:
        return self.document("tour.json", Career)

    @property
    def name(self) -> str:
        """Never empty."""
        return called(self.settings.value.own_name)

    @property
    def control(self) -> Control:
        return self.control_for_now or self.settings.value.control

    def choose_control(self, control: Control) -> None:
        self.control_for_now = None
        self.settings.set(control=control)

    @property
    def player_id(self) -> str:
        """For `Player.id`."""
        return drawn(self._identity)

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
            game = self.autosave.game if path is None else self._game_at(path)
        except StorageError:
            return None
        if not (game and game.setup.ladder) or self.progress.value.result_of(game):
            return None
        score, owner = standing(game), game.setup.players[PERSON].id
        return game if score.rounds and not score.over and (not owner or owner == self.player_id) else None

    def on_tour(self, game: GameRecord) -> bool:
        """Whether the Tour is waiting for this game's result."""
        return game.id.startswith(PREFIX) and self.tour.value.awaits(game.id) is not None

    def lost_if_deleted(self, path: Path) -> GameRecord | None:
        """A game of the Tour can be put aside for another, unlike one on the ladder, but not begun afresh."""
        with suppress(StorageError):
            if self.on_tour(game := self._game_at(path)) and standing(game).rounds:
                return game
        return self.at_stake(path)

    def _game_at(self, path: Path) -> GameRecord:
        return self.autosave.game if path == self.autosave.path and self.autosave.game else read_game(path)

    def delete(self, path: Path) -> None:
        if game := self.lost_if_deleted(path):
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
        if self._closed:
            return
        self._closed = True
        self.autosave.close()
        for document in self._documents.values():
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
        if self.on_tour(game) and standing(game).over:
            self.tour.update(lambda career: career.with_game(game))
        if game.setup.ladder and self.progress.value.with_result(game) is not self.progress.value:
            self.progress.update(lambda progress: progress.with_result(game))
