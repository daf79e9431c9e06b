"""The table at which every kind of practice is played."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from game.model.game import USUAL_COLOURS, Colour
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED, Attempts
from game.play.practice.goals import Goal
from game.ui import routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui
from game.ui.practice import marks
from game.ui.practice.panels import Brief
from game.ui.shell import Shell
from game.ui.table.gauges import Window
from game.ui.table.layout import TableLayout, is_wide
from game.ui.table.panels import Button, Status
from game.ui.table.screen import TableScreen
from game.view.marks import Mark
from game.wording import commentary

A = TypeVar("A", bound=Attempts)


class PracticeTable(TableScreen, Generic[A]):
    def __init__(self, shell: Shell, attempts: A, colours: Sequence[Colour] = USUAL_COLOURS) -> None:
        """The lesson and the puzzles speak of the black disc, so they keep the usual colours."""
        super().__init__(shell, attempts, colours)
        self.attempts, self.board_look = attempts, shell.settings.new_game.look
        self._explained = attempts.miss

    @abstractmethod
    def brief(self) -> Brief: ...

    @property
    def judged(self) -> bool:
        """Whether the last shot's result is on show."""
        return self.flow.phase in (Phase.RULING, JUDGED)

    def closed(self) -> None:
        self.attempts.leave()

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        explained, self._explained = self._explained, self.attempts.miss
        return changed or explained is not self._explained

    def scores_height(self, width: float) -> float:
        return self.brief().height(self.shell.ui, width)

    def draw_scores(self, ui: Ui, rect: Rect) -> None:
        self.brief().draw(ui, rect)

    def marks(self) -> Iterator[Mark]:
        task = self.attempts.task()
        if task and task.goal is Goal.HIDE:
            yield from marks.hiding_marks(task.board, task.position.shooter.seat)
        yield from super().marks()

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        flow, miss = self.flow, self.attempts.miss
        if flow.phase is Phase.RULING and flow.call:
            super().draw_aside(ui, layout)
        elif miss and layout.wide and (self.judged or flow.aim):
            card = Brief("Why it missed", text=miss.reason)
            card.draw(ui, layout.card(card.height(ui, layout.aside.width)))

    def stroke_window(self) -> Window | None:
        window, task = self.attempts.window, self.attempts.swept
        if window is None or task is None:
            return None
        return Window(window.tobytes(), "sinks the 20" if task.goal is Goal.TWENTY else "would have worked")

    def aiming_note(self) -> str:
        """What the pointer can do, or else what was wrong with the last try."""
        if not self.flow.aim:
            return ""
        return self._miss_note if self._miss_note and not self.control.wants_word else self.hint

    def verdict(self, praise: str = "") -> Status:
        """The last shot's name, and why it missed if it did."""
        attempts = self.attempts
        if not attempts.turn:
            return Status("")
        name, foul = commentary.outcome(attempts.rules, self.colours, attempts.turn)
        if attempts.made:
            return Status(name, praise, colour=theme.GOOD)
        return Status(name, foul.capitalize(), self._miss_note, theme.ALARM if foul else theme.IVORY)

    def coach_buttons(self) -> list[Button]:
        def consult(route: routes.Route) -> None:
            self.attempts.helped = True
            self.shell.open(route)

        aiming = self.flow.aim is not None
        return [
            Button(Action.COACH, "Coach", "bulb", (lambda: consult(routes.Coach(self))) if aiming else None),
            Button(Action.MAP, "Map", "target", (lambda: consult(routes.ShotMap(self))) if aiming else None),
        ]

    def retry_button(self) -> Button:
        return Button(Action.RETRY, "Retry", "loop", self.attempts.retry if self.attempts.turn else None)

    def replay_button(self) -> Button:
        return Button(Action.REPLAY, "Replay", "replay", self._replay if self.attempts.turn else None)

    def view_button(self) -> Button:
        return Button(Action.VIEW, "View", "board", self.camera.toggle)

    @property
    def _miss_note(self) -> str:
        """A wide window has a card for it instead."""
        miss = self.attempts.miss
        return miss.reason if miss and not is_wide(self.shell.ui.bounds) else ""

    def _replay(self) -> None:
        game = self.attempts.recording(self.colours, self.board_look)
        self.shell.open(routes.Theatre(game, 0, view=self.camera.view, seat=self.seat))
