"""The two ways that a frame reaches the window: directly on `low`, and through simplepbr above that."""

from __future__ import annotations

import numpy as np
import simplepbr
from direct.task.Task import TaskManager
from numpy.typing import NDArray
from panda3d.core import (
    AntialiasAttrib,
    GraphicsBuffer,
    GraphicsOutput,
    NodePath,
    PandaNode,
    SamplerState,
    Texture,
)

from game.view.buffers import size_of, watch
from game.view.lens import Layer, Lens

LAYERS = Layer.BACKDROP | Layer.PIECES | Layer.MARKS
KNEE = 0.72  # as in shaders/tone.glsl
TABLE_SIZE = 64


class Direct:
    """Each shader applies the tone curve itself, which spares a software renderer two passes."""

    def __init__(self, output: GraphicsOutput, root: NodePath[PandaNode], linear: bool = False) -> None:
        self.lens = Lens(root, LAYERS, linear)
        self._region = watch(output, self.lens.camera)
        self._region.set_clear_depth_active(True)

    def use(self, used: bool) -> None:
        self._region.set_active(used)

    def redraw(self, wanted: bool) -> None:
        """Nothing is kept between frames, so there is nothing to idle."""


class Filmic(Direct):
    """Light is summed in floating point, and simplepbr develops it."""

    GLSL = (3, 30)  # simplepbr's shaders need it

    def __init__(self, output: GraphicsOutput, root: NodePath[PandaNode], tasks: TaskManager) -> None:
        super().__init__(output, root, linear=True)
        self._output = output
        self._pipeline = simplepbr.Pipeline(
            render_node=root,
            window=output,
            camera_node=self.lens.camera,
            taskmgr=tasks,
            sdr_lut=neutral_table(),
            use_330=True,
            msaa_samples=0,  # the backdrop arrives smooth, and pieces smooth their own edges
            enable_shadows=False,  # they are traced; with more than one light these would crash Mesa
            max_lights=1,
        )
        # simplepbr asks for automatic smoothing. With no multisampling that means GL_POLYGON_SMOOTH,
        # which draws a seam along every triangle's edge on a real GPU.
        root.set_antialias(AntialiasAttrib.M_multisample)
        buffer = self.lens.camera.node().get_display_region(0).get_window()
        assert isinstance(buffer, GraphicsBuffer)
        self._buffer = buffer
        buffer.set_clear_depth_active(True)

    def use(self, used: bool) -> None:
        super().use(used)
        self._buffer.set_active(used)

    def redraw(self, wanted: bool) -> None:
        self._buffer.set_active(wanted)
        if size_of(self._buffer) != size_of(self._output):
            self._buffer.set_size(*size_of(self._output))


def neutral_table() -> Texture:
    """A colour table that turns simplepbr's filmic curve, under which maple goes khaki, into ours."""
    light = np.concatenate([[0], np.geomspace(1e-4, 60, 2000)])
    filmic = light * (6.2 * light + 0.5) / (light * (6.2 * light + 1.7) + 0.06)
    levels = np.interp(np.linspace(0, 1, TABLE_SIZE), filmic, _develop(light))
    table = Texture("neutral")
    table.setup_3d_texture(TABLE_SIZE, TABLE_SIZE, TABLE_SIZE, Texture.T_unsigned_short, Texture.F_rgb16)
    cube = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), axis=-1)  # blue, green, red
    table.set_ram_image(np.rint(65535 * cube).astype(np.uint16).tobytes())
    for set_wrap in (table.set_wrap_u, table.set_wrap_v, table.set_wrap_w):
        set_wrap(SamplerState.WM_clamp)
    return table


def _develop(light: NDArray[np.float64]) -> NDArray[np.float64]:
    over = np.maximum(light - KNEE, 0)
    return np.asarray(np.sqrt(light - over + over * (1 - KNEE) / (over + 1 - KNEE)))
