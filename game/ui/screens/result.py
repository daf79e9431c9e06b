"""The end of a game: the result, each player's figures, the highlights and a rematch."""

from collections.abc import Callable
from itertools import pairwise

from game.analysis.statistics import Statistics, statistics
from game.model.game import LADDER, Level
from game.play import setups
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import SHEET_PADDING, Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.view.discs import PAINT
from game.wording import career, commentary

WIDEST_CELL = 86.0
FIGURES: tuple[tuple[str, Callable[[Statistics], str]], ...] = (
    ("20s", lambda figures: str(figures.twenties)),
    ("Open 20s", lambda figures: f"{figures.open_twenties} of {figures.open_shots}"),
    ("Takeouts", lambda figures: str(figures.takeouts)),
    ("Fouls", lambda figures: str(figures.fouls)),
)
LINE, MOST_ROUNDS = 28.0, 6
WIDTH = 560.0


class ResultScreen(Screen):
    lessons_height = 0.0

    def __init__(self, shell: Shell, route: routes.Result | routes.TourResult) -> None:
        super().__init__(shell)
        self._match = match = route.match
        self._figures = [statistics(match.game, player) for player in range(match.rules.players)]
        people = [match.setup.players[seat] for seat in match.people]
        changes = {each.name: shell.registrar.rating_change(match.game, each) for each in people}
        self._ratings = {name: each for name, each in changes.items() if each}

    def draw(self, ui: Ui) -> None:
        match, shell = self._match, self.shell
        setup, remarks = match.setup, self.remarks()
        if setup.rated and match.people:
            remarks.insert(0, (career.ratings_after(setup, self._ratings), theme.BRIGHT_BRASS))
        lines, lessons = setup.rules.sides + setup.rules.players + 2, self.lessons_height
        tables = LINE * lines + (lessons and lessons + 6)
        space = ui.sheet(
            self._title(ui), WIDTH, tables + 2 * theme.TOUCH + 42 + 30 * len(remarks), self.close
        )
        for words, ink in remarks:
            ui.name(space.top(24), words, colour=ink)
        foot, looking_back = space.bottom(theme.TOUCH), space.bottom(theme.TOUCH)
        if lessons:
            self.draw_lessons(ui, space.bottom(lessons))
        line = min(LINE, (space.rest.height - 16) / lines)
        self._draw_rounds(ui, space.top(line * (setup.rules.sides + 1)))
        space.top(4)
        self._draw_figures(ui, space.top(line * (setup.rules.players + 1)))
        looks_back = (
            routes.Item("highlights", "Highlights", lambda: self._watch(highlights=True)),
            routes.Item("replay", "Whole replay", self._watch),
            routes.Item("review", "Review", shell.link(routes.Review(match.game))),
        )
        for cell, item in zip(looking_back.columns(1, 1, 1), looks_back, strict=True):
            ui.button(cell, item.name, item.label, item.choose if match.game.turns else None)
        self.draw_ways_on(ui, foot)

    def remarks(self) -> list[tuple[str, Rgba]]:
        match = self._match
        if unlocked := self._next_rung():
            return [(f"The {unlocked.label} is unlocked.", theme.GOOD)]
        if conceded := match.game.conceded:
            return [(commentary.concession(match.setup, conceded, match.sitting.you), theme.MUTED)]
        return []

    def draw_lessons(self, ui: Ui, rect: Rect) -> None:
        """What to take from the game, in `lessons_height`."""

    def draw_ways_on(self, ui: Ui, rect: Rect) -> None:
        match, shell, unlocked = self._match, self.shell, self._next_rung()
        foot = rect.grid(2 + bool(unlocked), 2 + bool(unlocked))
        ui.button(foot[0], "title", "Title screen", shell.go_home)
        ui.button(
            foot[1],
            "rematch",
            "Rematch",
            lambda: shell.start_game(setups.rematch(match.game)),
            Look.PLAIN if unlocked else Look.PRIMARY,
        )
        if unlocked:
            ui.button(
                foot[2],
                "next",
                "Next opponent",
                lambda: shell.start_game(
                    setups.against(unlocked, match.rules, ladder=True, own=shell.settings.new_game)
                ),
                Look.PRIMARY,
            )

    def _draw_rounds(self, ui: Ui, rect: Rect) -> None:
        setup, score = self._match.setup, self._match.score
        rounds = list(enumerate(score.rounds, 1))[-MOST_ROUNDS:]
        space, line = Space(rect, gap=0), rect.height / (setup.rules.sides + 1)
        self._draw_row(ui, space.top(line), None, "Round", [*(str(number) for number, _ in rounds), "Points"])
        for side, points in enumerate(score.points):
            cells = [*(str(totals[side]) for _, totals in rounds), str(points)]
            self._draw_row(ui, space.top(line), side, setup.side_name(side), cells, total=True)

    def _draw_figures(self, ui: Ui, rect: Rect) -> None:
        setup, space = self._match.setup, Space(rect, gap=0)
        line = rect.height / (setup.rules.players + 1)
        self._draw_row(ui, space.top(line), None, "Player", [heading for heading, _ in FIGURES])
        for number, (player, figures) in enumerate(zip(setup.players, self._figures, strict=True)):
            cells = [figure(figures) for _, figure in FIGURES]
            self._draw_row(ui, space.top(line), setup.rules.shooter(number).side, player.name, cells)

    def _draw_row(
        self, ui: Ui, rect: Rect, side: int | None, name: str, cells: list[str], total: bool = False
    ) -> None:
        """With no side, a row of headings."""
        row = Space(rect, gap=8)
        label = Space(row.left(max(rect.width * 0.3, rect.width - WIDEST_CELL * len(cells))), gap=8)
        style, ink = (theme.TINY, theme.MUTED) if side is None else (theme.BODY, theme.IVORY)
        if side is None:
            ui.box(Rect(rect.x, rect.bottom - 2, rect.width, 1), theme.HAIRLINE, 0)
        else:
            ui.disc(label.left(14).centre, 7, PAINT[self._match.setup.colours[side]])
        ui.text(label.rest, name, style, ink)
        for number, cell in enumerate(row.rest.grid(len(cells), len(cells), gap=2), 1):
            if total and number == len(cells):
                style, ink = theme.HEADING, theme.BRIGHT_BRASS
            ui.text(cell, cells[number - 1], style, ink, Align.RIGHT)

    def _title(self, ui: Ui) -> str:
        """Long names give way to their colour, or the word that matters would be cut off."""
        setup, winner = self._match.setup, self._match.score.winner
        title = commentary.game_result(setup, winner, self._match.sitting.you)
        room = min(WIDTH, ui.bounds.width - 2 * theme.MARGIN) - 2 * SHEET_PADDING - theme.TOUCH - 6
        if winner is None or ui.width_of(title, theme.TITLE) <= room:
            return title
        return commentary.colour_wins(setup.colours[winner])

    def _next_rung(self) -> Level | None:
        setup = self._match.setup
        beaten = setup.players[1].level if setup.ladder and self._match.score.winner == 0 else None
        return next((above for below, above in pairwise(LADDER) if below is beaten), None)

    def _watch(self, highlights: bool = False) -> None:
        match = self._match
        self.shell.open(routes.Theatre(match.game, 0, match.restar, highlights=highlights))
