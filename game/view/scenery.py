"""The scene graph: the room and the woodwork, and the pieces with their shadows and reflections."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from panda3d.core import LVecBase4f, NodePath, PandaNode, PTA_LVecBase4f

from game.model.board import Board, Rail
from game.model.game import Colour
from game.model.look import Look, Metal
from game.model.pose import Vector
from game.model.ruleset import RuleSet
from game.view import discs, looks
from game.view.assets import picture, shader
from game.view.layout import Layout, Token, cup_centre
from game.view.lens import FAR, Layer
from game.view.order import Order
from game.view.overlay import Overlay
from game.view.pieces import Pieces
from game.view.quads import MULTIPLY, SCALE, Quads, whole_frame
from game.view.room import ROOMS
from game.view.shutter import Streak
from game.view.trophies import Trophies
from game.view.woods import board_woods, cup_woods
from game.view.woodwork import Woodwork

MAX_CUPS = 4  # the length of `cups` in shaders/ground.glsl


class Scenery:
    def __init__(self) -> None:
        self.root: NodePath[PandaNode] = NodePath("scenery")
        self._cup_centres = PTA_LVecBase4f.empty_array(MAX_CUPS)
        # simplepbr replaces every input on the root.
        self._layers = layers = self.root.attach_new_node("layers")
        layers.hide()  # until it is dressed
        layers.set_shader_inputs(
            cups=self._cup_centres,
            pores=picture("pores.jpg").texture,
            varnish=picture("varnish.jpg").texture,
            disc_grain=picture("disc_grain.jpg").texture,
        )

        self.fixed = fixed = Layer.FIXED.holding(layers)
        self._board = Woodwork(fixed, Order.WOOD)
        self._cups = [Woodwork(fixed, Order.CUPS) for _ in range(MAX_CUPS)]
        whole_frame().draw_in(fixed, shader("screen", "room"), None, Order.ROOM).set_depth_test(True)
        self._fixtures, self._pegs = Quads(*discs.COLUMNS), Quads(*discs.COLUMNS)
        self.fixed_shadows = self._fixtures.draw_in(
            fixed, shader("shadow", "shadow"), MULTIPLY, Order.FIXED_SHADOWS
        )
        self.fixed_reflections = self._pegs.draw_in(
            fixed, shader("mirror", "mirror"), SCALE, Order.FIXED_REFLECTIONS
        )

        self.sketch, self.room = Layer.SKETCH.holding(layers), Layer.ROOM.holding(layers)
        self._trophies = Trophies(fixed, self.sketch)
        self.backdrop = Layer.BACKDROP.holding(layers)

        self._pieces = Pieces(Layer.PIECES.holding(layers))
        self.marks = Overlay(Layer.MARKS.holding(layers), Order.MARKS)
        self.ruling = Overlay(Layer.RULING.holding(layers), Order.RULING)

    def dress(self, look: Look, rail: Rail) -> None:
        board, cups = board_woods(look), cup_woods(look)
        self._layers.show()
        self._lamp = ROOMS[look.place].lamp
        self._layers.set_shader_inputs(**looks.shader_inputs(look, rail, board))
        self._board.build(board, f"{look.place}/{rail}_light.png", rail)
        for cup in self._cups:
            cup.build(cups, f"{look.place}/cup_light.png", rail)

    def set_table(self, rules: RuleSet, board: Board, colours: Sequence[Colour]) -> None:
        self._pieces.set_table(board, colours)
        centres = [cup_centre(rules, side) for side in range(rules.sides)]
        for side, cup in enumerate(self._cups):
            self._cup_centres[side] = LVecBase4f(*centres[side % rules.sides], 0, 0)
            cup.node.set_pos(*centres[side % rules.sides], 0)
            cup.node.show() if side < rules.sides else cup.node.hide()
        self._whole_pegs = discs.peg_rows(board)
        self._pegs.set(self._whole_pegs)
        self._furnishings = np.concatenate([self._whole_pegs, discs.cup_rows(centres)])
        self.show_trophies(())

    def show_trophies(self, metals: Sequence[Metal]) -> None:
        self._trophies.show(metals)
        self._fixtures.set(np.concatenate([self._furnishings, self._trophies.shadow_rows()]))

    def put_cups_away(self) -> None:
        """Until the next `set_table`."""
        for side, cup in enumerate(self._cups):
            self._cup_centres[side] = LVecBase4f(FAR, FAR, 0, 0)
            cup.node.hide()
        self._fixtures.set(self._whole_pegs)

    def hurry_pieces(self, hurried: bool) -> None:
        self._pieces.hurry(hurried)

    def place(
        self,
        poses: Layout,
        eye: Vector,
        fades: Mapping[Token, float] | None = None,
        streaks: Mapping[Token, Streak] | None = None,
    ) -> None:
        self._pieces.place(poses, eye, self._lamp, fades or {}, streaks or {})
