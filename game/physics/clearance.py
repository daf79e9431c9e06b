"""How long a step a tumbling disc can take.

Bullet finds a contact only once two bodies overlap. So a step may be long in open air, and must end as the
disc could first be `OVERLAP` deep in something. Each obstacle is stood in for by a plane that screens it.
"""

from math import copysign, hypot, inf, sqrt

from game.model.board import (
    DISC_ROUNDING,
    DITCH_DEPTH,
    FIFTEEN_LINE,
    GRAVITY,
    PEG_HEIGHT,
    PEG_RADIUS,
    RAIL_HEIGHT,
    RAIL_OUTSIDE,
    RAIL_RADIUS,
    SURFACE_RADIUS,
    Rail,
)
from game.model.furniture import (
    FLOOR_Z,
    TABLE_FOOT_RADIUS,
    TABLE_RADIUS,
    TABLE_THICKNESS,
    TABLE_Z,
    WALL_DISTANCE,
)
from game.physics.engine import CONTACT_GAP
from game.physics.geometry import (
    BOUNDING_RADIUS,
    CORE_HALF_HEIGHT,
    EDGE_ROUNDING,
    FACE_RADIUS,
    OCTAGON_SIDES,
    extent,
    nearest_in_core,
)
from game.physics.piece import Piece
from game.physics.scenery import CUP_REACH, RIM_REACH, is_outside
from game.physics.table import Table

OVERLAP = 0.15
DITCH_OVERLAP = 0.35  # nothing that counts is decided there
LIP_TRAVEL = 0.4  # the furthest that a disc moves in a step while it can touch the lip
FLIGHT_STEP = 0.007
CONTACT_STEP = 0.0015
DITCH_CONTACT_STEP = 0.004
LONGEST_TURN = 0.6  # radians; Bullet clips a turn of more than 45 degrees
# Bullet adds a whole step's gravity before it moves a body, so within one step a body falls twice as far.
FALL = 2 * GRAVITY


def scenery_step(table: Table, piece: Piece) -> float:
    radius, swing = hypot(piece.x, piece.y), tilting_speed(piece)
    bottom = piece.z - extent(piece.axis[2])
    step = min(FLIGHT_STEP, LONGEST_TURN / (hypot(piece.wx, piece.wy, piece.wz) + 1))
    if radius >= RIM_REACH:
        if is_outside(table.board.rail, piece):
            return _room_step(table.board.rail, piece, radius, swing, step)
        return _rim_step(table.board.rail, piece, radius, bottom, swing, step)
    if bottom > 0 or radius >= CUP_REACH:
        step = min(
            step if bottom > 0 else CONTACT_STEP, _time_to_plane(piece, 0, 0, 1, piece.z, swing, OVERLAP)
        )
    else:
        step = min(step, CONTACT_STEP, LIP_TRAVEL / (piece.speed + swing + 1))
    travel = piece.speed * step
    if abs(radius - FIFTEEN_LINE) < BOUNDING_RADIUS + PEG_RADIUS + travel:
        from_above = _time_to_cover(bottom - PEG_HEIGHT, swing - piece.vz, FALL)
        step = min(step, max(from_above, _peg_time(table, piece, swing, travel)))
    return step


