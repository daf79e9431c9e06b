"""`crokinole standings`: ranks a pool from a CSV of its games."""

import sys
from argparse import Namespace
from collections import Counter

from game.cli.sheets import about, print_rows, read_input
from game.club.event import Ties
from game.club.names import folded
from game.storage.club_import import Line, pool_standings, read_results
from game.wording.club import rank_text


def run(args: Namespace) -> int:
    data = read_input(args.file)
    with about(args.file):
        lines = read_results(data)
        rows = pool_standings(lines, Ties(args.ties))
    played = [line for line in lines if line.points]
    _note_odd_totals(played)
    _note_repeats(played)
    for row in rows:
        if row.games == 1 and rows[len(rows) // 2].games > 2:
            print(f"crokinole: check the spelling of {row.name}, who has only one game", file=sys.stderr)
    table = [
        (
            row.rank if args.json else rank_text(row.rank, row.level),
            row.name,
            row.games,
            row.points,
            row.twenties,
        )
        for row in rows
    ]
    print_rows(("rank", "name", "games", "points", "twenties"), table, args.json)
    return 0


def _note_odd_totals(lines: list[Line]) -> None:
    """The file does not say how long its games are, so a likely slip is pointed out, and still counted."""
    for usual, times in Counter(sum(line.points) for line in lines).most_common(1):
        for line in lines:
            if sum(line.points) != usual and times > 0.75 * len(lines):
                odd = f"its points add up to {sum(line.points)}, and most games' to {usual}"
                print(f"crokinole: check row {line.row.number}: {odd}", file=sys.stderr)


def _note_repeats(lines: list[Line]) -> None:
    """In a double round robin it could be another game, so it is still counted."""
    first: dict[frozenset[tuple[str, int, int]], int] = {}
    for line in lines:
        game = frozenset(zip(map(folded, line.names), line.points, line.twenties, strict=True))
        if first.setdefault(game, line.row.number) != line.row.number:
            print(f"crokinole: check row {line.row.number}: it repeats row {first[game]}", file=sys.stderr)
