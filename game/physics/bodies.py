"""A disc paired with a Bullet body in its true shape."""

from math import cos, exp, hypot, radians

from game.model.board import (
    DISC_RADIUS,
    DISC_ROUNDING,
    GRAVITY,
    RAIL_HEIGHT,
    RAIL_RADIUS,
    Rail,
)
from game.physics import engine, floors, materials
from game.physics.engine import SCALE, Group
from game.physics.materials import ROLLING_DRAG
from game.physics.piece import Piece
from game.physics.scenery import CUP_REACH, RIM_REACH, is_outside
from game.physics.sliding import Slider

SQUARE_COSINE, SQUARE_SPEED, SQUARE_REACH = cos(radians(3)), 700.0, 0.2
SQUARE_FROM = RAIL_RADIUS - DISC_RADIUS - SQUARE_REACH
STILL_WINDOW = 0.05
STILL_DISTANCE = 0.06
# Bullet's friction acts in one direction at a time, so a propped disc can creep on for seconds. Once a disc
# has had time to fall, the distance that counts as still grows by a millimetre a second, to about this.
CREEP_DISTANCE = 0.5
CREEP_TIME, CROWDED_CREEP_TIME = 0.8, 0.25
PATIENCE = 2.5  # a disc still tumbling after this long is rattling on rounding errors, and is damped
STRONGEST_DAMPING = 15.0  # a second; Bullet's setting, 1 - exp(-rate), runs out of digits above this


class Solid:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.body = body = engine.new_solid(str(piece.index))
        body.set_transform(engine.placement(piece.x, piece.y, piece.z, piece.rotation))
        body.set_linear_velocity((piece.vx * SCALE, piece.vy * SCALE, piece.vz * SCALE))
        body.set_angular_velocity((piece.wx, piece.wy, piece.wz))

    def read(self) -> None:
        """Copies the body's pose and motion to the piece."""
        piece, body = self.piece, self.body
        transform = body.get_transform()
        at, turn = transform.get_pos(), transform.get_quat()
        velocity, spin = body.get_linear_velocity(), body.get_angular_velocity()
        piece.x, piece.y, piece.z = at[0] / SCALE, at[1] / SCALE, at[2] / SCALE
        piece.turn_to((turn[0], turn[1], turn[2], turn[3]))
        piece.vx, piece.vy, piece.vz = velocity[0] / SCALE, velocity[1] / SCALE, velocity[2] / SCALE
        piece.wx, piece.wy, piece.wz = spin[0], spin[1], spin[2]


