"""What matters about the way one side's discs lie, as seen by the player who must hit them."""

from functools import cache

import numpy as np

from game.model.board import DISC_RADIUS, OUTER_LINE, PEG_RADIUS, SURFACE_RADIUS, Board, Pegs
from game.model.pose import Pose
from game.model.position import Seat
from game.players.arrays import Points, Reals, towards, unit
from game.players.lookahead import peg_points
from game.players.outcomes import Outcomes

CELL = 8.0  # mm
CELLS = int(2 * SURFACE_RADIUS / CELL) + 1
SIDE_FEATURES = 12


def side_features(board: Board, outcomes: Outcomes, side: int, attacker: Seat) -> Reals:
    """A row for each feature and a column for each outcome. All are 0 for a side with nothing in play."""
    features = np.zeros((SIDE_FEATURES, len(outcomes)), np.float32)
    owned = outcomes.owners == side
    if not owned.any():
        return features
    in_play = outcomes.in_play.T[owned]
    values = outcomes.values.T[owned] * in_play
    qualities = _qualities(board, outcomes.at.T[owned], attacker) * in_play
    features[:3] = [(values == worth).sum(axis=0) / 2 for worth in (15, 10, 5)]
    features[3] = in_play.any(axis=0)
    features[4] = values.max(axis=0) / 15
    features[5] = (values / 15 * (1 - qualities[0])).sum(axis=0)  # worth that is hard to get at
    features[6:] = qualities.max(axis=1)
    return features


def openness(board: Board, pose: Pose, attacker: Seat) -> float:
    """The share of the attacker's line from which the pegs leave a clear shot at a disc."""
    return float(exposure(board, np.array(complex(pose.x, pose.y)), attacker))


def exposure(board: Board, at: Points, attacker: Seat) -> Reals:
    """`openness`, for many discs."""
    return np.asarray(_qualities(board, at, attacker)[1])


def _qualities(board: Board, at: Points, attacker: Seat) -> Reals:
    seen = at * complex(unit(Seat.SOUTH.bearing - attacker.bearing))
    column, row = (
        np.clip((along + SURFACE_RADIUS) / CELL, 0, CELLS - 1).astype(np.intp)
        for along in (seen.real, seen.imag)
    )
    return np.asarray(_chart(board.pegs).take(row * CELLS + column, axis=1))


@cache
def _chart(pegs: Pegs) -> Reals:
    """For each cell of the board, seen from the south: the qualities of a disc that lies there."""
    axis = (np.arange(CELLS, dtype=np.float32) + 0.5) * CELL - SURFACE_RADIUS
    cells = (axis + 1j * axis[:, None]).ravel()
    radius = np.abs(cells)
    widest, usual = np.zeros((2, len(cells)), np.float32)
    for start in (OUTER_LINE * unit(np.linspace(-136, -44, 13))).astype(np.complex64):
        across = 1j * towards(start, cells)
        runs = cells - start + across * np.linspace(-1.4, 1.4, 5, dtype=np.float32)[:, None] * DISC_RADIUS
        facing, length = towards(0, runs).conj(), np.abs(runs)
        clear = np.ones(runs.shape, bool)
        for peg in peg_points(Board(pegs)).astype(np.complex64):
            seen = (peg - start) * facing
            clear &= (np.abs(seen.imag) > DISC_RADIUS + PEG_RADIUS) | (seen.real > length - DISC_RADIUS)
        share = clear.mean(axis=0)
        widest = np.maximum(widest, share * np.minimum(200 / length[2], 1.25))
        usual += share / 13

    def within(distance: float) -> Reals:
        return np.asarray(np.exp(-((radius / distance) ** 2)))

    short_of_hole = np.clip(0.5 - cells.imag / 60, 0, 1)
    qualities = widest, usual, within(25), within(70), within(150), within(110) * short_of_hole
    return np.stack(qualities).astype(np.float32)
