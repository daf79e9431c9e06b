"""Computer against computer: live games with nobody watching."""

import threading
from collections.abc import Generator, Iterable
from contextlib import closing
from datetime import datetime
from itertools import islice

from msgspec import Struct

from game.live.game import LiveGame
from game.live.seats import seats_for
from game.model.game import GameRecord, Setup
from game.model.ruleset import RuleSet
from game.players.characters import CHARACTERS, player_for
from game.players.hands import seeded
from game.players.processes import ProcessPool
from game.players.workers import THINKING_PATIENCE, AtOnce, Worker

LONGEST_WAIT = 0.2  # on Windows, Ctrl-C does not end a wait


class Pairing(Struct, frozen=True):
    """Two entrants, numbered 0 and 1. They take alternate seats round the table, and swap each game."""

    characters: tuple[str, str]  # their keys, which for a level is the level
    rules: RuleSet
    seed: int = 0

    def entrant(self, number: int, side: int) -> int:
        """Who plays that side in that game."""
        return (number + side) % 2

    def setup(self, number: int) -> Setup:
        keys = (self.characters[self.entrant(number, player)] for player in range(self.rules.players))
        return Setup(
            self.rules,
            self.rules.board(),
            tuple(player_for(CHARACTERS[key]) for key in keys),
            seed=int(seeded(self.seed, 3, number).integers(2**31)),
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
        )


def played_out(setup: Setup, hurried: bool = False) -> GameRecord:
    """A whole game among computers, in this process."""
    worker = Worker(AtOnce(), AtOnce())
    game = LiveGame(GameRecord(setup), worker, seats_for(setup, worker, hurried=hurried))
    while game.prompt:
        game.tick()
    return game.record


def play_games(pairing: Pairing, games: int, jobs: int) -> Generator[tuple[int, GameRecord], None, None]:
    """Each game and its number, as it finishes."""
    return play_out(map(pairing.setup, range(games)), jobs)


def play_out(setups: Iterable[Setup], jobs: int) -> Generator[tuple[int, GameRecord], None, None]:
    """`play_games`, for any games between computers."""
    pool, news = ProcessPool(jobs, THINKING_PATIENCE), threading.Event()
    worker = Worker(pool, pool)
    worker.wake = news.set
    waiting = enumerate(setups)
    running: dict[int, LiveGame] = {}
    with closing(worker):
        while True:
            for number, setup in islice(waiting, jobs - len(running)):
                running[number] = LiveGame(GameRecord(setup), worker)
            if not running:
                return
            news.clear()
            for game in running.values():
                game.tick()
            finished = [number for number, game in running.items() if game.prompt is None]
            for number in finished:
                yield number, running.pop(number).record
            if not finished:
                news.wait(LONGEST_WAIT)
