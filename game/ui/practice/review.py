"""The review of a game: how each round's chances swung, and the shots that cost the most."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.analysis.review import COSTLIEST, Mistake, Review, Swing, review, share
from game.players.workers import Job
from game.ui import routes
from game.ui.actions import NUMBERED
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Control
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.practice.mistake import swing_in_words
from game.ui.practice.panels import draw_badge
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import commentary

WIDTH, CHART, ROW = 820.0, 220.0, 58.0
NARROWEST_SHOT = 4.4  # across the chart
COSTLY = (0.70, 0.20, 0.14, 1.0)


class Gauge(NamedTuple):
    """What the chart measures."""

    title: str
    marks: tuple[str, str, str]  # at the foot, the middle and the top
    heights: Callable[[Swing], list[float]]  # before and after, from 0 to 1


def _gauge(found: Review, side: int) -> Gauge:
    if not found.by_points:
        return Gauge(
            "Chance of winning the round",
            ("0%", "50%", "100%"),
            lambda swing: [share(each, side) for each in (swing.before, swing.after)],
        )
    leads = [each[side] for swing in found.swings for each in (swing.lead_before, swing.lead_after)]
    low, high = 20 * math.floor(min(0, *leads) / 20), 20 * math.ceil(max(1, *leads) / 20)
    foot, middle, top = (
        f"{mark:+}".replace("-", "−") if mark else "0" for mark in (low, (low + high) // 2, high)
    )
    return Gauge(
        "Expected lead, in points",
        (foot, middle, top),
        lambda swing: [(each[side] - low) / (high - low) for each in (swing.lead_before, swing.lead_after)],
    )


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Review) -> None:
        super().__init__(shell)
        self.game = game = route.game
        self.reviews: dict[int, Review] = {}
        self._job: Job[Review] | None = None
        self._page = 0
        people = (number for number, player in enumerate(game.setup.players) if player.level is None)
        self._choose(next(people, 0))

    @property
    def review(self) -> Review | None:
        return self.reviews.get(self._player)

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, dt: float) -> bool:
        if self._job and (found := self._job.poll()):
            self.reviews[self._player], self._job = found, None
            return True
        return False

    def draw(self, ui: Ui) -> None:
        row = ROW if ui.bounds.width >= WIDTH else ROW + theme.SMALL.line  # advice may take a second line
        space = ui.sheet("Review", WIDTH, CHART + COSTLIEST * (row + 6) + theme.TOUCH + 38, self.close)
        foot = space.bottom(theme.TOUCH)
        rows = space.bottom(COSTLIEST * (row + 6) - 6)
        heading, chart = space.bottom(26), space.rest
        ui.box(chart, theme.VEIL)
        if not (self.review and self.review.swings):
            words = "No shot has been played." if self.review else "Going over the game…"
            ui.text(chart, words, colour=theme.MUTED, align=Align.CENTRE)
            self._draw_choosers(ui, foot, [])
            return
        pages = self._pages(self.review, chart.width)
        self._page = min(self._page, len(pages) - 1)
        self._draw_chart(ui, chart, pages[self._page], self.review)
        ui.text(heading, "The shots that cost the most", theme.CAPS, theme.BRASS)
        if not self.review.mistakes:
            ui.text(rows, "No shot hurt this player’s chances.", colour=theme.MUTED, align=Align.CENTRE)
        for number, (cell, mistake) in enumerate(
            zip(rows.grid(COSTLIEST, 1), self.review.mistakes, strict=False)
        ):
            self._draw_mistake(ui, cell, number, mistake)
        self._draw_choosers(ui, foot, pages)

    def _pages(self, found: Review, width: float) -> list[list[list[Swing]]]:
        rules = self.game.setup.rules
        rounds = [list(swings) for _, swings in groupby(found.swings, key=lambda swing: swing.round)]
        count = max(1, int((width - 60) / (NARROWEST_SHOT * rules.discs_each * rules.players)))
        return [rounds[first : first + count] for first in range(0, len(rounds), count)]

    def _draw_choosers(self, ui: Ui, rect: Rect, pages: list[list[list[Swing]]]) -> None:
        names = {number: player.name for number, player in enumerate(self.game.setup.players)}
        if len(pages) < 2:
            ui.chooser(rect, "player", "Player", names, self._player, self._choose)
            return
        left, right = rect.columns(1, 1)
        ui.chooser(left, "player", "", names, self._player, self._choose)
        starts = {number: f"From round {page[0][0].round + 1}" for number, page in enumerate(pages)}
        ui.chooser(right, "rounds", "", starts, self._page, partial(setattr, self, "_page"))

    def _draw_chart(self, ui: Ui, rect: Rect, rounds: list[list[Swing]], found: Review) -> None:
        space = Space(rect.inset(12, 6), gap=6)
        header = space.top(24)
        gauge = _gauge(found, self._side)
        ui.text(header, gauge.title, theme.CAPS, theme.BRASS)
        hovered = next((each for each in found.swings if ui.controls.hover == ("shot", each.shot)), None)
        note = "A tie counts half" if self.game.setup.rules.sides == 2 else "A scoreless round is shared"
        if hovered:
            note = f"Shot {hovered.shot + 1}: {swing_in_words(hovered, self._side, found.by_points)}"
        elif found.by_points:
            note = "The winner was hardly in doubt"
        ui.text(header, note, theme.TINY, theme.IVORY if hovered else theme.MUTED, Align.RIGHT)
        space.top(2)
        scale = Space(space.left(30), gap=6)
        scale.bottom(18)
        for height, mark in zip((0.0, 0.5, 1.0), gauge.marks, strict=True):
            label = Rect(scale.rest.x - 4, scale.rest.bottom - height * scale.rest.height - 8, 34, 16)
            ui.text(label, mark, theme.TINY, theme.MUTED, Align.RIGHT)
        for cell, swings in zip(space.rest.grid(len(rounds), len(rounds), gap=8), rounds, strict=True):
            self._draw_round(ui, cell, swings, gauge, [mistake.swing for mistake in found.mistakes])

    def _draw_round(self, ui: Ui, rect: Rect, swings: list[Swing], gauge: Gauge, costly: list[Swing]) -> None:
        space = Space(rect, gap=6)
        ui.text(space.bottom(18), f"Round {swings[0].round + 1}", theme.TINY, theme.MUTED, Align.CENTRE)
        plot, pitch = space.rest, space.rest.width / len(swings)
        heights = [gauge.heights(swings[0])[0], *(gauge.heights(swing)[1] for swing in swings)]
        points = [(step / len(swings), 1 - height) for step, height in enumerate(heights)]
        ui.box(plot, theme.faded(theme.RAISED, 0.5), 2)
        ui.box(Rect(plot.x, plot.centre[1], plot.width, 1), theme.HAIRLINE, 0)
        ui.polyline(plot, [(0, 1), *points, (1, 1)], theme.faded(theme.BRASS, 0.18), width=0)
        ui.polyline(plot, points, theme.BRASS)
        for step, swing in enumerate(swings):
            name, column = ("shot", swing.shot), Rect(plot.x + step * pitch, plot.y, pitch, plot.height)
            ui.controls.add(Control(name, column, partial(self._watch, swing.shot), focusable=False))
            if ui.controls.hover == name:
                ui.box(column, theme.LIT, 0)
        for step, swing in enumerate(swings, 1):
            if swing in costly:
                centre = plot.x + step * pitch, plot.y + points[step][1] * plot.height
                draw_badge(ui, centre, str(costly.index(swing) + 1), COSTLY)

    def _draw_mistake(self, ui: Ui, rect: Rect, number: int, mistake: Mistake) -> None:
        swing, setup = mistake.swing, self.game.setup
        look_again = partial(self._look_again, mistake)
        ui.pressable(rect, ("mistake", number), f"Mistake {number + 1}", look_again)
        ui.controls.bind(NUMBERED[number], look_again)
        row = Space(rect.inset(14, 7), gap=12)
        draw_badge(ui, row.left(22).centre, str(number + 1), COSTLY)
        first = row.top(24)
        name = commentary.outcome(setup.rules, setup.colours, self.game.turns[swing.shot]).name
        ui.text(first, f"Shot {swing.shot + 1}, round {swing.round + 1}: {name}", theme.LABEL)
        ui.text(
            first, swing_in_words(swing, swing.side, self._by_points), theme.LABEL, theme.ALARM, Align.RIGHT
        )
        below = Rect(first.x, first.bottom, first.width, rect.bottom - first.bottom)
        ui.paragraph(below, f"Coach: {mistake.advice.name}", theme.SMALL, theme.MUTED)

    @property
    def _by_points(self) -> bool:
        return bool(self.review and self.review.by_points)

    @property
    def _side(self) -> int:
        return self.game.setup.rules.shooter(self._player).side

    def _choose(self, player: int) -> None:
        self.closed()
        self._player, self._job = player, None
        if not self.review:
            self._job = self.shell.worker.start(review, self.game, [player], self.shell.settings.coach_level)

    def _watch(self, shot: int) -> None:
        self.shell.open(routes.Theatre(self.game, shot))

    def _look_again(self, mistake: Mistake) -> None:
        self.shell.open(routes.Mistake(self.game, mistake, self._by_points))
