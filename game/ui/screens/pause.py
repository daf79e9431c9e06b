"""The menu over a table."""

from game.model.ruleset import RuleSet
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.screens.controls_help import ControlsScreen
from game.ui.screens.rules_help import RulesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.shell import Shell


class PauseScreen(Screen):
    def __init__(self, shell: Shell, rules: RuleSet) -> None:
        super().__init__(shell)
        self._rules = rules

    def draw(self, ui: Ui) -> None:
        shell = self.shell
        items = (
            ("Rules and tips", "", lambda: shell.open(RulesScreen(shell, self._rules))),
            ("Controls", "f1", lambda: shell.open(ControlsScreen(shell))),
            ("Settings", "", lambda: shell.open(SettingsScreen(shell))),
            ("Title screen", "", shell.go_home),
            ("Quit", "", shell.quit),
        )
        space = ui.sheet("Paused", 340, (len(items) + 1) * (theme.TOUCH + 6) - 6, self.close)
        ui.button(space.top(theme.TOUCH), "Resume", self.close, Look.PRIMARY)
        for label, keys, action in items:
            ui.button(space.top(theme.TOUCH), label, action, keys=keys)
