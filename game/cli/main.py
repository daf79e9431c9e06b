"""The `crokinole` command."""

import importlib
import sys
from collections.abc import Sequence

from game.cli.alert import alert_if_unseen
from game.cli.streams import OutputError, guarded_streams
from game.endings import REFUSED, Stopped, complain, on_stop, unwind
from game.model.errors import CrokinoleError

INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    stops: list[Stopped] = []

    def stop(request: Stopped) -> None:
        stops.append(request)
        unwind(request)

    with guarded_streams(), on_stop(stop):
        try:
            return _run(arguments)
        except KeyboardInterrupt as error:
            return error.status if isinstance(error, Stopped) else INTERRUPTED
        except Exception as error:
            if stops:  # a library that is stopped while it loads calls that an error of its own
                return stops[0].status
            if isinstance(error, OutputError) and error.reader_left:
                return PIPE_CLOSED
            if not isinstance(error, CrokinoleError | OutputError | OSError):
                raise
            complain(str(error))
            alert_if_unseen(str(error))
            return REFUSED


def _run(arguments: Sequence[str] | None) -> int:
    from game.cli.arguments import parse_arguments  # slow enough for a signal to arrive meanwhile

    try:
        args = parse_arguments(arguments)
        status: int = importlib.import_module(f"game.cli.{args.command or 'play'}").run(args)
        return status
    finally:
        sys.stdout.flush()
