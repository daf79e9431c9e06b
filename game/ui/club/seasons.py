"""A season's table and events, and the form that makes one."""

import re
from functools import partial

from msgspec.structs import replace

from game.club.names import LONGEST_TITLE
from game.club.season import Season
from game.model.errors import CrokinoleError
from game.net.club import records
from game.net.club.orders import DeleteSeason, SaveSeason
from game.ui import club_routes, routes
from game.ui.club import files
from game.ui.club.desk import ROW, Desk, draw_empty
from game.ui.club.home import HEIGHT, WIDTH
from game.ui.club.lists import draw_events, draw_ranking
from game.ui.kit import theme
from game.ui.kit.dials import Dial
from game.ui.kit.geometry import Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club_desk as words

TABS = {False: "Table", True: "Events"}
LONGEST_POINTS = 400  # characters


class SeasonScreen(Desk):
    def __init__(self, shell: Shell, route: club_routes.Season) -> None:
        super().__init__(shell)
        self._id, self._lists_events = route.season, False

    def read(self) -> None:
        self._page = records.season_page(self.club, records.season(self.club, self._id))

    def lay_out(self, ui: Ui) -> None:
        page, shell = self._page, self.shell
        space = ui.sheet(page.season.name, WIDTH, HEIGHT, self.close)
        ui.text(space.top(24), page.terms, colour=theme.MUTED)
        ui.tabs(space.top(theme.TOUCH), TABS, self._lists_events, self._turn_to)
        foot = Space(space.bottom(theme.TOUCH))
        if self._lists_events:
            draw_events(
                ui, space.rest, page.events, self.pager, lambda event: shell.open(club_routes.Event(event))
            )
        else:
            draw_ranking(ui, space.rest, replace(page.ranking, title=""), self.pager)
            if not page.ranking.lines:
                draw_empty(ui, space.rest, words.NO_FINISHES)
        export = files.exports(shell, {"The season’s table": ["season", self._id]})
        delete = partial(self.remove, DeleteSeason(self._id))
        confirm = routes.Confirm(
            "Delete this season?", words.deleting_season(page.season.name), "Delete", delete
        )
        width = 120 if foot.rest.width > 560 else 60
        ui.button(
            foot.left(width), "edit", "Change", shell.link(club_routes.SeasonForm(self._id)), icon="pencil"
        )
        ui.button(foot.left(width), "export", "Export", shell.link(export), icon="export")
        ui.button(foot.left(width), "delete", "Delete", shell.link(confirm), icon="bin")
        self.pager.draw(ui, foot)

    def _turn_to(self, events: bool) -> None:
        self._lists_events, self.pager = events, Pager()


class SeasonFormScreen(Desk):
    focus = "name"

    def __init__(self, shell: Shell, route: club_routes.SeasonForm) -> None:
        super().__init__(shell)
        self._id = route.season

    def revision(self) -> object:
        return self._id  # what is being typed must not be read over

    def read(self) -> None:
        self._season = records.season(self.club, self._id) if self._id else Season("", "")

    def lay_out(self, ui: Ui) -> None:
        season = self._season
        space = ui.sheet(
            "Change the season" if self._id else "New season", 560, 3 * (ROW + 6) + 92, self.close
        )
        ui.labelled_field(
            space.top(ROW), "name", "Name", season.name, partial(self._set, "name"), LONGEST_TITLE
        )
        best = Dial(season.best, range(1, 100), partial(self._set, "best"))
        self.dials.draw(ui, space.top(ROW), "best", "Events that count", best)
        points = ", ".join(map(str, season.points))
        ask = routes.Ask("Points by place", words.PLACE_POINTS, points, LONGEST_POINTS, self._set_points)
        ui.button(
            space.top(ROW), "points", words.place_points(season.points), self.shell.link(ask), icon="pencil"
        )
        ui.button(space.bottom(theme.TOUCH), "save", "Save", self._save, Look.PRIMARY)
        self.draw_note(ui, space.rest)

    def _set(self, field: str, value: object) -> None:
        self._season, self.refusal = replace(self._season, **{field: value}), ""

    def _set_points(self, text: str) -> None:
        points = re.findall(r"[^\s,;]+", text)
        if bad := [each for each in points or [""] if not each.isdecimal()]:
            raise CrokinoleError(words.bad_points(bad[0]))
        self._set("points", tuple(map(int, points)))

    def _save(self) -> None:
        if self.order(SaveSeason(self._season)):
            self.close()
