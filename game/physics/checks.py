"""Whether discs can lie as a position says they do."""

from collections.abc import Iterable
from math import atan2, degrees, dist, hypot, isfinite

from game.model.board import (
    DISC_HEIGHT,
    DISC_ROUNDING,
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
    Rail,
    polar,
)
from game.model.errors import IllegalPositionError
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.physics.geometry import (
    BOUNDING_RADIUS,
    EDGE_ROUNDING,
    FACE_RADIUS,
    extent,
    gap_between,
    gap_to_post,
    nearest_in_core,
)
from game.physics.scenery import CUP_REACH, RIM_REACH
from game.physics.support import unsupported

FLAT_OVERLAP = 0.1  # allowed between things that only touch
PROPPED_OVERLAP = 0.75  # allowed where one is tilted or stacked, and Bullet has left it pressed in a little
AIRBORNE = 1.0
HIGHEST_STACK = 12 * DISC_HEIGHT


def check_position(board: Board, position: Position) -> None:
    """Raises `IllegalPositionError`, naming the discs at fault, unless they can all lie like that."""
    check_room(board, position)
    lying = [disc.pose for disc in position.discs if disc.state is not State.TWENTY]
    for index, disc in enumerate(position.discs):
        if disc.state is State.BOARD and (fault := unsupported(board, disc.pose, lying)):
            raise IllegalPositionError(f"disc {index} {fault}")


def check_room(board: Board, position: Position) -> None:
    """As much of `check_position` as a shot needs in order to be simulated. It does not ask about balance."""
    for index, disc in enumerate(position.discs):
        _check_numbers(index, disc.pose)
    lying = [(index, disc) for index, disc in enumerate(position.discs) if disc.state is not State.TWENTY]
    for index, disc in lying:
        if fault := _misplaced(board.rail, disc) or _in_a_peg(board, disc.pose):
            raise IllegalPositionError(f"disc {index} {fault}")
    lying.sort(key=lambda entry: entry[1].pose.x)
    for count, (index, disc) in enumerate(lying, 1):
        for other_index, other in lying[count:]:
            if other.pose.x - disc.pose.x > 2 * BOUNDING_RADIUS:
                break
            if _overlap(disc.pose, other.pose):
                first, second = sorted((index, other_index))
                raise IllegalPositionError(f"disc {first} and disc {second} overlap")
    for index, disc in lying:
        if disc.state is State.BOARD and _floats(disc.pose, (other.pose for _, other in lying)):
            raise IllegalPositionError(f"disc {index} floats above the board, with nothing under it")


def _check_numbers(index: int, pose: Pose) -> None:
    for name, number in zip("xyz", (pose.x, pose.y, pose.z), strict=True):
        if not isfinite(number):
            raise IllegalPositionError(f"disc {index}: {name} is not a finite number")
    if not all(map(isfinite, pose.rotation)):
        raise IllegalPositionError(f"disc {index}: its rotation holds a number that is not finite")
    if abs(hypot(*pose.rotation) - 1) > 0.01:
        raise IllegalPositionError(f"disc {index}: its rotation is not a unit quaternion")


def _misplaced(rail: Rail, disc: Disc) -> str | None:
    pose, radius, reach = disc.pose, disc.pose.radius, rail.reach(disc.pose.x, disc.pose.y)
    if reach > RAIL_RADIUS or pose.z > HIGHEST_STACK:
        return "is off the board"
    bottom = _bottom(pose)
    if radius <= SURFACE_RADIUS and disc.state is State.DITCH:
        return "is out of play, but does not lie in the ditch"
    if radius > SURFACE_RADIUS and disc.state is State.BOARD and bottom > -AIRBORNE:
        return "is off the playing surface"
    if radius < CUP_REACH:
        in_the_wood = bottom < -HOLE_DEPTH - PROPPED_OVERLAP or _in_the_slab(pose, HOLE_RADIUS, LIP_ROUNDING)
        return "is sunk into the wood round the hole" if in_the_wood else None
    if radius < RIM_REACH:
        return "is sunk into the surface" if bottom < -PROPPED_OVERLAP else None
    if _in_the_slab(pose, SURFACE_RADIUS, -EDGE_ROUNDING):
        return "is sunk into the surface"
    (x, y, _), (out_x, out_y) = pose.axis, rail.outward(pose.x, pose.y)
    if reach + extent(x * out_x + y * out_y) > RAIL_RADIUS + PROPPED_OVERLAP and bottom < 0:
        return "is in the rail"
    return "is sunk into the ditch" if bottom < -DITCH_DEPTH - PROPPED_OVERLAP else None


def _in_the_slab(pose: Pose, edge: float, rounding: float) -> bool:
    """`rounding` is that of the slab's edge, positive if the wood lies outside that edge's circle."""
    if _bottom(pose) > -PROPPED_OVERLAP or pose.radius > edge + BOUNDING_RADIUS:
        return False
    corner, nearer = edge + rounding, max if rounding > 0 else min
    for turn in range(0, 360, 90):
        x, y = polar(FACE_RADIUS, pose.bearing + turn)
        near = pose.x + x, pose.y + y, pose.z
        for _ in range(4):
            x, y = polar(nearer(hypot(near[0], near[1]), corner), degrees(atan2(near[1], near[0])))
            wood = x, y, min(near[2], -abs(rounding))
            near = nearest_in_core((pose.x, pose.y, pose.z), pose.axis, wood)
        if dist(near, wood) < DISC_ROUNDING + abs(rounding) - PROPPED_OVERLAP:
            return True
    return False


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


def _floats(pose: Pose, lying: Iterable[Pose]) -> bool:
    """The reach is generous, because the referee may have moved a disc's prop a little way aside."""
    return _bottom(pose) > AIRBORNE and not any(
        other.z < pose.z and pose.gap_to(other.x, other.y) < 4 * BOUNDING_RADIUS for other in lying
    )


def _overlap(one: Pose, other: Pose) -> bool:
    if one.gap_to(other.x, other.y) >= 2 * BOUNDING_RADIUS:
        return False
    gap, _ = gap_between((one.x, one.y, one.z), one.axis, (other.x, other.y, other.z), other.axis)
    side_by_side = abs(one.z - other.z) < 0.01 and one.tilt + other.tilt < 0.01 and one.z > 0
    return gap < -(FLAT_OVERLAP if side_by_side else PROPPED_OVERLAP)


def _bottom(pose: Pose) -> float:
    return pose.z - extent(pose.axis[2])
