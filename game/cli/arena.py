"""`crokinole arena`: plays two computer players against each other and reports how they did."""

import argparse
import os
from contextlib import closing
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from game.cli.arguments import MAX_JOBS
from game.live.arena import Pairing, play_games
from game.live.results import Rate, Results
from game.model.errors import CrokinoleError, unknown
from game.model.ruleset import rule_set
from game.players.characters import CHARACTERS
from game.storage.gamefile import SUFFIX, write_game

INTERRUPTED = 130


def run(args: argparse.Namespace) -> int:
    pairing = Pairing((_known(args.first), _known(args.second)), rule_set(args.rules), args.seed)
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if args.jobs is None else args.jobs
    if args.record is not None:
        make_folder(args.record)

    results = Results()
    try:
        _play(pairing, args.games, jobs, args.record, results)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        if args.json:
            print(_as_json(pairing, results, args.games))
        else:
            Console().print(_as_table(pairing, results, args.games))
    return 0


def _known(word: str) -> str:
    """A key, or a nickname as the cards write it."""
    key = word.lower().replace(" ", "-")
    if key not in CHARACTERS:
        raise CrokinoleError(unknown("level or character", word, CHARACTERS))
    return key


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CrokinoleError(f"cannot make the folder {str(folder)!r}: {error.strerror}") from error


def _play(pairing: Pairing, games: int, jobs: int, folder: Path | None, results: Results) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(play_games(pairing, games, jobs)) as finished,
    ):
        bar = progress.add_task("Playing", total=games)
        for number, game in finished:
            results.add(pairing, number, game)
            if folder is not None:
                name = "-".join(
                    (*pairing.characters, pairing.rules.name, str(pairing.seed), f"{number + 1:04}")
                )
                write_game(folder / f"{name}{SUFFIX}", game)
            progress.update(bar, advance=1, description=f"Playing, {results.wins[0]} to {results.wins[1]}")


def _as_json(pairing: Pairing, results: Results, wanted: int) -> str:
    score = results.entrants[0].score
    report = {
        "levels": pairing.characters,
        "rules": pairing.rules.name,
        "seed": pairing.seed,
        "complete": results.games == wanted,
        "score": score.share,
        "interval": score.interval,
    }
    return msgspec.json.encode(report | msgspec.structs.asdict(results)).decode()


def _as_table(pairing: Pairing, results: Results, wanted: int) -> Table:
    played = f"{results.games}" if results.games == wanted else f"stopped after {results.games} of {wanted}"
    table = Table(
        "",
        *(CHARACTERS[key].name for key in pairing.characters),
        title=f"{pairing.rules.name.capitalize()}, {played} {'game' if wanted == 1 else 'games'}",
        caption="95% intervals in brackets",
    )
    table.add_row("Games won", *map(str, results.wins))
    table.add_row("Games drawn", *[str(results.draws)] * 2)
    for label, name in (
        ("Score, a draw as half", "score"),
        ("Rounds won", "rounds_won"),
        ("Shots that sank a 20", "twenties"),
        ("Open 20s", "open_twenties"),
        ("Fouls", "fouls"),
    ):
        table.add_row(label, *(percent(getattr(form, name)) for form in results.entrants))
    table.add_section()
    table.add_row("Rounds tied", percent(results.rounds_tied))
    table.add_row("Rounds won by the hammer", percent(results.hammer_won))
    table.add_row("Rounds lost by the hammer", percent(results.hammer_lost))
    return table


def percent(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.share:.1%} ({100 * low:.0f} to {100 * high:.0f})" if rate.tries else "none"
