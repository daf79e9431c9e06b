"""The lessons: the first, the flick's, and calibration, which is one step of that."""

from collections.abc import Iterator

from game.model.board import DISC_RADIUS, OUTER_LINE, polar
from game.model.display import View
from game.model.position import Seat
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED
from game.play.practice.goals import Goal
from game.play.practice.lesson import Lesson
from game.play.practice.lesson_steps import LANE
from game.play.stroke.scale import CALIBRATION_STROKES
from game.rules.match import round_points
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.kit import theme
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.practice.lesson_offers import offer_what_follows
from game.ui.practice.marks import wanted_marks
from game.ui.practice.panels import Brief, draw_badge, draw_counts, draw_pips
from game.ui.practice.table import PracticeTable
from game.ui.scoreboard import draw_scoreboard, scoreboard_height
from game.ui.shell import Shell
from game.ui.table.layout import GAP, TableLayout, is_wide
from game.ui.table.panels import Button, MainButton, Status
from game.view.marks import Mark

BEHIND = OUTER_LINE + 46  # where the first two steps point
ROOMY = 720.0  # an upright window any shorter has no room for the score panel as well as the board


class LessonScreen(PracticeTable[Lesson]):
    context = Context.LESSON

    def __init__(self, shell: Shell, route: routes.Lesson) -> None:
        super().__init__(shell, Lesson(shell.profile, shell.worker, route.course))
        self.steps = route.course.steps
        self._own_view: View | None = None  # the player's camera, while the lesson has borrowed it
        self._seen: object = None

    def hidden(self) -> None:
        super().hidden()
        self._lend_camera(False)

    def update(self, dt: float) -> bool:
        lesson = self.attempts
        if lesson.phase is Phase.GAME_OVER:
            self.close()
            offer_what_follows(self.shell, lesson.course)
            return True
        self._lend_camera(lesson.watching_the_hop)
        seen, self._seen = self._seen, tuple(self.labels())
        return super().update(dt) or seen != self._seen

    def brief(self) -> Brief:
        lesson, keymap = self.attempts, self.shell.ui.keymap
        text = keymap.fill(lesson.step.praise if lesson.done else lesson.step.taught(keymap.by_pad))
        return Brief(
            lesson.course.title,
            f"Step {lesson.number + 1} of {len(self.steps)}" if len(self.steps) > 1 else "",
            text,
            self._draw_footer,
            [keymap.fill(text) for step in self.steps for text in (step.taught(keymap.by_pad), step.praise)],
        )

    def status(self) -> Status:
        lesson, step = self.attempts, self.attempts.step
        if lesson.done:
            following = "".join(f"Next: {each.title.lower()}" for each in self.steps[lesson.number + 1 :][:1])
            return Status("Well done", following, colour=theme.GOOD)
        if self.judged:
            verdict = self.verdict()
            return verdict._replace(note=step.nudge or verdict.note)
        note = self.aiming_note() if lesson.miss or self.control.wants_word else ""
        return Status(step.title, step.order, "" if lesson.placing else note)

    def buttons(self) -> list[Button]:
        lesson = self.attempts
        return [
            Button(Action.COACH, "Show me", "bulb", None if lesson.step.calibrates else lesson.show_answer),
            Button(Action.NEXT, "Skip step", "next", lambda: lesson.go_to(lesson.number + 1)),
            self.replay_button(),
            Button(Action.MENU, "Leave", "cross", self.close),
        ]

    def main_button(self) -> MainButton:
        lesson = self.attempts
        if lesson.placing:
            return MainButton("Next", lesson.go_on if lesson.placed else None)
        if lesson.phase is JUDGED:
            last = lesson.number == len(self.steps) - 1
            return MainButton(("Finish" if last else "Next") if lesson.made else "Try again", lesson.skip)
        return super().main_button()

    def marks(self) -> Iterator[Mark]:
        if self.attempts.placing:
            yield from wanted_marks(*polar(OUTER_LINE, Seat.SOUTH.bearing + LANE), 1.7 * DISC_RADIUS)
        yield from super().marks()

    def scores_height(self, width: float) -> float:
        return super().scores_height(width) + self._scoreboard_height(width)

    def draw_scores(self, ui: Ui, rect: Rect) -> None:
        """The last step teaches the score panel of a real game."""
        space, position = Space(rect, gap=0), self.flow.position
        if height := self._scoreboard_height(rect.width):
            setup = self.attempts.recording(self.colours).setup
            points = round_points(setup.rules, position.totals) if position.round_over else (0, 0)
            draw_scoreboard(ui, space.top(height)._replace(height=height - GAP), setup, position, points, 1)
        super().draw_scores(ui, space.rest)

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        for text, (x, y) in self.labels():
            if layout.board.contains(centre := (x / ui.scale, y / ui.scale)):
                draw_badge(ui, centre, text, theme.PANEL)
        super().draw_aside(ui, layout)

    def labels(self) -> Iterator[tuple[str, Point]]:
        """Words that stand on the board, with their pixels."""
        lesson, rig = self.attempts, self.stage.rig
        if lesson.step.goal is Goal.WIN and lesson.phase in (Phase.AIMING, JUDGED):
            for disc in lesson.position.in_play:
                x, y = rig.to_screen(disc.pose.x, disc.pose.y, disc.pose.z)
                yield str(disc.value), (x, y - 24 * self.shell.ui.scale)
        elif self.shell.ui.keymap.by_pad:
            return  # the rest show the pointer where to go
        elif lesson.aim and self.flicking and lesson.step.calibrates and not self.control.gripped:
            yield (
                "Hold the disc, and push ↑",
                rig.to_screen(*polar(BEHIND, Seat.SOUTH.bearing + lesson.aim.flick.place), 0),
            )
        elif (
            lesson.aim
            and not self.flicking
            and lesson.number < 2
            and not (lesson.placed or self.holds_camera)
        ):
            text, turn = ("Pull the disc back to here", 0) if lesson.number else ("Drag along here", 12)
            yield text, rig.to_screen(*polar(BEHIND, Seat.SOUTH.bearing + lesson.aim.flick.place + turn), 0)

    def _scoreboard_height(self, width: float) -> float:
        bounds = self.shell.ui.bounds
        if self.attempts.step.goal is not Goal.WIN or not (is_wide(bounds) or bounds.height >= ROOMY):
            return 0.0
        return scoreboard_height(self.attempts.recording(self.colours).setup, width) + GAP

    def _draw_footer(self, ui: Ui, rect: Rect) -> None:
        lesson = self.attempts
        if lesson.step.goal is Goal.WIN and not self._scoreboard_height(rect.width):
            draw_counts(ui, rect, lesson.position, self.colours)
        elif lesson.step.calibrates:
            draw_pips(ui, rect, [True] * len(lesson.naturals), CALIBRATION_STROKES)
        else:
            draw_pips(ui, rect, [True] * (lesson.number + lesson.done), len(self.steps))

    def _lend_camera(self, lend: bool) -> None:
        if lend and self._own_view is None and not self.shell.settings.reduced_motion:
            self._own_view, self.camera.view = self.camera.view, View.HOLE
        elif not lend and self._own_view is not None:
            self.camera.view, self._own_view = self._own_view, None
