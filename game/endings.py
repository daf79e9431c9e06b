"""Ending in good order, whatever asks for it: a signal, or a failure that cannot be unwound."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

from game.model.text import printable

REFUSED = 2
STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]

_owed: list[Callable[[], object]] = []


class Stopped(KeyboardInterrupt):
    """A signal asked the program to end. Whatever copes with Ctrl-C copes with this."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number  # as a shell reports it


def unwind(stop: Stopped) -> None:
    """A closing terminal signals twice, and the second must not cut the tidying short."""
    if not isinstance(sys.exception(), Stopped):
        raise stop


@contextmanager
def on_stop(respond: Callable[[Stopped], None] = unwind) -> Iterator[None]:
    """Catches each request to end, except those that we were started deaf to, as under `nohup`."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in STOP_SIGNALS:
                if signal.getsignal(number) is not signal.SIG_IGN:
                    before = signal.signal(number, lambda number, _: respond(Stopped(number)))
                    restore.callback(signal.signal, number, before)
        yield


@contextmanager
def at_last(tidy: Callable[[], object]) -> Iterator[None]:
    """A `finally` that `give_up` honours too."""
    _owed.append(tidy)
    try:
        yield
    finally:
        _owed.remove(tidy)
        tidy()


def give_up(cause: str) -> NoReturn:
    """Ends the process from inside a library that would crash if we returned to it."""
    try:
        with ExitStack() as tidying:
            for tidy in _owed:
                tidying.callback(tidy)
    finally:
        complain(cause)
        os._exit(REFUSED)


def complain(cause: str) -> None:
    with suppress(OSError):
        print(f"crokinole: {printable(cause)}", file=sys.stderr, flush=True)
