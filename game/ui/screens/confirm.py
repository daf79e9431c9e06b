"""Questions with two answers."""

from game.ui import routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell


class ConfirmScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Confirm) -> None:
        super().__init__(shell)
        self._route = route

    def draw(self, ui: Ui) -> None:
        keep, go = _ask(ui, self._route.question, self._route.detail, self.close)
        ui.button(keep, "no", "Cancel", self.close, Look.PRIMARY)
        ui.button(go, "yes", self._route.verb, self._accept)

    def _accept(self) -> None:
        self._route.accept()
        self.close()


class InvitationScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Invitation) -> None:
        super().__init__(shell)
        self._route = route

    def draw(self, ui: Ui) -> None:
        no, yes = _ask(ui, self._route.title, self._route.text, self._decline)
        ui.button(no, Action.BACK, self._route.no, self._decline)
        ui.button(yes, "yes", self._route.yes, self._accept, Look.PRIMARY)

    def _accept(self) -> None:
        self.close()
        self._route.accept()

    def _decline(self) -> None:
        self.close()
        if self._route.decline:
            self._route.decline()


def _ask(ui: Ui, title: str, text: str, close: Callback) -> list[Rect]:
    """Returns the room for the two answers."""
    width = min(460.0, ui.bounds.width - 2 * theme.MARGIN)
    space = ui.sheet(title, width, ui.height_of(text, theme.BODY, width - 40) + theme.TOUCH + 22, close)
    answers = space.bottom(theme.TOUCH).columns(1, 1)
    ui.paragraph(space.rest, text, colour=theme.MUTED)
    return answers
