"""A stop as it stands: the pools, the playoffs, every game to watch, and the final places."""

from enum import Enum
from functools import partial

from game.club.brackets import Tie
from game.club.event import Fixture
from game.club.places import places
from game.club.standings import standings
from game.storage.files import StorageError
from game.storage.gamefile import read_game
from game.tour.calendar import Stop
from game.tour.contests import Contest, Evening, Tournament, is_out
from game.tour.stakes import through_from_a_pool
from game.ui import routes
from game.ui.club.bracket import draw_bracket
from game.ui.club.standings import draw_standings
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.table import HEADING, LINE, Column, Line, draw_table
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.ui.tour.stand import Stand
from game.wording import club
from game.wording import tour as words
from game.wording.career import NO_SHOTS

NARROWEST_TIE = 140.0  # the cast's names are short
TALLEST_LINE = 40.0


class Tab(Enum):
    POOLS = "Pools"
    PLAYOFFS = "Playoffs"
    GAMES = "Games"
    PLACES = "Places"


class StopScreen(Stand):
    def __init__(self, shell: Shell, route: routes.TourEvent) -> None:
        super().__init__(shell)
        self._stop, self._pager = route.stop, Pager()
        self._chosen: Tab | None = None  # until then, it follows the event

    @property
    def venue(self) -> Stop:
        return self._stop

    @property
    def _contest(self) -> Contest | None:
        """None if another copy of the game has begun the next season."""
        return self.touring.career.at(self._stop)

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def update(self, dt: float) -> bool:
        was = self._way_on()[0]
        if (changed := super().update(dt)) and was == words.WAITING:
            self.shell.ui.controls.focus = None  # so that it goes to the way on
        return changed

    def draw(self, ui: Ui) -> None:
        contest = self._contest
        space = self.open_panel(ui, self._stop.name, words.conditions(self._stop), self._height(contest))
        foot = Space(space.bottom(theme.TOUCH + 4))
        if contest:
            state = words.state_of(contest)
            room = space.bottom(ui.height_of(state, theme.BODY, space.rest.width - 8) + 6)
            ui.paragraph(room.inset(4, 0), state, colour=theme.BRIGHT_BRASS)
        if isinstance(contest, Tournament):
            self._draw_tournament(ui, space, contest)
        elif contest:
            self._draw_evening(ui, space.rest, contest)
        self._pager.draw(ui, foot)
        ui.button(foot.rest, "on", *self._way_on(), Look.PRIMARY)

    @staticmethod
    def _height(contest: Contest | None) -> float:
        return 696 if isinstance(contest, Tournament) and len(contest.event.entrants) > 4 else 500

    def _way_on(self) -> tuple[str, Callback | None]:
        contest = self._contest
        if not contest or is_out(contest):
            return "Back to the Tour", self.close
        if setup := contest.your_game:
            return f"Next: {words.versus(setup)}", self.shell.link(routes.TourGame(contest))
        return words.WAITING, None

    def _draw_evening(self, ui: Ui, rect: Rect, evening: Evening) -> None:
        points = dict(zip(evening.players, evening.points, strict=False))
        lines = [
            Line(
                str(place) if evening.finished else "–",
                player.name,
                (str(points.get(player, 0)),),
                lit=player.level is None,
            )
            for player, place in evening.places
        ]
        draw_table(ui, rect, "At the table", [Column("Points", 56, main=True)], lines, 36)

    def _draw_tournament(self, ui: Ui, space: Space, contest: Tournament) -> None:
        event = contest.event
        tab = self._chosen or (Tab.PLACES if contest.finished else Tab.PLAYOFFS if event.stage else Tab.POOLS)
        tabs = {each: each.value for each in Tab if contest.finished or each is not Tab.PLACES}
        ui.tabs(space.top(40), tabs, tab, self._turn_to)
        rect = space.rest.inset(0, 4)
        if tab is Tab.POOLS:
            self._draw_pools(ui, rect, contest)
        elif tab is Tab.GAMES:
            self._draw_games(ui, rect, contest)
        elif tab is Tab.PLACES:
            self._draw_places(ui, rect, contest)
        elif event.stage:
            self._draw_playoffs(ui, rect, contest)
        else:
            ui.paragraph(rect.inset(8), words.NO_PLAYOFF, colour=theme.MUTED)

    def _turn_to(self, tab: Tab) -> None:
        self._chosen, self._pager = tab, Pager()

    def _draw_pools(self, ui: Ui, rect: Rect, contest: Tournament) -> None:
        """The person's own comes first."""
        event, through = contest.event, through_from_a_pool(contest)
        pools = sorted(
            enumerate(standings(event, 0)), key=lambda each: contest.you not in event.draws[0][each[0]]
        )
        line = LINE if len(pools) > 1 else TALLEST_LINE
        for (number, rows), cell in self._pager.rows(rect, pools, HEADING + line * len(pools[0][1])):
            title = club.group_name(event, 0, number) or "The pool"
            draw_standings(ui, cell, rows, title, contest.you, rows[through - 1].entrant, line)

    def _draw_places(self, ui: Ui, rect: Rect, contest: Tournament) -> None:
        lines = [
            Line(
                str(row.place), row.name, (str(self._stop.points_for(row.place)),), row.entrant == contest.you
            )
            for row in places(contest.event)
        ]
        height = min(TALLEST_LINE, (rect.height - HEADING) / len(lines))
        draw_table(ui, rect, "Final places", [Column("Tour points", 84, main=True)], lines, height)

    def _draw_playoffs(self, ui: Ui, rect: Rect, contest: Tournament) -> None:
        def watch_tie(tie: Tie) -> None:
            self._watch(contest, tie.games[0])

        draw_bracket(ui, rect, contest.event, 1, 0, self._pager, contest.you, watch_tie, NARROWEST_TIE)

    def _draw_games(self, ui: Ui, rect: Rect, contest: Tournament) -> None:
        """The latest first. Those of the round in hand are being played beside the person's own."""
        event, own = contest.event, contest.your_fixture
        begun = [game for game in event.fixtures if game.score or not own or game.round <= own.round]
        for game, cell in self._pager.rows(rect, begun[::-1], theme.TOUCH, gap=4):
            yours = contest.you in game.entrants
            watch = partial(self._watch, contest, game) if game.score or not yours else None
            ink = ui.pressable(cell, ("game", game.id), club.game_text(event, game), watch)
            row = Space(cell.inset(12, 0), gap=10)
            ui.icon(row.right(16).centre, "play", theme.faded(ink, 0.7), 14)
            score = (
                club.score_text(game.score, twenties=False) if game.score else "Next" if yours else "Watch"
            )
            ui.text(row.right(52), score, theme.LABEL, theme.BRIGHT_BRASS, Align.RIGHT)
            lines = Space(row.rest.centred(row.rest.width, 36), gap=0)
            ui.name(
                lines.top(20), club.game_text(event, game), theme.BODY, theme.BRIGHT_BRASS if yours else ink
            )
            ui.text(lines.rest, words.occasion(contest, game), theme.TINY, theme.MUTED)

    def _watch(self, contest: Tournament, fixture: Fixture) -> None:
        setup = contest.setup_of(fixture)
        if fixture == contest.your_fixture:
            self.shell.open(routes.TourGame(contest))
        elif not ((path := self.touring.path_of(setup)) and path.exists()):
            self.shell.notify(words.NO_LONGER_KEPT if fixture.score else words.NOT_BEGUN)
        else:
            try:
                game = read_game(path)
            except StorageError as error:
                self.shell.complain(error)
            else:
                if game.turns:
                    self.shell.open(routes.Theatre(game, 0))
                else:
                    self.shell.notify(NO_SHOTS)
