"""The Tour's front page: the calendar, the table of points, the cast and the cups."""

from enum import Enum

from game.model.look import Metal
from game.players.characters import CAST
from game.tour.calendar import STOPS, Stop
from game.ui import routes
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.table import Column, Line, draw_table, lines_in
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.ui.tour.cards import draw_chips
from game.ui.tour.stand import Stand
from game.wording import tour as words

STOP_COLUMN, ROOM_FOR_THE_REST = 32.0, 220.0
METALS = {
    Metal.GOLD: theme.BRIGHT_BRASS,
    Metal.SILVER: (0.80, 0.82, 0.85, 1.0),
    Metal.BRONZE: (0.78, 0.50, 0.30, 1.0),
}


class Tab(Enum):
    SEASON = "Season"
    POINTS = "Points"
    PLAYERS = "Players"
    CUPS = "Cups"


class TourScreen(Stand):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab, self._pager = Tab.SEASON, Pager()

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def shown(self) -> None:
        super().shown()
        self.shell.ui.controls.focus = None  # back to the way on

    def draw(self, ui: Ui) -> None:
        space = self.open_panel(ui, "The Tour", words.season_line(self.touring.career))
        ui.tabs(space.top(40), {tab: tab.value for tab in Tab}, self._tab, self._turn_to)
        foot = Space(space.bottom(theme.TOUCH + 4))
        pages = {
            Tab.SEASON: self._draw_calendar,
            Tab.POINTS: self._draw_points,
            Tab.PLAYERS: self._draw_players,
            Tab.CUPS: self._draw_cups,
        }
        pages[self._tab](ui, space.rest.inset(0, 4))
        self._pager.draw(ui, foot)
        ui.button(foot.rest, "on", *self._way_on(), Look.PRIMARY)

    def _turn_to(self, tab: Tab) -> None:
        self._tab, self._pager = tab, Pager()

    def _way_on(self) -> tuple[str, Callback | None]:
        career = self.touring.career
        if stop := career.next_stop:
            return f"{'Back to' if career.at(stop) else 'Next:'} {stop.name}", self._visit(stop)
        if career.season_over:
            return f"Begin season {career.season + 1}", self._begin_season
        return words.WAITING, None

    def _begin_season(self) -> None:
        self.touring.next_season()
        self._turn_to(Tab.SEASON)
        self.shown()

    def _visit(self, stop: Stop) -> Callback:
        return self.shell.link(
            routes.TourEvent(stop) if self.touring.career.at(stop) else routes.TourEntry(stop)
        )

    def _draw_calendar(self, ui: Ui, rect: Rect) -> None:
        career = self.touring.career
        cups = {each.stop: each for each in career.honours if each.season == career.season}
        for number, (cell, stop) in enumerate(zip(rect.grid(len(STOPS), 1, gap=4), STOPS, strict=True), 1):
            contest, now = career.at(stop), stop == career.next_stop
            ink = ui.pressable(cell, stop.key, stop.name, self._visit(stop), Look.ON if now else Look.PLAIN)
            ink = ink if contest or now else theme.MUTED
            row = Space(cell.inset(12, 0), gap=12)
            badge = row.left(28)
            if won := cups.get(stop.key):
                ui.icon(badge.centre, "cup", METALS[Metal.for_place(won.place)], 24)
            else:
                ui.circle(badge.centre, 13, theme.faded(ink, 0.5), outline=1)
                ui.text(badge, str(number), theme.SMALL, ink, Align.CENTRE)
            lines = Space(row.rest.centred(row.rest.width, 38), gap=0)
            first = lines.top(21)
            ui.text(first, stop.name, theme.LABEL, ink)
            note = words.progress(contest) if contest else "Next" if now else ""
            ui.text(first, note, theme.SMALL, ink, Align.RIGHT)
            ui.text(lines.rest, words.conditions(stop), theme.TINY, theme.faded(ink, 0.7))

    def _draw_points(self, ui: Ui, rect: Rect) -> None:
        career = self.touring.career
        if not (rows := career.table):
            ui.paragraph(rect.inset(8), words.NO_POINTS, colour=theme.MUTED)
            return
        over = [each.key for each in career.contests]
        over *= rect.width - len(over) * STOP_COLUMN > ROOM_FOR_THE_REST
        lines = []
        for row in self._pager.leaf(rows, lines_in(rect)):
            won = {each.event: str(each.points) for each in row.finishes}
            cells = [*(won.get(key, "") for key in over), str(row.points)]
            lines.append(Line(str(row.rank), row.name, cells, lit=not row.player))
        stops = [Column(str(number), STOP_COLUMN) for number in range(1, len(over) + 1)]
        draw_table(ui, rect, "Tour points", [*stops, Column("Total", 52, main=True)], lines)

    def _draw_players(self, ui: Ui, rect: Rect) -> None:
        everybody = sorted(CAST, key=lambda each: -each.rating)
        draw_chips(ui, rect, everybody, lambda character: self.shell.open(routes.CastCard(character)))

    def _draw_cups(self, ui: Ui, rect: Rect) -> None:
        if not (honours := self.touring.career.honours[::-1]):
            ui.paragraph(rect.inset(8), words.NO_TROPHIES, colour=theme.MUTED)
        for won, cell in self._pager.rows(rect, honours, theme.TOUCH, gap=4):
            ui.box(cell, theme.faded(theme.RAISED, 0.6))
            row = Space(cell.inset(12, 0), gap=12)
            ui.icon(row.left(28).centre, "cup", METALS[Metal.for_place(won.place)], 26)
            ui.text(row.rest, words.honour(won), theme.LABEL)
            ui.text(row.rest, words.honour_details(won), theme.SMALL, theme.MUTED, Align.RIGHT)
