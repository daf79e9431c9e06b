"""A picture of one wooden part in its light, without its reflections. The part's own shader bakes it."""

from __future__ import annotations

import numpy as np
from panda3d.core import GraphicsOutput, NodePath, PandaNode, SamplerState, ShaderInput

from game.view.assets import shader
from game.view.buffers import bound_texture, make_buffer, watch
from game.view.cameras import Viewpoint
from game.view.facets import GRAIN
from game.view.lens import Layer, Lens
from game.view.quads import Rows
from game.view.window import Size

FLAT = 3.0  # a part whose height varies less than this is baked from above
MARGIN = 2.0  # round a flat part
BEYOND = (0.3, 0.2, 0.13, 1.0)  # what bleeds in from that margin
HEIGHT = 8000.0  # of the camera that sees the shadows
ABOVE_THE_BOARD = (1024, 1024)


class Plate:
    def __init__(self, host: GraphicsOutput, size: Size) -> None:
        self.buffer = make_buffer(host, size, -50, depth=False)
        self.buffer.set_clear_color_active(True)
        self.buffer.set_clear_color(BEYOND)
        self._texture = bound_texture(self.buffer)
        self._texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        root = NodePath("plate")
        self._sitters = root.attach_new_node("sitters")
        self._lens = Lens(root, Layer.FIXED)
        watch(self.buffer, self._lens.camera)

    def load(
        self, part: NodePath[PandaNode], vertices: Rows, fragment: str, shadows: NodePath[PandaNode] | None
    ) -> dict[str, object]:
        """The buffer will draw this part. Returns the uniforms with which a shader finds its picture."""
        unrolled = bool(np.ptp(vertices[:, 2]) > FLAT)
        places = vertices[:, GRAIN] if unrolled else vertices[:, :2]
        margin = 0.0 if unrolled else MARGIN
        low, span = places.min(axis=0) - margin, np.ptp(places, axis=0) + 2 * margin
        chart = {"chart": np.concatenate([1 / span, -low / span]).tolist(), "unrolled": float(unrolled)}
        self._texture.set_wrap_u(SamplerState.WM_repeat)  # which software samples a little faster
        self._texture.set_wrap_v(SamplerState.WM_clamp if unrolled else SamplerState.WM_repeat)

        self._sitters.node().remove_all_children()
        laid_out = self._seat(part)
        laid_out.set_shader(shader("unroll", fragment, "VIEWED 0.0"))
        laid_out.set_shader_inputs(**chart)
        laid_out.set_two_sided(True)
        if shadows:
            self._seat(shadows)
        (side, _), level = ABOVE_THE_BOARD, float(vertices[:, 2].max())
        focal = HEIGHT * side / float(span[0])
        self._lens.aim(Viewpoint(0, 0, level, -90, 90, HEIGHT, focal, side / 2, side / 2), ABOVE_THE_BOARD)
        return {"matte": self._texture, **chart}

    def matte(self, unfiltered: bool) -> ShaderInput:
        sampler = SamplerState(self._texture.default_sampler)
        if unfiltered:
            sampler.minfilter = sampler.magfilter = SamplerState.FT_nearest
        return ShaderInput("matte", self._texture, sampler)

    def _seat(self, node: NodePath[PandaNode]) -> NodePath[PandaNode]:
        copy = node.copy_to(self._sitters)
        copy.set_state(node.get_net_state())
        return copy
