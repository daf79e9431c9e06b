"""What the hole does to a sliding disc, read from a table that `hole_survey` measures on Bullet."""

from enum import IntEnum

import numpy as np

from game.model.board import HOLE_RADIUS, Board
from game.physics.geometry import TIPPING_RADIUS
from game.players.arrays import Indices, Points, Reals, unit
from game.players.fitted import Fitted, load

SURVEYED = Board()

# A row of the table is a band of offsets from the middle of the hole. A column is a band of paces:
# speeds one hole's radius before the middle.
OFFSET_STEP = 0.5
OFFSETS = np.arange(0, TIPPING_RADIUS, OFFSET_STEP)
PACES = np.concatenate([np.arange(0.0, 1400, 20), np.arange(1400.0, 2000, 100), np.arange(2000.0, 5000, 300)])


class Fate(IntEnum):
    RUNS_ON = 0
    SINKS = 1
    LEANS = 2


def crossing(board: Board, offset: Reals, overrun: Reals) -> tuple[Indices, Reals, Points, Reals]:
    """The fate of each disc, the share of its overrun that it keeps, the turn in its path, and its hop.

    `offset` is how far to the disc's left the middle of the hole lies, and `overrun` is how far past the
    middle it would slide if there were no hole.
    """
    on_surveyed_wax = np.where(overrun > 0, overrun * board.friction / SURVEYED.friction, overrun)
    pace = np.sqrt(2 * SURVEYED.deceleration * np.maximum(on_surveyed_wax + HOLE_RADIUS, 0))
    table = load(Fitted.HOLE)
    row = np.minimum(np.abs(offset) / OFFSET_STEP, len(table["fate"]) - 1).astype(np.intp)
    cell = row, np.searchsorted(PACES, pace, side="right") - 1
    turn = unit(np.sign(offset) * table["turn_degrees"][cell])
    return (
        table["fate"][cell].astype(np.intp),
        table["carry_percent"][cell] / 100,
        turn,
        table["hop_mm"][cell],
    )
