"""Many quads in one draw call. Each is a row of numbers, which its vertex shader turns into corners."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from panda3d.core import ColorBlendAttrib, NodePath, PandaNode, RenderAttrib, Shader

from game.view.assets import fill, geometry

Rows = NDArray[np.float32]

CORNERS = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], np.float32)
TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)

REPLACE = ColorBlendAttrib.make_off()
OVER = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)
MULTIPLY = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_fbuffer_color, ColorBlendAttrib.O_zero
)
SCALE = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_fbuffer_color, ColorBlendAttrib.O_incoming_alpha
)


class Quads:
    def __init__(self, *columns: str) -> None:
        """Each column is a `vec4` attribute, so a row has four numbers for each."""
        self._node = geometry("quads", (("vertex", 3), *((column, 4) for column in columns)))
        self._vertices: Rows = np.empty(0, np.float32)

    def draw_in(
        self, parent: NodePath[PandaNode], shader: Shader, blend: RenderAttrib | None, order: int
    ) -> NodePath[PandaNode]:
        """Draws the quads over whatever has a lower `order`. One set can be drawn in several ways."""
        holder = parent.attach_new_node("quads")
        self._node.instance_to(holder)
        holder.set_shader(shader)
        if blend is not None:
            holder.set_attrib(blend)
        holder.set_bin("fixed", order)
        holder.set_two_sided(True)
        holder.set_depth_test(False)
        holder.set_depth_write(False)
        return holder

    def set(self, rows: Rows) -> None:
        count, width = rows.shape
        triangles = None
        if len(self._vertices) != count or not count:
            self._vertices = np.empty((count, 4, 3 + width), np.float32)
            self._vertices[:, :, :3] = CORNERS
            triangles = 4 * np.arange(count, dtype=np.uint32)[:, None] + TRIANGLES
        self._vertices[:, :, 3:] = rows[:, None]
        fill(self._node, self._vertices, triangles)


def whole_frame() -> Quads:
    """The one quad that shaders/screen.vert needs."""
    quads = Quads()
    quads.set(np.empty((1, 0), np.float32))
    return quads
