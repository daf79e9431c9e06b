"""The discs and pegs, with the discs' shadows and reflections: all that is traced afresh in each frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from panda3d.core import NodePath, PandaNode

from game.model.board import Board
from game.model.game import Colour
from game.model.pose import Vector
from game.view import casters, discs
from game.view.assets import shader
from game.view.layout import Layout, Token
from game.view.order import Order
from game.view.quads import MULTIPLY, OVER, SCALE, Quads, Rows
from game.view.shutter import Streak

PATH_COLUMNS = ("earliest", "turning_point")
DISC_WIDTH, PATH_WIDTH = 4 * len(discs.COLUMNS), 4 * len(PATH_COLUMNS)


class Pieces:
    def __init__(self, parent: NodePath[PandaNode]) -> None:
        self._sharp, self._streaked = _Batch(parent, streaked=False), _Batch(parent, streaked=True)
        self._streaking = self._hurried = False
        # One disc of no size has the driver compile these shaders now, and not in the middle of a shot.
        nothing = np.zeros((1, DISC_WIDTH + PATH_WIDTH + 4 * len(casters.COLUMNS)), np.float32)
        self._streaked.set(nothing, 1, (0, 0, 0))

    def set_table(self, board: Board, colours: Sequence[Colour]) -> None:
        self._colours = tuple(colours)
        self._peg_parts = np.concatenate([discs.sleeve_rows(board), discs.cap_rows(board)])
        self._whole_pegs = discs.peg_rows(board)

    def hurry(self, hurried: bool) -> None:
        """While the camera moves, their shade is found more roughly, and their faint reflections left out."""
        if hurried != self._hurried:
            self._hurried = hurried
            for batch in self._sharp, self._streaked:
                batch.hurry(hurried)

    def place(
        self,
        poses: Layout,
        eye: Vector,
        lamp: Vector,
        fades: Mapping[Token, float],
        streaks: Mapping[Token, Streak],
    ) -> None:
        rows = discs.disc_rows(poses, self._colours, fades)
        solids = np.concatenate([rows[rows[:, discs.FADE] < 0.5], self._whole_pegs])
        rows = casters.with_casters(np.concatenate([rows, self._peg_parts]), solids, lamp)
        streaked = [number for number, token in enumerate(poses) if token in streaks]
        self._sharp.set(np.delete(rows, streaked, axis=0), len(poses) - len(streaked), eye)
        if streaked or self._streaking:
            self._streaking = bool(streaked)
            found = (streaks[token] for token in poses if token in streaks)
            paths = np.array([(*first, 0, *turn, share) for first, turn, share in found], np.float32)
            self._streaked.set(np.hstack([rows[streaked], paths.reshape(-1, PATH_WIDTH)]), len(streaked), eye)


class _Batch:
    def __init__(self, parent: NodePath[PandaNode], streaked: bool) -> None:
        columns = *discs.COLUMNS, *casters.COLUMNS, *PATH_COLUMNS * streaked
        self._defines = defines = ("STREAKED",) * streaked
        self._discs, self._pieces = Quads(*columns), Quads(*columns)
        self._shadows = self._discs.draw_in(
            parent, shader("shadow", "shadow", *defines), MULTIPLY, Order.SHADOWS
        )
        self._reflections = self._discs.draw_in(
            parent, shader("mirror", "mirror", *defines), SCALE, Order.REFLECTIONS
        )
        order = Order.STREAKS if streaked else Order.PIECES
        self._solids = self._pieces.draw_in(parent, shader("piece", "piece", *defines), OVER, order)
        self._solids.set_depth_test(True)
        self._solids.set_depth_write(not streaked)  # one streak shows through another

    def hurry(self, hurried: bool) -> None:
        defines = self._defines + ("HURRIED",) * hurried
        self._reflections.hide() if hurried else self._reflections.show()
        self._shadows.set_shader(shader("shadow", "shadow", *defines))
        self._solids.set_shader(shader("piece", "piece", *defines))

    def set(self, rows: Rows, disc_count: int, eye: Vector) -> None:
        """The discs come first; the pegs' shadows and reflections are in the backdrop."""
        self._discs.set(rows[:disc_count])
        # Furthest first, because their soft edges are blended.
        self._pieces.set(rows[np.argsort(-np.square(rows[:, :3] - eye).sum(axis=1))])
