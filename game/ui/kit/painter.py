"""Puts a frame's quads on the screen in few draw calls, touching only what differs from the last frame."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress
from operator import ne
from typing import NamedTuple

import numpy as np
from panda3d.core import CardMaker, NodePath, PandaNode, Shader, Texture, TransparencyAttrib

from game.model.assets import asset_path
from game.ui.kit.geometry import Rect
from game.ui.kit.theme import Rgba
from game.view.quads import Quads, Rows

OUTLINE, SIDE, SIDES = 9, 10, 4  # two places in a box's row, and how many sides it has


class Quad(NamedTuple):
    """A picture, or with no texture a box."""

    pixels: Rect
    tint: Rgba
    texture: Texture | None = None
    corner: float = 0.0
    outline: float = 0.0


class Batch(NamedTuple):
    """A stretch of the quads in which no box covers an earlier picture, so its boxes can all go first."""

    boxes: list[int]
    pictures: list[int]


class Painter:
    """Each picture is a node, and so is each batch of boxes."""

    def __init__(self, parent: "NodePath[PandaNode]") -> None:
        self._root = parent.attach_new_node("interface")
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._box_shader = _shader("ui_box.vert", "ui_box.frag")
        self._picture_shader = _shader("ui.vert", "ui_image.frag")
        self._cards: list[NodePath[PandaNode]] = []
        self._meshes: list[tuple[Quads, NodePath[PandaNode], Rows]] = []
        self._shown: Sequence[Quad] = []
        self._batches: list[Batch] = []
        self._places: list[tuple[int, int]] = []  # each quad's batch, and its row there or else its card

    def show(self, quads: Sequence[Quad]) -> bool:
        """Whether anything looks different."""
        was, self._shown = self._shown, quads
        if len(was) == len(quads):
            changed = list(compress(range(len(quads)), map(ne, was, quads)))
            if all(self._keeps_its_place(index, was[index]) for index in changed):
                for index in changed:
                    self._redraw(index)
                return bool(changed)
        self._lay_out([quad for quad in was if quad.texture is not None])
        return True

    def _keeps_its_place(self, index: int, was: Quad) -> bool:
        quads, batch = self._shown, self._batches[self._places[index][0]]
        if (quads[index].texture is None) != (was.texture is None):
            return False
        if was.texture is None:
            return not _meets(quads, index, batch.pictures[: bisect_left(batch.pictures, index)])
        return not _meets(quads, index, batch.boxes[bisect_left(batch.boxes, index) :])

    def _redraw(self, index: int) -> None:
        quad, (batch, place) = self._shown[index], self._places[index]
        if quad.texture is not None:
            _dress(self._cards[place], quad)
        else:
            mesh, _, rows = self._meshes[batch]
            rows[place] = _row_of(quad)
            mesh.set(_in_parts(rows))

    def _lay_out(self, dressed: list[Quad]) -> None:
        quads, cards = self._shown, 0
        self._batches, self._places = [Batch([], [])], []
        for index, quad in enumerate(quads):
            if quad.texture is None and _meets(quads, index, self._batches[-1].pictures):
                self._batches.append(Batch([], []))
            batch = self._batches[-1]
            self._places.append((len(self._batches) - 1, len(batch.boxes) if quad.texture is None else cards))
            (batch.boxes if quad.texture is None else batch.pictures).append(index)
            if quad.texture is not None:
                if cards == len(self._cards):
                    self._cards.append(self._new_card(cards))
                if cards >= len(dressed) or quad != dressed[cards]:
                    _dress(self._cards[cards], quad)
                cards += 1
        while len(self._cards) > cards:
            self._cards.pop().remove_node()
        self._fill_meshes()

    def _fill_meshes(self) -> None:
        spare, self._meshes, cards_before = self._meshes, [], 0
        for batch in self._batches:
            mesh, node = spare.pop(0)[:2] if spare else self._new_mesh()
            rows = np.array([_row_of(self._shown[index]) for index in batch.boxes], np.float32).reshape(
                -1, 12
            )
            mesh.set(_in_parts(rows))
            node.set_bin("fixed", 2 * cards_before)
            self._meshes.append((mesh, node, rows))
            cards_before += len(batch.pictures)
        for _, node, _ in spare:
            node.remove_node()

    def _new_mesh(self) -> tuple[Quads, "NodePath[PandaNode]"]:
        mesh = Quads("pixels", "paint", "edge")
        return mesh, mesh.draw_in(self._root, self._box_shader, None, 0)

    def _new_card(self, number: int) -> "NodePath[PandaNode]":
        card = CardMaker("picture")
        card.set_frame(0, 1, -1, 0)
        node = self._root.attach_new_node(card.generate())
        node.set_bin("fixed", 2 * number + 1)
        node.set_shader(self._picture_shader)
        return node


def _meets(quads: Sequence[Quad], index: int, others: Sequence[int]) -> bool:
    left, top, width, height = quads[index].pixels
    for other in others:
        x, y, across, down = quads[other].pixels
        if left < x + across and x < left + width and top < y + down and y < top + height:
            return True
    return False


def _row_of(quad: Quad) -> tuple[float, ...]:
    return *quad.pixels, *quad.tint, quad.corner, quad.outline, 0, 0


def _in_parts(rows: Rows) -> Rows:
    """An outline is drawn as its four sides, or software would shade all that lies within it."""
    counts = np.where(rows[:, OUTLINE] > 0, SIDES, 1)
    parts = np.repeat(rows, counts, axis=0)
    parts[:, SIDE] = np.arange(len(parts)) - np.repeat(counts.cumsum() - counts, counts)
    return parts


def _dress(card: "NodePath[PandaNode]", quad: Quad) -> None:
    x, y, width, height = quad.pixels
    card.set_pos_hpr_scale((x, 0, -y), (0, 0, 0), (width, 1, height))
    card.set_shader_input("tint", quad.tint)
    if quad.texture:
        card.set_texture(quad.texture)


def _shader(*names: str) -> Shader:
    vertex, fragment = (asset_path("shaders", name).read_text("utf-8") for name in names)
    return Shader.make(Shader.SL_GLSL, vertex, fragment)
