"""The games behind a figure. Each opens at the shots or rounds that were counted."""

from functools import partial

from game.analysis.career import Appearance
from game.analysis.figures import occasions
from game.storage.files import StorageError
from game.ui import club_routes, routes
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import career as words

ROW = 56.0


class GamesBehindScreen(Screen):
    def __init__(self, shell: Shell, route: club_routes.GamesBehind) -> None:
        super().__init__(shell)
        self._route, self._pager = route, Pager()
        first = next((outcome for outcome, games in enumerate(route.games) if games), 0)
        self._outcome = first if route.outcome is None else route.outcome
        self._tabs = {
            outcome: f"{label} · {self._count(outcome):,}" for outcome, label in enumerate(route.outcomes)
        }
        self.focus = ("game", 0)

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def draw(self, ui: Ui) -> None:
        space = ui.sheet(self._route.title, 680, 7 * (ROW + 6) + 2 * theme.TOUCH + 6, self.close)
        if len(self._tabs) > 1:
            fits = all(
                ui.width_of(tab, theme.LABEL) < space.rest.width / len(self._tabs) - 14
                for tab in self._tabs.values()
            )
            tabs = self._tabs if fits else dict(enumerate(self._route.outcomes))
            ui.tabs(space.top(theme.TOUCH), tabs, self._outcome, self._turn_to)
        foot = Space(space.bottom(theme.TOUCH))
        games = self._route.games[self._outcome]
        for number, (game, rect) in enumerate(self._pager.rows(space.rest, games, ROW)):
            self._draw_game(ui, rect, game, number)
        self._pager.draw(ui, foot)
        ui.text(foot.rest, words.choose_a_game(len(games)), theme.SMALL, theme.MUTED)

    def _draw_game(self, ui: Ui, rect: Rect, game: Appearance, number: int) -> None:
        route = self._route
        ui.pressable(rect, ("game", number), "Watch", partial(self._watch, game))
        face = Space(rect.inset(14, 6), gap=10)
        ui.icon(face.right(14).centre, "play", theme.BRASS, 14)
        note = (
            words.occasions_in(game, route.figure, self._outcome)
            if route.figure
            else route.notes.get(game.game, "")
        )
        ui.text(
            face.right(ui.width_of(note, theme.LABEL)), note, theme.LABEL, theme.BRIGHT_BRASS, Align.RIGHT
        )
        first, second = face.rest.grid(2, 1, gap=0)
        ui.name(first, words.against(game), theme.LABEL)
        ui.name(second, words.details(game), theme.SMALL, theme.MUTED)

    def _count(self, outcome: int) -> int:
        figure, games = self._route.figure, self._route.games[outcome]
        return sum(game.figures.counts[figure][outcome] for game in games) if figure else len(games)

    def _turn_to(self, outcome: int) -> None:
        self._outcome, self._pager = outcome, Pager()

    def _watch(self, chosen: Appearance) -> None:
        try:
            game = self.shell.registrar.replay(chosen.game)
        except StorageError as error:
            self.shell.complain(error)
            return
        if not (game and game.turns):
            self.shell.notify(words.NO_SHOTS if game else words.NO_REPLAY)
            return
        counted = (
            occasions(game, chosen.player)[figure][self._outcome] if (figure := self._route.figure) else ()
        )
        shots = [shot for occasion in counted for shot in occasion] or range(len(game.turns))
        self.shell.open(routes.Theatre(game, shots[0], playlist=shots))
