"""The `crokinole` command."""

import importlib
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse_arguments
from game.model.errors import CrokinoleError
from game.model.text import printable

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        args = parse_arguments(arguments)
        status: int = importlib.import_module(f"game.cli.{args.command or 'play'}").run(args)
        sys.stdout.flush()
    except CrokinoleError as error:
        print(f"crokinole: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(f"crokinole: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    return status
