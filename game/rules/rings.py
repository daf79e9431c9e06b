"""What a disc at rest is worth."""

import math
from collections.abc import Iterable

from game.model.board import DISC_HEIGHT, DISC_RADIUS, FIFTEEN_LINE, LINE_WIDTH, OUTER_LINE, TEN_LINE
from game.model.pose import Pose
from game.model.ruleset import RuleSet

RINGS = ((FIFTEEN_LINE, 15), (TEN_LINE, 10), (OUTER_LINE, 5))
RING_LIMITS = tuple((line - LINE_WIDTH / 2, worth) for line, worth in RINGS)  # a disc must be wholly inside
FIFTEEN_REACH = FIFTEEN_LINE + LINE_WIDTH / 2  # an open shot must come this near the middle
TWENTY, LEANER = 20, 15
FLAT_TILT = 3.0  # degrees
OFF_THE_WOOD = 1.0  # a disc whose lowest point is higher than this lies on something else
STACK_RISE, STACK_REACH = DISC_HEIGHT / 4, 2 * DISC_RADIUS - 1  # between the centres of a disc and one on it


def span(rules: RuleSet, pose: Pose) -> tuple[float, float]:
    """The nearest and furthest that a disc reaches from the middle, as lines are judged."""
    if pose.tilt < FLAT_TILT:
        return pose.radius - rules.reach, pose.radius + rules.reach
    x, y, _ = pose.lowest_point
    return math.hypot(x, y), math.hypot(x, y)


def is_raised(pose: Pose) -> bool:
    return pose.lowest_point[2] > OFF_THE_WOOD


def lies_on(upper: Pose, lower: Pose) -> bool:
    return upper.z > lower.z + STACK_RISE and upper.gap_to(lower.x, lower.y) < STACK_REACH


def value(rules: RuleSet, pose: Pose, others: Iterable[Pose] = ()) -> int:
    """20, 15, 10 or 5; 0 for a disc that is out. `others` are the discs it might lie on."""
    if pose.sunk:
        return TWENTY
    if pose.leaning:
        return LEANER
    if is_raised(pose):
        lower = [other for other in others if other.z < pose.z]
        if beneath := [value(rules, other, lower) for other in lower if lies_on(pose, other)]:
            return min(LEANER, *beneath)
    _, furthest = span(rules, pose)
    return next((worth for limit, worth in RING_LIMITS if furthest < limit), 0)


def reaches_fifteen(rules: RuleSet, pose: Pose) -> bool:
    return span(rules, pose)[0] <= FIFTEEN_REACH
