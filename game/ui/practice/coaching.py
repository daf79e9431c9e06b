"""The coach, over any table at which a person is aiming."""

from collections.abc import Iterator
from functools import partial

from game.analysis.coach import MOST_ADVICE, Advice, advise
from game.model.board import OUTER_LINE, polar
from game.model.game import LADDER, Level
from game.model.pose import Pose
from game.model.ruleset import Award
from game.play.stroke.own_hand import own_hand
from game.players.hands import Hand
from game.players.workers import Job
from game.ui import routes
from game.ui.actions import NUMBERED, Action, Context
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.marks import plan_marks
from game.ui.practice.over_table import OverTable
from game.ui.practice.panels import KICKER, PADDING, Brief, draw_badge
from game.ui.shell import Shell
from game.ui.table.layout import GAP, is_wide, lay_out, panel_width
from game.ui.table.panels import Button, draw_buttons
from game.view.discs import PAINT
from game.view.marks import Mark

INKS = ((0.02, 0.42, 0.47, 0.95), (0.55, 0.13, 0.55, 0.95), (0.70, 0.28, 0.02, 0.95))
ROW, ODDS, FIGURE, SCORE_LINE = 60.0, 42.0, 50.0, 22.0
BESIDE = 7.0  # degrees along the line within which two shots' numbers would collide


