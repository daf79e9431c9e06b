"""The menu over a table."""

from functools import partial

from game.ui import routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.widgets import Look, Ui
from game.ui.routes import Item
from game.ui.screen import Screen
from game.ui.shell import Shell


class PauseScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Pause) -> None:
        super().__init__(shell)
        home, quit_ = Item("title", "Title screen", shell.go_home), Item("quit", "Quit", shell.quit)
        if route.parting:
            home, quit_ = (way._replace(choose=partial(route.parting, way.choose)) for way in (home, quit_))
        self._title = "Menu" if route.leave or route.parting else "Paused"
        self._items = (
            *(item._replace(choose=partial(self._instead, item.choose)) for item in route.extras),
            Item("rules", "Rules and tips", shell.link(routes.Rules(route.rules))),
            Item(Action.HELP, "Controls", shell.link(routes.Controls())),
            Item("settings", "Settings", shell.link(routes.Settings())),
            *((route.leave, home) if route.leave else (home, quit_)),
        )

    def draw(self, ui: Ui) -> None:
        space = ui.sheet(self._title, 340, (len(self._items) + 1) * (theme.TOUCH + 6) - 6, self.close)
        ui.button(space.top(theme.TOUCH), "resume", "Resume", self.close, Look.PRIMARY)
        for item in self._items:
            ui.button(space.top(theme.TOUCH), *item)

    def _instead(self, choose: Callback) -> None:
        self.close()
        choose()
