"""Where a hand puts a disc that is out."""

from collections.abc import Iterable

from game.model.board import DISC_HEIGHT, DISC_RADIUS, DITCH_DEPTH, RAIL_RADIUS, SURFACE_RADIUS, Rail, polar
from game.model.pose import LEVEL_Z, Pose

DITCH_Z = LEVEL_Z - DITCH_DEPTH
LANES = (RAIL_RADIUS - DISC_RADIUS - 1, SURFACE_RADIUS + DISC_RADIUS + 1)
CLEARANCE = 2 * DISC_RADIUS + 1


def lies_in_ditch(pose: Pose, rail: Rail = Rail.ROUND) -> bool:
    """A disc on top of a pile does not count if it hangs over the surface, where a shot may start."""
    inmost = SURFACE_RADIUS if pose.z < -1 else SURFACE_RADIUS + 1.5 * DISC_RADIUS
    return pose.z > -DITCH_DEPTH and inmost < pose.radius and rail.reach(pose.x, pose.y) < RAIL_RADIUS


def ditch_spot(bearing: float, taken: Iterable[Pose], rail: Rail = Rail.ROUND) -> Pose:
    """The free place in the ditch that is nearest to a bearing; on top of the others if it is full."""
    others = [pose for pose in taken if pose.radius > SURFACE_RADIUS - DISC_RADIUS]
    for step in range(181):
        for turn in (step, -step):
            for x, y in (rail.point(LANES[0], bearing + turn), polar(LANES[1], bearing + turn)):
                if all(other.gap_to(x, y) >= CLEARANCE for other in others):
                    return Pose(x, y, DITCH_Z)
    x, y = rail.point(LANES[0], bearing)
    return Pose(x, y, max(other.z for other in others if other.gap_to(x, y) < CLEARANCE) + DISC_HEIGHT)
