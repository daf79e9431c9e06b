"""Bullet's worlds and bodies, set up so that they can play crokinole."""

from enum import IntEnum
from functools import cache
from math import sqrt

from panda3d.bullet import (
    BulletCylinderShape,
    BulletRigidBodyNode,
    BulletShape,
    BulletSphereShape,
    BulletWorld,
    ZUp,
)
from panda3d.core import (
    BitMask32,
    LQuaternionf,
    LVector3f,
    TransformState,
    load_prc_file_data,
)

from game.model.board import DISC_HEIGHT, DISC_RADIUS, DISC_ROUNDING
from game.model.pose import UPRIGHT, Quaternion
from game.physics import materials
from game.physics.friction import INERTIA
from game.physics.materials import Material

load_prc_file_data("physics", "bullet-split-impulse 1\nbullet-filter-algorithm groups-mask")

# Bullet units to the millimetre. Bullet mends an overlap of under 0.04 units by adding speed, which in a
# short step throws discs about. At this scale only overlaps of a micron are treated so.
SCALE = 32.0
PUCK_SKIN = 0.0025  # so that pucks overlap by more than that micron when their discs just touch
# Bodies this close are in contact. With no gap a resting disc chatters, and walks down a slope that should
# hold it; with a wide one a contact is solved early and loses its bounce.
CONTACT_GAP = 0.02
FULL_SIZE = LVector3f(1, 1, 1)


class Group(IntEnum):
    """What a body is, for the purpose of choosing what it collides with."""

    NOTHING = 0
    STRIKING = 1  # one of the two bodies of a level impact
    CUP = 2  # scenery: the hole
    FLAT = 3  # the open surface and the pegs
    RIM = 4  # the surface's edge, the ditch and the rail
    OVER_CUP = 5  # a tumbling disc, by the scenery that it can reach
    OVER_FLAT = 6
    OVER_RIM = 7
    GLIDING = 8  # stand-ins: for a sliding disc
    LYING = 9  # for a level disc at rest
    ASKEW = 10  # for one that is propped up or down in the hole, which a sliding disc meets off its equator
    ROOM = 11  # scenery: the outside of the rail, the table, the floor and the walls
    OVER_ROOM = 12


TUMBLING = (Group.OVER_CUP, Group.OVER_FLAT, Group.OVER_RIM, Group.OVER_ROOM)
COLLIDING = (
    (Group.STRIKING, Group.STRIKING),
    (Group.OVER_CUP, Group.CUP),
    (Group.OVER_FLAT, Group.FLAT),
    (Group.OVER_RIM, Group.RIM),
    (Group.OVER_ROOM, Group.ROOM),
    (Group.GLIDING, Group.ASKEW),
    *((one, other) for one in TUMBLING for other in (*TUMBLING, Group.GLIDING, Group.LYING, Group.ASKEW)),
)
MASKS = [BitMask32.bit(group) for group in Group]


def new_world() -> BulletWorld:
    """A world with no gravity of its own: only a tumbling disc is given any."""
    world = BulletWorld()
    for group in Group:
        world.set_group_collision_flag(group, group, False)
    for one, other in COLLIDING:
        world.set_group_collision_flag(one, other, True)
    return world


def attach(world: BulletWorld, body: BulletRigidBodyNode, group: Group) -> None:
    """A body's group is read only as it enters a world, so changing it means removing the body first."""
    body.set_into_collide_mask(MASKS[group])
    world.attach(body)


def placement(x: float, y: float, z: float, rotation: Quaternion = UPRIGHT) -> TransformState:
    return TransformState.make_pos_quat_scale(
        (x * SCALE, y * SCALE, z * SCALE), LQuaternionf(*rotation), FULL_SIZE
    )


def coat(body: BulletRigidBodyNode, material: Material) -> None:
    """Bullet multiplies two bodies' coefficients, and one of the two is always a disc."""
    body.set_friction(material.friction / sqrt(materials.DISC.friction))
    body.set_restitution(material.restitution / sqrt(materials.DISC.restitution))


def new_solid(name: str) -> BulletRigidBodyNode:
    """A disc in its true shape, free in all six degrees."""
    return _new_disc(name, _cylinder())


def new_puck() -> BulletRigidBodyNode:
    """A disc locked level. It can touch only with its equator, and a sphere has the same one, exactly."""
    puck = _new_disc("puck", _sphere())
    puck.set_inertia(LVector3f(INERTIA * SCALE**2))
    puck.set_linear_factor((1, 1, 0))
    puck.set_angular_factor((0, 0, 1))
    return puck


def new_bumper() -> BulletRigidBodyNode:
    """A fixed body that is put wherever a puck is about to strike a peg or a wall."""
    bumper = BulletRigidBodyNode("bumper")
    bumper.add_shape(_sphere())
    return bumper


def forget_old_poses() -> None:
    """Panda3D keeps every transform that it has made until it is told to sweep them up."""
    TransformState.garbage_collect()


def _new_disc(name: str, shape: BulletShape) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(name)
    body.add_shape(shape)
    body.set_mass(1)
    body.set_deactivation_enabled(False)
    body.set_contact_processing_threshold(CONTACT_GAP * SCALE)
    coat(body, materials.DISC)
    return body


@cache
def _cylinder() -> BulletShape:
    shape = BulletCylinderShape(DISC_RADIUS * SCALE, DISC_HEIGHT * SCALE, ZUp)
    shape.set_margin(DISC_ROUNDING * SCALE)
    return shape


@cache
def _sphere() -> BulletShape:
    return BulletSphereShape((DISC_RADIUS + PUCK_SKIN) * SCALE)
