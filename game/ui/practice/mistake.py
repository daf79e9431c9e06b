"""A costly shot in the replay theatre, beside the coach's choice."""

from collections.abc import Iterator
from functools import partial

from game.analysis.coach import Advice
from game.analysis.review import Swing, share
from game.model.display import View
from game.model.game import Turn
from game.play.theatre import Theatre
from game.rules.referee import judge
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.camera_control import VIEW_NAMES
from game.ui.kit import theme
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.marks import plan_marks
from game.ui.screens.theatre import TheatreScreen
from game.ui.shell import Shell
from game.ui.table.panels import Status
from game.view import board_marks
from game.view.marks import Mark


def swing_in_words(swing: Swing, side: int, by_points: bool = False) -> str:
    if by_points:
        return f"{round(swing.lead_before[side]):+} → {round(swing.lead_after[side]):+}".replace("-", "−")
    return f"{share(swing.before, side):.0%} → {share(swing.after, side):.0%}"


def _name_within(ui: Ui, advice: Advice, width: float) -> str:
    """The fullest name that fits on one small line."""
    names = [name.capitalize() for name in advice.names]
    return next((name for name in names if ui.width_of(name, theme.SMALL) <= width), names[-1])


class MistakeScreen(TheatreScreen):
    context = Context.MISTAKE

    def __init__(self, shell: Shell, route: routes.Mistake) -> None:
        game, mistake = route.game, route.mistake
        shot, advice, setup = mistake.swing.shot, mistake.advice, game.setup
        super().__init__(shell, routes.Theatre(game, shot, view=View.TOP, playlist=[shot]))
        self._mistake, self._played = mistake, game.turns[shot]
        before = self._played.before
        better = Turn(
            before, advice.flick, advice.record, judge(setup.rules, setup.board, before, advice.record)
        )
        self._games = {False: game, True: game.until(shot).with_turn(better)}
        self._by_points = route.by_points
        self.coachs = False  # whose shot is playing

    @property
    def _on_the_shot(self) -> bool:
        return self.theatre.shot == self._mistake.swing.shot

    def update(self, dt: float) -> bool:
        """It comes to rest on the position that was faced, which is the one that both paths start from."""
        was_playing, changed = self.theatre.playing, super().update(dt)
        if was_playing and not self.theatre.playing:
            self.theatre.seek(0)
        return changed

    def draw_tiles(self, ui: Ui, cells: list[Rect]) -> None:
        first, last = cells[0], cells[-1]
        area = Rect(first.x, first.y, max(cell.right for cell in cells) - first.x, last.bottom - first.y)
        cell = partial(next, iter(area.grid(6, 6 if first.y == last.y else 2)))
        for action, label, icon, coachs in (
            (Action.FIRST, "As played", "replay", False),
            (Action.SECOND, "Coach’s", "bulb", True),
        ):
            look = Look.FLOATING_ON if coachs == self.coachs else Look.FLOATING
            ui.tile(cell(), action, label, icon, partial(self._show, coachs), look)
        ui.controls.bind(Action.COACH, partial(self._show, True))
        ui.tile(cell(), Action.TRY_IT, "Try it", "loop", self._try_again, Look.PRIMARY)
        ui.tile(cell(), Action.CAMERA, VIEW_NAMES[self.camera.view], "camera", self.camera.cycle)
        ui.tile(cell(), Action.EXPORT, "Export", "export", self.export)
        ui.tile(cell(), Action.BACK, "Leave", "cross", self.close)

    def status(self) -> Status:
        status, (swing, advice) = super().status(), (self._mistake.swing, self._mistake.advice)
        if not self._on_the_shot:
            return status
        if self.coachs:
            odds = f"Wins {advice.win:.0%}, valid {advice.valid:.0%}"
            ui = self.shell.ui
            return Status("Coach’s shot", odds, _name_within(ui, advice, ui.bounds.width - 52))
        chances = f"{'Expected lead' if self._by_points else 'Chances'} "
        chances += swing_in_words(swing, swing.side, self._by_points)
        return status._replace(task=chances, note="As played in red, the coach’s choice in blue")

    def marks(self) -> Iterator[Mark]:
        if self._on_the_shot:
            yield from plan_marks(self._played.record, board_marks.FOUL, whole=not self.coachs)
            yield from plan_marks(self._mistake.advice.record, board_marks.CALL)
        yield from super().marks()

    def _show(self, coachs: bool) -> None:
        shot, speed = self._mistake.swing.shot, self.theatre.speed
        self.coachs, self.theatre = coachs, Theatre(self._games[coachs], shot, [shot])
        self.theatre.speed = speed
        self.shown()

    def _try_again(self) -> None:
        """From before the shot on show, with that shot lined up."""
        setup, turn = self.theatre.game.setup, self.theatre.turn
        self.shell.open(
            routes.FreePractice(setup.rules, setup.board, setup.colours, turn.before, turn.flick, setup.look)
        )
