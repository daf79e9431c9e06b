"""Which strokes would have done a task, from the way that a shot was lined up."""

import numpy as np

from game.model.flick import Flick
from game.play.practice.goals import Task
from game.play.practice.solver import sweep
from game.play.stroke.scale import LEAN_SHARE
from game.players.arrays import Flags

WIDEST_LEAN_SHOWN = 15.0
COLUMNS, ROWS = 60, 60


def stroke_window(task: Task, lined_up: Flick) -> Flags:
    """For each strength (row) and lean (column), evenly across their whole ranges."""
    leans = WIDEST_LEAN_SHOWN * ((2 * np.arange(COLUMNS) + 1) / COLUMNS - 1)
    return sweep(task, lined_up, lined_up.aim + LEAN_SHARE * leans, (np.arange(ROWS) + 0.5) / ROWS)
