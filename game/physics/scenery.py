"""The board as a tumbling disc meets it. Each body is named after the event that striking it makes."""

from collections.abc import Iterable
from itertools import product
from math import cos, pi, radians, sin, tan

from panda3d.bullet import (
    BulletBoxShape,
    BulletCapsuleShape,
    BulletConvexHullShape,
    BulletCylinderShape,
    BulletPlaneShape,
    BulletRigidBodyNode,
    BulletShape,
    ZUp,
)
from panda3d.core import LPoint3f, LVector3f, TransformState

from game.model.board import (
    DITCH_DEPTH,
    HOLE_DEPTH,
    HOLE_RADIUS,
    LIP_ROUNDING,
    PEG_HEIGHT,
    PEG_RADIUS,
    RAIL_HEIGHT,
    RAIL_RADIUS,
    RAIL_THICKNESS,
    SURFACE_RADIUS,
    Board,
    polar,
)
from game.model.shot import EventKind
from game.physics import materials
from game.physics.engine import SCALE, Group, coat, placement
from game.physics.geometry import BOUNDING_RADIUS, EDGE_ROUNDING
from game.physics.materials import Material

# Between these a disc can reach neither the hole nor the edge, and the surface is an exact plane.
CUP_REACH = HOLE_RADIUS + LIP_ROUNDING + BOUNDING_RADIUS
RIM_REACH = SURFACE_RADIUS - EDGE_ROUNDING - BOUNDING_RADIUS

LIP_WEDGES = 32
RAIL_STAVES = 128
FOOTING = 30.0  # how far below the surface solid parts go, so that nothing gets under them

Part = tuple[BulletShape, TransformState]
Scenery = dict[Group, tuple[BulletRigidBodyNode, ...]]


def build_scenery(board: Board) -> Scenery:
    wax = materials.surface(board)
    return {
        Group.CUP: (
            _body(EventKind.HOLE, materials.LIP, map(_lip_wedge, range(LIP_WEDGES))),
            _body(EventKind.HOLE, materials.HOLE_FLOOR, [_plane(-HOLE_DEPTH)]),
        ),
        Group.FLAT: (
            _body(EventKind.SURFACE, wax, [_plane(0)]),
            _body(EventKind.PEG, materials.PEG, (_peg(x, y) for x, y in board.peg_centres)),
        ),
        Group.RIM: (
            _body(EventKind.SURFACE, wax, [_slab()]),
            _body(EventKind.DITCH, materials.DITCH_FLOOR, [_plane(-DITCH_DEPTH)]),
            _body(EventKind.RAIL, materials.RAIL, map(_rail_stave, range(RAIL_STAVES))),
        ),
    }


def _body(kind: EventKind, material: Material, parts: Iterable[Part]) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(kind.value)
    for shape, transform in parts:
        body.add_shape(shape, transform)
    coat(body, material)
    return body


def _plane(height: float) -> Part:
    return BulletPlaneShape(LVector3f(0, 0, 1), height * SCALE), TransformState.make_identity()


def _lip_wedge(index: int) -> Part:
    """Bullet collides only convex shapes well, so the wood round the hole is a ring of them."""
    shape = BulletConvexHullShape()
    inner = (HOLE_RADIUS + LIP_ROUNDING) / cos(pi / LIP_WEDGES)
    outer = CUP_REACH + BOUNDING_RADIUS + 1
    for radius, side, z in product((inner, outer), (-0.5, 0.5), (-LIP_ROUNDING, -FOOTING)):
        shape.add_point(LPoint3f(*polar(radius, (index + side) * 360 / LIP_WEDGES), z) * SCALE)
    shape.set_margin(LIP_ROUNDING * SCALE)
    return shape, TransformState.make_identity()


def _peg(x: float, y: float) -> Part:
    shaft = 2 * (PEG_HEIGHT - PEG_RADIUS)
    return BulletCapsuleShape(PEG_RADIUS * SCALE, shaft * SCALE, ZUp), placement(x, y, 0)


def _slab() -> Part:
    shape = BulletCylinderShape(SURFACE_RADIUS * SCALE, FOOTING * SCALE, ZUp)
    shape.set_margin(EDGE_ROUNDING * SCALE)
    return shape, placement(0, 0, -FOOTING / 2)


def _rail_stave(index: int) -> Part:
    half_width = (RAIL_RADIUS + RAIL_THICKNESS) * tan(pi / RAIL_STAVES) + EDGE_ROUNDING
    shape = BulletBoxShape(LVector3f(RAIL_THICKNESS / 2, half_width, (RAIL_HEIGHT + FOOTING) / 2) * SCALE)
    shape.set_margin(EDGE_ROUNDING * SCALE)
    bearing = index * 360 / RAIL_STAVES
    x, y = polar(RAIL_RADIUS + RAIL_THICKNESS / 2, bearing)
    half_turn = radians(bearing) / 2
    return shape, placement(x, y, (RAIL_HEIGHT - FOOTING) / 2, (cos(half_turn), 0, 0, sin(half_turn)))
