"""Plays the Tour's other games, one at a time, in a process that yields to the game on screen."""

import os
import sys
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from game.club.event import Score
from game.club.scores import score_of
from game.live.arena import played_out
from game.model.game import Setup
from game.players.processes import ProcessPool
from game.storage.files import StorageError
from game.storage.gamefile import SUFFIX, read_game, write_game

PATIENCE = 300.0  # seconds for a whole game, on a machine that is busy drawing
NICENESS = 10


class Backstage:
    def __init__(self, folder: Path, executor: Executor | None = None) -> None:
        self.folder = folder
        self.scores: dict[str, Score] = {}  # by game id
        self._executor = executor or ProcessPool(1, PATIENCE)
        self._in_hand: Future[Score] | None = None
        if not executor and sys.platform != "win32":
            self._executor.submit(os.nice, NICENESS)

    @property
    def busy(self) -> bool:
        return self._in_hand is not None

    def path_of(self, game_id: str) -> Path:
        return self.folder / f"{game_id}{SUFFIX}"

    def start_on(self, wanted: Iterable[Setup]) -> None:
        """The first that it has not played."""
        if setup := next((each for each in wanted if each.id not in self.scores), None):
            self._in_hand = self._executor.submit(_score, setup, self.path_of(setup.id))

    def collect(self) -> bool:
        """Whether a game has just ended. Raises `WorkerError`."""
        if not (self._in_hand and self._in_hand.done()):
            return False
        done, self._in_hand = self._in_hand, None
        score = done.result()
        self.scores[score.game] = score
        return True

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


def _score(setup: Setup, path: Path) -> Score:
    """A game is played once, and kept for watching. Its result stands even if the disk will not take it."""
    try:
        game = read_game(path)
    except StorageError:
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        game = played_out(replace(setup, started=started), hurried=True)
        with suppress(StorageError):
            write_game(path, game)
    score = score_of(game)
    assert score, "it was played to its end"
    return score
