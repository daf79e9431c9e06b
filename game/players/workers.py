"""Shots and slow thinking, kept off the frame."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Generic, ParamSpec, TypeVar

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.processes import ProcessPool
from game.players.turns import take_turn

P = ParamSpec("P")
T = TypeVar("T")

SHOT_PATIENCE, THINKING_PATIENCE = 4.0, 15.0  # seconds, each several times the slowest that has been seen


class Job(Generic[T]):
    """Its owner polls it, so a job that is dropped can never act on a later game."""

    def __init__(self, future: Future[T]) -> None:
        self._future = future

    def poll(self) -> T | None:
        """Raises what the work raised, or `WorkerError`."""
        return self._future.result() if self._future.done() else None

    def cancel(self) -> None:
        self._future.cancel()


class AtOnce(Executor):
    """Does the work in this process, before it returns."""

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = Future[T]()
        future.set_result(work(*args, **kwargs))
        return future


class Worker:
    """Shots have processes of their own, so that none queues behind the coach or a computer's thinking."""

    def __init__(self, thinking: Executor | None = None, shooting: Executor | None = None) -> None:
        self._thinking = thinking or ProcessPool(1, THINKING_PATIENCE)
        self._shooting = shooting or ProcessPool(1, SHOT_PATIENCE)
        self.wake: Callable[[], object] = lambda: None  # called, on another thread, as each job ends

    def start(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return self._watched(self._thinking.submit(work, *args, **kwargs))

    def play(self, rules: RuleSet, board: Board, position: Position, flick: Flick) -> Job[Turn]:
        return self._watched(self._shooting.submit(take_turn, rules, board, position, flick))

    def warm_up(self, rules: RuleSet, board: Board) -> Job[Turn]:
        """So that the first real shot finds its process started and its board built."""
        return self.play(rules, board, rules.opening(0), Flick(speed=1))

    def close(self) -> None:
        for pool in (self._thinking, self._shooting):
            pool.shutdown(wait=False, cancel_futures=True)

    def _watched(self, future: Future[T]) -> Job[T]:
        future.add_done_callback(lambda _: self.wake())
        return Job(future)
