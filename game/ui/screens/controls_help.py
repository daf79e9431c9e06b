"""Every key, button and gesture, from the table of actions."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from game.ui import routes
from game.ui.actions import Action, Context, Page, Topic
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

TOPICS = {topic: tuple(actions) for topic, actions in groupby(Action, lambda action: action.value.topic)}
FIRST_PAGES = {Context.REPLAY: Page.REPLAY, Context.MISTAKE: Page.REPLAY, Context.ARRANGE: Page.PRACTICE}
LINE, CAP = 26.0, 21.0
MOST_LINES = max(sum(topic.page is page for topic in TOPICS) for page in Page)


class ControlsScreen(Screen):
    navigable = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = FIRST_PAGES.get(shell.top.context, Page.TABLE)

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Controls", 620, 2 * (theme.TOUCH + 6) + LINE * MOST_LINES, self.close)
        pages = {page: page.value for page in Page}
        ui.tabs(space.top(theme.TOUCH), pages, self._page, partial(setattr, self, "_page"))
        ui.button(space.bottom(theme.TOUCH), Action.REBIND, "Change them", self.shell.link(routes.Bindings()))
        ui.controls.bind(Action.HELP, self.close)
        ui.controls.bind(Action.CONFIRM, self.close)
        for topic, line in zip(
            (topic for topic in TOPICS if topic.page is self._page),
            space.rest.inset(2, 0).grid(MOST_LINES, 1, gap=0),
            strict=False,
        ):
            _draw_topic(ui, line, topic)


def _draw_topic(ui: Ui, rect: Rect, topic: Topic) -> None:
    """For the device in hand. A gamepad reaches what it has no button for among the buttons on screen."""
    left, right = rect.columns(1, 1.4)
    keymap, space = ui.keymap, Space(right, gap=4)
    ui.text(left, topic.wording, theme.SMALL, theme.MUTED)
    caps = [cap for cap in map(keymap.cap, TOPICS[topic]) if cap]
    _draw_caps(ui, space, caps)
    gesture = topic.stick if keymap.by_pad else topic.gesture
    if gesture:
        ui.text(space.rest.inset(2, 0), f"or {gesture}" if caps else gesture, theme.SMALL)
    elif not caps:
        ui.text(space.rest, "–", theme.SMALL, theme.FAINT)


def _draw_caps(ui: Ui, space: Space, caps: Iterable[str]) -> None:
    for cap in caps:
        cell = space.left(max(CAP + 3, ui.width_of(cap, theme.SMALL) + 12))
        ui.box(cell.centred(cell.width, CAP), theme.LIT, 4)
        ui.text(cell, cap, theme.SMALL, align=Align.CENTRE)
