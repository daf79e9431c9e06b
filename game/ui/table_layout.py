"""Where the panels go round the board: beside it in a wide window, above and below in an upright one."""

from dataclasses import dataclass
from functools import lru_cache

from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space

LEFT_WIDTH, RIGHT_WIDTH = 224.0, 184.0
STEPPER, GAP = 52.0, 6.0
WIDE_FROM = 1.15  # width over height


@dataclass(frozen=True)
class TableLayout:
    wide: bool
    board: Rect  # nothing covers this
    scores: Rect
    status: Rect
    aside: Rect  # for a passing card. Upright, it lies over the steppers and grows upwards from its foot
    steppers: Rect
    shoot: Rect
    actions: Rect

    def card(self, height: float) -> Rect:
        aside = Space(self.aside)
        return aside.top(min(height, self.aside.height)) if self.wide else aside.bottom(height)


def is_wide(bounds: Rect) -> bool:
    return bounds.width >= WIDE_FROM * bounds.height


def panel_width(bounds: Rect) -> float:
    return LEFT_WIDTH if is_wide(bounds) else bounds.width - 2 * theme.MARGIN


@lru_cache(4)
def lay_out(bounds: Rect, scores: float, status: float, steppers: int, actions: int) -> TableLayout:
    """`scores` and `status` are heights; `steppers` and `actions` are counts."""
    space = Space(bounds.inset(theme.MARGIN), GAP)
    if is_wide(bounds):
        left, right = Space(space.left(LEFT_WIDTH), GAP), Space(space.right(RIGHT_WIDTH), GAP)
        scores_rect, status_rect = left.top(scores), left.top(status)
        shoot = right.bottom(STEPPER)
        dials = right.bottom(steppers * (STEPPER + GAP) - GAP)
        buttons = right.top(-(-actions // 2) * (theme.TOUCH + 4 + GAP) - GAP)
        board = space.rest.inset(0, -theme.MARGIN / 2)
        return TableLayout(True, board, scores_rect, status_rect, left.rest, dials, shoot, buttons)
    scores_rect, status_rect = space.top(scores), space.top(status)
    foot = Space(space.bottom(theme.TOUCH + 4), GAP)
    if actions > 6:
        buttons, foot = foot.rest, Space(space.bottom(theme.TOUCH), GAP)
        shoot = foot.rest
    else:
        shoot, buttons = foot.right(foot.rest.width * 0.3), foot.rest
    aside = space.rest
    dials = space.bottom(STEPPER if steppers <= 3 else 2 * STEPPER + GAP)
    return TableLayout(
        False, space.rest.inset(-theme.MARGIN / 2, 0), scores_rect, status_rect, aside, dials, shoot, buttons
    )
