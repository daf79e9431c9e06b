"""Puts a frame's quads on the screen in few draw calls, touching only what differs from the last frame."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import CardMaker, NodePath, PandaNode, Shader, Texture, TransparencyAttrib

from game.model.assets import asset_path
from game.ui.kit.geometry import Rect
from game.ui.kit.theme import Rgba
from game.view.quads import Quads, Rows


class Quad(NamedTuple):
    """A picture, or with no texture a box."""

    pixels: Rect
    tint: Rgba
    texture: Texture | None = None
    corner: float = 0.0
    outline: float = 0.0


class Painter:
    """Each picture is a node. Boxes are drawn together beneath them, until one must cover a picture."""

    def __init__(self, parent: "NodePath[PandaNode]") -> None:
        self._root = parent.attach_new_node("interface")
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._box_shader = _shader("ui_box.vert", "ui_box.frag")
        self._picture_shader = _shader("ui.vert", "ui_image.frag")
        self._cards: list[NodePath[PandaNode]] = []
        self._batches: list[tuple[Quads, NodePath[PandaNode]]] = []
        self._shown: Sequence[Quad] = []
        self._rows: Rows = _rows_of([])
        self._boxes: list[int] = []  # indices into the quads, as is the next
        self._pictures: list[int] = []

    def show(self, quads: Sequence[Quad]) -> bool:
        """Whether anything looks different."""
        was, self._shown = self._shown, quads
        changed = [index for index, (old, new) in enumerate(zip(was, quads, strict=False)) if old != new]
        if not changed and len(was) == len(quads):
            return False
        dressed = [was[index] for index in self._pictures]
        if len(was) == len(quads):
            self._rows[changed] = _rows_of([quads[index] for index in changed])
        else:
            self._rows = _rows_of(quads)
        self._boxes = [index for index, quad in enumerate(quads) if quad.texture is None]
        self._pictures = [index for index, quad in enumerate(quads) if quad.texture is not None]
        while len(self._cards) > len(self._pictures):
            self._cards.pop().remove_node()
        for number, index in enumerate(self._pictures):
            if number == len(self._cards):
                self._cards.append(self._new_card(number))
            if number >= len(dressed) or quads[index] != dressed[number]:
                _dress(self._cards[number], quads[index])
        self._fill_batches()
        return True

    def _batch_starts(self) -> list[int]:
        """The first quad, and each box that covers a picture which is later than the last such start."""
        boxes, pictures = np.array(self._boxes, int), np.array(self._pictures, int)
        left, top, width, height = self._rows[boxes, :4].T[:, :, None]
        x, y, across, down = self._rows[pictures, :4].T
        covers = (left < x + across) & (x < left + width) & (top < y + down) & (y < top + height)
        starts = [0]
        for box, picture in zip(*np.nonzero(covers & (boxes[:, None] > pictures)), strict=True):
            if self._pictures[picture] >= starts[-1]:
                starts.append(self._boxes[box])
        return starts

    def _fill_batches(self) -> None:
        starts = self._batch_starts()
        while len(self._batches) > len(starts):
            self._batches.pop()[1].remove_node()
        while len(self._batches) < len(starts):
            batch = Quads("pixels", "paint", "edge")
            self._batches.append((batch, batch.draw_in(self._root, self._box_shader, None, 0)))
        ends = (*starts[1:], len(self._shown))
        for (batch, node), start, end in zip(self._batches, starts, ends, strict=True):
            batch.set(
                self._rows[self._boxes[bisect_left(self._boxes, start) : bisect_left(self._boxes, end)]]
            )
            node.set_bin("fixed", 2 * bisect_left(self._pictures, start))

    def _new_card(self, number: int) -> "NodePath[PandaNode]":
        card = CardMaker("picture")
        card.set_frame(0, 1, -1, 0)
        node = self._root.attach_new_node(card.generate())
        node.set_bin("fixed", 2 * number + 1)
        node.set_shader(self._picture_shader)
        return node


def _rows_of(quads: Sequence[Quad]) -> Rows:
    rows = [(*quad.pixels, *quad.tint, quad.corner, quad.outline, 0, 0) for quad in quads]
    return np.array(rows, np.float32).reshape(-1, 12)


def _dress(card: "NodePath[PandaNode]", quad: Quad) -> None:
    x, y, width, height = quad.pixels
    card.set_pos_hpr_scale((x, 0, -y), (0, 0, 0), (width, 1, height))
    card.set_shader_input("tint", quad.tint)
    if quad.texture:
        card.set_texture(quad.texture)


def _shader(*names: str) -> Shader:
    vertex, fragment = (asset_path("shaders", name).read_text("utf-8") for name in names)
    return Shader.make(Shader.SL_GLSL, vertex, fragment)
