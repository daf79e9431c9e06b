"""`crokinole FILE`: opens a game in the theatre, or a position in practice."""

from argparse import Namespace
from pathlib import Path

from game.cli import replay
from game.model.flick import Flick
from game.model.game import Colour
from game.storage.files import BadFileError
from game.storage.gamefile import MAGIC, SUFFIX
from game.storage.requests import read_request

POSITION_SUFFIXES = (".json", ".jsonl")


def run(args: Namespace) -> int:
    if _is_game(args.file):
        return replay.run(args)
    try:
        request = read_request(args.file)
    except BadFileError as error:
        if args.file.suffix.lower() in POSITION_SUFFIXES:
            raise
        raise BadFileError(f"{error}; it is not a crokinole game, so it was read as a position") from error

    from game.app import run_game
    from game.ui import routes

    flick = request.shot if isinstance(request.shot, Flick) else None
    practice = routes.FreePractice(request.rules, request.board, tuple(Colour), request.position, flick)
    run_game(lambda shell: shell.open(practice), args.size, args.quality)
    return 0


def _is_game(path: Path) -> bool:
    """By what it holds, as a download may have been renamed. A pipe can be read only once, so is a game."""
    try:
        if path.suffix.lower() == SUFFIX or not path.is_file():
            return True
        with path.open("rb") as file:
            return file.read(len(MAGIC)) == MAGIC
    except OSError:
        return True  # and reading the game names the cause
