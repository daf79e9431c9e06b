"""Sees that every finished game on this machine is in the club's records, without holding up a frame."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from game.club.event import Surface, player_key
from game.club.ratings import Rating, first_rating
from game.club.results import discipline_of
from game.model.errors import CrokinoleError
from game.model.game import GameRecord, Player
from game.net.club.folders import EVENT_GAMES
from game.play.sitting import Sitting
from game.players.workers import Worker
from game.rules.match import standing
from game.storage import club_figures, club_players
from game.storage.club import Club
from game.storage.files import StorageError
from game.storage.gamefile import read_game
from game.storage.profiles import Member, Profiles
from game.wording.notices import Notice, NoticeKind, failed

AT_ONCE = 8  # games: a computer's thinking may have to wait for this many
GLANCE = 0.01  # seconds


class RatingChange(NamedTuple):
    before: Rating
    after: Rating


class Registrar:
    """A game is entered as it ends. Any that is missed, or copied in, is found by the next `sweep`."""

    def __init__(self, profiles: Profiles, worker: Callable[[], Worker]) -> None:
        self.club = Club(profiles.root)
        self.waiting = 0  # games that have been found, and are still to be read
        self._profiles, self._worker = profiles, worker
        self._entering, self._sweeping = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._jobs: list[Future[None]] = []
        self._followed: GameRecord | None = None
        self._entered: tuple[str, Future[None]] | None = None
        self._errands = ThreadPoolExecutor(1)
        self._errand: Future[None] | None = None  # the latest
        self._closing = threading.Event()
        self._swept = self._failing = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def on_an_errand(self) -> bool:
        return bool(self._errand and not self._errand.done())

    def tick(self) -> None:
        """Once a frame. It raises any bug that the work met."""
        if not self._swept:
            self.sweep()
        for job in [job for job in self._jobs if job.done()]:
            self._jobs.remove(job)
            job.result()

    def follow(self, sitting: Sitting) -> None:
        """Once a frame, for the game that this screen is at."""
        if (game := sitting.keeper.record) is not self._followed:
            self._followed = game
            if standing(game).over:
                self.enter(game)

    def enter(self, game: GameRecord) -> Future[None]:
        games = [(game, _player(self._profiles.me))]
        self._entered = game.id, self._start(self._entering, lambda: club_figures.enter(self.club, games))
        return self._entered[1]

    def sweep(self) -> None:
        """Looks through the profiles' libraries, and the events', for what has come, moved or gone."""
        members, self._swept = self._profiles.members(), True
        self._start(self._sweeping, lambda: self._sweep(members))

    def rename(self, player: str, name: str) -> None:
        self._start(self._entering, lambda: self.club.rename_player(player, name, unique=False))

    def introduce_profiles(self) -> None:
        """So that entering one's name in an event means that profile."""
        named = [_player(each) for each in self._profiles.members() if each.settings.own_name]

        def introduce() -> None:
            with self.club.writing() as db:
                club_players.introduce(db, named)

        if named:
            self._start(self._entering, introduce)

    def run_errand(self, work: Callable[[], str]) -> None:
        """For the organiser's longer jobs. What it returns, or why it failed, becomes a notice."""
        notices = self._profiles.current.notices

        def reporting() -> None:
            try:
                notices.append(work())
            except CrokinoleError as error:
                notices.append(failed(error))

        self._errand = self._start(self._errands, reporting)

    def rating_change(self, game: GameRecord, player: Player) -> RatingChange | None:
        """None unless the game is over and was rated. It waits for the game to be entered."""
        if not (game.setup.rated and standing(game).over):
            return None
        (self._entered[1] if self._entered and self._entered[0] == game.id else self.enter(game)).result()
        key = player_key(player)
        try:
            history = self.club.ratings.history(key, Surface.SCREEN, discipline_of(game.setup.rules))
        except StorageError:  # which entering it has reported
            return None
        changes = map(RatingChange, [first_rating(key), *history], history)
        return next((change for change in changes if change.after.result == game.id), None)

    def replay(self, game_id: str) -> GameRecord | None:
        """Raises `StorageError`."""
        paths = club_figures.paths_of(self.club, self._profiles.root, game_id)
        games = (read_game(path) for path in paths if path.exists())
        return next((game for game in games if game.id == game_id), None)

    def close(self) -> None:
        self._closing.set()
        self._entering.shutdown()
        self._errands.shutdown()
        self._sweeping.shutdown(cancel_futures=True)
        self._jobs.clear()
        self.club.close()

    def _start(self, thread: ThreadPoolExecutor, work: Callable[[], None]) -> Future[None]:
        notices = self._profiles.current.notices

        def reporting() -> None:
            try:
                work()
            except CrokinoleError as error:
                if not self._failing:
                    notices.append(Notice(NoticeKind.FAILED, self.club.database.path, (error,)))
                self._failing = True

        self._jobs.append(job := thread.submit(reporting))
        return job

    def _sweep(self, members: Sequence[Member]) -> None:
        root = self._profiles.root
        files = [file for each in members for file in club_figures.game_files(root, each.home, _player(each))]
        files += club_figures.game_files(root, root / EVENT_GAMES, Player(""))
        if not (files or self.club.database.path.exists()):
            return
        new = club_figures.unread(self.club, root, files)
        try:
            for first in range(0, len(new), AT_ONCE):
                self.waiting = len(new) - first
                job = self._worker().start(club_figures.take_in, root, new[first : first + AT_ONCE])
                while job.poll() is None and not self._closing.wait(GLANCE):
                    pass
                if self._closing.is_set():
                    return
        finally:
            self.waiting = 0


def _player(member: Member) -> Player:
    return Player(member.name, id=member.id)