def pair_step(one: Piece, other: Piece) -> tuple[float, float]:
    """The longest step for two discs, and a time for which they are sure not to touch."""
    x, y, z = other.x - one.x, other.y - one.y, other.z - one.z
    vx, vy, vz = one.vx - other.vx, one.vy - other.vy, one.vz - other.vz
    (ax, ay, az), (bx, by, bz) = one.axis, other.axis
    swing = tilting_speed(one) + tilting_speed(other)
    apart = hypot(x, y, z) or 1.0
    if apart > 2 * BOUNDING_RADIUS + 1:
        gap = apart - 2 * BOUNDING_RADIUS - 2 * CONTACT_GAP
        if (wait := _time_to_cover(gap, (vx * x + vy * y + vz * z) / apart, FALL)) > FLIGHT_STEP:
            return wait, wait
    near = nearest_in_core(one.centre, one.axis, other.centre)
    far = nearest_in_core(other.centre, other.axis, near)
    near = nearest_in_core(one.centre, one.axis, far)
    far = nearest_in_core(other.centre, other.axis, near)
    between = far[0] - near[0], far[1] - near[1], far[2] - near[2]
    widest, closing, sinking = -inf, 0.0, 0.0
    for nx, ny, nz in (between, one.axis, other.axis):
        size = hypot(nx, ny, nz) or 1.0
        size = size if x * nx + y * ny + z * nz > 0 else -size
        nx, ny, nz = nx / size, ny / size, nz / size
        gap = (
            x * nx
            + y * ny
            + z * nz
            - extent(ax * nx + ay * ny + az * nz)
            - extent(bx * nx + by * ny + bz * nz)
        )
        if gap > widest:
            widest, closing, sinking = gap, vx * nx + vy * ny + vz * nz, FALL * abs(nz)
    out = one.left and other.left
    overlap = DITCH_OVERLAP if out else OVERLAP
    if widest < -1.5 * overlap:  # no plane was found that parts them
        wait = 2 * overlap / (hypot(vx, vy, vz) + swing + 1)
    else:
        wait = _time_to_cover(max(widest, 0.0) + overlap, closing + swing, sinking)
    if widest > 2 * CONTACT_GAP:
        return wait, wait * (widest - 2 * CONTACT_GAP) / (widest + overlap)
    return min(wait, DITCH_CONTACT_STEP if out else CONTACT_STEP), 0.0


def tilting_speed(piece: Piece) -> float:
    """How fast the rim can swing towards anything. Spin about the disc's own axis moves no outline."""
    (ax, ay, az), wx, wy, wz = piece.axis, piece.wx, piece.wy, piece.wz
    return FACE_RADIUS * hypot(wy * az - wz * ay, wz * ax - wx * az, wx * ay - wy * ax)


def _rim_step(rail: Rail, piece: Piece, radius: float, bottom: float, swing: float, step: float) -> float:
    x, y = piece.x / radius, piece.y / radius
    outward = x * piece.vx + y * piece.vy
    sway = swing * step + DISC_ROUNDING / 4
    if bottom + DITCH_DEPTH < sway - (piece.vz - GRAVITY * step) * step:
        step = min(step, _time_to_plane(piece, 0, 0, 1, piece.z + DITCH_DEPTH, swing, DITCH_OVERLAP))
        if bottom + DITCH_DEPTH < 0:
            step = min(step, DITCH_CONTACT_STEP)

    curving = (piece.vx**2 + piece.vy**2 - outward**2) / radius  # the rail comes round to meet the disc
    if radius + BOUNDING_RADIUS + (outward + curving * step) * step > RAIL_RADIUS:
        if rail is Rail.ROUND:
            from_inside = _time_to_plane(
                piece, -x, -y, 0, RAIL_RADIUS - radius, swing, DITCH_OVERLAP, curving
            )
        else:
            from_inside = min(
                _time_to_plane(piece, -nx, -ny, 0, RAIL_RADIUS - reach, swing, DITCH_OVERLAP)
                for nx, ny in OCTAGON_SIDES
                if (reach := piece.x * nx + piece.y * ny) > radius / 2
            )
        from_above = _time_to_cover(bottom - RAIL_HEIGHT, swing - piece.vz, FALL)
        step = min(step, max(from_inside, from_above))

    if radius - BOUNDING_RADIUS + min(outward, 0) * step < SURFACE_RADIUS:
        corner = SURFACE_RADIUS - EDGE_ROUNDING
        near = nearest_in_core(piece.centre, piece.axis, (x * corner, y * corner, -EDGE_ROUNDING))
        out, up = max(0.0, near[0] * x + near[1] * y - corner), max(0.0, near[2] + EDGE_ROUNDING)
        wait = _time_to_plane(piece, 0, 0, 1, piece.z, swing, DITCH_OVERLAP)
        if wait < step and out:
            out, up = out / hypot(out, up), up / hypot(out, up)
            height = out * (radius - corner) + up * (piece.z + EDGE_ROUNDING) - EDGE_ROUNDING
            wait = max(wait, _time_to_plane(piece, x * out, y * out, up, height, swing, DITCH_OVERLAP))
        step = min(step, wait)
        if bottom < 0:
            step = min(step, DITCH_CONTACT_STEP if piece.left else CONTACT_STEP)
    return step


