"""Worker processes. Bullet holds a global lock, so threads would not help."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Generic, ParamSpec, TypeVar


def worker_pool(jobs: int) -> ProcessPoolExecutor:
    """Workers that leave Ctrl-C to their parent and never outlive it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """One process, started when first needed and again if it dies."""

    def __init__(self, make_pool: Callable[[], Executor] = lambda: worker_pool(1)) -> None:
        self._make_pool = make_pool
        self._pool: Executor | None = None

    def start(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "Job[T]":
        return Job(self, lambda pool: pool.submit(work, *args, **kwargs))

    def pool(self) -> Executor:
        self._pool = self._pool or self._make_pool()
        return self._pool

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


class Job(Generic[T]):
    """Its owner polls it, so a job that is dropped can never act on a later game."""

    def __init__(self, worker: Worker, submit: Callable[[Executor], Future[T]]) -> None:
        self._worker, self._submit = worker, submit
        self._retries = 2
        self._future = self._start()

    def poll(self) -> T | None:
        if not self._future.done():
            return None
        if isinstance(self._future.exception(), BrokenExecutor) and self._retries:
            self._retries -= 1
            self._future = self._start()
            return None
        return self._future.result()

    def cancel(self) -> None:
        self._future.cancel()

    def _start(self) -> Future[T]:
        try:
            return self._submit(self._worker.pool())
        except BrokenExecutor:
            self._worker.close()
            return self._submit(self._worker.pool())
