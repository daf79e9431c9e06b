"""`python -m game.cli.league FOLDER`: plays the cast's league, and reports their ratings and habits.

Each game is stored as it ends, so a run can be stopped and taken up. Any other games in the folder count too.
"""

import argparse
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Table

from game.analysis.habits import SIGNS, Habits
from game.cli.arena import make_folder, percent
from game.live.arena import played_out
from game.live.league import RATED, Result, fitted_ratings, fixtures, result_of
from game.model.errors import CrokinoleError
from game.players.ratings import RATINGS, Rating
from game.storage.gamefile import SUFFIX, read_game, write_game


def play(folder: Path, games: int, seed: int) -> None:
    make_folder(folder)
    wanted = enumerate(islice(fixtures(seed), games), 1)
    for number, setup in track(wanted, "Playing", games, console=Console(stderr=True), transient=True):
        if not (path := folder / f"league-{seed}-{number:04}{SUFFIX}").exists():
            write_game(path, played_out(setup, hurried=True))


def read(folder: Path) -> tuple[list[Result], Habits]:
    results, habits = [], Habits()
    for game in map(read_game, sorted(folder.glob(f"*{SUFFIX}"))):
        if result := result_of(game):
            results.append(result)
            habits.add(game)
    if not results:
        raise CrokinoleError(f"{str(folder)!r} holds no finished singles between rated computer players")
    return results, habits


def as_table(ratings: dict[str, Rating], habits: Habits) -> Table:
    table = Table("Player", "Skill", "Games", "Rating", "Sign of its style", "Its own", "Its peers")
    for each in RATED:
        rated, traits = ratings[each.key], each.style.traits
        table.add_row(
            each.name,
            f"{each.hand.skill:.2f}",
            str(rated.games),
            f"{rated.rating} ± {rated.error}",
            "\n".join(SIGNS[trait].label for trait in traits),
            *(
                "\n".join(percent(rate(each, trait)) for trait in traits)
                for rate in (habits.own, habits.of_peers)
            ),
        )
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description="Rates the computer players by a league among them.")
    parser.add_argument("folder", type=Path, help="where the games are kept")
    parser.add_argument("--games", type=int, default=882, help="how many the league has (default 882)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", action="store_true", help="make these the game's ratings")
    args = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt):
            play(args.folder, max(args.games, 0), args.seed)
        results, habits = read(args.folder)
    except CrokinoleError as error:
        parser.error(str(error))
    ratings = fitted_ratings(results)
    Console().print(as_table(ratings, habits))
    if args.save:
        RATINGS.write_bytes(msgspec.json.format(msgspec.json.encode(ratings), indent=1) + b"\n")


if __name__ == "__main__":
    main()
