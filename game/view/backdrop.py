"""A kept picture of everything that does not move, which is most of the cost of a frame.

Once the camera rests, each frame draws one sample for some of its pixels, each time from a slightly different
spot, and adds those in. So in a second or two it has smooth edges and depth of field. While the camera moves
it is drawn afresh in each frame if that can be afforded; otherwise the sketch stands in, and later dissolves.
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
    PTA_float,
    PTA_LVecBase4f,
)

from game.model.display import Quality
from game.view.assets import shader
from game.view.buffers import bound_texture, make_buffer, watch
from game.view.cameras import Viewpoint
from game.view.lens import Layer, Lens
from game.view.order import Order
from game.view.quads import OVER, REPLACE, whole_frame
from game.view.scenery import Scenery
from game.view.sketch import Sketch
from game.view.window import Size

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
PLASTIC = 1.324718  # its powers spread points evenly over a square
COARSEST_BLOCK = 3  # pixels a side; past this, showing the backdrop costs more than drawing it
SAMPLE_WIDTH = 0.55  # of a finished pixel
MOVING, HOLDING = -1, 0  # the steps before any samples: the sketch is drawn, and then once more to be kept


class Effort(NamedTuple):
    pixels: float  # the most to shade in one frame, down to the coarsest block
    rounds: int  # samples for each finished pixel
    pace: int  # it takes a turn in one frame of this many while other things move
    multisamples: int
    hdr: bool


EFFORTS = {
    Quality.LOW: Effort(140_000, 4, 12, 0, hdr=False),
    Quality.MEDIUM: Effort(2_400_000, 8, 1, 0, hdr=True),
    Quality.HIGH: Effort(9_000_000, 12, 1, 4, hdr=True),
}


class Backdrop:
    """It is kept in tiles, each of which holds one pixel from every square block of the frame."""

    def __init__(
        self, output: GraphicsOutput, scenery: Scenery, sketch: Sketch, size: Size, quality: Quality
    ) -> None:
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

        self._sketch, self._live = sketch, scenery.backdrop.attach_new_node("live sketch")
        sketch.node.instance_to(self._live)
        self._held = make_buffer(output, size if block > 1 else (1, 1), -25, hdr=effort.hdr)
        self._held_lens = Lens(scenery.root, Layer.SKETCH, linear=effort.hdr)
        watch(self._held, self._held_lens.camera)

        self._dissolved = PTA_float.empty_array(1)
        self._shown = whole_frame().draw_in(scenery.backdrop, shader("screen", "weave"), None, Order.BACKDROP)
        self._shown.set_shader_inputs(
            backdrop=bound_texture(self._kept),
            tiles=(*tile, block),
            held=bound_texture(self._held),
            dissolved=self._dissolved,
        )
        self._point: Viewpoint | None = None
        self._step = MOVING
        self._frame = -1

    @property
    def fleeting(self) -> bool:
        """Whether the sketch is standing in, for a camera that moves."""
        return self._step == MOVING and self._block > 1

    def restart(self) -> None:
        """The scenery has changed."""
        self._point = None
        self._sketch.outdate()

    def update(self, point: Viewpoint, busy: bool = False) -> bool:
        """Prepares the next frame's share of the work. False, with the buffers idle, if there is none."""
        frame, tiles = ClockObject.get_global_clock().get_frame_count(), self._block**2
        urgent = self._step < HOLDING or tiles < self._step < 2 * tiles
        waiting = busy and not urgent and frame - self._frame < self._effort.pace
        if point != self._point:
            self._point, self._step, self._frame = point, MOVING if tiles > 1 else HOLDING, frame
        elif frame != self._frame and not waiting:  # in the same frame, the last step is still to be drawn
            self._step, self._frame = self._step + 1, frame
        working = frame == self._frame and self._step <= tiles * self._effort.rounds
        self._prepare(point, working)
        return working

    def hurry(self, point: Viewpoint) -> bool:
        """As `update`, for frames that nobody sees, and that so need no sketch."""
        if self._step <= HOLDING:
            self._step, self._frame = 1, ClockObject.get_global_clock().get_frame_count()
        return self.update(point)

    def destroy(self) -> None:
        self._sketch.rest()
        for node in (self._lens.camera, self._held_lens.camera, self._shown, self._live):
            node.remove_node()
        for buffer in (*self._samplers.values(), self._kept, self._held):
            buffer.get_engine().remove_window(buffer)

    def _prepare(self, point: Viewpoint, working: bool) -> None:
        step, tiles = self._step, self._block**2
        sketching = working and tiles > 1 and step <= HOLDING
        sampling, samples = working and not sketching, 0 if step else self._effort.multisamples
        self._sketch.aim(point, self._size, self.fleeting) if sketching else self._sketch.rest()
        self._held.set_active(sketching and step == HOLDING)
        self._kept.set_active(sampling)
        for its_samples, buffer in self._samplers.items():
            buffer.set_active(sampling and its_samples == samples)
        if not working:
            return
        self._show()
        if sketching:
            self._held_lens.aim(point, self._size)
        else:
            self._gather.set_shader_input("samples", self._samples[samples])
            # A tile's first samples replace it: blending would keep a NaN in fresh memory for ever.
            self._gather.set_attrib(OVER if step > tiles else REPLACE)
            self._refine(point) if step else self._draw_afresh(point)

    def _show(self) -> None:
        """The held sketch stays up through the first round of samples, and dissolves during the second."""
        shown, hidden = (self._live, self._shown) if self._step == MOVING else (self._shown, self._live)
        shown.show()
        hidden.hide()
        self._dissolved[0] = dissolved = self._step / self._block**2 - 1 if self._block > 1 else 1
        fragment = "held" if dissolved <= 0 else "dissolve" if dissolved < 1 else "weave"
        self._shown.set_shader(shader("screen", fragment))

    def _draw_afresh(self, point: Viewpoint) -> None:
        self._pass[0] = LVecBase4f(0, 0, 1, 1)
        self._lens.aim(point, self._size)

    def _refine(self, point: Viewpoint) -> None:
        done, turn = divmod(self._step - 1, self._block**2)
        y, x = divmod(turn, self._block)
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
