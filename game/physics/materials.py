"""How a disc grips and bounces on each thing that it can meet. Every figure is a guess."""

from typing import NamedTuple

from game.model.board import DISC_RESTITUTION, PEG_RESTITUTION, RAIL_RESTITUTION, Board


class Material(NamedTuple):
    friction: float
    restitution: float


DISC = Material(0.09, DISC_RESTITUTION)
PEG = Material(0.3, PEG_RESTITUTION)
RAIL = Material(0.3, RAIL_RESTITUTION)
LIP = Material(0.3, 0.25)  # the hole is not waxed
HOLE_FLOOR = Material(0.2, 0.1)
DITCH_FLOOR = Material(0.45, 0.15)
TABLE_TOP = Material(0.35, 0.3)
ROOM = Material(0.5, 0.25)  # its floor and walls, and the table's foot

# No face is truly flat, so a level disc bears on a patch of this radius. The smaller, the longer it spins.
BEARING_RADIUS = 4.0
# Bare wood grips harder at rest than in a slide, and that is what holds a leaner up.
STATIC_GRIP = 1.7  # times the sliding friction
STICKING_SPEED = 17.0  # mm/s
SURFACE_RESTITUTION = 0.3
FAINTEST_KNOCK = 30.0  # mm/s; slower than this, the board is bearing a disc and not being struck by it
ROLLING_DRAG = 60.0  # radians a second, lost each second by a disc that rolls or wobbles on its rim


def surface(board: Board) -> Material:
    return Material(board.friction, SURFACE_RESTITUTION)
