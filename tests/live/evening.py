"""`python -m tests.live.evening`: how long computers take over cutthroat, for `game/live/length.py`."""

import argparse
from itertools import cycle, islice
from statistics import mean

from game.live.arena import Pairing, played_out
from game.live.showing import showing_time
from game.model.game import Level
from game.model.ruleset import rule_set
from game.rules.match import round_results

TABLES = (
    ((Level.CLUB, Level.CLUB), 4),
    ((Level.NOVICE, Level.NOVICE), 4),
    ((Level.APPRENTICE, Level.CLUB), 3),
    ((Level.EXPERT, Level.CLUB), 4),
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=16)
    lengths, gains, shots = [], [], []
    for number, (levels, size) in enumerate(islice(cycle(TABLES), parser.parse_args().games)):
        game = played_out(Pairing(levels, rule_set("cutthroat", size), 1).setup(number), hurried=True)
        results = round_results(game)
        lengths.append(len(results))
        gains += [max(result.points) for result in results]
        shots += [showing_time(turn, by_computer=False) for turn in game.turns if not turn.ends_round]
        print(
            f"{size} of {' and '.join(levels)}: {len(results)} rounds.",
            f"Means so far: {mean(lengths):.1f} rounds,",
            f"{gains.count(0) / len(gains):.0%} scoreless, {mean(shots):.1f} s to show a shot",
            flush=True,
        )


if __name__ == "__main__":
    main()
