"""A short list of things to do. It closes before one of them acts."""

from functools import partial

from game.ui import routes
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

WIDTH, MOST_ROWS = 460.0, 10


class MenuScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Menu) -> None:
        super().__init__(shell)
        self._route, self._pager = route, Pager()

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def draw(self, ui: Ui) -> None:
        items = self._route.items
        height = min(len(items), MOST_ROWS) * (theme.TOUCH + 6) - 6
        space = ui.sheet(self._route.title, WIDTH, height, self.close)
        foot = Space(space.bottom(theme.TOUCH) if len(items) > MOST_ROWS else space.rest)
        for item, rect in self._pager.rows(space.rest, items, theme.TOUCH):
            ink = ui.pressable(rect, item.name, item.label, partial(self._choose, item.choose))
            ui.name(rect.inset(12, 0), item.label, theme.LABEL, ink, Align.CENTRE)
        self._pager.draw(ui, foot)

    def _choose(self, choose: Callback) -> None:
        self.close()
        choose()
