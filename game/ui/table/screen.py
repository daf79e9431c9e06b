"""The screen at which shots are played. Games and practice say what goes in its panels."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from game.model.display import View
from game.model.flick import Flick
from game.model.game import Colour, Control
from game.model.look import USUAL_LOOK
from game.model.position import Seat
from game.play.flow import Flow, Phase
from game.play.practice.solver import warm_up
from game.rules.referee import targets
from game.ui.actions import Action
from game.ui.camera_control import CameraControl
from game.ui.events import Input, Press, Release
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Look, Ui
from game.ui.layer import Attention
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.control import TableControl
from game.ui.table.discs import TableDiscs
from game.ui.table.flick import FlickControl
from game.ui.table.gauges import Window, draw_scale, draw_strokes
from game.ui.table.layout import RIGHT_WIDTH, TableLayout, lay_out, panel_width
from game.ui.table.panels import (
    LOUPE,
    Button,
    MainButton,
    Status,
    draw_buttons,
    draw_close_call,
    draw_status,
    draw_steppers,
    status_height,
    steppers_for,
)
from game.ui.table.slingshot import SlingshotControl
from game.ui.table.sticks import TableSticks
from game.view import board_marks
from game.view.cameras import PULL_ROOM
from game.view.marks import Mark

OVERDUE = 1.0  # seconds, after which a shot that was sent is no longer due at any moment


class TableScreen(Screen):
    navigable = False
    allows_spin = False
    plays = True  # whether anybody shoots from this screen, and so needs the means to
    board_look = USUAL_LOOK

    def __init__(self, shell: Shell, flow: Flow, colours: Sequence[Colour]) -> None:
        super().__init__(shell)
        self.flow, self.colours = flow, colours
        shell.worker.start(warm_up, flow.board)
        self.camera = CameraControl(self.stage.rig, shell.table_view)
        self.seat = Seat.SOUTH  # whose eyes the camera borrows: the last person to aim
        self._place, self._heading = 0.0, 90.0
        self.slingshot = SlingshotControl(shell, flow, self.camera)
        self.flick_control = FlickControl(shell, flow, self.camera)
        self._sticks = TableSticks(self.flick_control)
        self._discs = TableDiscs(self.stage, flow)
        self._pressed_at: tuple[float, float] | None = None
        self._drawn: object = None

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
        if self.flow.phase is not Phase.AIMING:
            return MainButton("Skip", self.flow.skip, quiet=True)
        if self.flicking:
            return MainButton("How to flick", self._explain_flick, quiet=True)
        return MainButton("Shoot", self.flow.shoot)

    def stroke_window(self) -> Window | None:
        """The strokes that would have worked in place of the last, where that may be told."""
        return None

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        if self.flow.call and (picture := self._discs.close_up) is not None:
            draw_close_call(ui, layout, self.flow.call, picture)

    def marks(self) -> Iterator[Mark]:
        flow, position = self.flow, self.flow.position
        if flick := flow.flick:
            must_hit = (position.discs[index].pose for index in sorted(targets(flow.rules, position)))
            yield from board_marks.ring_marks(must_hit, board_marks.TARGET)
            if flow.aim:
                yield from self.control.marks(flow.aim)
            elif not (self.flicking and flow.phase is Phase.RELEASED):  # a stroke has no long guide to keep
                yield from board_marks.aim_marks(flick, position.shooter.seat, self.shell.settings.aim_guide)
            if flow.finger is not None:
                yield from board_marks.finger_marks(flick, position.shooter.seat, flow.finger)
        if flow.phase is Phase.RULING and flow.turn:
            yield from board_marks.foul_marks(flow.turn)
            if flow.call and not flow.turn.verdict.foul:
                yield from board_marks.ring_marks([flow.turn.record.rest[flow.call.disc]], board_marks.CALL)

    @property
    def control(self) -> TableControl:
        return self.flick_control if self.flicking else self.slingshot

    @property
    def hint(self) -> str:
        """What the device in hand can do just now."""
        return self._sticks.hint if self.shell.ui.keymap.by_pad else self.control.hint

    @property
    def flicking(self) -> bool:
        return self.flow.control is Control.FLICK

    @property
    def attention(self) -> Attention:
        if self.flick_control.hold:
            return Attention.CLOSE
        return Attention.READY if self.flicking and self.flow.aim else Attention.NONE

    @property
    def holds_camera(self) -> bool:
        return self.control.drag is not None

    @property
    def about_to_move(self) -> bool:
        return self.flow.phase is Phase.RELEASED and self.flow.clock < OVERDUE

    def stand_behind(self, seat: Seat, flick: Flick) -> None:
        self.seat, self._place, self._heading = seat, flick.place, flick.heading(seat)

    def shown(self) -> None:
        self.stage.set_table(self.flow.rules, self.flow.board, self.colours, self.board_look)
        self.camera.resume()
        if self._drawn:  # the key that closed the screen above must not shoot
            self.flow.guard()
        self._drawn = None
        self._discs.restage()

    def hidden(self) -> None:
        if self.camera.view in (View.EYE, View.TOP):
            self.shell.table_view = self.camera.view
        self._sticks.let_go()
        self.control.let_go()
        self.flick_control.store_strokes()

    def update(self, dt: float) -> bool:
        flow = self.flow
        flow.update(dt)
        self.slingshot.update()
        self.flick_control.update()
        self._discs.follow()
        self._follow_with_camera()
        self._discs.take_close_up(round(LOUPE * self.shell.ui.scale))
        self.stage.marks.draw("table", tuple(self.marks()))
        drawn, self._drawn = self._drawn, (flow.phase, id(flow.position), self.stroke_window())
        return drawn != self._drawn

    def draw(self, ui: Ui) -> None:
        width, status, buttons = panel_width(ui.bounds), self.status(), self.buttons()
        heights = self.scores_height(width), status_height(ui, status, width)
        control = self.flow.control if self.plays else None
        steppers = steppers_for(control, self.allows_spin) if control else ()
        layout = lay_out(ui.bounds, *heights, len(steppers), len(buttons), control).handed(ui)
        self.shell.frame_board(layout.board)
        self.slingshot.full_pull = PULL_ROOM * min(layout.board.width, layout.board.height) * ui.scale
        self.camera.bind(ui)
        self.draw_scores(ui, layout.scores)
        ui.section(draw_status, layout.status, status)
        ui.section(draw_buttons, layout, buttons)
        under_a_card = not layout.wide and self.flow.position.round_over and not self.flow.aim
        if control and not under_a_card:
            draw_steppers(ui, layout, self.flow, steppers)
            self._draw_gauges(ui, layout)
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
        if self._sticks.handle(event) or self.control.handle(event):
            return True
        match event:
            case Press(1, at) if self.camera.view is View.ORBIT:
                self._pressed_at = at  # it may yet turn out to be a drag of the camera
            case Press(1, _):
                self._skip_by_click()
            case Release(1, at) if at and at == self._pressed_at:
                self._pressed_at = None
                self._skip_by_click()
        self.camera.handle(event)
        return False

    def _skip_by_click(self) -> None:
        if not (self.shell.run.hasty and self.flow.phase is Phase.ROUND_OVER):
            self.flow.skip()

    def _draw_gauges(self, ui: Ui, layout: TableLayout) -> None:
        flow, aim = self.flow, self.flow.aim
        if self.flicking:
            draw_scale(ui, layout.scale, flow.last_speed, flow.last_speed, aim.go_for if aim else None)
            if flow.strikes or layout.strokes.width > RIGHT_WIDTH:
                ui.section(draw_strokes, layout.strokes, flow.strikes, self.stroke_window())
        else:
            draw_scale(ui, layout.scale, aim.flick.speed if aim else None, flow.last_speed, None)

    def _explain_flick(self) -> None:
        if self.flow.means_it() and not self.shell.run.hasty:
            how = "Hold the button on your disc, or hold {stroke}, and push the pointer up the screen."
            keymap = self.shell.ui.keymap
            self.shell.notify(self.hint if keymap.by_pad else keymap.fill(how))

    def _follow_with_camera(self) -> None:
        if self.holds_camera:
            return
        if aim := self.flow.aim:
            self.stand_behind(aim.position.shooter.seat, aim.flick)
        self.stage.rig.look(self.camera.view, self.seat, self._place, self._heading, sighted=self.flicking)
