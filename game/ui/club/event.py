"""One event, as its organiser runs it. The button at the foot is whatever it is waiting for."""

import math
import time
from enum import Enum
from functools import partial

from game.club.changes import Advance, Undraw
from game.club.timer import LONGEST, Press
from game.net.club.office import event_page
from game.net.club.orders import DeleteEvent, PressTimer
from game.net.club.steward import is_for_the_screen
from game.ui import club_routes, routes
from game.ui.club import files, phones
from game.ui.club.desk import ROW, WIDE, EventDesk, draw_empty
from game.ui.club.entrants import draw_entrants
from game.ui.club.games import Draw, Standings
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.dials import Dial
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.online.cues import minutes
from game.ui.routes import Item
from game.ui.shell import Shell
from game.wording import club_desk as words

WIDTH, HEIGHT = 1240.0, 900.0
SHEETS = {
    "Entrants": "entrants",
    "The draw and results": "results",
    "Standings": "standings",
    "Places": "places",
}


class Tab(Enum):
    GAMES = "Games"
    STANDINGS = "Standings"
    ENTRANTS = "Entrants"


class Timed(EventDesk):
    """It shows the round timer."""

    _seconds = 0

    def update(self, dt: float) -> bool:
        changed, was = super().update(dt), self._seconds
        self._seconds = self.seconds_left
        return changed or was != self._seconds

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.view.timer.left(time.time()))

    def draw_start(self, ui: Ui, rect: Rect, look: Look = Look.PLAIN) -> None:
        runs = self.view.timer.ends is not None and self.seconds_left > 0
        press = partial(self.tell, PressTimer(self.event_id, Press.PAUSE if runs else Press.START))
        ui.button(rect, "start", "Pause" if runs else "Start", press, look, icon="pause" if runs else "play")

    def draw_time(self, ui: Ui, rect: Rect, style: theme.Type) -> None:
        ink = theme.BRIGHT_BRASS if self.view.timer.ends else theme.IVORY
        ui.text(
            rect, minutes(self.seconds_left), style, ink if self.seconds_left else theme.ALARM, Align.CENTRE
        )


