"""Putting, moving and removing discs in free practice."""

from collections.abc import Callable, Iterator
from functools import partial

from game.model.board import DISC_RADIUS, SURFACE_RADIUS
from game.model.pose import Pose
from game.play.practice.editor import Editor
from game.ui import routes
from game.ui.actions import NUMBERED, Action, Context
from game.ui.events import FocusLost, Input, Move, Press, Release
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.marks import WANTED
from game.ui.practice.over_table import OverTable
from game.ui.practice.panels import free_practice_brief
from game.ui.shell import Shell
from game.ui.table.layout import lay_out, panel_width
from game.ui.table.panels import Button, Status, draw_buttons, draw_status, status_height
from game.view import board_marks
from game.view.discs import PAINT
from game.view.marks import Dot, Mark, Ring

STEP, FINE_STEP = 6.0, 1.0
# Each arrow's direction, in degrees from the camera's own bearing.
ARROWS = {Action.DOWN: 0, Action.RIGHT: 90, Action.UP: 180, Action.LEFT: 270}


class ArrangeScreen(OverTable):
    context = Context.ARRANGE

    def __init__(self, shell: Shell, route: routes.Arrange) -> None:
        super().__init__(shell, route.table)
        self.editor = Editor(route.sandbox)
        self._grab, self._for_one_drag = route.grab, route.grab is not None
        self._grip: Point | None = None  # during a drag: from the pointer to the disc's centre
        self._by_keys = False

    @property
    def holds_camera(self) -> bool:
        return self._grip is not None

    def shown(self) -> None:
        super().shown()
        self.editor.take_stock()
        if grab := self._grab:
            self._grab = None
            self.handle(grab)

    def handle(self, event: Input) -> bool:
        editor = self.editor
        match event:
            case Press(1, at) if self._point(at):
                pointer = editor.cursor
                editor.use()
                if editor.holding:
                    self._grip = editor.cursor.x - pointer.x, editor.cursor.y - pointer.y
            case Press(_, at) if self._point(at) and editor.under is not None:
                editor.remove()
            case Release(1, at) if self._grip is not None:
                self._drop(at)
            case FocusLost() if self._grip is not None:
                self._drop(None)
            case _:
                if isinstance(event, Move) and event.at and not self.shell.ui.controls.hover:
                    self._point(event.at)
                super().handle(event)
        return False

    def update(self, dt: float) -> bool:
        self.stage.show(self.editor.shown)
        self.stage.marks.draw("arrange", tuple(self._marks()))
        return super().update(dt)

    def draw(self, ui: Ui) -> None:
        editor, status, buttons = self.editor, self._status(), self._buttons()
        brief = free_practice_brief(self.flow, self.table.colours)
        width = panel_width(ui.bounds)
        layout = lay_out(
            ui.bounds, brief.height(ui, width), status_height(ui, status, width), 4, len(buttons)
        ).handed(ui)
        self.shell.frame_board(layout.board)
        self.table.camera.bind(ui)
        self._draw_objection(ui, layout.board)
        brief.draw(ui, layout.scores)
        draw_status(ui, layout.status, status)
        draw_buttons(ui, layout, buttons)
        self._draw_colours(ui, layout.steppers, layout.wide)
        ui.button(layout.shoot, Action.DONE, "Done", self.close, Look.PRIMARY)
        ui.controls.bind(Action.ARRANGE, self.close)
        ui.controls.bind(Action.BACK, self._back_out)
        ui.controls.bind(Action.PUT, partial(self._keyed, editor.use))
        ui.controls.bind(Action.TAB, partial(self._keyed, lambda: editor.next_disc(-1 if ui.fine else 1)))
        for action, turn in ARROWS.items():
            ui.controls.bind(action, partial(self._keyed, partial(self._nudge, turn)))

    def _buttons(self) -> list[Button]:
        shell, editor, sandbox = self.shell, self.editor, self.editor.sandbox
        removable = editor.holding or editor.under is not None
        return [
            Button(Action.REMOVE, "Remove", "minus", editor.remove if removable else None),
            Button(Action.CLEAR, "Clear", "bin", editor.clear if sandbox.position.discs else None),
            Button(Action.UNDO, "Undo", "undo", editor.undo if editor.can_undo else None),
            Button(
                Action.RULES,
                "Rules",
                "menu",
                shell.link(routes.TableOptions(sandbox, self.table.colours, self.table.board_look)),
            ),
            Button(Action.SAVE, "Save", "export", shell.link(routes.SavePosition(sandbox))),
            Button(Action.OPEN, "Open", "star", shell.link(routes.OpenPosition(sandbox))),
            self.view_button(),
        ]

    def _status(self) -> Status:
        editor = self.editor
        if editor.holding and self._by_keys:
            task, note = "{put} puts it down", "{arrows} moves it, {fine} finely. {back} puts it back."
        elif editor.holding:
            task, note = "Let go to put it down", "Drag it off the board to remove it."
        elif self._by_keys:
            task = "{put} puts a disc here" if editor.under is None else "{put} picks this one up"
            note = "{arrows} moves the ring. {tab} jumps to the next disc."
        else:
            task, note = "Press to put, drag to move", "Drag off the board to remove. {arrows} moves a ring."
        fill = self.shell.ui.keymap.fill
        return Status("Discs", fill(task), fill(note))

    def _draw_colours(self, ui: Ui, rect: Rect, wide: bool) -> None:
        sides = self.flow.rules.sides
        rect = Space(rect).bottom((sides if wide else -(-sides // 2)) * (theme.TOUCH + 6) - 6)
        for side, cell in enumerate(rect.grid(sides, 1 if wide else 2)):
            colour, choose = self.table.colours[side], partial(setattr, self.editor, "owner", side)
            look = Look.FLOATING_ON if side == self.editor.owner else Look.FLOATING
            ink = ui.pressable(cell, NUMBERED[side], colour.capitalize(), choose, look)
            face = Space(cell.inset(14, 0), gap=10)
            ui.disc(face.left(20).centre, 10, PAINT[colour])
            ui.text(face.rest, colour.capitalize(), theme.LABEL, ink)
            ui.text(face.rest, ui.keymap.cap(NUMBERED[side]), theme.CAPS, theme.faded(ink, 0.55), Align.RIGHT)

    def _draw_objection(self, ui: Ui, board: Rect) -> None:
        """Just above the spot that it is about."""
        editor = self.editor
        text = "Remove" if editor.discarding else editor.refused or (editor.holding and editor.objection)
        if text:
            (x, y), width = self.on_screen(editor.cursor), ui.width_of(text, theme.SMALL) + 20
            left = max(board.x, min(board.right - width, x - width / 2))
            rect = Rect(left, max(board.y, y - 62), width, 28)
            ui.box(rect, theme.SHEET)
            ui.box(rect, theme.ALARM, outline=1)
            ui.text(rect, text, theme.SMALL, align=Align.CENTRE)

    def _marks(self) -> Iterator[Mark]:
        editor, cursor = self.editor, self.editor.cursor
        if editor.under is not None:
            yield from board_marks.ring_marks([self.flow.position.discs[editor.under].pose], WANTED, 3.0)
        if cursor.radius > SURFACE_RADIUS:
            return
        if editor.under is None:
            colour = board_marks.FOUL if editor.objection else WANTED
            if not editor.holding:
                yield Dot(cursor.x, cursor.y, DISC_RADIUS, (*PAINT[self.table.colours[editor.owner]], 0.45))
            yield Ring(cursor.x, cursor.y, DISC_RADIUS + 1, colour, 2.4)

    def _point(self, pixel: Point) -> bool:
        """Whether the pointer is over the board, or is holding a disc."""
        point = self.stage.rig.to_board(*pixel, Pose(0, 0).z)
        if point is None or (self._grip is None and Pose(*point).radius > SURFACE_RADIUS):
            return False
        dx, dy = self._grip or (0, 0)
        self.editor.point(point[0] + dx, point[1] + dy)
        self._by_keys = False
        return True

    def _drop(self, pixel: Point | None) -> None:
        if pixel and self._point(pixel):
            self.editor.put_down()
        self.editor.put_back()
        self._grip = None
        if self._for_one_drag and not self.editor.refused:
            self.close()
        self._for_one_drag = False

    def _keyed(self, action: Callable[[], None]) -> None:
        self._by_keys, self._grip = True, None
        action()

    def _nudge(self, turn: float) -> None:
        azimuth = self.stage.rig.viewpoint.azimuth
        self.editor.nudge(azimuth + turn, FINE_STEP if self.shell.ui.fine else STEP)

    def _back_out(self) -> None:
        if self.editor.holding:
            self.editor.put_back()
            self._grip = None
        else:
            self.close()
