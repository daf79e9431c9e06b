"""Whether anything holds a disc up: its centre must lie over the points at which it touches something."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.model.board import (
    DISC_ROUNDING,
    DITCH_DEPTH,
    HOLE_DEPTH,
    HOLE_RADIUS,
    LIP_ROUNDING,
    PEG_HEIGHT,
    PEG_RADIUS,
    SURFACE_RADIUS,
    Board,
)
from game.model.pose import LEVEL_Z, Pose
from game.physics.geometry import (
    BOUNDING_RADIUS,
    CORE_HALF_HEIGHT,
    EDGE_ROUNDING,
    FACE_RADIUS,
    TIPPING_RADIUS,
)

Points = NDArray[np.float64]

TOUCHING = 0.15  # Bullet leaves a disc at rest a little clear of what it lies on,
OFF_BALANCE = 0.5  # and with its centre a little outside its supports
WOBBLE = 3.0  # degrees: a disc that is rattling down flat can be stopped with this much tilt left
LEVEL = 0.01  # degrees of tilt, or millimetres of height, that are only rounding

AROUND = np.exp(2j * np.pi * np.arange(120) / 120)
ACROSS_A_FACE = np.outer(np.linspace(0, FACE_RADIUS, 26), AROUND).ravel()


def unsupported(board: Board, pose: Pose, others: Sequence[Pose]) -> str | None:
    """Why a disc would fall, if it would. Friction is given the benefit of the doubt."""
    on_the_surface = pose.tilt < LEVEL and abs(pose.z - LEVEL_Z) < LEVEL
    if on_the_surface and TIPPING_RADIUS <= pose.radius <= SURFACE_RADIUS:
        return None
    reach = 2 * BOUNDING_RADIUS + TOUCHING
    near = [other for other in others if other is not pose and pose.gap_to(other.x, other.y) < reach]
    core = _core(pose)
    wood = np.concatenate([_touches(core, *part) for part in _woodwork(board, core)])
    discs = np.concatenate(
        [wood[:0], *(_touches(core, _nearest_in(each, core), DISC_ROUNDING) for each in near)]
    )
    touches = np.concatenate([wood, discs])
    borne, weighed_down = (touches[:, 2] > 0.1).any(), (discs[:, 2] < -0.1).any()
    settling = len(wood) and pose.tilt < WOBBLE and TIPPING_RADIUS <= pose.radius <= SURFACE_RADIUS
    if borne and (weighed_down or settling or _surround(touches, pose)):
        return None
    if on_the_surface and pose.radius < TIPPING_RADIUS:
        return "hangs over the hole, and would tip in"
    if not borne:
        return "floats above the board, with nothing under it"
    if not len(wood):
        return "has its centre overhanging the disc below it"
    return "is tilted, with nothing to lean on" if pose.tilt > 1 else "overhangs what it lies on"


def _core(pose: Pose) -> Points:
    """Points all over both faces of the disc's core."""
    axis = np.array(pose.axis) / np.linalg.norm(pose.axis)
    _, across, along = np.linalg.svd(axis[None])[2]
    face = np.outer(ACROSS_A_FACE.real, across) + np.outer(ACROSS_A_FACE.imag, along)
    face += pose.x, pose.y, pose.z
    return np.concatenate([face - CORE_HALF_HEIGHT * axis, face + CORE_HALF_HEIGHT * axis])


def _woodwork(board: Board, points: Points) -> Iterator[tuple[Points, float]]:
    """Each part of the board is a shape grown by a rounding: its nearest to each point, and that rounding."""
    flat, z = points[:, 0] + 1j * points[:, 1], points[:, 2]
    radius, outwards = np.abs(flat), np.exp(1j * np.angle(flat))
    for inner, outer, top, rounding in (
        (0.0, HOLE_RADIUS, -HOLE_DEPTH, 0.0),
        (HOLE_RADIUS, SURFACE_RADIUS / 2, 0.0, LIP_ROUNDING),
        (SURFACE_RADIUS / 3, SURFACE_RADIUS, 0.0, EDGE_ROUNDING),
        (SURFACE_RADIUS, np.inf, -DITCH_DEPTH, 0.0),
    ):
        nearest = outwards * radius.clip(inner + rounding, outer - rounding)
        yield np.column_stack([nearest.real, nearest.imag, z.clip(max=top - rounding)]), rounding
    heights = z.clip(max=PEG_HEIGHT - PEG_RADIUS)
    for peg in board.peg_centres:
        yield np.column_stack([np.broadcast_to(peg, (len(z), 2)), heights]), PEG_RADIUS


def _nearest_in(pose: Pose, points: Points) -> Points:
    """`nearest_in_core`, for many points at once."""
    centre, axis = np.array((pose.x, pose.y, pose.z)), np.array(pose.axis)
    along = ((points - centre) @ axis)[:, None]
    across = points - centre - along * axis
    shrink = FACE_RADIUS / np.linalg.norm(across, axis=1, keepdims=True).clip(min=FACE_RADIUS)
    return np.asarray(centre + across * shrink + along.clip(-CORE_HALF_HEIGHT, CORE_HALF_HEIGHT) * axis)


def _touches(core: Points, nearest: Points, rounding: float) -> Points:
    """A row for each point of contact: its x and y, and how much of the push there is upwards."""
    distance = np.linalg.norm(core - nearest, axis=1, keepdims=True).clip(min=1e-9)
    push = (core - nearest) / distance
    rows = np.column_stack([(core - DISC_ROUNDING * push)[:, :2], push[:, 2]])
    return np.asarray(rows[distance[:, 0] < DISC_ROUNDING + rounding + TOUCHING])


def _surround(touches: Points, pose: Pose) -> bool:
    """Seen from above, whichever way the disc might topple, it touches something on that side."""
    offsets = touches[:, 0] - pose.x + 1j * (touches[:, 1] - pose.y)
    return bool(np.outer(offsets, AROUND).real.max(axis=0).min() > -OFF_BALANCE)
