"""The daily puzzle: its card, with the streak and the result, and its table."""

from datetime import date, timedelta
from functools import partial

from game.play.practice.daily import TRIES_UNAIDED, DailyRun, puzzle_of, theme_of
from game.play.practice.puzzles import Puzzle
from game.players.processes import WorkerError
from game.storage.practice import Day
from game.ui import clipboard, routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.puzzles import PuzzleScreen
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.panels import Button, MainButton
from game.wording import daily as words
from game.wording.notices import failed

HELP = (Action.ANSWER, Action.COACH, Action.MAP)
RULE = f"Solve it unaided to keep your streak. After {TRIES_UNAIDED} tries you can ask for help."


class DailyScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.day = date.today()
        self.puzzle: Puzzle | None = None
        self._dealing = shell.worker.start(puzzle_of, self.day)

    def shown(self) -> None:
        self.shell.ui.controls.focus = None  # so that it goes to the main button, which may have changed

    def closed(self) -> None:
        self._dealing.cancel()

    def update(self, dt: float) -> bool:
        if self.puzzle:
            return False
        try:
            self.puzzle = self._dealing.poll()
        except WorkerError as error:
            self.shell.profile.notices.append(failed(error))
            self.close()
        if self.puzzle:
            self.shown()
        return self.puzzle is not None

    def draw(self, ui: Ui) -> None:
        progress, kind = self.shell.profile.practice.value, theme_of(self.day)
        today = progress.on(self.day)
        space = ui.sheet("Daily puzzle", 520, 290, self.close)
        ui.text(space.top(18), words.day_in_words(self.day), theme.CAPS, theme.BRASS)
        ui.text(space.top(26), kind.title, theme.HEADING)
        ui.text(space.top(22), kind.brief, theme.BODY, theme.MUTED)
        space.top(4)
        for ago, cell in zip(reversed(range(7)), space.top(58).grid(7, 7), strict=True):
            day = self.day - timedelta(ago)
            _draw_day(ui, cell, f"{day:%a}", progress.on(day), not ago)
        line = space.top(30)
        ui.text(
            line, words.streak_of(progress.streak(self.day)), theme.LABEL, theme.BRIGHT_BRASS, Align.RIGHT
        )
        if today.solved:
            ui.text(line, words.solved_in(today.tries, today.helped), theme.LABEL, theme.GOOD)
        elif today.tries:
            ui.text(line, f"Tries so far: {today.tries}", theme.LABEL)
        note = "There is a new one tomorrow." if today.solved else RULE
        ui.paragraph(space.top(2 * theme.SMALL.line), note, theme.SMALL, theme.MUTED)
        self._draw_buttons(ui, space.bottom(theme.TOUCH), today)

    def _draw_buttons(self, ui: Ui, rect: Rect, today: Day) -> None:
        play = self.shell.link(routes.DailyTable(self.day, self.puzzle)) if self.puzzle else None
        if today.solved:
            again, rect = rect.columns(1, 1)
            ui.button(again, "play", "Play it again", play)
            ui.button(rect, "copy", "Copy the result", partial(self._copy, today), Look.PRIMARY)
        else:
            ui.button(rect, "play", "Play" if play else "Setting it out…", play, Look.PRIMARY)

    def _copy(self, today: Day) -> None:
        streak, title = self.shell.profile.practice.value.streak(self.day), theme_of(self.day).title
        text = words.to_share(self.day, title, today.tries, today.helped, streak)
        clipboard.copy(self.shell, text, "The result is on the card.")


def _draw_day(ui: Ui, rect: Rect, name: str, day: Day, is_today: bool) -> None:
    space = Space(rect, gap=4)
    ui.text(space.top(16), name, theme.TINY, theme.IVORY if is_today else theme.MUTED, Align.CENTRE)
    centre = space.rest.centre
    if day.solved:
        ui.circle(centre, 16, theme.BRASS if day.counts else theme.LIT)
        ui.icon(centre, "tick", theme.INK if day.counts else theme.MUTED, 18)
    else:
        ui.circle(centre, 16, theme.BRASS if is_today else theme.LIT, outline=1.5)


class DailyTableScreen(PuzzleScreen):
    def __init__(self, shell: Shell, route: routes.DailyTable) -> None:
        self._run = DailyRun(route.day, route.puzzle, shell.profile, shell.worker)
        super().__init__(shell, routes.Puzzle(route.puzzle), self._run)

    @property
    def corner(self) -> str:
        return "Daily"

    def buttons(self) -> list[Button]:
        return [
            each._replace(press=self._at_a_price(each.press)) if each.action in HELP else each
            for each in super().buttons()
        ]

    def main_button(self) -> MainButton:
        main = super().main_button()
        return (
            MainButton("Result", self._leave) if self.judged and self._run.made and not main.quiet else main
        )

    def _leave(self) -> None:
        if self.flow.means_it():
            self.close()

    def _at_a_price(self, consult: Callback | None) -> Callback | None:
        today = self.shell.profile.practice.value.on(self._run.day)
        if not (consult and self._run.offers_help):
            return None
        if today.solved or today.helped:
            return consult

        def accept() -> None:
            self._run.take_help()
            consult()

        text = "A puzzle that is solved with help does not count towards your streak."
        return self.shell.link(routes.Invitation("Take help?", text, "Keep trying", "Take help", accept))
