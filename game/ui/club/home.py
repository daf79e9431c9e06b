"""The club: its events, seasons, ratings and players."""

from enum import Enum
from functools import partial

from game.club.event import Surface
from game.club.results import Discipline
from game.model.game import MAX_NAME_LENGTH
from game.net.club import records
from game.ui import club_routes, routes
from game.ui.club import files
from game.ui.club.desk import ROW, Desk, draw_empty
from game.ui.club.lists import ENTRY, draw_entry, draw_events, draw_ranking
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club_desk as words
from game.wording import club_pages
from game.wording.club import SURFACES

WIDTH, HEIGHT = 860.0, 590.0
DISCIPLINES = {each: each.capitalize() for each in Discipline}


class Tab(Enum):
    EVENTS = "Events"
    SEASONS = "Seasons"
    RATINGS = "Ratings"
    PLAYERS = "Players"


class ClubScreen(Desk):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab, self._surface, self._discipline = Tab.EVENTS, Surface.REAL, Discipline.SINGLES
        shell.registrar.introduce_profiles()

    def revision(self) -> object:
        return (
            super().revision(),
            self._tab,
            self._surface,
            self._discipline,
            self.shell.registrar.on_an_errand,
        )

    def read(self) -> None:
        self._events, self._seasons = records.event_lines(self.club), self.club.seasons()
        self._players = self.club.players()
        self._seasons_held = [each.season for each in self.club.events()]
        if self._tab is Tab.RATINGS:
            self._ratings = records.ratings_page(self.club, self._surface, self._discipline)

    def lay_out(self, ui: Ui) -> None:
        space, link = ui.sheet("Club night", WIDTH, HEIGHT, self.close), self.shell.link
        tabs, foot = space.top(theme.TOUCH), Space(space.bottom(theme.TOUCH))
        ui.tabs(tabs, {tab: tab.value for tab in Tab}, self._tab, partial(self._choose, "_tab"))
        room = space.rest.inset(0, 2)
        match self._tab:
            case Tab.EVENTS:
                self._draw_events(ui, room)
                look = Look.PLAIN if self._events else Look.PRIMARY
                ui.button(
                    foot.left(140), "new", "New event", link(club_routes.EventForm()), look, icon="plus"
                )
            case Tab.SEASONS:
                self._draw_seasons(ui, room)
                ui.button(foot.left(140), "new", "New season", link(club_routes.SeasonForm()), icon="plus")
            case Tab.RATINGS:
                self._draw_ratings(ui, room)
            case Tab.PLAYERS:
                self._draw_players(ui, room)
        ui.button(foot.left(84), "files", "CSV", self._offer_files)
        self.pager.draw(ui, foot)
        if self.shell.registrar.on_an_errand:
            ui.text(foot.rest.inset(8, 0), words.WORKING, theme.SMALL, theme.BRASS)

    def _draw_events(self, ui: Ui, room: Rect) -> None:
        draw_events(
            ui, room, self._events, self.pager, lambda event: self.shell.open(club_routes.Event(event))
        )
        if not self._events:
            draw_empty(ui, room, words.NO_EVENTS)
        elif ui.controls.focus is None:
            ui.controls.focus = "event", 0

    def _draw_seasons(self, ui: Ui, room: Rect) -> None:
        for number, (season, rect) in enumerate(self.pager.rows(room, self._seasons, ENTRY)):
            terms = club_pages.season_terms(season, self._seasons_held.count(season.id))
            draw_entry(
                ui,
                rect,
                ("season", number),
                season.name,
                terms,
                "",
                self.shell.link(club_routes.Season(season.id)),
            )
        if not self._seasons:
            draw_empty(ui, room, words.NO_SEASONS)

    def _draw_ratings(self, ui: Ui, room: Rect) -> None:
        space = Space(room)
        where, kind = space.top(ROW).columns(1, 1)
        ui.chooser(where, "surface", "", SURFACES, self._surface, partial(self._choose, "_surface"))
        ui.chooser(
            kind, "discipline", "", DISCIPLINES, self._discipline, partial(self._choose, "_discipline")
        )
        if self._ratings.note:
            ui.paragraph(space.bottom(2 * theme.SMALL.line), self._ratings.note, theme.SMALL, theme.BRASS)
        draw_ranking(ui, space.rest, self._ratings.ranking, self.pager)
        if not self._ratings.ranking.lines:
            draw_empty(ui, space.rest, words.NO_RATINGS)

    def _draw_players(self, ui: Ui, room: Rect) -> None:
        rows = self.pager.rows(room, self._players, ROW, across=max(1, int(room.width / 260)))
        for number, (player, rect) in enumerate(rows):
            rename = partial(self.club.rename_player, player.id)
            ask = routes.Ask("Rename", words.RENAMING, player.name, MAX_NAME_LENGTH, rename)
            ui.pressable(rect, ("player", number), player.name, self.shell.link(ask))
            face = Space(rect.inset(14, 0))
            ui.icon(face.right(16).centre, "pencil", theme.FAINT, 16)
            ui.name(face.rest, player.name)
        if not rows:
            draw_empty(ui, room, words.NO_PLAYERS)

    def _choose(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self.pager = Pager()
        self.refresh()

    def _offer_files(self) -> None:
        shell = self.shell
        out = files.exports(shell, {"Export all results": ["results"], "Export the ratings": ["ratings"]})
        bring = routes.Item("import", "Import results from no event", shell.link(files.loose_results(shell)))
        shell.open(routes.Menu("CSV files", [bring, *out.items]))
