"""Points a Panda3D camera as a `Viewpoint` says."""

from __future__ import annotations

from panda3d.core import Camera, LMatrix4f, NodePath, PandaNode, PerspectiveLens

from game.view.cameras import Viewpoint

NEAR, FAR = 20.0, 9000.0


def make_camera(scene: NodePath[PandaNode]) -> NodePath[Camera]:
    """A camera that sees only this branch of the graph."""
    lens = PerspectiveLens()
    lens.set_near_far(NEAR, FAR)
    camera = scene.get_top().attach_new_node(Camera("camera", lens))
    camera.node().set_scene(scene)
    return camera


def aim(camera: NodePath[Camera], point: Viewpoint, size: tuple[float, float]) -> None:
    right, forward, up = point.axes.tolist()
    camera.set_mat(LMatrix4f(*right, 0, *forward, 0, *up, 0, *point.eye, 1))
    lens = camera.node().get_lens()
    lens.set_film_size(*size)
    lens.set_focal_length(point.focal)
    lens.set_film_offset(size[0] / 2 - point.across, point.down - size[1] / 2)
