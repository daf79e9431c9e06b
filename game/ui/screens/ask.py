"""Asks for one line of text, and says why if it is refused."""

from game.model.errors import CrokinoleError
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input, Start
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

WIDTH = 460.0


class AskScreen(Screen):
    focus = "answer"

    def __init__(self, shell: Shell, route: routes.Ask) -> None:
        super().__init__(shell)
        self._route, self._text, self._refusal = route, route.text, ""

    def handle(self, event: Input) -> bool:
        if confirmed := isinstance(event, Start) and event.action is Action.CONFIRM:
            self._accept()
        return confirmed

    def draw(self, ui: Ui) -> None:
        route = self._route
        note = self._refusal or route.note
        height = ui.height_of(note, theme.SMALL, min(WIDTH, ui.bounds.width - 2 * theme.MARGIN) - 40) + 4
        space = ui.sheet(route.title, WIDTH, 2 * theme.TOUCH + 18 + height, self.close)
        ui.paragraph(space.top(height), note, theme.SMALL, theme.ALARM if self._refusal else theme.MUTED)
        ui.field(space.top(theme.TOUCH), "answer", self._text, self._type, route.limit)
        ui.button(space.bottom(theme.TOUCH), "done", route.verb, self._accept, Look.PRIMARY)

    def _type(self, text: str) -> None:
        self._text, self._refusal = text, ""

    def _accept(self) -> None:
        try:
            self._route.accept(self._text)
        except CrokinoleError as error:
            self._refusal = str(error)
        else:
            self.close()
            if self._route.then:
                self._route.then()
