"""A kept picture of everything that does not move, which is most of the cost of a frame.

While the camera moves, each frame draws it afresh, small if need be, and stretches that. Once the camera
rests, each frame draws it at the same size from a slightly different spot and adds those samples in. So no
frame costs more than a moving one, and in a second or two the picture has smooth edges and depth of field.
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
    PTA_LVecBase4f,
)

from game.model.display import Quality
from game.view.assets import shader
from game.view.buffers import bound_texture, make_buffer, watch
from game.view.cameras import Viewpoint
from game.view.lens import Layer, Lens
from game.view.quads import OVER, REPLACE, whole_frame
from game.view.scenery import Order, Scenery
from game.view.window import Size

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
PLASTIC = 1.324718  # its powers spread points evenly over a square
COARSEST_BLOCK = 3  # pixels a side; past this, showing the backdrop costs more than drawing it
SAMPLE_WIDTH = 0.55  # of a finished pixel


class Effort(NamedTuple):
    pixels: float  # the most to shade in one frame, down to the coarsest block
    rounds: int  # samples for each finished pixel
    pace: int  # once it is sharp, it takes a turn in one frame of this many while other things move
    multisamples: int
    hdr: bool


EFFORTS = {
    Quality.LOW: Effort(140_000, 4, 12, 0, hdr=False),
    Quality.MEDIUM: Effort(2_400_000, 8, 1, 0, hdr=True),
    Quality.HIGH: Effort(9_000_000, 12, 1, 4, hdr=True),
}


class Backdrop:
    """It is kept in tiles, each of which holds one pixel from every square block of the frame."""

    def __init__(self, output: GraphicsOutput, scenery: Scenery, size: Size, quality: Quality) -> None:
        self._effort = effort = EFFORTS[quality]
        self._size = size
        self._block = block = min(math.ceil(math.sqrt(size[0] * size[1] / effort.pixels)), COARSEST_BLOCK)
        self._tile = tile = math.ceil(size[0] / block), math.ceil(size[1] / block)
        self._lens = Lens(scenery.root, Layer.FIXED, linear=effort.hdr)
        # Multisampling smooths a moving picture. At rest, the samples themselves do.
        self._samplers = {
            samples: make_buffer(output, tile, -30, hdr=effort.hdr, samples=samples)
            for samples in {0, effort.multisamples}
        }
        self._samples = {samples: bound_texture(buffer) for samples, buffer in self._samplers.items()}
        for buffer in self._samplers.values():
            watch(buffer, self._lens.camera)

        self._kept = make_buffer(output, (block * tile[0], block * tile[1]), -20, depth=False, hdr=effort.hdr)
        self._pass = PTA_LVecBase4f.empty_array(1)
        self._gather = whole_frame().draw_in(NodePath("gather"), shader("gather", "gather"), REPLACE, 0)
        self._gather.set_shader_input("pass", self._pass)
        watch(self._kept, self._gather.get_parent().attach_new_node(Camera("gather")))

        self._shown = whole_frame().draw_in(
            scenery.backdrop, shader("screen", "stretch"), None, Order.BACKDROP
        )
        self._shown.set_shader_inputs(backdrop=bound_texture(self._kept), tiles=(*tile, block))
        self._point: Viewpoint | None = None
        self._step = 0
        self._frame = -1

    def restart(self) -> None:
        self._point = None

    def update(self, point: Viewpoint, busy: bool = False) -> bool:
        """Prepares the next frame's share of the work. False, with the buffers idle, if there is none."""
        frame = ClockObject.get_global_clock().get_frame_count()
        waiting = busy and self._step >= self._block**2 and frame - self._frame < self._effort.pace
        if point != self._point:
            self._point, self._step, self._frame = point, 0, frame
        elif frame != self._frame and not waiting:  # in the same frame, the last step is still to be drawn
            self._step, self._frame = self._step + 1, frame
        working = frame == self._frame and self._step <= self._block**2 * self._effort.rounds
        samples = 0 if self._step else self._effort.multisamples
        self._kept.set_active(working)
        for its_samples, buffer in self._samplers.items():
            buffer.set_active(working and its_samples == samples)
        if working:
            self._gather.set_shader_input("samples", self._samples[samples])
            # A tile's first samples replace it: blending would keep a NaN in fresh memory for ever.
            self._gather.set_attrib(OVER if self._step > self._block**2 else REPLACE)
            self._shown.set_shader(shader("screen", "stretch" if self._step < self._block**2 else "weave"))
            self._refine(point) if self._step else self._sketch(point)
        return working

    def destroy(self) -> None:
        self._lens.camera.remove_node()
        self._shown.remove_node()
        for buffer in (*self._samplers.values(), self._kept):
            buffer.get_engine().remove_window(buffer)

    def _sketch(self, point: Viewpoint) -> None:
        self._pass[0] = LVecBase4f(0, 0, self._block, 1)
        self._lens.aim(self._sampled_at(point, self._block / 2, self._block / 2), self._tile)

    def _refine(self, point: Viewpoint) -> None:
        done, turn = divmod(self._step - 1, self._block**2)
        y, x = divmod(self._block**2 - 1 - turn, self._block)  # the sketch's tile last, as it is on show
        self._pass[0] = LVecBase4f(x, y, self._block, 1 / (done + 1))
        sampled = self._sampled_at(point, x + (0.5 + done / PLASTIC) % 1, y + (0.5 + done / PLASTIC**2) % 1)
        # Opposite places in the aperture come in pairs, so that the picture does not sway as it settles.
        pair, opposite = divmod(done, 2)
        reach = math.sqrt((pair + 0.25) / (self._effort.rounds / 2)) * (-1 if opposite else 1)
        through = reach * math.cos(GOLDEN_ANGLE * pair), reach * math.sin(GOLDEN_ANGLE * pair)
        self._lens.aim(sampled, self._tile, SAMPLE_WIDTH / self._block, through)

    def _sampled_at(self, point: Viewpoint, x: float, y: float) -> Viewpoint:
        """The view in which each pixel of a tile lands this far from the bottom left of its block."""
        up = (self._size[1] - point.down - y) / self._block + 0.5
        across = (point.across - x) / self._block + 0.5
        return point._replace(focal=point.focal / self._block, across=across, down=self._tile[1] - up)
