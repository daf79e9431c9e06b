"""The puzzles: choosing one, and playing it."""

from functools import partial

from game.play.practice.attempts import JUDGED
from game.play.practice.puzzles import Grade, Puzzle, PuzzleRun, all_puzzles
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.panels import Brief, draw_counts
from game.ui.practice.table import PracticeTable
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.panels import Button, MainButton, Status

HEADING = 20.0


class PuzzlesScreen(Screen):
    def draw(self, ui: Ui) -> None:
        puzzles, solved = all_puzzles(), self.shell.profile.practice.value.puzzles
        across = 4 if ui.bounds.width >= 700 else 2 if ui.bounds.height >= 760 else 3
        groups = {grade: [puzzle for puzzle in puzzles if puzzle.grade is grade] for grade in Grade}
        rows = {grade: -(-len(group) // across) for grade, group in groups.items()}
        headings = (len(groups) + 1) * (HEADING + 6)
        space = ui.sheet(
            "Puzzles", 220 * across, sum(rows.values()) * (theme.TOUCH + 10) + headings, self.close
        )
        pitch = (space.rest.height - headings) / sum(rows.values())
        next_up = next((puzzle for puzzle in puzzles if puzzle.key not in solved), None)
        for grade, group in groups.items():
            ui.text(space.top(HEADING), grade, theme.CAPS, theme.BRASS)
            cells = space.top(rows[grade] * pitch - 6).grid(len(group), across)
            for cell, puzzle in zip(cells, group, strict=True):
                self._draw_puzzle(ui, cell, puzzle, puzzle is next_up)
        note = "A star is for solving one without the coach, the map or the answer."
        ui.text(space.bottom(HEADING), note, theme.SMALL, theme.MUTED)

    def _draw_puzzle(self, ui: Ui, rect: Rect, puzzle: Puzzle, next_up: bool) -> None:
        solved = self.shell.profile.practice.value.puzzles.get(puzzle.key)
        start = self.shell.link(routes.Puzzle(puzzle))
        ink = ui.pressable(rect, puzzle.key, puzzle.title, start, Look.PRIMARY if next_up else Look.PLAIN)
        face = Space(rect.inset(8, 0), gap=6)
        badge = face.left(22)
        if solved:
            ui.icon(badge.centre, "tick" if solved.helped else "starred", theme.BRASS, 18)
        else:
            ui.text(badge, str(_number(puzzle)), theme.SMALL, theme.faded(ink, 0.65), Align.CENTRE)
        fits = ui.width_of(puzzle.title, theme.LABEL) <= face.rest.width
        ui.text(face.rest, puzzle.title, theme.LABEL if fits else theme.TINY, ink)


class PuzzleScreen(PracticeTable[PuzzleRun]):
    context = Context.PUZZLE

    def __init__(self, shell: Shell, route: routes.Puzzle, run: PuzzleRun | None = None) -> None:
        super().__init__(shell, run or PuzzleRun(route.puzzle, shell.profile, shell.worker))
        self.puzzle = route.puzzle

    @property
    def corner(self) -> str:
        return f"{_number(self.puzzle)} of {len(all_puzzles())}"

    def brief(self) -> Brief:
        puzzle, position = self.puzzle, self.flow.position
        return Brief(
            puzzle.title,
            self.corner,
            f"Hint: {puzzle.hint}" if self.attempts.hinted else puzzle.brief,
            lambda ui, rect: draw_counts(ui, rect, position, self.colours),
            (puzzle.brief, f"Hint: {puzzle.hint}"),
        )

    def status(self) -> Status:
        run = self.attempts
        if self.judged and run.made:
            tries = "at the first try" if run.tries == 1 else f"in {run.tries} tries"
            return Status("Solved", "with help" if run.helped else tries, self.verdict().heading, theme.GOOD)
        if self.judged:
            verdict = self.verdict()
            return verdict._replace(task=verdict.task or "Not solved")
        return Status(f"Try {run.tries + (run.aim is not None)}", run.task().goal.order, self.aiming_note())

    def buttons(self) -> list[Button]:
        run = self.attempts
        return [
            Button(Action.HINT, "Hint", "star", partial(setattr, run, "hinted", not run.hinted)),
            Button(Action.ANSWER, "Answer", "tick", run.show_answer),
            self.retry_button(),
            self.replay_button(),
            *self.coach_buttons(),
            self.view_button(),
            Button(Action.MENU, "Leave", "cross", self.close),
        ]

    def main_button(self) -> MainButton:
        if self.flow.phase is not JUDGED:
            return super().main_button()
        return (
            MainButton("Next", self._next) if self.attempts.made else MainButton("Try again", self.flow.skip)
        )

    def _next(self) -> None:
        if self.flow.means_it():
            self.close()
            for puzzle in all_puzzles()[_number(self.puzzle) :][:1]:
                self.shell.open(routes.Puzzle(puzzle))


def _number(puzzle: Puzzle) -> int:
    return all_puzzles().index(puzzle) + 1
