"""The scene graph, in two layers: what never moves, and what does."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from panda3d.core import LVecBase4f, NodePath, PandaNode, PTA_LVecBase4f

from game.model.board import Board
from game.model.game import Colour
from game.model.pose import Vector
from game.model.ruleset import RuleSet
from game.view import discs
from game.view.assets import shader
from game.view.layout import Layout, cup_centre
from game.view.overlay import Overlay
from game.view.quads import OVER, Quads

MAX_CUPS = 4


class Scenery:
    def __init__(self) -> None:
        self.root: NodePath[PandaNode] = NodePath("scenery")
        self.fixed = self.root.attach_new_node("fixed")
        self.live = self.root.attach_new_node("live")
        self._cups = PTA_LVecBase4f.empty_array(MAX_CUPS)
        self.root.set_shader_input("cups", self._cups)
        plain = Quads()
        plain.set(np.empty((1, 0), np.float32))
        plain.draw_in(self.fixed, shader("screen", "plain"), None, 0)
        self._pieces = Quads(*discs.COLUMNS)
        self.marks = Overlay(self.live, 30)
        solid = self._pieces.draw_in(self.live, shader("piece", "piece"), OVER, 40)
        solid.set_depth_test(True)
        solid.set_depth_write(True)

    def set_table(self, rules: RuleSet, board: Board, colours: Sequence[Colour]) -> None:
        self._colours = tuple(colours)
        self._pegs = np.concatenate([discs.sleeve_rows(board), discs.cap_rows(board)])
        for side in range(MAX_CUPS):
            self._cups[side] = LVecBase4f(*cup_centre(rules, side % rules.sides), 0, 0)

    def place(self, poses: Layout, eye: Vector) -> None:
        rows = np.concatenate([discs.disc_rows(poses, self._colours), self._pegs])
        self._pieces.set(rows[np.argsort(-np.square(rows[:, :3] - eye).sum(axis=1))])
