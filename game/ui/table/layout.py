"""Where the panels go round the board: beside it in a wide window, above and below in an upright one."""

from dataclasses import dataclass
from functools import lru_cache

from game.model.game import Control
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.surface import Surface

LEFT_WIDTH, RIGHT_WIDTH = 224.0, 184.0
STEPPER, GAP = 52.0, 6.0
SCALE = 50.0
STROKES, UPRIGHT_STROKES = 200.0, 84.0
BOARD_SHAPE = 0.8  # its height over its width, from the player's seat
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
    scale: Rect  # this and the next have no height where there is no use for them
    strokes: Rect

    def handed(self, ui: Surface) -> "TableLayout":
        """Left-handed, the buttons are on the pointer's side and the scores on the other."""
        if not ui.keymap.left_handed:
            return self
        return TableLayout(self.wide, *map(ui.handed, list(vars(self).values())[1:]))

    def card(self, height: float) -> Rect:
        aside = Space(self.aside)
        return aside.top(min(height, self.aside.height)) if self.wide else aside.bottom(height)


def is_wide(bounds: Rect) -> bool:
    return bounds.width >= WIDE_FROM * bounds.height


def panel_width(bounds: Rect) -> float:
    return LEFT_WIDTH if is_wide(bounds) else bounds.width - 2 * theme.MARGIN


@lru_cache(4)
def lay_out(
    bounds: Rect, scores: float, status: float, steppers: int, actions: int, control: Control | None = None
) -> TableLayout:
    """`scores` and `status` are heights; `steppers` and `actions` are counts. A control has its gauges."""
    space = Space(bounds.inset(theme.MARGIN), GAP)
    if is_wide(bounds):
        left, right = Space(space.left(LEFT_WIDTH), GAP), Space(space.right(RIGHT_WIDTH), GAP)
        scores_rect, status_rect = left.top(scores), left.top(status)
        shoot = right.bottom(STEPPER)
        dials = right.bottom(steppers * (STEPPER + GAP) - GAP)
        buttons = right.top(-(-actions // 2) * (theme.TOUCH + 4 + GAP) - GAP)
        scale, strokes = _gauges(right, control)
        board = space.rest.inset(0, -theme.MARGIN / 2)
        return TableLayout(
            True, board, scores_rect, status_rect, left.rest, dials, shoot, buttons, scale, strokes
        )
    scores_rect, status_rect = space.top(scores), space.top(status)
    foot = Space(space.bottom(theme.TOUCH + 4), GAP)
    if actions > 6:
        buttons, foot = foot.rest, Space(space.bottom(theme.TOUCH), GAP)
        shoot = foot.rest
    else:
        shoot, buttons = foot.right(foot.rest.width * 0.3), foot.rest
    aside = space.rest
    dials = space.bottom(STEPPER if steppers <= 3 else 2 * STEPPER + GAP)
    scale, strokes = _upright_gauges(space, control)
    board = space.rest.inset(-theme.MARGIN / 2, 0)
    return TableLayout(False, board, scores_rect, status_rect, aside, dials, shoot, buttons, scale, strokes)


def _upright_gauges(space: Space, control: Control | None) -> tuple[Rect, Rect]:
    """Under the board, or beside it if that leaves it larger."""
    wanted = SCALE if control else 0.0, UPRIGHT_STROKES if control is Control.FLICK else 0.0
    if control and space.rest.height - sum(wanted) < BOARD_SHAPE * (space.rest.width - RIGHT_WIDTH):
        return _gauges(Space(space.right(RIGHT_WIDTH), GAP), control)
    return _strip(space, wanted[0]), _strip(space, wanted[1])


def _gauges(column: Space, control: Control | None) -> tuple[Rect, Rect]:
    scale = _strip(column, SCALE if control else 0)
    return scale, _strip(column, min(STROKES, column.rest.height) if control is Control.FLICK else 0)


def _strip(space: Space, height: float) -> Rect:
    return space.bottom(height) if height else space.rest._replace(height=0)
