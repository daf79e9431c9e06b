"""How often discs turn on the spot, lean and fly off: `python -m tests.physics.lifelike`."""

import math
from random import Random

import numpy as np

from game.live.arena import Pairing, played_out
from game.model.board import DITCH_DEPTH
from game.model.flick import Flick
from game.model.game import LADDER
from game.model.ruleset import rule_set
from game.physics import simulate
from game.physics.scenes import over_the_hole
from tests.physics.shots import launch_speed

TOURNAMENT = rule_set("tournament")


def turning_times(games):
    """For each shot of real games, by every level: how long a disc turns after all have arrived."""
    levels = (LADDER[seed % len(LADDER)] for seed in range(games))
    played = (
        played_out(Pairing((level, level), TOURNAMENT).setup(seed)) for seed, level in enumerate(levels)
    )
    records = (turn.record for game in played for turn in game.turns)
    return np.array([record.duration - record.travel_time for record in records])


def steep_leaners(shots):
    """Of discs that would stop from 15 mm short of the centre to 10 mm past, those that tilt over 8°."""
    random = Random(1)
    speeds = (math.copysign(launch_speed(0, abs(past)), past) for past in np.linspace(-15, 10, shots))
    scenes = (over_the_hole(speed, random.uniform(-14, 14), random.uniform(-5, 5)) for speed in speeds)
    return [pose for scene in scenes if (pose := simulate(*scene).rest[0]).tilt > 8]


def hardest_shots(count):
    random = Random(0)
    return [Flick(aim=random.gauss(0, 0.5), speed=random.uniform(4300, 5000)) for _ in range(count)]


def main():
    times = turning_times(15)
    print(f"{np.mean(times > 0.5):.1%} of {len(times)} shots leave a disc turning for over 0.5 s")
    print(f"  and the longest turns for {times.max():.1f} s")
    tilts = [pose.tilt for pose in steep_leaners(2000)]
    print(f"{len(tilts) / 2000:.1%} of 2000 dying discs lean steeply, at a median of {np.median(tilts):.0f}°")
    records = (simulate(TOURNAMENT.board(), TOURNAMENT.opening(0), flick) for flick in hardest_shots(200))
    lost = np.mean([record.rest[0].z < -DITCH_DEPTH for record in records])
    print(f"{lost:.1%} of 200 of the hardest shots leave the board")


if __name__ == "__main__":
    main()
