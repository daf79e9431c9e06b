"""The three levels on which a disc can lie flat, and what bounds each."""

from dataclasses import dataclass, replace

from game.model.board import DISC_RADIUS, GRAVITY, RAIL_RADIUS, SURFACE_RADIUS, Board, Rail
from game.model.ditch import DITCH_Z
from game.model.pose import HOLE_PLAY, LEVEL_Z, SUNK_Z
from game.model.shot import EventKind
from game.physics import materials
from game.physics.geometry import EDGE_ROUNDING, TIPPING_RADIUS
from game.physics.materials import Material


@dataclass(frozen=True, slots=True)
class Bound:
    """A ring that a sliding disc's centre cannot cross: there it strikes a wall, or tips over a brink."""

    radius: float
    wall: tuple[EventKind, Material] | None = None
    shape: Rail = Rail.ROUND


@dataclass(frozen=True, slots=True, eq=False)
class Floor:
    z: float  # of the centre of a disc that lies on it
    deceleration: float
    inner: Bound
    outer: Bound
    slack: float  # a disc is locked level here once it could bounce no higher than this


HOLE = Floor(
    SUNK_Z,
    materials.HOLE_FLOOR.friction * GRAVITY,
    Bound(0),
    Bound(HOLE_PLAY, (EventKind.HOLE, materials.LIP)),
    slack=0.5,
)
DITCH = Floor(
    DITCH_Z,
    materials.DITCH_FLOOR.friction * GRAVITY,
    Bound(SURFACE_RADIUS + DISC_RADIUS, (EventKind.SURFACE, materials.RAIL)),
    Bound(RAIL_RADIUS - DISC_RADIUS, (EventKind.RAIL, materials.RAIL)),
    slack=3.5,
)


def ditch_of(board: Board) -> Floor:
    return replace(DITCH, outer=replace(DITCH.outer, shape=board.rail))


def surface_of(board: Board) -> Floor:
    return Floor(
        LEVEL_Z, board.deceleration, Bound(TIPPING_RADIUS), Bound(SURFACE_RADIUS - EDGE_ROUNDING), slack=0.15
    )
