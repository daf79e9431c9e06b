"""`crokinole schedule`: draws a round robin."""

from argparse import Namespace
from itertools import groupby

from game.cli.sheets import print_rows
from game.club.changes import Advance, apply
from game.club.event import MOST_BOARDS, Event, entrant
from game.club.names import tidy
from game.model.game import Player
from game.wording.club import worded


def run(args: Namespace) -> int:
    entrants = tuple(entrant(Player(tidy(name), id=str(seed))) for seed, name in enumerate(args.names))
    boards = min(args.boards or MOST_BOARDS, MOST_BOARDS)
    with worded():
        event = apply(Event("", "Round robin", boards=boards, entrants=entrants), Advance())
    if args.json:
        games = [(game.round, game.board, *event.names(game)) for game in event.fixtures]
        print_rows(("round", "board", "a", "b"), games, as_json=True)
        return 0
    rows: list[tuple[str | int, ...]] = []
    for number, together in groupby(event.fixtures, lambda game: game.round):
        resting = ", ".join(event.entrant(who).name for who in event.sitting_out(0, number))
        for index, game in enumerate(together):
            rows.append(("" if index else number, game.board, *event.names(game), "" if index else resting))
    columns = ("round", "board", "shoots first", "against", "sitting out")[: 4 + any(row[4] for row in rows)]
    print_rows(columns, [row[: len(columns)] for row in rows], as_json=False)
    return 0
