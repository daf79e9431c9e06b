"""Asks what the others should call this player, which is the profile's name."""

from game.model.game import MAX_NAME_LENGTH
from game.ui import routes
from game.ui.screens.ask import AskScreen
from game.ui.shell import Shell

NOTE = "The others at the table see it. You are asked only once."


class NameScreen(AskScreen):
    def __init__(self, shell: Shell, route: routes.YourName) -> None:
        ask = routes.Ask("Your name", NOTE, shell.outings.name, MAX_NAME_LENGTH, self._keep, then=route.then)
        super().__init__(shell, ask)

    def _keep(self, name: str) -> None:
        if name.strip():
            self.shell.rename_profile(self.shell.profiles.me, name)
