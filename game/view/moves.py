"""How a disc gets from one place to another between shots. It slides where it can and fades where it cannot.

No hand is drawn, so a disc that left the wood would seem to float.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.board import (
    DISC_HEIGHT,
    DISC_RADIUS,
    DITCH_DEPTH,
    HOLE_RADIUS,
    PEG_RADIUS,
    RAIL_OUTSIDE,
    SURFACE_RADIUS,
    Board,
    polar,
)
from game.model.ditch import DITCH_Z, LANES, lies_in_ditch
from game.model.pose import LEVEL_Z, Pose, Quaternion

MOVE_TIME = 0.5
RIM = SURFACE_RADIUS - 6  # a new disc slides round out here, clear of any that is in play
LONGEST_ARC = 42.0  # degrees of that; any more would be a dash
ON_THE_TABLE, APPEARING = 0.3, 0.14  # shares of a new disc's way in
SWEEPING, VANISHING = 0.7, 0.2  # shares of the way home from the board
TIPPING = 28.0  # degrees, as a disc goes over the edge
BENDS = (30.0, 60.0, 100.0, 150.0, 220.0)  # tried to each side, when the straight way is blocked
SHARES = np.linspace(0, 1, 48)[:, None]

Point = tuple[float, float]


class Moment(NamedTuple):
    pose: Pose
    fade: float = 0.0  # from solid to gone


Move = Callable[[Pose, float], Moment]  # given where it is going, which may change, and the share done


def plan(origin: Pose, goal: Pose, board: Board, others: Sequence[Pose]) -> Move:
    """`others` are the discs that stay where they are."""
    if on_the_surface(origin):
        stays_on_the_board = on_the_surface(goal) or lies_in_ditch(goal, board.rail)
        end = goal if stays_on_the_board else Pose(*polar(LANES[1], origin.bearing), DITCH_Z)
        if bend := _clear_way(origin, end, board, others):
            slide = partial(_slid, origin, bend)
            return slide if stays_on_the_board else partial(_swept_home, slide, end)
    return partial(dissolved, origin)


def plan_entry(origin: Pose, stack: Pose, board: Board, others: Sequence[Pose]) -> Move:
    """For the disc about to be shot: up to the rail, and from inside that round the rim to its spot."""
    slack = 0.0
    while origin == stack and _is_free(_inwards(origin, slack + 2), board, others):
        slack += 2
    return partial(_entered, origin, slack, stack.bearing)


def on_the_surface(pose: Pose) -> bool:
    return pose.radius < SURFACE_RADIUS and not pose.sunk and -DISC_HEIGHT < pose.z < 3 * DISC_HEIGHT


def dissolved(origin: Pose, goal: Pose, share: float) -> Moment:
    return Moment(origin, _eased(2 * share)) if share < 0.5 else Moment(goal, _eased(2 - 2 * share))


def _slid(origin: Pose, bend: Point, goal: Pose, share: float) -> Moment:
    done = _eased(share)
    x, y = _curve(origin, bend, goal, np.array([[done]]))[0].tolist()
    over = _over_the_edge(math.hypot(x, y))
    # A leaner is soon flat, and a place on a pile in the ditch is reached only at the end.
    settled, arrived = _eased(4 * share), _eased((done - 0.85) / 0.15)
    z = LEVEL_Z - DITCH_DEPTH * over**2 + (origin.z - LEVEL_Z) * (1 - settled)
    z += (goal.z - LEVEL_Z + DITCH_DEPTH * _over_the_edge(goal.radius) ** 2) * arrived
    flat = _blended(_blended(origin.rotation, _laid_flat(origin.rotation), settled), goal.rotation, done)
    return Moment(Pose(x, y, z, _tipped(flat, math.atan2(y, x), TIPPING * math.sin(math.pi * over))))


def _swept_home(slide: Move, ditch: Pose, goal: Pose, share: float) -> Moment:
    if share >= SWEEPING:
        return Moment(goal, _eased((1 - share) / (1 - SWEEPING)))
    return Moment(slide(ditch, share / SWEEPING).pose, _eased(1 - (SWEEPING - share) / VANISHING))


def _entered(origin: Pose, slack: float, entrance: float, goal: Pose, share: float) -> Moment:
    if share < ON_THE_TABLE:
        done = share / ON_THE_TABLE
        return Moment(_inwards(origin, slack * done**2), _eased(2 * done - 1))
    left = ((1 - share) / (1 - ON_THE_TABLE)) ** 2  # as friction would slow it
    round_by = max(-LONGEST_ARC, min(LONGEST_ARC, math.remainder(entrance - goal.bearing, 360)))
    bearing = goal.bearing + round_by * left
    x, y = polar(goal.radius + (RIM - goal.radius) * (1 - (1 - left) ** 4), bearing)
    return Moment(Pose(x, y, goal.z, goal.rotation), _eased(1 - (share - ON_THE_TABLE) / APPEARING))


def _inwards(pose: Pose, by: float) -> Pose:
    return Pose(*polar(pose.radius - by, pose.bearing), pose.z, pose.rotation) if by else pose


def _is_free(pose: Pose, board: Board, others: Sequence[Pose]) -> bool:
    level = (other for other in others if abs(other.z - pose.z) < DISC_HEIGHT / 2)
    return board.rail.reach(pose.x, pose.y) > RAIL_OUTSIDE + DISC_RADIUS + 4 and all(
        other.gap_to(pose.x, pose.y) > 2 * DISC_RADIUS for other in level
    )


def _clear_way(origin: Pose, goal: Pose, board: Board, others: Sequence[Pose]) -> Point | None:
    """The point that the straightest curve round the pegs, the hole and the discs in play bends towards."""
    circles = np.array(
        [
            (0.0, 0.0, HOLE_RADIUS),
            *((x, y, PEG_RADIUS + DISC_RADIUS) for x, y in board.peg_centres),
            *((other.x, other.y, 2 * DISC_RADIUS) for other in others if on_the_surface(other)),
        ]
    )
    aside = math.degrees(math.atan2(goal.y - origin.y, goal.x - origin.x)) + 90
    for offset in (0.0, *(way * bend for bend in BENDS for way in (1, -1))):
        for along in (0.5, 0.15, -0.15):
            dx, dy = polar(offset, aside)
            bend = origin.x + (goal.x - origin.x) * along + dx, origin.y + (goal.y - origin.y) * along + dy
            points = _curve(origin, bend, goal, SHARES)
            gaps = np.linalg.norm(points[:, None] - circles[:, :2], axis=2)
            needed = np.minimum(circles[:, 2], gaps[[0, -1]].min(axis=0)) - 0.5  # it may start in contact
            if (gaps > needed).all() and np.hypot(*points.T).max() <= max(goal.radius, SURFACE_RADIUS) + 1:
                return bend
    return None


def _curve(origin: Pose, bend: Point, goal: Pose, shares: NDArray[np.float64]) -> NDArray[np.float64]:
    weights = np.hstack([(1 - shares) ** 2, 2 * shares * (1 - shares), shares**2])
    return np.asarray(weights @ np.array([(origin.x, origin.y), bend, (goal.x, goal.y)]))


def _over_the_edge(radius: float) -> float:
    return min(1.0, max(0.0, (radius - SURFACE_RADIUS) / DISC_RADIUS))


def _laid_flat(rotation: Quaternion) -> Quaternion:
    w, x, y, z = rotation
    return (w, 0.0, 0.0, z) if w * w + z * z >= 0.5 else (0.0, x, y, 0.0)


def _blended(start: Quaternion, end: Quaternion, share: float) -> Quaternion:
    """A disc that lies on its other face looks the same, so it is never turned over to match."""
    first, last = np.array(start), np.array(end)
    if (first[0] ** 2 + first[3] ** 2 < 0.5) != (last[0] ** 2 + last[3] ** 2 < 0.5):
        last = np.array([-last[1], last[0], last[3], -last[2]])
    turned = first + (math.copysign(1, first @ last) * last - first) * share
    w, x, y, z = (turned / math.sqrt(turned @ turned)).tolist()
    return w, x, y, z


def _tipped(rotation: Quaternion, towards: float, degrees: float) -> Quaternion:
    """So that its edge on that bearing, in radians, goes down."""
    cos, sin = polar(1, degrees / 2)
    (a, b), (w, x, y, z) = (-sin * math.sin(towards), sin * math.cos(towards)), rotation
    return cos * w - a * x - b * y, cos * x + a * w + b * z, cos * y + b * w - a * z, cos * z + a * y - b * x


def _eased(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)
