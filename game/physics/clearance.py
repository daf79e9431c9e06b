"""How long a step a tumbling disc can take.

Bullet finds a contact only once two bodies overlap. So a step may be long in open air, and must end as the
disc could first be `OVERLAP` deep in something.
"""

from math import hypot, inf, sqrt

from game.model.board import (
    DITCH_DEPTH,
    FIFTEEN_LINE,
    GRAVITY,
    PEG_HEIGHT,
    PEG_RADIUS,
    RAIL_HEIGHT,
    RAIL_RADIUS,
    SURFACE_RADIUS,
)
from game.physics.geometry import BOUNDING_RADIUS, FACE_RADIUS, extent
from game.physics.piece import Piece
from game.physics.scenery import CUP_REACH, RIM_REACH
from game.physics.table import Table

OVERLAP = 0.15
DITCH_OVERLAP = 0.35  # nothing that counts is decided there
LIP_TRAVEL = 0.4  # the furthest that a disc moves in a step while it can touch the lip
FLIGHT_STEP = 0.006
CONTACT_STEP = 0.001
DITCH_CONTACT_STEP = 0.003
LONGEST_TURN = 0.5  # radians; Bullet clips a turn of more than 45 degrees


def scenery_step(table: Table, piece: Piece) -> float:
    x, y, (ax, ay, az) = piece.x, piece.y, piece.axis
    radius = hypot(x, y)
    bottom = piece.z - extent(az)
    swing = tilting_speed(piece)
    falling = swing - piece.vz
    step = min(FLIGHT_STEP, LONGEST_TURN / (hypot(piece.wx, piece.wy, piece.wz) + 1))
    if radius < RIM_REACH or not piece.left:
        if bottom > 0:
            step = min(step, _fall_time(bottom + OVERLAP, falling))
        elif radius < CUP_REACH:
            step = min(step, CONTACT_STEP, LIP_TRAVEL / (piece.speed + swing + 1))
        else:
            step = min(step, CONTACT_STEP, _fall_time(OVERLAP, falling))
        if abs(radius - FIFTEEN_LINE) < BOUNDING_RADIUS + PEG_RADIUS + piece.speed * step:
            step = min(step, max(_peg_time(table, piece, swing), _fall_time(bottom - PEG_HEIGHT, falling)))
        if radius < RIM_REACH:
            return step

    outward = (x * piece.vx + y * piece.vy) / radius
    width = extent((x * ax + y * ay) / radius)
    above_floor = bottom + DITCH_DEPTH
    step = min(step, _fall_time(max(above_floor, 0) + DITCH_OVERLAP, falling))
    if above_floor < 0:
        step = min(step, DITCH_CONTACT_STEP)

    # The rail curves in to meet a disc that runs along it.
    curving = (piece.vx**2 + piece.vy**2 - outward**2) / radius
    to_rail = _time_to_cover(max(RAIL_RADIUS - radius - width, 0) + DITCH_OVERLAP, outward + swing, curving)
    step = min(step, max(to_rail, _fall_time(bottom - RAIL_HEIGHT, falling)))

    beyond_edge = radius - width - SURFACE_RADIUS
    from_above = _fall_time(max(bottom, 0) + DITCH_OVERLAP, falling)
    from_outside = _time_to_cover(max(beyond_edge, 0) + DITCH_OVERLAP, swing - outward, 0)
    if bottom > 0 or beyond_edge > 0:
        return min(step, max(from_above if bottom > 0 else 0, from_outside if beyond_edge > 0 else 0))
    return min(step, from_above, from_outside, DITCH_CONTACT_STEP)


def pair_step(one: Piece, other: Piece) -> tuple[float, float]:
    """The longest step for two discs, and a gap that they are at least apart."""
    x, y, z = other.x - one.x, other.y - one.y, other.z - one.z
    vx, vy, vz = one.vx - other.vx, one.vy - other.vy, one.vz - other.vz
    (ax, ay, az), (bx, by, bz) = one.axis, other.axis
    swing = tilting_speed(one) + tilting_speed(other)
    across = hypot(x, y) or 1.0
    longest, widest = 0.0, -inf
    for nx, ny, nz in ((x / across, y / across, 0.0), one.axis, other.axis):
        apart = x * nx + y * ny + z * nz
        gap = abs(apart) - extent(ax * nx + ay * ny + az * nz) - extent(bx * nx + by * ny + bz * nz)
        widest = max(widest, gap)
        if gap > 0:
            closing = (vx * nx + vy * ny + vz * nz) * (1 if apart > 0 else -1)
            longest = max(longest, _time_to_cover(gap + OVERLAP, closing + swing, GRAVITY * abs(nz)))
    if widest > 0:
        return longest, widest
    return min(CONTACT_STEP, 2 * OVERLAP / (hypot(vx, vy, vz) + swing + 1)), widest


def tilting_speed(piece: Piece) -> float:
    """How fast the rim can swing towards anything. Spin about the disc's own axis moves no outline."""
    if piece.floor:
        return 0.0
    (ax, ay, az), wx, wy, wz = piece.axis, piece.wx, piece.wy, piece.wz
    return FACE_RADIUS * hypot(wy * az - wz * ay, wz * ax - wx * az, wx * ay - wy * ax)


def _peg_time(table: Table, piece: Piece, swing: float) -> float:
    first = inf
    for peg_x, peg_y in table.pegs:
        x, y = peg_x - piece.x, peg_y - piece.y
        apart = hypot(x, y) or 1.0
        if apart < BOUNDING_RADIUS + PEG_RADIUS + piece.speed * FLIGHT_STEP:
            gap = apart - PEG_RADIUS - extent((x * piece.axis[0] + y * piece.axis[1]) / apart)
            closing = (x * piece.vx + y * piece.vy) / apart if gap > 0 else piece.speed
            first = min(first, _time_to_cover(max(gap, 0) + OVERLAP, closing + swing, 0))
    return first


def _fall_time(height: float, speed: float) -> float:
    # Bullet adds a whole step's gravity before it moves a body, so within a step it falls twice as far.
    return _time_to_cover(height, speed, 2 * GRAVITY) if height > 0 else 0.0


def _time_to_cover(distance: float, speed: float, acceleration: float) -> float:
    pace = speed + sqrt(speed * speed + 2 * max(acceleration, 0.0) * distance)
    return 2 * distance / pace if pace > 0 else inf
