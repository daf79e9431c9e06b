"""The slingshot at the table: drag the rim to place the disc, and pull the disc back to shoot."""

from collections.abc import Iterator

from game.play.aim import Aim
from game.play.slingshot import Grip, Slingshot
from game.ui.actions import Action
from game.ui.events import FocusLost, Input, Move, Press, Release, Start
from game.ui.table.control import TableControl
from game.view import board_marks
from game.view.marks import Mark


class SlingshotControl(TableControl):
    full_pull = 100.0  # pixels

    def handle(self, event: Input) -> bool:
        if self.drag:
            self._follow(self.drag, event)
            return True
        sling = Slingshot(aim, self.shell.stage.rig, self.full_pull) if (aim := self.flow.aim) else None
        match event:
            case Press(1, at) if sling and sling.press(at):
                self.drag = sling
                return True
            case Move(at):
                self.hover = sling.grip_at(at) if sling and at else None
        return False

    def marks(self, aim: Aim) -> Iterator[Mark]:
        sling, seat = self.drag, aim.position.shooter.seat
        yield from board_marks.aim_marks(aim.flick, seat, self.shell.settings.aim_guide)
        if self.flow.last_speed:
            yield from board_marks.last_strength_marks(aim.flick, seat, self.flow.last_speed)
        if not sling or sling.grip is not Grip.PULL:
            yield from self.grip_marks(aim)
        elif sling.hand:
            yield from board_marks.band_marks(aim.start, sling.hand, sling.armed)

    @property
    def hint(self) -> str:
        if (sling := self.drag) and sling.grip is Grip.PULL:
            if sling.armed:
                return self.shell.ui.keymap.fill("Let go to shoot. Hold {fine} for fine aim. {menu} cancels.")
            return "Pull away from your target. Letting go here cancels."
        return "Drag the rim to move your disc. Pull the disc back to shoot."

    def _follow(self, sling: Slingshot, event: Input) -> None:
        match event:
            case Move(at):
                sling.drag(at, self.shell.ui.fine)
            case Release(1, at):
                self.drag = self.hover = None
                if sling.release(at, self.shell.ui.fine):
                    self.flow.adjusted()
                    self.flow.shoot()
            case Press() | Start(Action.MENU) | FocusLost():
                self.let_go()
