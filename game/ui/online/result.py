"""The end of a shared game. A rematch needs everybody."""

from functools import partial

from game.net.guest import Status
from game.play.company import plain
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.geometry import Rect
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import Look, Ui
from game.ui.online.seated import Seated, go_back_out, warn_and_leave
from game.ui.screens.result import ResultScreen
from game.ui.shell import Shell
from game.wording import network

READING_TIME = 8.0  # seconds


class SharedResultScreen(ResultScreen, Seated):
    def __init__(self, shell: Shell, route: routes.SharedResult) -> None:
        super().__init__(shell, routes.Result(route.match))
        self._company = route.company
        self._shown_for, self._gave_way = 0.0, False

    def update(self, dt: float) -> bool:
        """Round one screen, an empty seat brings the invite back, as nobody is there to press."""
        company, table = self._company, self._company.table
        self._shown_for += dt
        is_short = (
            table and company.visit.hosting and not table.you and any(chair.open for chair in table.seats)
        )
        if is_short and self._shown_for > READING_TIME and not self._gave_way:
            self._gave_way = True
            self.shell.open(routes.Lobby(company))
        return False

    def remarks(self) -> list[tuple[str, Rgba]]:
        return [*super().remarks(), (self._prospects(), theme.BRIGHT_BRASS)]

    def draw_ways_on(self, ui: Ui, rect: Rect) -> None:
        shell, company = self.shell, self._company
        table, is_open = company.table, company.status is not Status.ENDED
        leave, players, rematch = rect.columns(1, 1, 1)
        ui.button(leave, "title", "Title screen", partial(warn_and_leave, shell, company, shell.go_home))
        ui.button(players, "players", "Players, chat", shell.link(routes.Lobby(company)) if is_open else None)
        if table and table.event:
            ui.button(rematch, "event", "Done", partial(go_back_out, shell), Look.PRIMARY)
        elif table and table.ready and company.has_a_say:
            ui.button(rematch, "rematch", "Not after all", partial(company.visit.ready, False))
        else:
            ui.button(
                rematch,
                "rematch",
                "Rematch",
                company.visit.ready if company.has_a_say else None,
                Look.PRIMARY,
            )

    def _prospects(self) -> str:
        company, table = self._company, self._company.table
        if table and table.event:
            return plain(table.event)
        if company.status is Status.ENDED or table is None:
            return "The table has closed."
        if gone := [chair for chair in table.seats if not chair.present]:
            away = [chair.player.name for chair in gone if not chair.open]
            return plain(network.awaiting_return(away) if away else network.awaiting_players(len(gone)))
        if table.ready and table.awaited:
            return plain(network.awaiting_ready([table.seats[seat].player.name for seat in table.awaited]))
        return plain(table.words) or "A rematch begins when every player asks for one."
