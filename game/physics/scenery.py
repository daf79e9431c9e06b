"""What a tumbling disc can meet. Each body is named after the event that striking it makes."""

from collections.abc import Iterable, Iterator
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
    RAIL_OUTSIDE,
    RAIL_RADIUS,
    RAIL_THICKNESS,
    SURFACE_RADIUS,
    Board,
    Rail,
    polar,
)
from game.model.furniture import (
    FLOOR_Z,
    TABLE_FOOT_RADIUS,
    TABLE_RADIUS,
    TABLE_ROUNDING,
    TABLE_THICKNESS,
    TABLE_Z,
    WALL_DISTANCE,
)
from game.model.shot import EventKind
from game.physics import materials
from game.physics.engine import SCALE, Group, coat, placement
from game.physics.geometry import BOUNDING_RADIUS, EDGE_ROUNDING, OCTAGON_SIDES
from game.physics.materials import Material
from game.physics.piece import Piece

# Between these a disc can reach neither the hole nor the edge, and the surface is an exact plane.
CUP_REACH = HOLE_RADIUS + LIP_ROUNDING + BOUNDING_RADIUS
RIM_REACH = SURFACE_RADIUS - EDGE_ROUNDING - BOUNDING_RADIUS

LIP_WEDGES = 32
RAIL_STAVES = 128
FOOTING = 30.0  # how far below the surface solid parts go, so that nothing gets under them

Part = tuple[BulletShape, TransformState]
Scenery = dict[Group, tuple[BulletRigidBodyNode, ...]]


def is_outside(rail: Rail, piece: Piece) -> bool:
    """Past the middle of the rail a disc cannot reach the ditch; short of it, it cannot reach the table."""
    return rail.reach(piece.x, piece.y) > RAIL_RADIUS + RAIL_THICKNESS / 2 or piece.z < TABLE_Z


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
            _body(EventKind.SURFACE, wax, [_drum(SURFACE_RADIUS, 0, FOOTING, EDGE_ROUNDING)]),
            _body(EventKind.DITCH, materials.DITCH_FLOOR, [_plane(-DITCH_DEPTH)]),
            _body(EventKind.RAIL, materials.RAIL, _rail_staves(board.rail)),
        ),
        Group.ROOM: (
            _body(EventKind.RAIL, materials.RAIL, _rail_staves(board.rail)),
            _body(
                EventKind.TABLE,
                materials.TABLE_TOP,
                [_drum(TABLE_RADIUS, TABLE_Z, TABLE_THICKNESS, TABLE_ROUNDING)],
            ),
            *(_body(EventKind.FLOOR, materials.ROOM, [part]) for part in _room()),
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


def _drum(radius: float, top: float, height: float, rounding: float) -> Part:
    shape = BulletCylinderShape(radius * SCALE, height * SCALE, ZUp)
    shape.set_margin(rounding * SCALE)
    return shape, placement(0, 0, top - height / 2)


def _rail_staves(rail: Rail) -> Iterator[Part]:
    """An octagon's sides are in staves too: on one long box, Bullet can put a contact far from the disc."""
    sides = RAIL_STAVES if rail is Rail.ROUND else len(OCTAGON_SIDES)
    each = RAIL_STAVES // sides
    width = 2 * RAIL_OUTSIDE * tan(pi / sides) / each
    half_size = LVector3f(RAIL_THICKNESS / 2, width / 2 + EDGE_ROUNDING, (RAIL_HEIGHT + FOOTING) / 2)
    shape = BulletBoxShape(half_size * SCALE)
    shape.set_margin(EDGE_ROUNDING * SCALE)
    for side, stave in product(range(sides), range(each)):
        bearing = side * 360 / sides
        x, y = polar(RAIL_RADIUS + RAIL_THICKNESS / 2, bearing)
        along_x, along_y = polar((stave - (each - 1) / 2) * width, bearing + 90)
        turn = cos(radians(bearing) / 2), 0, 0, sin(radians(bearing) / 2)
        yield shape, placement(x + along_x, y + along_y, (RAIL_HEIGHT - FOOTING) / 2, turn)


def _room() -> Iterator[Part]:
    """The floor, the table's foot and four walls."""
    yield _plane(FLOOR_Z)
    underside = TABLE_Z - TABLE_THICKNESS
    yield _drum(TABLE_FOOT_RADIUS, underside, underside - FLOOR_Z + FOOTING, EDGE_ROUNDING)
    for x, y in OCTAGON_SIDES[::2]:
        yield BulletPlaneShape(LVector3f(x, y, 0), -WALL_DISTANCE * SCALE), TransformState.make_identity()
