"""`crokinole replay`: watches, summarises or exports a game."""

import dataclasses
import json
import os
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from game.model.errors import CrokinoleError
from game.model.game import GameRecord
from game.rules.match import standing
from game.storage.gamefile import read_game


def run(args: Namespace) -> int:
    game = read_game(args.file)
    if args.shot and args.shot > len(game.turns):
        raise CrokinoleError(f"there is no shot {args.shot}: {args.file} has {len(game.turns)}")
    if args.summary:
        print(json.dumps(summary(game, args.shot)))
    if args.summary and not args.export:
        return 0
    if not game.turns:
        raise CrokinoleError(f"{args.file} has no shots to show")
    (_export if args.export else _watch)(game, args)
    return 0


def summary(game: GameRecord, shot: int | None = None) -> dict[str, object]:
    """`shot` counts from 1."""
    score = standing(game)
    facts: dict[str, object] = {
        "rules": game.setup.rules.name,
        "shots": len(game.turns),
        "points": score.points,
        "over": score.over,
        "winner": score.winner,
        "rounds": score.rounds,
        "players": [player.name for player in game.setup.players],
        "id": game.id,
        "ending": score.ending if score.over else None,
    }
    if shot:
        facts["flick"] = msgspec.to_builtins(game.turns[shot - 1].flick)
    return facts


def _watch(game: GameRecord, args: Namespace) -> None:
    from game.app import run_game
    from game.play.received import Received
    from game.ui import routes
    from game.ui.shell import Shell

    def begin(shell: Shell) -> None:
        theatre = routes.Theatre.of(Received(game, shell.profile), (args.shot or 1) - 1)
        shell.open(dataclasses.replace(theatre, view=args.view, speed=args.speed, trails=args.trails))

    run_game(begin, args.size, args.quality)


def _export(game: GameRecord, args: Namespace) -> None:
    from game.analysis.naming import highlights
    from game.export.film import write_film
    from game.play.take import Take

    take = Take(args.view, speed=args.speed, trails=args.trails, caption=args.caption)
    if args.take:
        take = msgspec.json.decode(args.take, type=Take)
    shots = (args.shot - 1,) if args.shot else highlights(game)
    with (_piped_progress if args.progress else _progress_bar)() as progress:
        write_film(args.export, game, shots, take, args.size, progress=progress, quality=args.quality)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Exporting", total=1)
        yield lambda share: bar.update(task, completed=share)


@contextmanager
def _piped_progress() -> Iterator[Callable[[float], None]]:
    """For a program that is watching. If it ends, our standard input closes and the export stops.

    Each line is JSON: the share that is done, or the cause of a failure.
    """
    watcher = threading.Thread(target=os.read, args=(sys.stdin.fileno(), 1), daemon=True)

    def report(share: float) -> None:
        # Not sooner: on Windows, a pending read of standard input can deadlock the loading of a library.
        if watcher.ident is None:
            watcher.start()
        elif not watcher.is_alive():
            raise KeyboardInterrupt
        print(f"{share:.3f}", flush=True)

    try:
        yield report
    except CrokinoleError as error:
        print(json.dumps(str(error)), flush=True)
        raise
