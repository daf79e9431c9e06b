"""Every key and gesture, from the table of actions."""

from functools import partial
from itertools import groupby

from game.ui.actions import Action, Context, Page
from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

TOPICS = {topic: tuple(actions) for topic, actions in groupby(Action, lambda action: action.value.topic)}
FIRST_PAGES = {Context.REPLAY: Page.REPLAY, Context.MISTAKE: Page.REPLAY, Context.ARRANGE: Page.PRACTICE}
LINE = 26.0
MOST_LINES = max(sum(topic.page is page for topic in TOPICS) for page in Page)


class ControlsScreen(Screen):
    navigable = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = FIRST_PAGES.get(shell.top.context, Page.TABLE)

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Controls", 620, theme.TOUCH + 12 + LINE * MOST_LINES, self.close)
        pages = {page: page.value for page in Page}
        ui.tabs(space.top(theme.TOUCH), pages, self._page, partial(setattr, self, "_page"))
        ui.controls.bind(Action.HELP, self.close)
        ui.controls.bind(Action.CONFIRM, self.close)
        space = Space(space.rest.inset(2, 3), gap=0)
        for topic, actions in TOPICS.items():
            if topic.page is self._page:
                left, right = space.top(LINE).columns(1, 1.4)
                caps = "  ".join(map(ui.keymap.cap, actions))
                ui.text(left, topic.wording, theme.SMALL, theme.MUTED)
                how = f"{topic.gesture}, or {caps}" if topic.gesture else caps
                ui.text(right, how, theme.BODY if right.width > 290 else theme.SMALL)