class RoundTimerScreen(Timed):
    def __init__(self, shell: Shell, route: club_routes.RoundTimer) -> None:
        super().__init__(shell, route.event)

    def lay_out(self, ui: Ui) -> None:
        space = ui.sheet("Round timer", 400, 96 + ROW + theme.TOUCH + 12, self.close)
        self.draw_time(ui, space.top(96), theme.LOGO)
        length = Dial(self.view.timer.length // 60, range(1, LONGEST // 60 + 1), self._set_length)
        self.dials.draw(ui, space.top(ROW), "length", "Minutes", length)
        reset, start = space.bottom(theme.TOUCH).columns(1, 1)
        ui.button(
            reset, "reset", "Reset", partial(self.tell, PressTimer(self.event_id, Press.RESET)), icon="undo"
        )
        self.draw_start(ui, start, Look.PRIMARY)

    def _set_length(self, length: int) -> None:
        self.tell(PressTimer(self.event_id, Press.RESET, 60 * length))


class EventScreen(Timed):
    def __init__(self, shell: Shell, route: club_routes.Event) -> None:
        super().__init__(shell, route.event)
        self._tab, self._stages = Tab.ENTRANTS, 0
        self._draw, self._standings = Draw(), Standings()

    def read(self) -> None:
        super().read()
        self.page = page = event_page(self.view)
        if len(page.stages) != self._stages:
            self._stages = len(page.stages)
            self._turn_to(Tab.STANDINGS if page.places else Tab.GAMES if page.stages else Tab.ENTRANTS)
            self.shell.ui.controls.focus = ("game", 0) if self._tab is Tab.GAMES else None
        if not self.evening.failure and any(
            is_for_the_screen(self.event, game) for game in self.event.to_play
        ):
            self.evening.start()

    def lay_out(self, ui: Ui) -> None:
        page = self.page
        space = ui.sheet(page.heading.name, WIDTH, HEIGHT, self.close)
        wide, foot = space.rest.width > WIDE, Space(space.bottom(theme.TOUCH))
        bar = Space(space.top(theme.TOUCH if wide else ROW))
        tools = bar.right(380) if wide else space.top(ROW)
        tabs = bar.left(min(bar.rest.width, 420) if wide else bar.rest.width)
        ui.tabs(tabs, {tab: tab.value for tab in Tab}, self._tab, self._turn_to)
        self._draw_tools(ui, tools)
        room = space.rest.inset(0, 3)
        if self._tab is Tab.ENTRANTS:
            draw_entrants(ui, room, self, page)
        elif not page.stages:
            draw_empty(ui, room, words.NO_DRAW)
        else:
            part = self._draw if self._tab is Tab.GAMES else self._standings
            part.draw(ui, room, page, self.event, self._open_game)
        step = self._next_step()
        if step:
            room = foot.left(ui.width_of(step.label, theme.LABEL) + 36)
            ui.button(room, *step, Look.PRIMARY)
        self.pager.draw(ui, foot)
        if wide or not step:
            ui.name(foot.rest.inset(8 * bool(step), 0), page.heading.status, colour=theme.MUTED)

    def _draw_tools(self, ui: Ui, rect: Rect) -> None:
        link = self.shell.link
        clock, start, devices, more = rect.columns(80, 48, 120, 110)
        ui.pressable(clock, "timer", "Round timer", link(club_routes.RoundTimer(self.event_id)))
        self.draw_time(ui, clock, theme.HEADING)
        self.draw_start(ui, start)
        look = Look.ON if self.evening.is_open else Look.PLAIN
        ui.button(devices, "phones", "Phones", link(club_routes.Phones(self.event_id)), look, icon="phone")
        ui.button(more, "more", "More", self._offer_more, icon="menu")

    def _next_step(self) -> Item | None:
        page, link = self.page, self.shell.link
        if disputed := next((game for game, cards in page.cards.items() if cards.disputed), None):
            return Item("next", "Settle the cards", link(club_routes.Scoring(page.id, disputed)))
        if needed := next((level for level in page.levels if level.needed), None):
            return Item("next", "Enter the shoot-out", link(club_routes.ShootOut(page.id, needed)))
        if page.advance and page.entrants:
            return Item(
                "next", page.advance, link(club_routes.Changes(page.id, page.advance, "Draw", (Advance(),)))
            )
        return None

    def _offer_more(self) -> None:
        shell, page, link = self.shell, self.page, self.shell.link
        levels = [
            Item(("level", number), level.words, link(club_routes.ShootOut(page.id, level)))
            for number, level in enumerate(page.levels)
        ]
        sheets = {label: ["event", page.id, sheet] for label, sheet in SHEETS.items()}
        undraw = club_routes.Changes(page.id, "Take back the draw", "Take it back", (Undraw(),))
        delete = partial(self.remove, DeleteEvent(page.id))
        confirm = routes.Confirm(
            "Delete this event?", words.deleting_event(self.event.name), "Delete", delete
        )
        drawn = [
            Item("print", "Print the draw", partial(phones.browse, shell, self.event, "print_draw")),
            Item("cards", "Print blank cards", partial(phones.browse, shell, self.event, "print_cards")),
            Item("results", "Import results", link(files.into_event(shell, page.id, "results"))),
            Item("undraw", "Take back the draw", link(undraw)),
        ]
        items = [
            *[Item("levels", "Shoot-outs", self.menu("Shoot-outs", levels))] * bool(levels),
            Item("edit", "Change the event", link(club_routes.EventForm(page.id))),
            Item("hall", "Open the hall screen", partial(phones.browse, shell, self.event, "hall")),
            *drawn * bool(page.stages),
            Item("export", "Export as CSV", link(files.exports(shell, sheets))),
            Item("delete", "Delete the event", link(confirm)),
        ]
        shell.open(routes.Menu(self.event.name, items))

    def _turn_to(self, tab: Tab) -> None:
        pagers = {Tab.GAMES: self._draw.pager, Tab.STANDINGS: self._standings.pager}
        self._tab, self.pager = tab, pagers.get(tab) or Pager()
        self.pager.pages = 1  # until there is something to leaf through

    def _open_game(self, game_id: str) -> None:
        game = self.event.fixture(game_id)
        at_a_table = not game.score and (game_id in self.view.tables or is_for_the_screen(self.event, game))
        self.shell.open(
            (club_routes.EventTable if at_a_table else club_routes.Scoring)(self.event_id, game_id)
        )
