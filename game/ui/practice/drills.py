"""The drills: choosing one, playing it, and the report after each run."""

from collections.abc import Iterator
from functools import partial

from game.model.game import Control
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED
from game.play.practice.drill_run import DrillRun
from game.play.practice.drills import DRILLS, RUN, Record
from game.play.setups import chosen_colours
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.marks import WANTED, plan_marks
from game.ui.practice.panels import Brief, draw_pips
from game.ui.practice.progress_chart import CHART_HEIGHT, draw_progress
from game.ui.practice.table import PracticeTable
from game.ui.screen import Screen
from game.ui.screens.your_flick import CONTROLS, hand_in_words
from game.ui.shell import Shell
from game.ui.table.panels import Button, MainButton, Status
from game.view.marks import Mark

ROW = theme.TOUCH + 6


class DrillsScreen(Screen):
    _charted = DRILLS[0]

    def draw(self, ui: Ui) -> None:
        profile = self.shell.profile
        shots = partial(profile.practice.value.shots, control=profile.control)
        space = ui.sheet("Drills", 600, (len(DRILLS) + 1) * ROW + CHART_HEIGHT + 6, self.close)
        self._charted = next((drill for drill in DRILLS if ui.controls.focused(drill.key)), self._charted)
        for drill in DRILLS:
            rect, record = space.top(theme.TOUCH), Record(shots(drill.key))
            ink = ui.pressable(rect, drill.key, drill.title, self.shell.link(routes.Drill(drill)))
            ui.text(rect.inset(16, 0), drill.title, theme.HEADING, ink)
            ui.text(rect.inset(16, 0), _bests(record), theme.SMALL, theme.MUTED, Align.RIGHT)
        row = space.bottom(theme.TOUCH)
        ui.chooser(row, "control", "Control", CONTROLS, profile.control, profile.choose_control)
        space.top(0)
        draw_progress(ui, space.rest, self._charted, Record(shots(self._charted.key)))


class DrillScreen(PracticeTable[DrillRun]):
    context = Context.DRILL

    def __init__(self, shell: Shell, route: routes.Drill) -> None:
        super().__init__(
            shell,
            DrillRun(route.drill, shell.profile, shell.worker, route.seed),
            chosen_colours(shell.settings.new_game),
        )

    def closed(self) -> None:
        self.attempts.close()

    def update(self, dt: float) -> bool:
        if self.flow.phase is Phase.GAME_OVER:
            self.attempts.next_run()
            self.shell.open(routes.DrillReport(self.attempts.drill, self.attempts.record, self.close))
            return True
        return super().update(dt)

    def brief(self) -> Brief:
        run, record = self.attempts, self.attempts.record
        shots = record.last_run if run.run_over else record.this_run

        def draw_footer(ui: Ui, rect: Rect) -> None:
            draw_pips(ui, rect, shots, RUN)

        return Brief(run.drill.title, "", run.drill.advice, draw_footer)

    def status(self) -> Status:
        run, record = self.attempts, self.attempts.record
        if run.phase is Phase.RULING:
            return self.verdict()
        if run.phase is JUDGED:
            return self.verdict(f"Streak {record.streak}" if run.counted else "Not counted")
        if not (run.counted if run.phase in (Phase.RELEASED, Phase.SHOT) else run.counts):
            return Status("Not counted", run.drill.order, self.aiming_note())
        note = f"Streak {record.streak} · {_bests(record)}" if record.shots else self.aiming_note()
        note = self.hint if self.control.wants_word and run.aim else note
        return Status(f"Shot {len(record.this_run) + 1} of {RUN}", run.drill.order, note)

    def buttons(self) -> list[Button]:
        run = self.attempts
        ready = run.phase is not Phase.THINKING
        return [
            self.retry_button(),
            Button(Action.NEXT, "Next", "next", run.go_on if ready and not run.counts else None),
            Button(Action.ANSWER, "Answer", "tick", run.show_answer if ready else None),
            self.replay_button(),
            *self.coach_buttons(),
            self.view_button(),
            Button(Action.MENU, "Leave", "cross", self.close),
        ]

    def main_button(self) -> MainButton:
        if self.flow.phase is Phase.THINKING:
            return MainButton("How to flick" if self.flicking else "Shoot", None)
        return MainButton("Next", self.flow.skip) if self.flow.phase is JUDGED else super().main_button()

    def marks(self) -> Iterator[Mark]:
        miss = self.attempts.miss
        if miss and miss.better and self.flow.aim:
            yield from plan_marks(miss.better.record, WANTED, whole=False)
        yield from super().marks()


class DrillReport(Screen):
    def __init__(self, shell: Shell, route: routes.DrillReport) -> None:
        super().__init__(shell)
        self._route = route

    def draw(self, ui: Ui) -> None:
        drill, record = self._route.drill, self._route.record
        flicked = self.shell.profile.control is Control.FLICK
        space = ui.sheet(
            f"{record.runs[-1]} of {RUN}", 600, CHART_HEIGHT + ROW + 74 + 46 * flicked, self.close
        )
        leave, again = space.bottom(theme.TOUCH).columns(1, 1)
        line = space.top(24)
        if record.new_best:
            ui.text(line, "A personal best", theme.LABEL, theme.GOOD)
        ui.text(line, _bests(record), theme.BODY, theme.MUTED, Align.RIGHT if record.new_best else Align.LEFT)
        draw_pips(ui, space.top(30), record.last_run, RUN)
        if flicked:
            likeness, figures = hand_in_words(self.shell.settings)
            lines = Space(space.top(40), gap=0)
            ui.text(lines.top(20), f"Your hand: {likeness}", theme.LABEL)
            ui.text(lines.rest, figures, theme.SMALL, theme.MUTED)
        draw_progress(ui, Space(space.rest).top(space.rest.height - 6), drill, record)
        ui.button(leave, "leave", "Other drills", self._route.leave)
        ui.button(again, "again", "Ten more", self.close, Look.PRIMARY)


def _bests(record: Record) -> str:
    if not record.shots:
        return "Not tried"
    run = [f"best {max(record.runs)} of {RUN}"] if record.runs else []
    return ", ".join([*run, f"longest streak {record.best_streak}"]).capitalize()