class CoachScreen(OverTable):
    context = Context.COACH

    def __init__(self, shell: Shell, route: routes.Coach) -> None:
        super().__init__(shell, route.table)
        self.chosen = 0
        self._rival, self._points = route.rival, tuple(route.points)
        self.answers: dict[Level | Hand, tuple[Advice, ...]] = {}
        self._job: Job[tuple[Advice, ...]] | None = None
        self._hovered: Name | None = None
        settings = shell.settings
        own = own_hand(settings.strokes) if route.table.flicking and self.flow.by_owner else None
        self._hands: dict[Level | Hand, str] = {level: level.label for level in LADDER}
        if own:
            self._hands[own] = "Yourself"
        self._ask(own if own and settings.coach_own_hand else settings.coach_level)

    @property
    def advice(self) -> tuple[Advice, ...]:
        return self.answers.get(self._level, ())

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self._job and (advice := self._job.poll()):
            self.answers[self._level], self._job, changed = advice, None, True
        flick = self.advice[self.chosen].flick if self.advice else self.flow.flick
        position = self.flow.position
        self.stage.show(position, Pose(*flick.start(position.shooter.seat)) if flick else None)
        self.stage.marks.draw("coach", tuple(self._marks()))
        return changed

    def draw(self, ui: Ui) -> None:
        wide, width = is_wide(ui.bounds), panel_width(ui.bounds)
        ties = any(advice.tie >= 0.005 for advice in self.advice)
        self._follow_pointer(ui.controls.hover)
        heights = [_card_height(ui, advice, width) if wide else ROW for advice in self.advice]
        scores = [("Count", self.flow.position.totals), *[("Points", self._points)] * bool(self._points)]
        heading = KICKER + SCORE_LINE * (len(scores) if wide else 1) + 6
        buttons = [
            Button(Action.MAP, "Map", "target", self._show_map),
            self.view_button(),
            Button(Action.BACK, "Close", "cross", self.close),
        ]
        room = sum(heights) + GAP * len(heights) if wide else MOST_ADVICE * (ROW + GAP) - GAP
        layout = lay_out(ui.bounds, heading, max(room, ROW), 1, len(buttons)).handed(ui)
        self.shell.frame_board(layout.board)
        self.table.camera.bind(ui)
        self._draw_numbers(ui, layout.board)
        Brief("Coach", "Best shots, and their odds").draw(ui, layout.scores)
        self._draw_scores(ui, layout.scores, scores, wide)
        cards = Space(layout.status, GAP)
        for number, height in enumerate(heights):
            self._draw_card(ui, cards.top(height), number, wide, ties)
        if not self.advice:
            ui.panel(rect := cards.top(ROW))
            ui.text(rect, "Looking at the board…", colour=theme.MUTED, align=Align.CENTRE)
        self._draw_level(ui, layout.steppers, wide)
        draw_buttons(ui, layout, buttons)
        set_up = partial(self._set_up, self.chosen) if self.advice else None
        ui.button(layout.shoot, Action.CONFIRM, "Set up", set_up, Look.PRIMARY if set_up else Look.FLOATING)
        ui.controls.bind(Action.COACH, self.close)
        ui.controls.bind(Action.UP, partial(self._step, -1))
        ui.controls.bind(Action.DOWN, partial(self._step, 1))
        ui.controls.bind(Action.TAB, partial(self._step, 1))

    def _draw_scores(self, ui: Ui, rect: Rect, scores: list[tuple[str, tuple[int, ...]]], wide: bool) -> None:
        """In brief, since the coach stands where the score panel did."""
        room = Rect(rect.x + PADDING, rect.y + KICKER, rect.width - 2 * PADDING, rect.height - KICKER - 6)
        for line, (label, figures) in zip(
            room.grid(len(scores), 1 if wide else len(scores), 0), scores, strict=True
        ):
            row = Space(line, gap=0)
            ui.text(row.left(40), label, theme.TINY, theme.MUTED)
            for figure, colour in zip(figures, self.table.colours, strict=False):
                cell = Space(row.left(min(52, (line.width - 36) / len(figures))), gap=3)
                ui.disc(cell.left(9).centre, 4.5, PAINT[colour])
                ui.text(cell.rest, str(figure), theme.SMALL._replace(bold=True))

    def _draw_level(self, ui: Ui, rect: Rect, wide: bool) -> None:
        if wide:
            rect = Rect(rect.x, rect.y - 20, rect.width, rect.height + 20)
        ui.panel(rect)
        space = Space(rect.inset(4), gap=0)
        if wide:
            ui.text(space.top(20), "Odds for the hand of", theme.TINY, theme.MUTED, Align.CENTRE)
        levels, order = self._hands, list(self._hands)
        ui.chooser(
            space.rest, "hand", "" if wide else "Odds for the hand of", levels, self._level, self._choose
        )
        here = order.index(self._level)
        ui.controls.bind(Action.LEFT, partial(self._choose, order[here - 1]))
        ui.controls.bind(Action.RIGHT, partial(self._choose, order[(here + 1) % len(order)]))

    def _draw_card(self, ui: Ui, rect: Rect, number: int, wide: bool, ties: bool) -> None:
        advice, set_up = self.advice[number], partial(self._set_up, number)
        ui.pressable(rect, NUMBERED[number], f"Shot {number + 1}", set_up, Look.FLOATING)
        if number == self.chosen:
            ui.box(rect, theme.BRASS, outline=1.5)
        odds = [("Valid", advice.valid, theme.IVORY), ("20", advice.twenty, theme.IVORY)]
        odds.append(("Win", advice.win, theme.BRIGHT_BRASS))
        if ties:
            odds.append(
                ("No score" if self.flow.rules.award is Award.LEAD else "Tie", advice.tie, theme.IVORY)
            )
        space = Space(rect.inset(12, 9 if wide else 2), gap=8)
        figures = space.bottom(ODDS - 4) if wide else space.right(FIGURE * len(odds))
        badge = space.left(22)
        draw_badge(
            ui, badge._replace(height=22).centre if wide else badge.centre, str(number + 1), INKS[number]
        )
        name, words = advice.name.capitalize(), space.rest
        style = next(
            (
                style
                for style in (theme.LABEL, theme.SMALL)
                if ui.height_of(name, style, words.width) <= words.height + 1
            ),
            theme.TINY,
        )
        ui.paragraph(words.centred(words.width, ui.height_of(name, style, words.width)), name, style)
        for cell, (label, chance, ink) in zip(figures.grid(len(odds), len(odds), gap=0), odds, strict=True):
            lines = Space(cell.centred(cell.width, 38), gap=0)
            ui.text(lines.top(22), f"{chance:.0%}", theme.LABEL, ink, Align.CENTRE)
            ui.text(lines.rest, label, theme.TINY, theme.MUTED, Align.CENTRE)

    def _draw_numbers(self, ui: Ui, board: Rect) -> None:
        """Behind each shot's start."""
        bearing = self.flow.position.shooter.seat.bearing
        for number, advice in enumerate(self.advice):
            place = advice.flick.place
            crowd = sum(abs(other.flick.place - place) < BESIDE for other in self.advice[:number])
            x, y = self.on_screen(Pose(*polar(OUTER_LINE + 44, bearing + place)))
            if board.contains(centre := (x, y + 24 * crowd)):
                draw_badge(ui, centre, str(number + 1), INKS[number])

    def _marks(self) -> Iterator[Mark]:
        for number in sorted(range(len(self.advice)), key=lambda number: number == self.chosen):
            yield from plan_marks(self.advice[number].record, INKS[number], whole=number == self.chosen)

    def _follow_pointer(self, hover: Name | None) -> None:
        if hover != self._hovered and hover in NUMBERED[: len(self.advice)]:
            self.chosen = NUMBERED.index(hover)
        self._hovered = hover

    def _step(self, direction: int) -> None:
        self.chosen = (self.chosen + direction) % max(1, len(self.advice))

    def _choose(self, level: Level | Hand) -> None:
        settings = self.shell.profile.settings
        if isinstance(level, Level):
            settings.set(coach_level=level)
        if len(self._hands) > len(LADDER):
            settings.set(coach_own_hand=isinstance(level, Hand))
        self._ask(level)

    def _ask(self, level: Level | Hand) -> None:
        self.closed()
        flow = self.flow
        self._level = level if level in self._hands else Level.CLUB
        self._job, self.chosen = None, 0
        if not self.advice:
            self._job = self.shell.worker.start(
                advise, flow.rules, flow.board, flow.position, self._level, 0, self._points, self._rival
            )

    def _set_up(self, number: int) -> None:
        if self.flow.aim:
            self.flow.aim.take_advice(self.advice[number].flick)
        self.close()

    def _show_map(self) -> None:
        self.give_way_to(routes.ShotMap(self.table))


def _card_height(ui: Ui, advice: Advice, width: float) -> float:
    return max(22.0, ui.height_of(advice.name.capitalize(), theme.LABEL, width - 54)) + ODDS + 22