class Tumbler(Solid):
    """A disc that is free in all six degrees."""

    def __init__(self, piece: Piece, clock: float, rail: Rail = Rail.ROUND) -> None:
        super().__init__(piece)
        self.rail = rail
        self.group = Group.NOTHING
        self.freed = clock
        self.touched_disc = -1.0  # when it last did
        self.safe_until = 0.0  # it cannot be deep in the scenery before this, unless it is knocked
        self.borne = False  # whether anything has pushed on it since its drag was last set
        self.jolt = 0.0  # its change of speed in the last step, gravity aside
        self._damped = self._braced = self._stuck = False
        self._anchor = clock, piece.centre, piece.rotation

    def region(self) -> Group:
        radius = hypot(self.piece.x, self.piece.y)
        if radius < RIM_REACH:
            return Group.OVER_CUP if radius < CUP_REACH else Group.OVER_FLAT
        return Group.OVER_ROOM if is_outside(self.rail, self.piece) else Group.OVER_RIM

    def feel(self, step: float) -> float:
        """Measures the jolt of Bullet's last step. The piece must not have been brought up to date yet."""
        piece, velocity = self.piece, self.body.get_linear_velocity()
        self.jolt = hypot(
            velocity[0] / SCALE - piece.vx,
            velocity[1] / SCALE - piece.vy,
            velocity[2] / SCALE - piece.vz + GRAVITY * step,
        )
        self.borne |= self.jolt > GRAVITY * step / 4
        return self.jolt

    def brace(self, radius: float) -> None:
        """Keeps a disc that is about to strike the rail squarely from being tipped over by it.

        Wood gives enough for the whole height of the rim to bear. Bullet would put the blow on one corner.
        """
        piece = self.piece
        square = (
            radius > SQUARE_FROM
            and self.group is Group.OVER_RIM
            and self.rail.reach(piece.x, piece.y) > SQUARE_FROM
            and abs(piece.axis[2]) > SQUARE_COSINE
            and piece.z < RAIL_HEIGHT - DISC_ROUNDING
        )
        if square:
            x, y = self.rail.outward(piece.x, piece.y)
            square = x * piece.vx + y * piece.vy > SQUARE_SPEED
        if square != self._braced:
            self._braced = square
            self.body.set_angular_factor((0, 0, 1) if square else (1, 1, 1))

    def set_grip(self) -> None:
        """Bullet has no static friction, so a disc that has all but stopped at the hole is made rougher."""
        stuck = self.group is Group.OVER_CUP and self.piece.speed < materials.STICKING_SPEED
        if stuck != self._stuck:
            self._stuck = stuck
            grip = materials.STATIC_GRIP if stuck else 1.0
            engine.coat(self.body, materials.DISC._replace(friction=materials.DISC.friction * grip))

    def set_drag(self, clock: float) -> None:
        """Bullet has no usable rolling resistance, so it is given the damping that comes to the same."""
        piece = self.piece
        overdue = max(0.0, clock - self.freed - PATIENCE) * 5
        if self.borne or self._damped:
            drag = ROLLING_DRAG / (hypot(piece.wx, piece.wy, piece.wz) + 1) if self.borne else 0.0
            self.body.set_angular_damping(1 - exp(-min(drag + overdue, STRONGEST_DAMPING)))
            self.body.set_linear_damping(1 - exp(-min(overdue, STRONGEST_DAMPING)))
        self._damped, self.borne = self.borne, False

    def is_still(self, clock: float) -> bool:
        """Rest is judged by displacement: in contact, Bullet's velocities never reach zero."""
        since, (x, y, z), rotation = self._anchor
        piece = self.piece
        turned = 2 * min(
            hypot(*(now - sign * then for now, then in zip(piece.rotation, rotation, strict=True)))
            for sign in (1, -1)
        )
        moved = max(hypot(piece.x - x, piece.y - y, piece.z - z), turned * DISC_RADIUS / 2)
        crowded = piece.left or self.touched_disc >= 0
        overdue = max(0.0, clock - self.freed - (CROWDED_CREEP_TIME if crowded else CREEP_TIME))
        allowed = STILL_DISTANCE * (4 if piece.left else 1) + min(overdue, CREEP_DISTANCE + overdue / 10)
        if moved > allowed:
            self._anchor = clock, piece.centre, piece.rotation
        return moved <= allowed and clock - since >= STILL_WINDOW


class StandIn(Solid):
    """A weightless copy of a disc that is sliding or at rest, through which others can strike it in 3D."""

    def __init__(self, original: Piece, slider: Slider | None) -> None:
        copy = Piece(original.index, original.centre, original.rotation)
        copy.floor = original.floor
        if slider:
            copy.vx, copy.vy, copy.wz = slider.vx, slider.vy, slider.spin
        super().__init__(copy)
        self.original = original
        self._path = copy.vx, copy.vy, copy.wz
        if original.floor is None or original.floor is floors.HOLE:
            self.group = Group.ASKEW
        else:
            self.group = Group.GLIDING if slider else Group.LYING

    def hand_over(self) -> None:
        """Gives the original the copy's pose, and the blow that the copy took."""
        copy, original = self.piece, self.original
        original.x, original.y, original.z = copy.centre
        original.turn_to(copy.rotation)
        original.vx += copy.vx - self._path[0]
        original.vy += copy.vy - self._path[1]
        original.wz += copy.wz - self._path[2]
        original.vz, original.wx, original.wy = copy.vz, copy.wx, copy.wy
