"""The menu over a practice table."""

from collections.abc import Mapping
from functools import partial

from game.ui.kit import theme
from game.ui.kit.widgets import Action, Look, Ui
from game.ui.screen import Screen
from game.ui.screens.controls_help import ControlsScreen
from game.ui.screens.rules_help import RulesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.shell import Shell
from game.ui.table import TableScreen
from game.ui.table_panels import Button


class PracticePause(Screen):
    def __init__(self, shell: Shell, table: TableScreen, leave: str, extras: Mapping[str, Action]) -> None:
        super().__init__(shell)
        self._items: dict[str, Action] = {
            **{label: partial(self._instead, action) for label, action in extras.items()},
            "Rules and tips": lambda: shell.open(RulesScreen(shell, table.flow.rules)),
            "Controls": lambda: shell.open(ControlsScreen(shell)),
            "Settings": lambda: shell.open(SettingsScreen(shell)),
            leave: table.close,
            "Title screen": shell.go_home,
        }

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Menu", 340, (len(self._items) + 1) * (theme.TOUCH + 6) - 6, self.close)
        ui.button(space.top(theme.TOUCH), "Resume", self.close, Look.PRIMARY)
        for label, action in self._items.items():
            ui.button(space.top(theme.TOUCH), label, action)

    def _instead(self, action: Action) -> None:
        self.close()
        action()


def menu_button(table: TableScreen, leave: str, extras: Mapping[str, Action]) -> Button:
    shell = table.shell
    return Button("Menu", "menu", "escape", lambda: shell.open(PracticePause(shell, table, leave, extras)))
