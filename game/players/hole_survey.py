"""Measures the look-ahead's table of the hole on Bullet: `python -m game.players.hole_survey`."""

import cmath
import math
from itertools import pairwise, product

import numpy as np
from rich.progress import track

from game.model.board import HOLE_RADIUS, OUTER_LINE
from game.model.flick import MAX_SPEED, Flick
from game.model.position import Position, Seat
from game.model.shot import EventKind, ShotRecord
from game.physics import simulate
from game.players.arrays import Reals
from game.players.fitted import Fitted, save
from game.players.hole import OFFSET_STEP, OFFSETS, PACES, SURVEYED, Fate

GAP_BETWEEN_PEGS = 22.5  # degrees along the line


def probe(offset: float, pace: float) -> tuple[Fate, float, float, float]:
    """Slides one disc at the hole, and returns its entry in each of the tables."""
    to_middle = math.sqrt(OUTER_LINE**2 - offset**2)
    overrun = pace**2 / (2 * SURVEYED.deceleration) - HOLE_RADIUS
    speed = math.sqrt(2 * SURVEYED.deceleration * (to_middle + overrun))
    flick = Flick(GAP_BETWEEN_PEGS, aim=math.degrees(math.asin(offset / OUTER_LINE)), speed=speed)
    record = simulate(SURVEYED, Position(), flick)
    if record.rest[0].sunk or record.rest[0].leaning:
        return Fate.SINKS if record.rest[0].sunk else Fate.LEANS, 0, 0, 0
    if overrun < 1:
        return Fate.RUNS_ON, 1, 0, 0
    samples = _free_run(record)
    heading = cmath.rect(1, math.radians(flick.heading(Seat.SOUTH)))
    run = (_free_rest(samples) - complex(*flick.start(Seat.SOUTH))) / heading - to_middle
    return (
        Fate.RUNS_ON,
        abs(run) / overrun,
        math.degrees(cmath.phase(run)),
        samples[:, 3].max() - samples[0, 3],
    )


def _free_run(record: ShotRecord) -> Reals:
    """The disc's samples until it met a peg or the edge."""
    ends = [event.time for event in record.events if event.kind in (EventKind.PEG, EventKind.LEFT)]
    samples = record.tracks[0].samples.astype(float)
    return samples[samples[:, 0] < min(ends, default=math.inf) - 1e-4]


def _free_rest(samples: Reals) -> complex:
    """Where the disc would have stopped on a board with no pegs and no edge."""
    before, last = (complex(x, y) for x, y in samples[-2:, 1:3])
    velocity = (last - before) / (samples[-1, 0] - samples[-2, 0])
    return complex((before + last) / 2 + velocity * abs(velocity) / (2 * SURVEYED.deceleration))


def main() -> None:
    paces = [(low + high) / 2 for low, high in pairwise((*PACES, 0.98 * MAX_SPEED))]
    cells = list(product(OFFSETS + OFFSET_STEP / 2, paces))
    probes = np.array([probe(*cell) for cell in track(cells, "Sliding")])
    fate, carry, turn, hop = probes.T.reshape(4, len(OFFSETS), len(PACES))
    tables = {"fate": fate, "carry_percent": 100 * carry, "turn_degrees": turn, "hop_mm": hop}
    save(Fitted.HOLE, {name: np.rint(table) for name, table in tables.items()})


if __name__ == "__main__":
    main()
