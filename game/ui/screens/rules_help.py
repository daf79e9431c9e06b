"""The rules being played, with diagrams, and a few tips."""

from functools import partial

from game.model.board import FIFTEEN_LINE, OUTER_LINE, SURFACE_RADIUS, TEN_LINE, polar
from game.model.game import Colour
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.view.discs import PAINT
from game.wording import commentary
from game.wording.rulebook import Sketch, Spot, chapters

LINE_INK = theme.faded(theme.INK, 0.6)
FOUL_INK = (0.8, 0.08, 0.05, 1.0)


class RulesScreen(Screen):
    navigable = False

    def __init__(self, shell: Shell, route: routes.Rules) -> None:
        super().__init__(shell)
        self._rules, self._chapters = route.rules, list(chapters(route.rules).items())
        self._page = 0

    def draw(self, ui: Ui) -> None:
        space = ui.sheet(commentary.format_of(self._rules), 620, 540, self.close)
        titles = dict(enumerate(title for title, _ in self._chapters))
        ui.tabs(space.top(theme.TOUCH), titles, self._page, partial(setattr, self, "_page"))
        space.top(2)
        topics = self._chapters[self._page][1]
        for topic, cell in zip(topics, space.rest.grid(len(topics), 1), strict=True):
            row = Space(cell, gap=16)
            if topic.sketch:
                side = min(cell.height, cell.width * 0.24)
                self._draw_sketch(ui, row.left(side).centred(side, side), topic.sketch)
            roomy = (
                ui.height_of(topic.text, theme.BODY, row.rest.width) <= cell.height - 22 and cell.width > 500
            )
            style = theme.BODY if roomy else theme.SMALL
            height = min(cell.height, ui.height_of(topic.text, style, row.rest.width) + 22)
            words = Space(row.rest.centred(row.rest.width, height), gap=0)
            ui.text(words.top(22), topic.heading, theme.LABEL, theme.BRIGHT_BRASS)
            ui.paragraph(words.rest, topic.text, style)

    def _draw_sketch(self, ui: Ui, rect: Rect, sketch: Sketch) -> None:
        unit = rect.width / (2 * SURFACE_RADIUS)

        def share(spot: Spot) -> Point:
            return 0.5 + spot[0] / (2 * SURFACE_RADIUS), 0.5 - spot[1] / (2 * SURFACE_RADIUS)

        def at(spot: Spot) -> Point:
            return rect.centre[0] + spot[0] * unit, rect.centre[1] - spot[1] * unit

        ui.circle(rect.centre, rect.width / 2, theme.MAPLE)
        for line in (FIFTEEN_LINE, TEN_LINE, OUTER_LINE):
            ui.circle(rect.centre, line * unit, LINE_INK, outline=1)
        for bearing in (45, 135, 225, 315):
            ui.polyline(rect, [share(polar(line, bearing)) for line in (TEN_LINE, OUTER_LINE)], LINE_INK, 0.8)
        ui.circle(rect.centre, 22 * unit, LINE_INK)
        for peg in self._rules.board().peg_centres:
            ui.circle(at(peg), 1.4, theme.INK)
        if sketch.values:
            for text, y in (("15", -58), ("10", -152), ("5", -254)):
                label = Rect(*at((0, y)), 0, 0).inset(-15)
                ui.text(label, text, theme.TINY._replace(bold=True), theme.INK, Align.CENTRE)
        if sketch.path:
            ui.polyline(
                rect, [share(spot) for spot in sketch.path], FOUL_INK if sketch.foul else theme.INK, 1.5
            )
        own = (*sketch.own, *sketch.path[-1:])
        for spots, colour in (
            (own, Colour.CREAM),
            (sketch.theirs, Colour.BLACK),
            (sketch.others, Colour.BLUE),
        ):
            for spot in spots:
                ui.circle(at(spot), 27 * unit, (*PAINT[colour], 1.0))
                ui.circle(at(spot), 27 * unit, LINE_INK, outline=1)
        if sketch.foul:
            ui.icon(at(sketch.path[-1]), "cross", FOUL_INK, 90 * unit)
