"""Turns a moment of a replay into something to play, leaving the original alone."""

from game.play import setups
from game.rules.match import current_position, standing
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell


class PlayFromHereScreen(Screen):
    def __init__(self, shell: Shell, route: routes.PlayFromHere) -> None:
        super().__init__(shell)
        self._game, self._shot = game, shot = route.game, route.shot
        self._moments = {shot: f"Before shot {shot + 1}"}
        if not standing(game.until(shot + 1)).over:
            self._moments[shot + 1] = f"After shot {shot + 1}"

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Play from here", 440, 3 * (theme.TOUCH + 6), self.close)
        ui.chooser(space.top(theme.TOUCH), "moment", "Start", self._moments, self._shot, self._choose)
        note = "The original stays as it is. A game in progress is kept under Replays, to be continued."
        foot = space.bottom(theme.TOUCH)
        ui.paragraph(space.rest.inset(2, 4), note, theme.SMALL, theme.MUTED)
        practice, casual = foot.columns(1, 1)
        ui.button(practice, "practice", "As practice", self._practise)
        ui.button(casual, "casual", "As a casual game", self._play, Look.PRIMARY)

    def _choose(self, shot: int) -> None:
        self._shot = shot

    def _practise(self) -> None:
        setup, position = self._game.setup, current_position(self._game.until(self._shot))
        self.shell.open(
            routes.FreePractice(setup.rules, setup.board, setup.colours, position, look=setup.look)
        )

    def _play(self) -> None:
        self.shell.start_game(setups.branch(self._game, self._shot))
