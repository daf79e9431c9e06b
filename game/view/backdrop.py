"""A kept picture of everything that does not move, which is most of the cost of a frame.

While the camera moves, each frame draws it afresh, small if need be, and stretches that. Once the camera
rests, each frame draws it at the same size from a slightly different spot and adds those samples in. So no
frame costs more than a moving one, and within a second the picture has smooth edges and depth of field.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from panda3d.core import (
    Camera,
    ClockObject,
    GraphicsOutput,
    LVecBase4f,
    NodePath,
    PandaNode,
    PTA_LVecBase4f,
)

from game.model.display import Quality
from game.view.assets import shader
from game.view.buffers import make_buffer, texture_of, watch
from game.view.cameras import Viewpoint
from game.view.lens import Layer, Lens
from game.view.quads import OVER, whole_frame
from game.view.window import Size

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
PLASTIC = 1.324718  # its powers spread points evenly over a square
SAMPLE_WIDTH = 0.55  # of a finished pixel


class Effort(NamedTuple):
    pixels: float  # the most to shade in one frame
    rounds: int  # samples for each finished pixel
    multisamples: int
    hdr: bool


EFFORTS = {
    Quality.LOW: Effort(270_000, 6, 0, hdr=False),
    Quality.MEDIUM: Effort(2_400_000, 8, 0, hdr=True),
    Quality.HIGH: Effort(9_000_000, 16, 4, hdr=True),
}


class Backdrop:
    def __init__(
        self, output: GraphicsOutput, root: NodePath[PandaNode], size: Size, quality: Quality
    ) -> None:
        self._effort = effort = EFFORTS[quality]
        self._size = size
        self._block = math.ceil(math.sqrt(size[0] * size[1] / effort.pixels))
        self._small = math.ceil(size[0] / self._block), math.ceil(size[1] / self._block)
        self._lens = Lens(root, Layer.FIXED, linear=effort.hdr)
        sampling = make_buffer(output, self._small, -30, hdr=effort.hdr, samples=effort.multisamples)
        gathering = make_buffer(output, size, -20, depth=False, hdr=effort.hdr)
        self._buffers = sampling, gathering
        self.texture = texture_of(gathering)

        self._pass = PTA_LVecBase4f.empty_array(1)
        desk: NodePath[PandaNode] = NodePath("gathering")
        desk.set_shader_input("samples", texture_of(sampling))
        desk.set_shader_input("pass", self._pass)
        self._stretch = whole_frame().draw_in(desk, shader("screen", "stretch"), None, 0)
        self._gather = whole_frame().draw_in(desk, shader("screen", "gather"), OVER, 0)
        watch(sampling, self._lens.camera)
        watch(gathering, desk.attach_new_node(Camera("gathering")))

        self._point: Viewpoint | None = None
        self._step = 0
        self._frame = -1

    def restart(self) -> None:
        self._point = None

    def update(self, point: Viewpoint) -> bool:
        """Prepares the next frame's share of the work. False, with the buffers idle, once it is finished."""
        frame = ClockObject.get_global_clock().get_frame_count()
        if point != self._point:
            self._point, self._step = point, 0
        elif frame != self._frame:  # otherwise the last step has not been drawn yet
            self._step += 1
        self._frame = frame
        working = self._step <= self._block**2 * self._effort.rounds
        for buffer in self._buffers:
            buffer.set_active(working)
        if working:
            self._prepare(point)
        return working

    def destroy(self) -> None:
        self._lens.camera.remove_node()
        for buffer in self._buffers:
            buffer.get_engine().remove_window(buffer)

    def _prepare(self, point: Viewpoint) -> None:
        block, rounds = self._block, self._effort.rounds
        (self._gather if self._step else self._stretch).show()
        (self._stretch if self._step else self._gather).hide()
        if not self._step:
            self._pass[0] = LVecBase4f(0, 0, block, 1)
            self._lens.aim(self._sampled_at(point, block / 2, block / 2), self._small)
            return
        done, turn = divmod(self._step - 1, block**2)
        x, y = turn % block, (turn + turn // block) % block  # diagonals first, which leaves no stripes
        self._pass[0] = LVecBase4f(x, y, block, 1 / (done + 1))
        sampled = self._sampled_at(point, x + (0.5 + done / PLASTIC) % 1, y + (0.5 + done / PLASTIC**2) % 1)
        # Opposite places in the aperture come in pairs, so that the picture does not sway as it settles.
        pair, opposite = divmod(done, 2)
        reach = math.sqrt((pair + 0.5) / (rounds / 2)) * (-1 if opposite else 1)
        through = reach * math.cos(GOLDEN_ANGLE * pair), reach * math.sin(GOLDEN_ANGLE * pair)
        self._lens.aim(sampled, self._small, SAMPLE_WIDTH / block, through)

    def _sampled_at(self, point: Viewpoint, x: float, y: float) -> Viewpoint:
        """The view in which each small pixel lands this far from the bottom left of its block."""
        up = (self._size[1] - point.down - y) / self._block + 0.5
        across = (point.across - x) / self._block + 0.5
        return point._replace(focal=point.focal / self._block, across=across, down=self._small[1] - up)
