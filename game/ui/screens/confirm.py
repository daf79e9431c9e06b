"""Asks before something that cannot be undone."""

from game.ui.kit import theme
from game.ui.kit.widgets import Action, Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

WIDTH = 420.0


class ConfirmScreen(Screen):
    def __init__(self, shell: Shell, question: str, detail: str, verb: str, action: Action) -> None:
        super().__init__(shell)
        self._question, self._detail, self._verb, self._action = question, detail, verb, action

    def draw(self, ui: Ui) -> None:
        height = ui.height_of(self._detail, theme.BODY, WIDTH - 40) + theme.TOUCH + 22
        space = ui.sheet(self._question, WIDTH, height, self.close)
        keep, go = space.bottom(theme.TOUCH).columns(1, 1)
        ui.paragraph(space.rest, self._detail, colour=theme.MUTED)
        ui.button(keep, "Cancel", self.close, Look.PRIMARY)
        ui.button(go, self._verb, self._confirm)

    def _confirm(self) -> None:
        self._action()
        self.close()
