"""The screen at which shots are played. Games and practice say what goes in its panels."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from panda3d.core import Texture

from game.model.display import View
from game.model.game import Colour, Turn
from game.model.pose import Pose
from game.model.position import Seat
from game.play.flow import Flow, Phase
from game.play.practice.solver import warm_up
from game.play.slingshot import Grip, Slingshot
from game.rules.referee import targets
from game.ui import board_marks
from game.ui.actions import Action
from game.ui.camera_control import CameraControl
from game.ui.events import FocusLost, Input, Move, Press, Release, Start
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table_layout import TableLayout, lay_out, panel_width
from game.ui.table_panels import (
    LOUPE,
    Button,
    MainButton,
    Status,
    draw_buttons,
    draw_close_call,
    draw_status,
    draw_steppers,
    status_height,
)
from game.view.cameras import PULL_ROOM
from game.view.marks import Mark

LOUPE_SPAN = 20.0  # millimetres of board in the magnified view


class TableScreen(Screen):
    navigable = False
    allows_spin = False

    def __init__(self, shell: Shell, flow: Flow, colours: Sequence[Colour]) -> None:
        super().__init__(shell)
        self.flow, self.colours = flow, colours
        shell.worker.start(warm_up, flow.board)
        self.camera = CameraControl(self.stage.rig)
        self.seat = Seat.SOUTH  # whose eyes the camera borrows: the last person to aim
        self._place, self._heading = 0.0, 90.0
        self._slingshot: Slingshot | None = None
        self._hover: Grip | None = None
        self._pressed_at: tuple[float, float] | None = None
        self._full_pull = 100.0
        self._drawn: object = None
        self._staged: object = None
        self._heard = 0.0
        self._loupe: tuple[Turn, Texture] | None = None

    @abstractmethod
    def scores_height(self, width: float) -> float: ...

    @abstractmethod
    def draw_scores(self, ui: Ui, rect: Rect) -> None: ...

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    def main_button(self) -> MainButton:
        """What the big button and its keys do."""
        if self.flow.phase is Phase.AIMING:
            return MainButton("Shoot", self.flow.shoot)
        return MainButton("Skip", self.flow.skip, quiet=True)

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        flow = self.flow
        if flow.phase is Phase.RULING and flow.call and self._loupe and self._loupe[0] is flow.turn:
            draw_close_call(ui, layout, flow.call, self._loupe[1])

    def marks(self) -> Iterator[Mark]:
        flow, position = self.flow, self.flow.position
        seat = position.shooter.seat
        if flick := flow.flick:
            must_hit = (position.discs[index].pose for index in sorted(targets(flow.rules, position)))
            yield from board_marks.ring_marks(must_hit, board_marks.TARGET)
            yield from board_marks.aim_marks(flick, seat, self.shell.settings.aim_guide)
        sling = self._slingshot
        if flow.aim and sling and sling.grip is Grip.PULL:
            if sling.hand:
                yield from board_marks.band_marks(flow.aim.start, sling.hand, sling.armed)
        elif flow.aim:
            yield from board_marks.handle_marks(flow.aim.flick, seat, lit=self._hover is Grip.MOVE)
            if self._hover is Grip.PULL:
                yield from board_marks.ring_marks([Pose(*flow.aim.start)], board_marks.PENCIL)
        if flow.phase is Phase.RULING and flow.turn:
            yield from board_marks.foul_marks(flow.turn)
            if flow.call and not flow.turn.verdict.foul:
                yield from board_marks.ring_marks([flow.turn.record.rest[flow.call.disc]], board_marks.CALL)

    @property
    def holds_camera(self) -> bool:
        return self._slingshot is not None

    @property
    def about_to_move(self) -> bool:
        return self.flow.phase is Phase.RELEASED

    @property
    def hint(self) -> str:
        """What the pointer can do just now."""
        if (sling := self._slingshot) and sling.grip is Grip.PULL:
            if sling.armed:
                return self.shell.ui.keymap.fill("Let go to shoot. Hold {fine} for fine aim. {menu} cancels.")
            return "Pull away from your target. Letting go here cancels."
        return "Drag the rim to move your disc. Pull the disc back to shoot."

    def shown(self) -> None:
        self.stage.set_table(self.flow.rules, self.flow.board, self.colours)
        self.camera.resume()
        if self._drawn:  # the key that closed the screen above must not shoot
            self.flow.guard()
        self._staged = self._drawn = None
        self._stage_discs()

    def hidden(self) -> None:
        self._let_go()

    def update(self, dt: float) -> bool:
        flow = self.flow
        flow.update(dt)
        if self._slingshot and self._slingshot.aim is not flow.aim:
            self._let_go()
        self._stage_discs()
        self._follow_with_camera()
        self._take_close_up()
        self.stage.marks.draw("table", tuple(self.marks()))
        drawn, self._drawn = self._drawn, (flow.phase, id(flow.position))
        return drawn != self._drawn

    def draw(self, ui: Ui) -> None:
        width, status, buttons = panel_width(ui.bounds), self.status(), self.buttons()
        heights = self.scores_height(width), status_height(ui, status, width)
        layout = lay_out(ui.bounds, *heights, 3 + self.allows_spin, len(buttons))
        self.shell.frame_board(layout.board)
        self._full_pull = PULL_ROOM * min(layout.board.width, layout.board.height) * ui.scale
        self.camera.bind(ui)
        self.draw_scores(ui, layout.scores)
        ui.section(draw_status, layout.status, status)
        ui.section(draw_buttons, layout, buttons)
        draw_steppers(ui, layout, self.flow, self.allows_spin)
        main = self.main_button()
        look = Look.FLOATING if main.quiet or main.press is None else Look.PRIMARY
        ui.button(
            layout.shoot, Action.SHOOT, main.label, main.press and partial(self._press_main, main), look
        )
        self.draw_aside(ui, layout)

    def _press_main(self, main: MainButton) -> None:
        run = self.shell.run
        if main.press and (main.quiet or not run.hasty):
            main.press()
        elif not run.explained:
            run.explained = True
            self.shell.notify("Quick taps only skip. Wait a second, then press.")

    def handle(self, event: Input) -> bool:
        if self._slingshot:
            self._drag(self._slingshot, event)
            return True
        flow = self.flow
        sling = Slingshot(flow.aim, self.stage.rig, self._full_pull) if flow.aim else None
        match event:
            case Press(1, at) if sling and sling.press(at):
                self._slingshot = sling
                return True
            case Press(1, at) if self.camera.view is View.ORBIT:
                self._pressed_at = at  # it may yet turn out to be a drag of the camera
            case Press(1, _):
                self._skip_by_click()
            case Release(1, at) if at and at == self._pressed_at:
                self._pressed_at = None
                self._skip_by_click()
            case Move(at):
                self._hover = sling.grip_at(at) if sling and at else None
        self.camera.handle(event)
        return False

    def _skip_by_click(self) -> None:
        if not (self.shell.run.hasty and self.flow.phase is Phase.ROUND_OVER):
            self.flow.skip()

    def _drag(self, sling: Slingshot, event: Input) -> None:
        match event:
            case Move(at):
                sling.drag(at, self.shell.ui.fine)
            case Release(1, at):
                self._slingshot = self._hover = None
                if sling.release(at, self.shell.ui.fine):
                    self.flow.adjusted()
                    self.flow.shoot()
            case Press() | Start(Action.MENU) | FocusLost():
                self._let_go()

    def _let_go(self) -> None:
        if self._slingshot:
            self._slingshot.cancel()
        self._slingshot = self._hover = None

    def _stage_discs(self) -> None:
        flow = self.flow
        if flow.turn and flow.phase in (Phase.SHOT, Phase.RULING):
            record = flow.turn.record
            time = flow.clock if flow.phase is Phase.SHOT else record.duration
            if self._staged != (id(record), time):
                self.stage.show_shot(flow.turn.before, record, time)
                self._staged = id(record), time
            if flow.phase is Phase.SHOT:
                self.stage.sound.follow(record, self._heard, time)
            elif self._heard < time:
                self.stage.sound.hush()
            self._heard = time
            return
        start = flow.flick.start(flow.position.shooter.seat) if flow.flick else None
        if self._staged != (flow.position, start):
            self.stage.show(flow.position, Pose(*start) if start else None, carry=self._staged is not None)
        self._staged, self._heard = (flow.position, start), 0.0

    def _take_close_up(self) -> None:
        turn, call = self.flow.turn, self.flow.call
        if (
            self.flow.phase is not Phase.RULING
            or not turn
            or not call
            or (self._loupe and self._loupe[0] is turn)
        ):
            return
        disc, pixels = turn.record.rest[call.disc], round(LOUPE * self.shell.ui.scale)
        marks = board_marks.close_call_marks(disc, self.flow.rules.reach, math.hypot(*call.place))
        self.stage.marks.clear()
        self._loupe = turn, self.stage.close_up(*call.place, LOUPE_SPAN, pixels, marks)

    def _follow_with_camera(self) -> None:
        if self._slingshot:
            return
        if aim := self.flow.aim:
            self.seat = aim.position.shooter.seat
            self._place, self._heading = aim.flick.place, aim.flick.heading(self.seat)
        self.stage.rig.look(self.camera.view, self.seat, self._place, self._heading)
