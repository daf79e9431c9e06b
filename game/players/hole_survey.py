"""Measures the look-ahead's table of the hole on Bullet: `python -m game.players.hole_survey`.

Run it again after any change to the physics of the hole.
"""

import cmath
import math
from itertools import pairwise, product
from pathlib import Path

import numpy as np
from rich.progress import track

from game.model.board import HOLE_RADIUS, OUTER_LINE
from game.model.flick import MAX_SPEED, Flick
from game.model.position import Position, Seat
from game.model.shot import EventKind, ShotRecord
from game.physics import simulate
from game.players import hole_table
from game.players.hole import OFFSET_STEP, OFFSETS, PACES, SURVEYED, Fate
from game.players.tables import write_tables

GAP_BETWEEN_PEGS = 22.5  # degrees along the line


def probe(offset: float, pace: float) -> tuple[Fate, float, float]:
    """Slides one disc at the hole, and returns what `hole.crossing` should say of it, the turn in degrees."""
    to_middle = math.sqrt(OUTER_LINE**2 - offset**2)
    overrun = pace**2 / (2 * SURVEYED.deceleration) - HOLE_RADIUS
    speed = math.sqrt(2 * SURVEYED.deceleration * (to_middle + overrun))
    flick = Flick(GAP_BETWEEN_PEGS, aim=math.degrees(math.asin(offset / OUTER_LINE)), speed=speed)
    record = simulate(SURVEYED, Position(), flick)
    if record.rest[0].sunk or record.rest[0].leaning:
        return Fate.SINKS if record.rest[0].sunk else Fate.LEANS, 0, 0
    if overrun < 1:
        return Fate.RUNS_ON, 1, 0
    heading = cmath.rect(1, math.radians(flick.heading(Seat.SOUTH)))
    run = (_free_rest(record) - complex(*flick.start(Seat.SOUTH))) / heading - to_middle
    return Fate.RUNS_ON, abs(run) / overrun, math.degrees(cmath.phase(run))


def _free_rest(record: ShotRecord) -> complex:
    """Where the disc would have stopped on a board with no pegs and no edge."""
    ends = [event.time for event in record.events if event.kind in (EventKind.PEG, EventKind.LEFT)]
    if not ends and record.rest[0].radius < OUTER_LINE:
        return complex(record.rest[0].x, record.rest[0].y)
    samples = record.tracks[0].samples.astype(float)
    times, points = samples[:, 0], samples[:, 1] + 1j * samples[:, 2]
    last = int(np.searchsorted(times, min(ends, default=record.duration) - 1e-4)) - 1
    velocity = (points[last] - points[last - 1]) / (times[last] - times[last - 1])
    midway = (points[last] + points[last - 1]) / 2
    return complex(midway + velocity * abs(velocity) / (2 * SURVEYED.deceleration))


def main() -> None:
    paces = [(low + high) / 2 for low, high in pairwise((*PACES, 0.98 * MAX_SPEED))]
    cells = list(product(OFFSETS + OFFSET_STEP / 2, paces))
    probes = np.array([probe(*cell) for cell in track(cells, "Sliding")])
    fate, carry, turn = probes.T.reshape(3, len(OFFSETS), len(PACES))
    write_tables(
        Path(hole_table.__file__),
        "The table that `hole` reads. Written by `python -m game.players.hole_survey`.",
        {"FATE": fate, "CARRY_PERCENT": np.rint(100 * carry), "TURN_DEGREES": np.rint(turn)},
    )


if __name__ == "__main__":
    main()
