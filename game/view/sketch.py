"""The room and the woodwork at one texture look-up a pixel, to stand in for the backdrop as the camera moves.

It is baked from the scenery as that stands, so it follows any finish, place or rail.
"""

from __future__ import annotations

import math
from itertools import product
from typing import cast

import numpy as np
from panda3d.core import ClockObject, GeomNode, GraphicsOutput, NodePath, PTA_float

from game.view import facets
from game.view.assets import fill, mesh_arrays, shader
from game.view.buffers import bound_texture, make_buffer, size_of, watch
from game.view.cameras import Viewpoint
from game.view.lens import Layer, Lens
from game.view.order import Order
from game.view.plate import Plate
from game.view.quads import OVER, Quads, Rows
from game.view.scenery import Scenery
from game.view.window import Size

# Powers of two, which software samples fastest.
TEXELS = {
    "surface": (1024, 1024),
    "table": (1024, 1024),
    "ditch": (512, 512),
    "rail": (2048, 128),
    "edge": (512, 32),
    "apron": (1024, 512),
    "cup": (256, 128),
}
FEW_TEXELS = (64, 64)
TEXEL = 0.8  # millimetres, roughly
WIDE = {"surface": 170.0, "table": 240.0}  # they take the shadows of pegs and cups; their longest edges
BANDED = {"rail": 6.0, "edge": 4.0, "apron": 8.0, "cup": 4.0}  # their narrowest bands
FRINGED = ("surface", "rail", "apron")
# The table covers the most pixels, so it is spared the depth test. What it hides is drawn before it.
UNDER_THE_TABLE = {"apron": Order.SKETCHED_ROOM + 1, "table": Order.SKETCHED_ROOM + 3}
# Filtering is a sixth of a frame in software. Between these mipmap levels a texel is about a pixel, so a
# moving picture does without it.
UNFILTERED_LEVELS = (-0.8, 0.8)
LARGE = ("surface", "table", "ditch", "rail")  # the parts that this is worth doing for
ROOM_CELLS = (32, 18)
ROOM_SHRINK = 4


class Sketch:
    def __init__(self, output: GraphicsOutput, scenery: Scenery) -> None:
        self._output, self._scenery = output, scenery
        self.node = scenery.sketch.attach_new_node("sketch")
        self._level = PTA_float.empty_array(1)
        self.node.set_shader_input("matte_level", self._level)
        self._copies = self.node.attach_new_node("copies")
        self._plates: dict[str, Plate] = {}
        self._large: list[NodePath[GeomNode]] = []
        self._loaded = self._baked = self._unfiltered = False
        self._baking_in = -1

        cells = _cells()
        cells.draw_in(scenery.room, shader("beyond", "room"), None, Order.ROOM)
        self._room = make_buffer(output, (16, 16), -45, depth=False)
        self._lens = Lens(scenery.root, Layer.ROOM)
        watch(self._room, self._lens.camera)
        enlarged = cells.draw_in(self.node, shader("beyond", "sketch_room"), None, Order.SKETCHED_ROOM)
        enlarged.set_shader_inputs(matte=bound_texture(self._room), matte_level=0.0)
        self.rest()

    def outdate(self) -> None:
        """The scenery has changed."""
        self.rest()
        self._loaded = self._baked = False

    def aim(self, point: Viewpoint, size: Size, fleeting: bool) -> None:
        """Readies it to be drawn in the next frame, which first bakes it if need be."""
        self.rest()
        if not self._loaded:
            self._load()
        if not self._baked:
            self._baking_in = ClockObject.get_global_clock().get_frame_count()
            for plate in self._plates.values():
                plate.buffer.set_active(True)
        self._level[0] = level = math.log2(point.distance / point.focal / TEXEL)
        unfiltered = fleeting and UNFILTERED_LEVELS[0] < level < UNFILTERED_LEVELS[1]
        if unfiltered != self._unfiltered:
            self._unfiltered = unfiltered
            for part in self._large:
                part.set_shader_input(self._plates[part.name].matte(unfiltered))
        if size_of(self._room) != (small := (size[0] // ROOM_SHRINK + 1, size[1] // ROOM_SHRINK + 1)):
            self._room.set_size(*small)
        self._lens.aim(point, size)
        self._room.set_active(True)

    def rest(self) -> None:
        """Idles its buffers. A bake whose frame has not been drawn is still owed."""
        self._baked |= 0 <= self._baking_in < ClockObject.get_global_clock().get_frame_count()
        self._baking_in = -1
        for buffer in (self._room, *(plate.buffer for plate in self._plates.values())):
            buffer.set_active(False)

    def _load(self) -> None:
        self._loaded, self._unfiltered = True, False
        self._copies.node().remove_all_children()
        for woodwork in self._scenery.fixed.find_all_matches("woodwork"):
            if not woodwork.is_hidden():
                woodwork.copy_to(self._copies)
        made: dict[str, NodePath[GeomNode]] = {}
        for part in self._copies.find_all_matches("woodwork/+GeomNode"):
            if part.name in made:  # another cup
                made[part.name].instance_to(part.get_parent())
                part.remove_node()
            else:
                made[part.name] = cast("NodePath[GeomNode]", part)
                self._simplify(made[part.name])
        self._large = [made[name] for name in LARGE]

    def _simplify(self, part: NodePath[GeomNode]) -> None:
        name, (vertices, triangles) = part.name, mesh_arrays(part)
        if name not in self._plates:
            self._plates[name] = Plate(self._output, TEXELS.get(name, FEW_TEXELS))
        kind = "surface" if name == "surface" else "wood"
        shadows = self._scenery.fixed_shadows if name in WIDE else None
        part.set_shader_inputs(**self._plates[name].load(part, vertices, kind, shadows))
        part.set_shader(shader(f"sketch_{kind}", f"sketch_{kind}"))
        if name in WIDE:
            fill(part, *facets.divided(vertices, triangles, WIDE[name]))
        if name in BANDED:
            triangles = facets.coarsened(vertices, triangles, BANDED[name])
            fill(part, *facets.pruned(vertices, triangles))
        if name in UNDER_THE_TABLE:
            part.set_bin("fixed", UNDER_THE_TABLE[name])
        if name == "table":
            part.set_depth_test(False)
            part.set_depth_write(False)
        if name in FRINGED:
            edges = Quads(*facets.EDGE_COLUMNS)
            edges.set(facets.outline_edges(vertices, triangles, borders=name == "surface"))
            order = UNDER_THE_TABLE.get(name, Order.FRINGES - 1) + 1
            edges.draw_in(part, shader("fringe", "fringe"), OVER, order).set_depth_test(True)


def _cells() -> Quads:
    columns, rows = ROOM_CELLS
    middles = product(*((2 * np.arange(count) + 1) / count - 1 for count in ROOM_CELLS))
    grid: Rows = np.array([(x, y, 1 / columns, 1 / rows) for x, y in middles], np.float32)
    cells = Quads("cell")
    cells.set(grid)
    return cells
