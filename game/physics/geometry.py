"""The shape of a disc: a flat cylinder, its core, grown all round by the rounding of its edge."""

from math import hypot, inf, sqrt

from game.model.board import (
    DISC_HEIGHT,
    DISC_RADIUS,
    DISC_ROUNDING,
    HOLE_RADIUS,
    LIP_ROUNDING,
    polar,
)
from game.model.pose import Quaternion, Vector

FACE_RADIUS = DISC_RADIUS - DISC_ROUNDING
CORE_HALF_HEIGHT = DISC_HEIGHT / 2 - DISC_ROUNDING
BOUNDING_RADIUS = hypot(FACE_RADIUS, CORE_HALF_HEIGHT) + DISC_ROUNDING

# Inside this, the crescent of face that is still on wood no longer surrounds the disc's centre.
TIPPING_RADIUS = sqrt((HOLE_RADIUS + LIP_ROUNDING) ** 2 - FACE_RADIUS**2)
EDGE_ROUNDING = 1.0  # of the playing surface and the rail
OCTAGON_SIDES = tuple(polar(1, bearing) for bearing in range(0, 360, 45))  # the way that each faces, outwards


def extent(cosine: float) -> float:
    """How far a disc reaches from its centre, in a direction that makes this cosine with its axis."""
    sine = sqrt(1 - cosine * cosine) if -1 < cosine < 1 else 0.0
    return FACE_RADIUS * sine + CORE_HALF_HEIGHT * abs(cosine) + DISC_ROUNDING


def time_to_meet(x: float, y: float, vx: float, vy: float, reach: float) -> float:
    """When a point in straight motion comes within `reach` of the origin: 0 if it is there and closing."""
    approach = -(x * vx + y * vy)
    if approach <= 0:
        return inf
    clearance = x * x + y * y - reach * reach
    if clearance <= 0:
        return 0.0
    root = approach * approach - (vx * vx + vy * vy) * clearance
    return clearance / (approach + sqrt(root)) if root > 0 else inf


def time_to_leave(x: float, y: float, vx: float, vy: float, reach: float) -> float:
    """When a point in straight motion is `reach` or more from the origin, and going further."""
    speed_squared = vx * vx + vy * vy
    if not speed_squared:
        return inf
    outward = x * vx + y * vy
    root = outward * outward - speed_squared * (x * x + y * y - reach * reach)
    return max(0.0, (sqrt(max(root, 0.0)) - outward) / speed_squared)


def time_to_leave_octagon(x: float, y: float, vx: float, vy: float, reach: float, slowest: float) -> float:
    """The same for an octagon. A point that nears a side by no more than `slowest` only runs along it."""
    approaches = ((reach - x * nx - y * ny, vx * nx + vy * ny) for nx, ny in OCTAGON_SIDES)
    return min((max(gap, 0.0) / closing for gap, closing in approaches if closing > slowest), default=inf)


def nearest_in_core(centre: Vector, axis: Vector, point: Vector) -> Vector:
    (cx, cy, cz), (ax, ay, az) = centre, axis
    x, y, z = point[0] - cx, point[1] - cy, point[2] - cz
    along = x * ax + y * ay + z * az
    x, y, z = x - along * ax, y - along * ay, z - along * az
    shrink = FACE_RADIUS / max(FACE_RADIUS, hypot(x, y, z))
    along = max(-CORE_HALF_HEIGHT, min(CORE_HALF_HEIGHT, along))
    return cx + x * shrink + along * ax, cy + y * shrink + along * ay, cz + z * shrink + along * az


def gap_between(
    centre: Vector, axis: Vector, other_centre: Vector, other_axis: Vector
) -> tuple[float, Vector]:
    """The gap between two discs, negative if they overlap, and where it is. It never errs on the low side."""
    near, far = centre, other_centre
    for _ in range(60):  # projecting to and fro between two convex shapes closes in on their nearest points
        near = nearest_in_core(centre, axis, far)
        before, far = far, nearest_in_core(other_centre, other_axis, near)
        if hypot(far[0] - before[0], far[1] - before[1], far[2] - before[2]) < 1e-3:
            break
    gap = hypot(near[0] - far[0], near[1] - far[1], near[2] - far[2]) - 2 * DISC_ROUNDING
    return gap, ((near[0] + far[0]) / 2, (near[1] + far[1]) / 2, (near[2] + far[2]) / 2)


def gap_to_post(centre: Vector, axis: Vector, x: float, y: float, top: float) -> float:
    """The gap between a disc and an upright line that ends at the height `top`."""
    height = min(centre[2], top)
    for _ in range(30):
        near = nearest_in_core(centre, axis, (x, y, height))
        before, height = height, min(near[2], top)
        if abs(height - before) < 1e-3:
            break
    return hypot(near[0] - x, near[1] - y, near[2] - height) - DISC_ROUNDING


def compose(first: Quaternion, second: Quaternion) -> Quaternion:
    """The rotation `second`, followed by `first`."""
    (a, b, c, d), (w, x, y, z) = first, second
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def inverse(rotation: Quaternion) -> Quaternion:
    w, x, y, z = rotation
    return w, -x, -y, -z


def flattened(rotation: Quaternion) -> Quaternion:
    """The nearest rotation that lies flat, on either face."""
    w, x, y, z = rotation
    upright, flipped = hypot(w, z), hypot(x, y)
    if upright >= flipped:
        return w / upright, 0.0, 0.0, z / upright
    return 0.0, x / flipped, y / flipped, 0.0
