"""Standard output and error that may be closed, full or read by nobody."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast


class OutputError(Exception):
    """Not an OSError, which argparse and rich would each deal with in a way of their own."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"cannot write to standard output: {cause.strerror}")
        self.reader_left = isinstance(cause, BrokenPipeError)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """An answer that cannot be written raises `OutputError`. A complaint that cannot be is dropped."""
    _occupy_closed_descriptors()
    output, errors = Guarded(sys.stdout, _refuse), Guarded(sys.stderr, lambda error: None)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield


class Guarded:
    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream, self._on_failure = stream, on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            _point_nowhere(self._stream.fileno(), os.O_WRONLY)  # or Python tries again as it exits
            self._on_failure(error)


def _refuse(error: OSError) -> None:
    raise OutputError(error) from error


def _occupy_closed_descriptors() -> None:
    """Or the next file to be opened would take the number, and with it whatever a library prints."""
    if sys.stdin is None:
        _point_nowhere(0, os.O_RDONLY)
    if sys.stdout is None:
        _point_nowhere(1, os.O_RDONLY)  # so that writing an answer still fails
        sys.stdout = os.fdopen(1, "w", closefd=False)
    if sys.stderr is None:
        _point_nowhere(2, os.O_WRONLY)
        sys.stderr = os.fdopen(2, "w", errors="replace", closefd=False)


def _point_nowhere(descriptor: int, mode: int) -> None:
    nowhere = os.open(os.devnull, mode)
    if nowhere != descriptor:
        os.dup2(nowhere, descriptor)
        os.close(nowhere)
    os.set_inheritable(descriptor, True)
