"""Worker processes. Bullet holds a global lock, so threads would not help."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from typing import ParamSpec, TypeVar

from game.model.errors import CrokinoleError

P = ParamSpec("P")
T = TypeVar("T")

TRIES = 3
LONGEST_START = 60.0


class WorkerError(CrokinoleError):
    """Every process that was given the work hung or died."""


class ProcessPool(Executor):
    """Unlike the standard pool, it replaces a process that hangs or dies, and closes without waiting for one.

    `patience` is the seconds that work may take. It doubles with each try, in case the machine is only slow.
    """

    def __init__(self, size: int, patience: float) -> None:
        self._patience = patience
        self._minders = ThreadPoolExecutor(size)
        self._children = [_Child() for _ in range(size)]
        self._idle: LifoQueue[_Child] = LifoQueue()  # so that no process starts while a warm one is free
        for child in self._children:
            self._idle.put(child)

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._minders.submit(self._see_through, partial(work, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._minders.shutdown(wait, cancel_futures=cancel_futures)
        for child in self._children:
            child.dismiss()

    def _see_through(self, work: Callable[[], T]) -> T:
        child = self._idle.get()
        try:
            for attempt in range(TRIES):
                with suppress(_LostError):
                    return child.run(work, self._patience * 2**attempt)
            raise WorkerError(f"a worker process hung, was killed or ran out of memory, {TRIES} times over")
        finally:
            self._idle.put(child)


class _LostError(Exception):
    pass


class _Child:
    """One process, started when first needed, and again after it is lost."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._dismissed = False
        self._starting = threading.Lock()

    def run(self, work: Callable[[], T], patience: float) -> T:
        if self._running is None:
            self._start()
            self._ask(_load, LONGEST_START)
        return self._ask(work, patience)

    def dismiss(self) -> None:
        with self._starting:
            self._dismissed = True
            if running := self._running:
                running[0].kill()

    def _start(self) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        if sys.platform != "win32":  # the child inherits this, so Ctrl-C cannot catch it half-imported
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])  # or the tracker dies, and Python warns
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with self._starting, theirs, suppress(OSError):
            if not self._dismissed:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                self._running = process, ours

    def _ask(self, work: Callable[[], T], patience: float) -> T:
        if self._running is None:
            raise _LostError
        process, pipe = self._running
        alarm = threading.Timer(patience, process.kill)  # which ends a blocked send as well as a receive
        alarm.start()
        try:
            pipe.send(work)
            result: T | Exception = pipe.recv()
        except (OSError, EOFError) as error:
            self._running = None
            process.kill()
            process.join(patience)
            pipe.close()
            raise _LostError from error
        finally:
            alarm.cancel()
        if isinstance(result, Exception):
            raise result
        return result


def _load() -> None:
    """The slow imports, so that they are not taken for a hang."""
    import game.players.turns  # noqa: F401


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(OSError, EOFError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(work: Callable[[], object]) -> object:
    try:
        return work()
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # which pickling would drop
        return error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
