"""Computer against computer, in worker processes."""

import signal
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from datetime import datetime

from msgspec import Struct

from game.model.errors import CrokinoleError
from game.model.game import GameRecord, Level, Player, Setup, Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.hands import seeded
from game.players.opponent import choose, shot_seed
from game.players.turns import take_turn
from game.players.workers import worker_pool
from game.rules.match import current_position, standing


class Pairing(Struct, frozen=True):
    """Two entrants, numbered 0 and 1. They take alternate seats round the table, and swap each game."""

    levels: tuple[Level, Level]
    rules: RuleSet
    seed: int = 0

    def entrant(self, number: int, side: int) -> int:
        """Who plays that side in that game."""
        return (number + side) % 2

    def setup(self, number: int) -> Setup:
        levels = (self.levels[self.entrant(number, player)] for player in range(self.rules.players))
        return Setup(
            self.rules,
            self.rules.board(),
            tuple(Player(level.label, level) for level in levels),
            seed=int(seeded(self.seed, 3, number).integers(2**31)),
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
        )


def play_shot(setup: Setup, position: Position, shot: int, points: Sequence[int]) -> Turn:
    level = setup.players[position.shooter.player].level
    assert level is not None, "the arena seats no people"
    choice = choose(setup.rules, setup.board, position, level, shot_seed(setup.seed, shot), points)
    return take_turn(setup.rules, setup.board, position, choice.played)


def play_games(pairing: Pairing, games: int, jobs: int) -> Generator[tuple[int, GameRecord], None, None]:
    """Each game and its number, as it finishes. A worker's task is one shot, so stopping is prompt."""
    numbers = iter(range(games))
    running: dict[Future[Turn], tuple[int, GameRecord]] = {}

    def carry_on(number: int, game: GameRecord) -> None:
        task = pool.submit(
            play_shot, game.setup, current_position(game), len(game.turns), standing(game).points
        )
        running[task] = number, game

    def start_another() -> None:
        if (number := next(numbers, None)) is not None:
            carry_on(number, GameRecord(pairing.setup(number)))

    try:
        with worker_pool(jobs) as pool:
            with _deaf_to_interrupts():
                for _ in range(jobs):
                    start_another()
            while running:
                for task in wait(running, return_when=FIRST_COMPLETED).done:
                    number, game = running.pop(task)
                    game = game.with_turn(task.result())
                    if standing(game).over:
                        start_another()
                        yield number, game
                    else:
                        carry_on(number, game)
    except BrokenProcessPool as error:
        raise CrokinoleError("a worker process was killed or ran out of memory") from error


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot catch it half-imported."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
