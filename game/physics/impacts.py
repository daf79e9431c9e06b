"""Impacts of level discs. Each has a Bullet step to itself, too short for the rebound to go anywhere."""

from collections import deque
from math import hypot

from panda3d.bullet import BulletRigidBodyNode

from game.model.board import DISC_RADIUS, Rail
from game.model.shot import EventKind
from game.physics import engine, materials
from game.physics.engine import SCALE, Group
from game.physics.floors import Bound
from game.physics.geometry import OCTAGON_SIDES, time_to_meet
from game.physics.materials import FAINTEST_KNOCK, Material
from game.physics.piece import Piece
from game.physics.table import Table

IMPACT_STEP = 1e-6
WALL_OVERLAP = 0.12  # the push that mends it keeps a disc that follows a wall from striking it endlessly
# A blow runs through a cluster in one instant: through discs this close, that would meet this soon.
CLUSTER_GAP, CLUSTER_TIME = 0.03, 0.01
FAINTEST_RELAY = 1.0  # mm/s
CORNER_GAP = 0.1  # a disc this near to two sides of an octagon touches both


class Anvil:
    """A world for one impact at a time. With a single contact, nothing in it depends on the last."""

    def __init__(self) -> None:
        self._world = engine.new_world()
        self._pucks = engine.new_puck(), engine.new_puck()
        self._bumper = engine.new_bumper()

    def strike_disc(self, piece: Piece, other: Piece, x: float, y: float) -> None:
        """`x` and `y` say where the other disc's centre is from this one's."""
        first, second = self._pucks
        self._load(first, piece, 0, 0)
        self._load(second, other, x, y)
        self._world.do_physics(IMPACT_STEP, 0)
        self._unload(first, piece, 0, 0)
        self._unload(second, other, x, y)

    def strike_fixture(self, piece: Piece, material: Material, x: float, y: float) -> None:
        """The fixture is a disc's size: only the point of contact and its direction matter."""
        self._load(self._pucks[0], piece, 0, 0)
        engine.coat(self._bumper, material)
        self._bumper.set_transform(engine.placement(x, y, 0))
        engine.attach(self._world, self._bumper, Group.STRIKING)
        self._world.do_physics(IMPACT_STEP, 0)
        self._world.remove(self._bumper)
        self._unload(self._pucks[0], piece, 0, 0)

    def _load(self, puck: BulletRigidBodyNode, piece: Piece, x: float, y: float) -> None:
        puck.set_transform(engine.placement(x, y, 0))
        puck.set_linear_velocity((piece.vx * SCALE, piece.vy * SCALE, 0))
        puck.set_angular_velocity((0, 0, piece.wz))
        engine.attach(self._world, puck, Group.STRIKING)

    def _unload(self, puck: BulletRigidBodyNode, piece: Piece, x: float, y: float) -> None:
        at, velocity = puck.get_transform().get_pos(), puck.get_linear_velocity()
        piece.x += at[0] / SCALE - x
        piece.y += at[1] / SCALE - y
        piece.vx, piece.vy, piece.wz = (
            velocity[0] / SCALE,
            velocity[1] / SCALE,
            puck.get_angular_velocity()[2],
        )
        self._world.remove(puck)


class Impacts:
    """Each method logs what it strikes, and returns the discs whose motion has changed."""

    def __init__(self, table: Table, anvil: Anvil) -> None:
        self.table, self.anvil = table, anvil

    def strike_disc(self, piece: Piece, other: Piece) -> list[Piece]:
        self._collide(piece, other)
        return self._relay([other, piece])

    def strike_peg(self, piece: Piece, peg: int) -> list[Piece]:
        x, y = self.table.pegs[peg]
        return self._strike_fixture(piece, x - piece.x, y - piece.y, EventKind.PEG, materials.PEG, peg)

    def strike_wall(self, piece: Piece, bound: Bound) -> list[Piece]:
        assert piece.floor is not None and bound.wall is not None
        if bound.shape is Rail.OCTAGON:  # in a corner, the side that it is going into
            touched = (
                side for side in OCTAGON_SIDES if _along(side, piece.x, piece.y) > bound.radius - CORNER_GAP
            )
            x, y = max(touched, key=lambda side: _along(side, piece.vx, piece.vy), default=(piece.x, piece.y))
            return self._strike_fixture(piece, x, y, *bound.wall, None)
        outward = 1 if bound is piece.floor.outer else -1
        return self._strike_fixture(piece, outward * piece.x, outward * piece.y, *bound.wall, None)

    def _strike_fixture(
        self, piece: Piece, x: float, y: float, kind: EventKind, material: Material, peg: int | None
    ) -> list[Piece]:
        """`x` and `y` point from the disc to what it strikes."""
        x, y = x / hypot(x, y), y / hypot(x, y)
        closing = piece.vx * x + piece.vy * y
        if peg is not None or closing > FAINTEST_KNOCK:
            place = piece.x + x * DISC_RADIUS, piece.y + y * DISC_RADIUS, piece.z
            self.table.contact(kind, piece, place, closing, peg)
        apart = 2 * DISC_RADIUS - (WALL_OVERLAP if peg is None else 0)
        self.anvil.strike_fixture(piece, material, x * apart, y * apart)
        return self._relay([piece])

    def _collide(self, piece: Piece, other: Piece) -> None:
        x, y = other.x - piece.x, other.y - piece.y
        apart = hypot(x, y)
        place = piece.x + x / 2, piece.y + y / 2, piece.z
        self.table.contact(EventKind.DISC, piece, place, closing_speed(piece, other), other.index)
        shrink = min(1.0, 2 * DISC_RADIUS / apart)
        self.anvil.strike_disc(piece, other, x * shrink, y * shrink)

    def _relay(self, struck: list[Piece]) -> list[Piece]:
        """Passes a blow on through the discs that touch, until none is closing on another."""
        touching: dict[Piece, list[Piece]] = {}
        queue = deque(struck)
        while queue:
            piece = queue.popleft()
            if piece not in touching:
                touching[piece] = self._touching(piece)
            for other in touching[piece]:
                if closing_speed(piece, other) > FAINTEST_RELAY and _about_to_meet(piece, other):
                    self._collide(piece, other)
                    queue += [waiting for waiting in (other, piece) if waiting not in queue]
        return list(touching)

    def _touching(self, piece: Piece) -> list[Piece]:
        x, y, reach = piece.x, piece.y, 2 * DISC_RADIUS + CLUSTER_GAP
        return [
            other
            for other in self.table.pieces
            if other.floor is piece.floor and hypot(other.x - x, other.y - y) < reach and other is not piece
        ]


def closing_speed(piece: Piece, other: Piece) -> float:
    x, y = other.x - piece.x, other.y - piece.y
    return ((piece.vx - other.vx) * x + (piece.vy - other.vy) * y) / hypot(x, y)


def _along(direction: tuple[float, float], x: float, y: float) -> float:
    return direction[0] * x + direction[1] * y


def _about_to_meet(piece: Piece, other: Piece) -> bool:
    x, y, vx, vy = piece.x - other.x, piece.y - other.y, piece.vx - other.vx, piece.vy - other.vy
    return time_to_meet(x, y, vx, vy, 2 * DISC_RADIUS) < CLUSTER_TIME
