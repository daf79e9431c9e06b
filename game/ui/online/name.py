"""Asks what the others should call this player."""

from functools import partial

from game.model.game import MAX_NAME_LENGTH
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input, Start
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell


class NameScreen(Screen):
    focus = "name"

    def __init__(self, shell: Shell, route: routes.YourName) -> None:
        super().__init__(shell)
        self._then, self._name = route.then, shell.outings.name

    def handle(self, event: Input) -> bool:
        if confirmed := isinstance(event, Start) and event.action is Action.CONFIRM:
            self._accept()
        return confirmed

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Your name", 420, 2 * theme.TOUCH + 42, self.close)
        ui.text(
            space.top(24),
            "The others at the table see it. You are asked only once.",
            theme.SMALL,
            theme.MUTED,
        )
        ui.field(space.top(theme.TOUCH), "name", self._name, partial(setattr, self, "_name"), MAX_NAME_LENGTH)
        ui.button(space.bottom(theme.TOUCH), "done", "Done", self._accept, Look.PRIMARY)

    def _accept(self) -> None:
        self.shell.profile.settings.set(name=" ".join(self._name.split()))
        self.close()
        if self._then:
            self._then()