def _room_step(rail: Rail, piece: Piece, radius: float, swing: float, step: float) -> float:
    def time_to(nx: float, ny: float, nz: float, offset: float) -> float:
        height = piece.x * nx + piece.y * ny + piece.z * nz - offset
        return _time_to_plane(piece, nx, ny, nz, height, swing, DITCH_OVERLAP)

    x, y = piece.x / radius, piece.y / radius
    if piece.z > TABLE_Z - TABLE_THICKNESS - 2 * BOUNDING_RADIUS - piece.speed * step:
        board = max(time_to(0, 0, 1, RAIL_HEIGHT), time_to(*rail.outward(x, y), 0, RAIL_OUTSIDE))
        fixtures = board, max(time_to(0, 0, 1, TABLE_Z), time_to(x, y, 0, TABLE_RADIUS))
    else:
        fixtures = time_to(0, 0, 1, FLOOR_Z), time_to(x, y, 0, TABLE_FOOT_RADIUS)
    walls = time_to(-copysign(1, x), 0, 0, -WALL_DISTANCE), time_to(0, -copysign(1, y), 0, -WALL_DISTANCE)
    return min(step, DITCH_CONTACT_STEP, *fixtures, *walls)


def _time_to_plane(
    piece: Piece,
    nx: float,
    ny: float,
    nz: float,
    height: float,
    swing: float,
    overlap: float,
    pull: float = 0,
) -> float:
    """When a disc could be `overlap` deeper than touching in a plane that its centre is `height` above."""
    (ax, ay, az), wx, wy, wz = piece.axis, piece.wx, piece.wy, piece.wz
    cosine = ax * nx + ay * ny + az * nz
    sine = sqrt(max(0.0, 1 - cosine * cosine))
    gap = height - FACE_RADIUS * sine - CORE_HALF_HEIGHT * abs(cosine) - DISC_ROUNDING
    if gap < -1.5 * overlap:  # the disc is through the plane, which so screens nothing
        return 2 * overlap / (piece.speed + swing + 1)
    gap = max(0.0, gap) + overlap
    closing, pull = -(piece.vx * nx + piece.vy * ny + piece.vz * nz), pull + FALL * nz
    safe = _time_to_cover(gap, closing + swing, pull)
    if sine < 0.01 or safe > FLIGHT_STEP:
        return safe
    # The rim's nearest point is often the pivot, and far slower than `swing` until it shifts round the rim.
    turning = (wy * az - wz * ay) * nx + (wz * ax - wx * az) * ny + (wx * ay - wy * ax) * nz
    reaching = CORE_HALF_HEIGHT * abs(turning) - FACE_RADIUS * cosine / sine * turning
    shifting = swing * (swing / (FACE_RADIUS * sine) + abs(wx * ax + wy * ay + wz * az))
    return max(safe, _time_to_cover(gap, closing + reaching, pull + shifting))


def _peg_time(table: Table, piece: Piece, swing: float, travel: float) -> float:
    first = inf
    for peg_x, peg_y in table.pegs:
        x, y = piece.x - peg_x, piece.y - peg_y
        apart = hypot(x, y) or 1.0
        if apart < BOUNDING_RADIUS + PEG_RADIUS + travel:
            x, y = x / apart, y / apart
            first = min(first, _time_to_plane(piece, x, y, 0, apart - PEG_RADIUS, swing, OVERLAP))
    return first


def _time_to_cover(distance: float, speed: float, acceleration: float) -> float:
    if distance <= 0:
        return 0.0
    pace = speed + sqrt(speed * speed + 2 * max(acceleration, 0.0) * distance)
    return 2 * distance / pace if pace > 0 else inf
