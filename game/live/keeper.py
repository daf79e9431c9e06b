"""Stores a game as its log grows, and says how much of the log is safe to show or send."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from game.live.log import GameInPlay, applied
from game.model.game import GameRecord


class Keeper:
    def __init__(self, game: GameInPlay, save: Callable[[GameRecord], Future[None]]) -> None:
        self.record = game.start
        self.kept = 0  # entries
        self._game, self._save = game, save
        self._read = 0
        self._saving: deque[tuple[int, Future[None]]] = deque()

    def tick(self) -> None:
        if entries := self._game.log[self._read :]:
            for entry in entries:
                self.record = applied(self.record, entry)
            self._read += len(entries)
            self._saving.append((self._read, self._save(self.record)))
        while self._saving and self._saving[0][1].done():
            self.kept = self._saving.popleft()[0]

    def restar(self, starred: tuple[int, ...]) -> None:
        """Stars belong to this copy of the game, so they are not in the log."""
        self.record = replace(self.record, starred=starred)
        self._save(self.record)
