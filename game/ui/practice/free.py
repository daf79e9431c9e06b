"""Free practice."""

from collections.abc import Sequence

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Colour
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play import commentary
from game.play.flow import Phase
from game.play.practice import arranging
from game.play.practice.sandbox import Sandbox
from game.ui.devices import Input, Press
from game.ui.practice.arrange import ArrangeScreen
from game.ui.practice.panels import Brief, draw_counts
from game.ui.practice.pause import menu_button
from game.ui.practice.positions import OpenScreen, SaveScreen, TableOptionsScreen
from game.ui.practice.table import PracticeTable
from game.ui.shell import Shell
from game.ui.table_panels import Button, Status


class FreePracticeScreen(PracticeTable[Sandbox]):
    allows_spin = True

    def __init__(
        self,
        shell: Shell,
        rules: RuleSet,
        board: Board,
        colours: Sequence[Colour],
        position: Position,
        flick: Flick | None = None,
    ) -> None:
        """`flick` is lined up to start with."""
        sandbox = Sandbox(rules, board, position, shell.profile, shell.worker)
        sandbox.open(rules, board, position, flick)
        super().__init__(shell, sandbox, tuple(dict.fromkeys((*colours[: rules.sides], *Colour))))

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        match event:
            case Press(1, at) if self.flow.aim and (point := self.stage.rig.to_board(*at)):
                if arranging.disc_at(self.flow.position, *point) is not None:
                    self._arrange(event)
        return False

    def brief(self) -> Brief:
        position = self.flow.position
        return Brief(
            "Free practice",
            self.flow.rules.name.capitalize(),
            footer=lambda ui, rect: draw_counts(ui, rect, position, self.colours),
        )

    def status(self) -> Status:
        sandbox = self.attempts
        if sandbox.phase is Phase.RULING:
            return self.verdict()
        task = commentary.task(sandbox.rules, self.colours, sandbox.position)
        return Status(sandbox.position.shooter.seat.name.capitalize(), task, self.aiming_note())

    def buttons(self) -> list[Button]:
        shell, sandbox, aiming = self.shell, self.attempts, self.flow.aim is not None
        extras = {
            "Rules and board": lambda: shell.open(TableOptionsScreen(shell, sandbox, self.colours)),
            "Save this position": lambda: shell.open(SaveScreen(shell, sandbox)),
            "Open a position": lambda: shell.open(OpenScreen(shell, sandbox)),
        }
        return [
            Button("Discs", "plus", "p", self._arrange if aiming else None),
            Button("Seat", "turn-right", "s", sandbox.next_seat if aiming else None),
            self.retry_button(),
            self.replay_button(),
            *self.coach_buttons(),
            self.view_button(),
            menu_button(self, "Leave practice", extras),
        ]

    def _arrange(self, grab: Press | None = None) -> None:
        """Opened by a press on a disc, it lasts only as long as that drag."""
        screen = ArrangeScreen(self.shell, self, self.attempts, self.brief, for_one_drag=grab is not None)
        self.shell.open(screen)
        if grab:
            screen.handle(grab)
