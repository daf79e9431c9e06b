"""Parts entrants who are level."""

from functools import partial

from game.club.changes import Advance, ShootOut
from game.ui import club_routes
from game.ui.club.desk import ROW, EventDesk
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club_desk as words
from game.wording.club import ordinal

MOST_ROWS = 6


class ShootOutScreen(EventDesk):
    """The last place fills itself. Choosing somebody again takes back their place and those after it."""

    def __init__(self, shell: Shell, route: club_routes.ShootOut) -> None:
        super().__init__(shell, route.event)
        self._level, self._order = route.level, list[str]()

    def lay_out(self, ui: Ui) -> None:
        level, order = self._level, self._order
        rows = min(len(level.entrants), MOST_ROWS) + level.needed
        space = ui.sheet("Shoot-out", 500, 72 + rows * (ROW + 6) + theme.TOUCH + 6, self.close)
        ui.paragraph(space.top(66), f"{level.words} {words.FINISHING_ORDER}", theme.SMALL, theme.MUTED)
        foot = Space(space.bottom(theme.TOUCH))
        seeding = space.bottom(ROW) if level.needed else None
        for entrant, rect in self.pager.rows(space.rest, level.entrants, ROW):
            look = Look.ON if entrant.id in order else Look.PLAIN
            ink = ui.pressable(rect, entrant.id, entrant.name, partial(self._choose, entrant.id), look)
            face = Space(rect.inset(14, 0))
            if entrant.id in order:
                ui.text(face.right(40), ordinal(order.index(entrant.id) + 1), theme.LABEL, ink, Align.RIGHT)
            ui.name(face.rest, entrant.name, theme.LABEL, ink)
        if seeding:
            route = club_routes.Changes(
                self.event_id, "Draw by seeding", "Draw", (Advance(by_seed=True),), self.close
            )
            ui.button(seeding, "seeding", "No shoot-out: let their seeding decide", self.shell.link(route))
        self.pager.draw(ui, foot)
        step = ShootOut(level.stage, tuple(order))
        preview = self.shell.link(
            club_routes.Changes(self.event_id, "Shoot-out", "Enter it", (step,), self.close)
        )
        ui.button(
            foot.rest, "save", "Save", preview if len(order) == len(level.entrants) else None, Look.PRIMARY
        )

    def _choose(self, who: str) -> None:
        order = self._order
        if who in order:
            del order[min(order.index(who), len(self._level.entrants) - 2) :]
            return
        order.append(who)
        if len(rest := [each.id for each in self._level.entrants if each.id not in order]) == 1:
            order += rest
            self.shell.ui.controls.focus = "save"
