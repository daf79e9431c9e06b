"""Whether discs can lie as a position says they do."""

from math import hypot, isfinite

from game.model.board import (
    DISC_RADIUS,
    DITCH_DEPTH,
    FIFTEEN_LINE,
    HOLE_DEPTH,
    HOLE_RADIUS,
    LIP_ROUNDING,
    PEG_HEIGHT,
    PEG_RADIUS,
    RAIL_RADIUS,
    SURFACE_RADIUS,
    Board,
)
from game.model.errors import IllegalPositionError
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.physics.geometry import BOUNDING_RADIUS, FACE_RADIUS, extent, gap_between, gap_to_post

FLAT_OVERLAP = 0.1  # allowed between things that only touch
PROPPED_OVERLAP = 0.75  # allowed where one is tilted or stacked, and Bullet has left it pressed in a little
AIRBORNE = 1.0


def check_position(board: Board, position: Position) -> None:
    """Raises `IllegalPositionError`, naming the discs at fault, unless they can all lie like that."""
    for index, disc in enumerate(position.discs):
        _check_numbers(index, disc.pose)
    lying = [(index, disc) for index, disc in enumerate(position.discs) if disc.state is not State.TWENTY]
    for index, disc in lying:
        if fault := _misplaced(disc) or _in_a_peg(board, disc.pose):
            raise IllegalPositionError(f"disc {index} {fault}")
    beside = set()
    lying.sort(key=lambda entry: entry[1].pose.x)
    for count, (index, disc) in enumerate(lying, 1):
        for other_index, other in lying[count:]:
            if other.pose.x - disc.pose.x > 2 * BOUNDING_RADIUS:
                break
            if disc.pose.gap_to(other.pose.x, other.pose.y) < 2 * BOUNDING_RADIUS:
                beside |= {index, other_index}
                if _overlap(disc.pose, other.pose):
                    first, second = sorted((index, other_index))
                    raise IllegalPositionError(f"disc {first} and disc {second} overlap")
    for index, disc in lying:
        if disc.state is State.BOARD and index not in beside and _bottom(disc.pose) > AIRBORNE:
            raise IllegalPositionError(f"disc {index} floats above the board, with nothing under it")


def _check_numbers(index: int, pose: Pose) -> None:
    for name, number in zip("xyz", (pose.x, pose.y, pose.z), strict=True):
        if not isfinite(number):
            raise IllegalPositionError(f"disc {index}: {name} is not a finite number")
    if not all(map(isfinite, pose.rotation)):
        raise IllegalPositionError(f"disc {index}: its rotation holds a number that is not finite")
    if abs(hypot(*pose.rotation) - 1) > 0.01:
        raise IllegalPositionError(f"disc {index}: its rotation is not a unit quaternion")


def _misplaced(disc: Disc) -> str | None:
    pose, radius = disc.pose, disc.pose.radius
    bottom = _bottom(pose)
    if radius > RAIL_RADIUS or pose.z > 12 * DISC_RADIUS:
        return "is off the board"
    if radius <= SURFACE_RADIUS:
        if disc.state is State.DITCH:
            return "is out of play, but does not lie in the ditch"
        if radius < HOLE_RADIUS + BOUNDING_RADIUS:
            return "is sunk into the wood round the hole" if _in_the_lip(pose) else None
        if radius > SURFACE_RADIUS - BOUNDING_RADIUS:  # it may be tipped over the edge
            return "is sunk into the surface" if pose.z < 0 else None
        return "is sunk into the surface" if bottom < -PROPPED_OVERLAP else None
    if disc.state is State.BOARD and bottom > -AIRBORNE:
        return "is off the playing surface"
    x, y, _ = pose.axis
    if radius + extent((x * pose.x + y * pose.y) / radius) > RAIL_RADIUS + PROPPED_OVERLAP and bottom < 0:
        return "is in the rail"
    return "is sunk into the ditch" if bottom < -DITCH_DEPTH - PROPPED_OVERLAP else None


def _in_the_lip(pose: Pose) -> bool:
    x, y, z = pose.lowest_point
    if z > -PROPPED_OVERLAP:
        return False
    if z < -HOLE_DEPTH - PROPPED_OVERLAP:
        return True
    furthest = pose.radius + FACE_RADIUS if pose.tilt < 1 else hypot(x, y)
    return furthest > HOLE_RADIUS + LIP_ROUNDING


def _in_a_peg(board: Board, pose: Pose) -> str | None:
    if abs(pose.radius - FIFTEEN_LINE) < BOUNDING_RADIUS + PEG_RADIUS:
        for x, y in board.peg_centres:
            if pose.gap_to(x, y) < BOUNDING_RADIUS + PEG_RADIUS:
                gap = (
                    gap_to_post((pose.x, pose.y, pose.z), pose.axis, x, y, PEG_HEIGHT - PEG_RADIUS)
                    - PEG_RADIUS
                )
                if gap < -(PROPPED_OVERLAP if pose.tilt > 0.01 else FLAT_OVERLAP):
                    return f"is in the peg at ({x:.1f}, {y:.1f})"
    return None


def _overlap(one: Pose, other: Pose) -> bool:
    gap, _ = gap_between((one.x, one.y, one.z), one.axis, (other.x, other.y, other.z), other.axis)
    side_by_side = abs(one.z - other.z) < 0.01 and one.tilt + other.tilt < 0.01 and one.z > 0
    return gap < -(FLAT_OVERLAP if side_by_side else PROPPED_OVERLAP)


def _bottom(pose: Pose) -> float:
    return pose.z - extent(pose.axis[2])
