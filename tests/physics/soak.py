"""Plays random rounds and holds every shot to the laws: `python -m tests.physics.soak [SHOTS]`."""

import argparse
import sys
from collections import Counter
from random import Random

from msgspec.structs import replace

from game.model.board import DISC_RADIUS, DITCH_DEPTH, OUTER_LINE, SURFACE_RADIUS, Pegs, Rail, Wax
from game.model.errors import IllegalPositionError
from game.model.position import State
from game.model.ruleset import RULE_SETS
from game.physics import check_position, simulate
from game.physics.scenes import Scene, any_flick, scatter
from game.rules.referee import judge, position_after
from tests.physics.laws import EnergyWatch, violations

SHOTS_A_ROUND = 20
# How many discs lie on the board before the first shot, and how far out.
CROWDS = ((0, 0), (0, 0), (5, 70), (9, 80), (14, 150), (28, OUTER_LINE - 2 * DISC_RADIUS - 1))


def random_round(seed):
    """Each shot of one round, with its record, its energy and the position that the referee makes of it."""
    random = Random(seed)
    rules = random.choice(list(RULE_SETS.values())).rules
    board = rules.board(random.choice(list(Pegs)), random.choice(list(Wax)), list(Rail)[seed % 2])
    crowd = scatter(random, board, *random.choice(CROWDS), gap=random.choice((0, 1)))
    position = replace(rules.opening(seed), discs=crowd, left=(SHOTS_A_ROUND,) * rules.sides)
    for _ in range(SHOTS_A_ROUND):
        scene = Scene(board, position, any_flick(random, board, position))
        record = simulate(*scene, watch := EnergyWatch())
        position = position_after(rules, position, judge(rules, board, position, record))
        yield scene, record, watch, position


def check_round(seed, seen):
    """Yields the round's violations, and counts into `seen` the hard cases that it met."""
    for shot, (scene, record, watch, after) in enumerate(random_round(seed)):
        for line in violations(scene, record, watch):
            yield f"round {seed}, shot {shot}: {line}"
        try:
            check_position(scene.board, after)
        except IllegalPositionError as error:
            yield f"round {seed}, shot {shot}: after the verdict, {error}"
            return
        rested = [pose for disc, pose in enumerate(record.rest) if record.moved(disc)]
        seen["shots"] += 1
        seen["contacts"] += len(record.events)
        seen["twenties"] += sum(pose.sunk for pose in rested)
        seen["leaners"] += sum(pose.leaning for pose in rested)
        seen["stacked on the surface"] += sum(pose.z > 9 and pose.radius < SURFACE_RADIUS for pose in rested)
        seen["piled in the ditch"] += sum(pose.z > -5 and pose.radius > SURFACE_RADIUS for pose in rested)
        seen["off the board"] += sum(pose.z < -DITCH_DEPTH for pose in rested)
        seen["shots with 30 discs or more"] += sum(d.state is not State.TWENTY for d in after.discs) >= 30


def summary(seen):
    return ", ".join(f"{count} {name}" for name, count in seen.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", type=int, nargs="?", default=20_000)
    parser.add_argument("--first-round", type=int, default=0)
    args = parser.parse_args()
    seen, broken = Counter(), 0
    for seed in range(args.first_round, args.first_round + args.shots // SHOTS_A_ROUND):
        for line in check_round(seed, seen):
            broken += 1
            print(line, flush=True)
        if (seed + 1) % 50 == 0:
            print(f"to round {seed}:", summary(seen), flush=True)
    print(summary(seen))
    print(f"{broken} violations")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
