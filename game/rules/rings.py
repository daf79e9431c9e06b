"""What a disc at rest is worth."""

import math
from collections.abc import Iterable

from game.model.board import DISC_HEIGHT, DISC_RADIUS, FIFTEEN_LINE, LINE_WIDTH, OUTER_LINE, TEN_LINE
from game.model.pose import Pose
from game.model.ruleset import RuleSet

RINGS = ((FIFTEEN_LINE, 15), (TEN_LINE, 10), (OUTER_LINE, 5))
TWENTY, LEANER = 20, 15
FLAT_TILT = 3.0  # degrees
OFF_THE_WOOD = 1.0  # a disc whose lowest point is higher than this lies on something else


def span(rules: RuleSet, pose: Pose) -> tuple[float, float]:
    """The nearest and furthest that a disc reaches from the middle, as lines are judged."""
    if pose.tilt < FLAT_TILT:
        return pose.radius - rules.reach, pose.radius + rules.reach
    x, y, _ = pose.lowest_point
    return math.hypot(x, y), math.hypot(x, y)


def lies_on(upper: Pose, lower: Pose) -> bool:
    return upper.z > lower.z + DISC_HEIGHT / 4 and upper.gap_to(lower.x, lower.y) < 2 * DISC_RADIUS - 1


def value(rules: RuleSet, pose: Pose, others: Iterable[Pose] = ()) -> int:
    """20, 15, 10 or 5; 0 for a disc that is out. `others` are the discs it might lie on."""
    if pose.sunk:
        return TWENTY
    if pose.leaning:
        return LEANER
    if pose.lowest_point[2] > OFF_THE_WOOD:
        lower = [other for other in others if other.z < pose.z]
        if beneath := [value(rules, other, lower) for other in lower if lies_on(pose, other)]:
            return min(LEANER, *beneath)
    _, furthest = span(rules, pose)
    return next((worth for line, worth in RINGS if furthest < line - LINE_WIDTH / 2), 0)


def reaches_fifteen(rules: RuleSet, pose: Pose) -> bool:
    return span(rules, pose)[0] <= FIFTEEN_LINE + LINE_WIDTH / 2
