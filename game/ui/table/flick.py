"""The flick at the table: line the shot up, take hold, and push."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.model.display import View
from game.play.aim import Aim
from game.play.flow import Flow, Phase
from game.play.line_up import LineUp
from game.play.slingshot import Grip
from game.play.stroke.hold import RESTING_GAP, Hold
from game.play.stroke.own_hand import REMEMBERED, stroke_of, twenty_speed
from game.play.stroke.recogniser import Reading, Sample
from game.play.stroke.scale import Strike, struck
from game.storage.settings import Stroke
from game.ui.actions import Action
from game.ui.camera_control import CameraControl
from game.ui.events import FocusLost, Glide, Input, Move, Press, Release, Start, Stop
from game.ui.shell import Shell
from game.ui.table.control import TableControl
from game.view import board_marks
from game.view.marks import Mark


class FlickControl(TableControl):
    """Any device can make a stroke, through `take_hold`, `follow` and `let_go`."""

    def __init__(self, shell: Shell, flow: Flow, camera: CameraControl) -> None:
        super().__init__(shell, flow, camera)
        self.hold: Hold | None = None
        self._held: Aim | None = None
        self._by_key = False  # so that only what took hold can let go
        self._fell_short = False  # the last hold ended with no contact
        self._unstored: list[Stroke] = []

    @property
    def gripped(self) -> bool:
        return super().gripped or self.hold is not None

    @property
    def wants_word(self) -> bool:
        return self.gripped or self._fell_short

    @property
    def hint(self) -> str:
        fill = self.shell.ui.keymap.fill
        if self.hold and self.hold.through:
            return "That did not strike it. Draw back, and push again."
        if self.hold:
            return "Push straight up the screen, and follow through. Let go to cancel."
        if self.drag:
            return fill("Let go when it is lined up. Hold {fine} for fine control.")
        if self._fell_short:
            return "No shot. Keep holding until you have pushed right through."
        return fill("Click to aim. Then hold the disc, or {stroke}, and push up the screen.")

    def take_hold(self, by_key: bool = False) -> None:
        if self.flow.aim and not self.gripped:
            self.hold, self._held, self._by_key = Hold(), self.flow.aim, by_key
            self._held.finger = self.hold.gap

    def follow(self, samples: Sequence[Sample], now: float = math.inf) -> None:
        """With no `now`, the stroke is over, whatever has come of it."""
        if self.hold and (aim := self._held) and aim is self.flow.aim:
            reading = self.hold.follow(samples, now)
            aim.finger = self.hold.gap
            if reading:
                self._strike(aim, reading)

    def let_go(self) -> None:
        super().let_go()
        if self._held:
            self._held.finger = None
        self.hold = self._held = None

    def update(self) -> None:
        super().update()
        if self._held and self._held is not self.flow.aim:
            self.let_go()
        if self.flow.phase not in (Phase.RELEASED, Phase.SHOT):  # the disk must not hold a shot up
            self.store_strokes()

    def store_strokes(self) -> None:
        if new := tuple(self._unstored):
            self._unstored.clear()
            self.shell.profile.settings.update(
                lambda settings: replace(settings, strokes=(*settings.strokes, *new)[-REMEMBERED:])
            )

    def handle(self, event: Input) -> bool:
        if self.hold:
            self._stroke(self.hold, event)
            return True
        if self.drag:
            self._line_up(event)
            return True
        line_up = LineUp(self.flow.aim, self.shell.stage.rig) if self.flow.aim else None
        match event:
            case Start(Action.STROKE):
                self.take_hold(by_key=True)
            case Press(1, at) if line_up and (grip := line_up.grip_at(at)):
                if grip is Grip.PULL:
                    self.take_hold()
                elif grip is Grip.MOVE or self.camera.view is not View.ORBIT:
                    line_up.press(at)
                    self.drag = line_up
                    if self.flow.means_it() and not self.shell.run.hasty:  # it may have been a skip
                        line_up.drag(at)
            case Move(at):
                self.hover = line_up.grip_at(at) if line_up and at else None
        return self.gripped

    def marks(self, aim: Aim) -> Iterator[Mark]:
        seat = aim.position.shooter.seat
        yield from board_marks.guide_marks(aim.flick, seat)
        if not self.hold:
            yield from self.grip_marks(aim)
            if aim.flick.spin or self.hover is Grip.PULL:
                yield from board_marks.finger_marks(aim.flick, seat, RESTING_GAP, pressed=False)
        if self.drag and self.drag.grip is Grip.POINT and self.drag.hand:
            yield from board_marks.sight_marks(*self.drag.hand)

    def _stroke(self, hold: Hold, event: Input) -> None:
        match event:
            case Glide(samples):
                self.follow(samples, event.time)
            case Move(at):
                hold.gone = at is None
            case Release(1, _) | Stop(Action.STROKE) if self._by_key is isinstance(event, Stop):
                self.follow(())
                self._fell_short = self.hold is not None
                self.let_go()
            case Press(3, _) | Start(Action.MENU) | FocusLost():
                self.let_go()

    def _line_up(self, event: Input) -> None:
        match event:
            case Move(at) if self.drag:
                self.drag.drag(at, self.shell.ui.fine)
            case Release(1, at) if self.drag:
                if self.drag.grip is Grip.MOVE or self.drag.hand:
                    self.drag.drag(at, self.shell.ui.fine)
                self.drag = self.hover = None
                self._fell_short = False
            case Start(Action.STROKE):  # one hand takes hold as the other finishes aiming
                self.drag = self.hover = None
                self.take_hold(by_key=True)
            case Press() | Start(Action.MENU) | FocusLost():
                self.let_go()

    def _strike(self, aim: Aim, reading: Reading) -> None:
        flow, lined_up = self.flow, aim.flick
        made = struck(lined_up, reading, self.shell.settings_of(flow.shooter_id))
        meant = aim.go_for or twenty_speed(
            flow.rules, flow.board, flow.position, lined_up, flow.asks_for_a_twenty
        )
        by_owner, self._fell_short = flow.by_owner, False
        self.let_go()
        flow.strike(Strike(lined_up, reading, made))
        if by_owner and flow.phase is Phase.RELEASED:
            self._unstored.append(stroke_of(made, lined_up.aim, meant))
