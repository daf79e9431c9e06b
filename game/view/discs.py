"""Discs, pegs and cups as rows for the shaders, which trace each as a cylinder with rounded edges."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

import numpy as np

from game.model.board import DISC_RADIUS, DISC_ROUNDING, PEG_HEIGHT, PEG_RADIUS, Board
from game.model.furniture import TABLE_Z
from game.model.game import Colour
from game.model.pose import LEVEL_Z, UPRIGHT
from game.view.layout import Layout, Token
from game.view.quads import Rows
from game.view.room import CUP_OUTSIDE, CUP_TOP

COLUMNS = ("centre", "rotation", "shape", "paint")
FADE = 15  # in a row

# sRGB. Those whose hues a colour-blind player confuses differ in lightness.
PAINT = {
    Colour.CREAM: (0.99, 0.975, 0.93),
    Colour.YELLOW: (0.90, 0.67, 0.11),
    Colour.BLUE: (0.29, 0.58, 0.82),
    Colour.RED: (0.68, 0.15, 0.09),
    Colour.PURPLE: (0.39, 0.135, 0.495),
    Colour.BLACK: (0.13, 0.125, 0.125),
}
RUBBER, BRASS = (0.13, 0.12, 0.115), (0.87, 0.79, 0.55)
CAP_HEIGHT = 2.8
CAP_INSET = 1.1  # from above, the dark sleeve round the cap is what makes a peg stand out


class Material(IntEnum):
    WOOD = 0
    RUBBER = 1
    BRASS = 2


def disc_rows(poses: Layout, colours: Sequence[Colour], fades: Mapping[Token, float]) -> Rows:
    shape = DISC_RADIUS, LEVEL_Z, DISC_ROUNDING, Material.WOOD
    return _rows(
        (
            pose.x,
            pose.y,
            pose.z,
            13 * side + number,
            *pose.rotation,
            *shape,
            *PAINT[colours[side]],
            fades.get(token, 0),
        )
        for token, pose in poses.items()
        for side, number in [token]
    )


def peg_rows(board: Board) -> Rows:
    """Each peg in one piece, for its shadow and its reflection."""
    shape = PEG_RADIUS, PEG_HEIGHT / 2, 1.5, Material.RUBBER
    return _rows((x, y, PEG_HEIGHT / 2 - 0.5, 0, *UPRIGHT, *shape, *RUBBER, 0) for x, y in board.peg_centres)


def sleeve_rows(board: Board) -> Rows:
    half = (PEG_HEIGHT - CAP_HEIGHT + 0.3) / 2
    return _rows(
        (x, y, half - 0.3, index, *UPRIGHT, PEG_RADIUS, half, 1.0, Material.RUBBER, *RUBBER, 0)
        for index, (x, y) in enumerate(board.peg_centres)
    )


def cap_rows(board: Board) -> Rows:
    shape = PEG_RADIUS - CAP_INSET, CAP_HEIGHT, CAP_HEIGHT - 0.1, Material.BRASS
    return _rows(
        (x, y, PEG_HEIGHT - CAP_HEIGHT, index, *UPRIGHT, *shape, *BRASS, 0)
        for index, (x, y) in enumerate(board.peg_centres)
    )


def cup_rows(centres: Iterable[tuple[float, float]]) -> Rows:
    return stand_in_rows((x, y, CUP_OUTSIDE, 0, CUP_TOP - TABLE_Z) for x, y in centres)


def stand_in_rows(solids: Iterable[tuple[float, ...]]) -> Rows:
    """They cast the shadows of meshes. Each is a place, a radius, and two heights above the table."""
    return _rows(
        (x, y, TABLE_Z + low + half, 0, *UPRIGHT, radius, half, 5, Material.WOOD, 0, 0, 0, 0)
        for x, y, radius, low, high in solids
        for half in [(high - low) / 2]
    )


def _rows(rows: Iterable[tuple[float, ...]]) -> Rows:
    return np.array(list(rows), np.float32).reshape(-1, 4 * len(COLUMNS))
