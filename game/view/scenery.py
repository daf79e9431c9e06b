"""The scene graph: the room and the woodwork, and the pieces with their shadows and reflections."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

import numpy as np
from panda3d.core import LVecBase4f, NodePath, PandaNode, PTA_LVecBase4f

from game.model.board import Board
from game.model.game import Colour
from game.model.look import Look
from game.model.pose import Vector
from game.model.ruleset import RuleSet
from game.view import assets, casters, discs
from game.view.assets import picture, shader
from game.view.layout import Layout, cup_centre
from game.view.lens import FAR, Layer
from game.view.looks import FINISHES, ROOMS
from game.view.overlay import Overlay
from game.view.quads import MULTIPLY, OVER, SCALE, Quads, whole_frame
from game.view.woods import BOARD_WOODS, CUP_WOODS, Wood

MAX_CUPS = 4  # the length of `cups` in shaders/ground.glsl


class Order(IntEnum):
    """What is drawn over what."""

    WOOD = 0  # and one more for each part
    ROOM = 10
    FIXED_SHADOWS = 11
    FIXED_REFLECTIONS = 12
    CUPS = 13
    BACKDROP = 20
    SHADOWS = 21
    REFLECTIONS = 22
    MARKS = 23
    PIECES = 24
    RULING = 25


class Scenery:
    def __init__(self) -> None:
        self.root: NodePath[PandaNode] = NodePath("scenery")
        self._cup_centres = PTA_LVecBase4f.empty_array(MAX_CUPS)
        # simplepbr replaces every input on the root.
        self._layers = layers = self.root.attach_new_node("layers")
        layers.set_shader_inputs(
            cups=self._cup_centres,
            pores=picture("pores.jpg").texture,
            varnish=picture("varnish.jpg").texture,
            disc_grain=picture("disc_grain.jpg").texture,
        )

        fixed = Layer.FIXED.holding(layers)
        self._board = _woodwork(fixed, BOARD_WOODS, Order.WOOD)
        self._cups = [_woodwork(fixed, CUP_WOODS, Order.CUPS) for _ in range(MAX_CUPS)]
        whole_frame().draw_in(fixed, shader("screen", "room"), None, Order.ROOM).set_depth_test(True)
        self._fixtures, self._pegs = Quads(*discs.COLUMNS), Quads(*discs.COLUMNS)
        self._fixtures.draw_in(fixed, shader("shadow", "shadow"), MULTIPLY, Order.FIXED_SHADOWS)
        self._pegs.draw_in(fixed, shader("mirror", "mirror"), SCALE, Order.FIXED_REFLECTIONS)

        self.backdrop = Layer.BACKDROP.holding(layers)

        live = Layer.PIECES.holding(layers)
        self._discs, self._pieces = Quads(*discs.COLUMNS), Quads(*discs.COLUMNS, *casters.COLUMNS)
        self._discs.draw_in(live, shader("shadow", "shadow"), MULTIPLY, Order.SHADOWS)
        self._discs.draw_in(live, shader("mirror", "mirror"), SCALE, Order.REFLECTIONS)
        solid = self._pieces.draw_in(live, shader("piece", "piece"), OVER, Order.PIECES)
        solid.set_depth_test(True)
        solid.set_depth_write(True)

        self.marks = Overlay(Layer.MARKS.holding(layers), Order.MARKS)
        self.ruling = Overlay(Layer.RULING.holding(layers), Order.RULING)

    def dress(self, look: Look) -> None:
        room = ROOMS[look.place]
        light = assets.environment(room.environment)
        self._layers.set_shader_inputs(
            panorama=assets.panorama(room.panorama),
            sh_coeffs=light.sh_coefficients,
            filtered_env_map=light.filtered_env_map,
        )
        woods = {**FINISHES[look.finish], **room.furniture}
        _veneer(self._board, woods, room.board_light)
        for cup in self._cups:
            _veneer(cup, woods, room.cup_light)

    def set_table(self, rules: RuleSet, board: Board, colours: Sequence[Colour]) -> None:
        self._colours = tuple(colours)
        centres = [cup_centre(rules, side) for side in range(rules.sides)]
        for side, cup in enumerate(self._cups):
            self._cup_centres[side] = LVecBase4f(*centres[side % rules.sides], 0, 0)
            cup.set_pos(*centres[side % rules.sides], 0)
            cup.show() if side < rules.sides else cup.hide()
        self._peg_parts = np.concatenate([discs.sleeve_rows(board), discs.cap_rows(board)])
        self._whole_pegs = discs.peg_rows(board)
        self._pegs.set(self._whole_pegs)
        self._fixtures.set(np.concatenate([self._whole_pegs, discs.cup_rows(centres)]))

    def put_cups_away(self) -> None:
        """Until the next `set_table`."""
        for side, cup in enumerate(self._cups):
            self._cup_centres[side] = LVecBase4f(FAR, FAR, 0, 0)
            cup.hide()
        self._fixtures.set(self._whole_pegs)

    def place(self, poses: Layout, eye: Vector) -> None:
        rows = discs.disc_rows(poses, self._colours)
        self._discs.set(rows)
        rows = casters.with_casters(
            np.concatenate([rows, self._peg_parts]), np.concatenate([rows, self._whole_pegs])
        )
        # Furthest first, because their soft edges are blended.
        self._pieces.set(rows[np.argsort(-np.square(rows[:, :3] - eye).sum(axis=1))])


def _woodwork(parent: NodePath[PandaNode], parts: Iterable[str], order: int) -> NodePath[PandaNode]:
    group = parent.attach_new_node("woodwork")
    for index, name in enumerate(parts):
        part = assets.mesh(name)
        part.reparent_to(group)
        part.set_bin("fixed", order + index)
        part.set_shader(shader("wood", "surface" if name == "surface" else "wood"))
    return group


def _veneer(woodwork: NodePath[PandaNode], woods: Mapping[str, Wood], light: str) -> None:
    woodwork.set_shader_input("light_map", picture(light, mipmaps=False).texture)
    for part in woodwork.children:
        wood = woods[part.name]
        usual = float(picture(wood.texture).mean @ wood.stain)
        part.set_shader_inputs(
            timber=picture(wood.texture).texture,
            span=wood.span,
            stain=wood.stain,
            coat=(wood.gloss, wood.blur, wood.pores, usual),
        )
