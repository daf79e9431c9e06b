"""A list that is longer than its room, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.ui.actions import Action
from game.ui.events import Input, Wheel
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui

T = TypeVar("T")

PAGE_TIME = 0.3  # or one sweep of a touchpad would turn a dozen


class Pager:
    def __init__(self) -> None:
        self.page, self.pages = 0, 1
        self.wanted: int | None = None  # an item to turn to
        self._wheeled_at = -PAGE_TIME

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel) and event.time - self._wheeled_at > PAGE_TIME:
            self._wheeled_at = event.time
            self.turn(-event.notches)

    def turn(self, pages: int) -> None:
        self.page += pages

    def leaf(self, items: Sequence[T], at_once: int) -> Sequence[T]:
        """Those that are on this page."""
        at_once = max(1, at_once)
        if self.wanted is not None:
            self.page, self.wanted = self.wanted // at_once, None
        self.pages = max(1, -(-len(items) // at_once))
        self.page = max(0, min(self.page, self.pages - 1))
        return items[self.page * at_once : (self.page + 1) * at_once]

    def rows(
        self, rect: Rect, items: Sequence[T], height: float, gap: float = 6, across: int = 1
    ) -> list[tuple[T, Rect]]:
        """The same, each with its place. Several columns are filled one after the other."""
        down = max(1, int((rect.height + gap + 1) / (height + gap)))
        leaf = self.leaf(items, down * across)
        down = min(down, max(1, -(-len(leaf) // across)))
        columns = [Space(column, gap) for column in rect.columns(*[1] * across, gap=max(gap, 6))]
        return [(item, columns[number // down].top(height)) for number, item in enumerate(leaf)]

    def draw(self, ui: Ui, foot: Space) -> None:
        """At the right of `foot`, if there is more than one page. It takes the keys that turn pages."""
        if self.pages == 1:
            return
        on = partial(self.turn, 1) if self.page < self.pages - 1 else None
        back = partial(self.turn, -1) if self.page else None
        ui.button(foot.right(theme.TOUCH), Action.PAGE_ON, "Next page", on, icon="right")
        where = f"{self.page + 1} of {self.pages}"
        room = foot.right(max(44, ui.width_of(where, theme.SMALL)))
        ui.text(room, where, theme.SMALL, theme.MUTED, Align.CENTRE)
        ui.button(foot.right(theme.TOUCH), Action.PAGE_BACK, "Previous page", back, icon="left")
        for action, way in (Action.PAGE_ON, 1), (Action.PAGE_BACK, -1):
            ui.controls.bind(action, partial(self.turn, way))  # at the end too, or the key would turn a tab
