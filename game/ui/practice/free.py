"""Free practice."""

from game.model.game import Colour
from game.play.flow import Phase
from game.play.practice import arranging
from game.play.practice.sandbox import Sandbox
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.events import Input, Press
from game.ui.practice.panels import Brief, free_practice_brief
from game.ui.practice.table import PracticeTable
from game.ui.routes import Item
from game.ui.shell import Shell
from game.ui.table.panels import Button, Status
from game.wording import commentary


class FreePracticeScreen(PracticeTable[Sandbox]):
    context = Context.FREE
    allows_spin = True

    def __init__(self, shell: Shell, route: routes.FreePractice) -> None:
        rules, board, position = route.rules, route.board, route.position
        sandbox = Sandbox(rules, board, position, shell.profile, shell.worker)
        sandbox.open(rules, board, position, route.flick)
        super().__init__(shell, sandbox, tuple(dict.fromkeys((*route.colours[: rules.sides], *Colour))))
        self.board_look = route.look or self.board_look

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        match event:
            case Press(1, at) if self.flow.aim and (point := self.stage.rig.to_board(*at)):
                if arranging.disc_at(self.flow.position, *point) is not None:
                    self._arrange(event)
        return False

    def brief(self) -> Brief:
        return free_practice_brief(self.flow, self.colours)

    def status(self) -> Status:
        sandbox = self.attempts
        if sandbox.phase is Phase.RULING:
            return self.verdict()
        task = commentary.task(sandbox.rules, self.colours, sandbox.position)
        return Status(sandbox.position.shooter.seat.name.capitalize(), task, self.aiming_note())

    def buttons(self) -> list[Button]:
        sandbox, aiming = self.attempts, self.flow.aim is not None
        return [
            Button(Action.ARRANGE, "Discs", "plus", self._arrange if aiming else None),
            Button(Action.SEAT, "Seat", "turn-right", sandbox.next_seat if aiming else None),
            self.retry_button(),
            self.replay_button(),
            *self.coach_buttons(),
            self.view_button(),
            Button(Action.MENU, "Menu", "menu", self._pause),
        ]

    def _arrange(self, grab: Press | None = None) -> None:
        self.shell.open(routes.Arrange(self, self.attempts, grab))

    def _pause(self) -> None:
        link, sandbox = self.shell.link, self.attempts
        extras = (
            Item(
                "table", "Rules and board", link(routes.TableOptions(sandbox, self.colours, self.board_look))
            ),
            Item("save", "Save this position", link(routes.SavePosition(sandbox))),
            Item("open", "Open a position", link(routes.OpenPosition(sandbox))),
        )
        self.shell.open(routes.Pause(sandbox.rules, extras, Item("leave", "Leave practice", self.close)))
