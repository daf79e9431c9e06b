"""A Panda3D camera that is aimed by a `Viewpoint`, and sees chosen layers of the scenery."""

from __future__ import annotations

from enum import IntFlag, auto

from panda3d.core import (
    BitMask32,
    Camera,
    LMatrix3f,
    LMatrix4f,
    LVecBase3f,
    LVecBase4f,
    NodePath,
    PandaNode,
    PerspectiveLens,
    PTA_LVecBase4f,
)

from game.view.cameras import Viewpoint

NEAR, FAR = 20.0, 9000.0
APERTURE = 1.8  # its radius: things nearer or further than the point looked at are slightly soft


class Layer(IntFlag):
    FIXED = auto()  # the room, the table and the board
    BACKDROP = auto()  # a finished picture of those
    SKETCH = auto()  # a quick one
    ROOM = auto()  # the room alone, for the sketch
    PIECES = auto()
    MARKS = auto()
    RULING = auto()  # marks on top of the discs, in a close-up

    def holding(self, root: NodePath[PandaNode]) -> NodePath[PandaNode]:
        """A new branch that only this layer's cameras see."""
        branch = root.attach_new_node(str(self.name))
        branch.hide(BitMask32(~self.value & 0xFF))
        return branch


class Lens:
    def __init__(self, root: NodePath[PandaNode], layers: Layer, linear: bool = False) -> None:
        """With `linear`, shaders leave the tone curve to a later stage."""
        self._lens = PerspectiveLens()
        self._lens.set_near_far(NEAR, FAR)
        self.camera = root.attach_new_node(Camera("camera", self._lens))
        self.camera.node().set_camera_mask(BitMask32(layers.value))
        self._optics = PTA_LVecBase4f.empty_array(1)
        inputs = NodePath("inputs")
        inputs.set_shader_inputs(optics=self._optics, linear_output=float(linear))
        self.camera.node().set_initial_state(inputs.get_state())

    def aim(
        self,
        point: Viewpoint,
        size: tuple[int, int],
        coverage: float = 1.0,
        through: tuple[float, float] = (0.0, 0.0),
    ) -> None:
        """A sample stands for `coverage` of its pixel, and passes `through` this place in the aperture."""
        axes = point.axes
        eye = point.eye + APERTURE * (through[0] * axes[0] + through[1] * axes[2])
        self.camera.set_mat(LMatrix4f(LMatrix3f(*axes.flat), LVecBase3f(*eye)))
        shift = APERTURE * point.focal / point.distance  # keeps the point looked at where it was
        self._lens.set_film_size(*size)
        self._lens.set_focal_length(point.focal)
        self._lens.set_film_offset(
            size[0] / 2 - point.across - shift * through[0], point.down - size[1] / 2 - shift * through[1]
        )
        self._optics[0] = LVecBase4f(1 / point.focal, coverage, APERTURE, point.distance)
