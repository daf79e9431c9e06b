"""The head of the table gives a seat to a computer, or opens it."""

from functools import partial

from game.model.game import LADDER, Level
from game.play.company import plain
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.online.seated import Seated
from game.ui.screen import Screen
from game.ui.shell import Shell

WIDTH, NOTE = 400.0, 3 * theme.SMALL.line


class FillSeatScreen(Screen, Seated):
    def __init__(self, shell: Shell, route: routes.FillSeat) -> None:
        super().__init__(shell)
        self._company, self._seat = route.company, route.seat
        self._occupant = self._sitter()

    def update(self, dt: float) -> bool:
        if self._sitter() != self._occupant:  # somebody has come, and a press now would turn them out
            self.close()
        return False

    def draw(self, ui: Ui) -> None:
        if not (table := self._company.table):
            return
        chair = table.seats[self._seat]
        name = plain(chair.player.name)
        if chair.open or chair.player.level:
            note = "A computer can play this seat, or it can be open to whoever has the invite."
        elif self._company.playing:
            note = f"A computer plays until {name} is back. An open seat goes to anyone with the invite."
        else:
            note = f"{name} will lose this seat, and be told so."
        space = ui.sheet("Fill the seat", WIDTH, NOTE + (len(LADDER) + 1) * (theme.TOUCH + 6), self.close)
        ui.paragraph(space.top(NOTE), note, theme.SMALL, theme.MUTED)
        for level in LADDER:
            look = Look.ON if level in (chair.player.level, chair.stand_in) else Look.PLAIN
            ui.button(
                space.top(theme.TOUCH), ("level", level), level.label, partial(self._assign, level), look
            )
        ui.button(
            space.top(theme.TOUCH),
            "open",
            "Open the seat",
            None if chair.open else partial(self._assign, None),
        )

    def _sitter(self) -> object:
        table = self._company.table
        return table and (table.stage, table.seats[self._seat].open, table.seats[self._seat].present)

    def _assign(self, level: Level | None) -> None:
        self._company.visit.assign(self._seat, level)
        self.close()
