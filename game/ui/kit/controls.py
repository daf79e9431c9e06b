"""What can be pressed, and which of it has the pointer or the keyboard."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.actions import Action
from game.ui.kit.editing import Line
from game.ui.kit.field import Field
from game.ui.kit.geometry import Point, Rect

Callback = Callable[[], object]
# A control's id, never its label. One that is named by an action answers to that action's keys.
Name = Action | str | tuple[object, ...]

ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


@dataclass(frozen=True)
class Writing:
    """What makes a control a text field."""

    text: str
    limit: int
    change: Callable[[str], object]
    place_at: Callable[[float], int]  # between which letters a distance across the window is


@dataclass(frozen=True)
class Control:
    name: Name  # the same from frame to frame, and unique on its screen
    rect: Rect
    activate: Callback | None = None
    adjust: Callable[[int], object] | None = None  # Left and Right, while it has the focus
    slide: Callable[[float], object] | None = None  # a drag along it, from 0 to 1
    writing: Writing | None = None
    repeats: bool = False  # acts as it is pressed, and again while held
    passable: bool = False  # Left and Right adjust it only when they have nowhere else to go
    focusable: bool = True
    label: str = ""  # what the player knows it by


class Controls:
    """Refilled each time a screen draws itself, so nothing outlives the screen that made it."""

    def __init__(self) -> None:
        self.all: dict[Name, Control] = {}
        self.shortcuts: dict[Action, Callback] = {}
        self.focus: Name | None = None
        self.hover: Name | None = None
        self.held: Name | None = None
        self.navigable = True  # at the table the arrow keys aim, so nothing has the focus
        self._field: tuple[Name, Field] | None = None

    def begin(self, navigable: bool) -> None:
        self.all, self.shortcuts, self.navigable = {}, {}, navigable

    def finish(self) -> None:
        if self.navigable and self.focus not in self.all:
            self.focus = next((control.name for control in self._focusable()), None)
        if not self.writing:
            self._field = None

    def add(self, control: Control, preferred: bool = False) -> None:
        self.all[control.name] = control
        if isinstance(control.name, Action) and control.activate:
            self.bind(control.name, control.activate)
        if preferred and self.focus is None:
            self.focus = control.name

    def bind(self, action: Action, callback: Callback) -> None:
        self.shortcuts[action] = callback

    def focused(self, name: Name) -> bool:
        return self.navigable and self.focus == name

    def point(self, point: Point | None) -> None:
        under = self._under(point)
        self.hover = under.name if under else None
        if held := self.all.get(self.held or ""):
            if held.slide and point:
                held.slide(max(0.0, min(1.0, (point[0] - held.rect.x) / held.rect.width)))
            elif held.writing and point:
                self.field(held.writing).drag(held.writing.place_at(point[0]))
        elif under and under.focusable and not (self.writing or under.writing):
            self.focus = under.name

    def press(self, point: Point, time: float, shift: bool) -> bool:
        if not (control := self._under(point)):
            return False
        self.held = control.name
        if control.focusable:
            self.focus = control.name
        if writing := control.writing:
            self.field(writing).click(writing.place_at(point[0]), time, shift)
        self.point(point)
        self.repeat_held()
        return True

    def repeat_held(self) -> None:
        control = self.all.get(self.held or "")
        if control and control.repeats and control.activate and self.hover == self.held:
            control.activate()

    def release(self, point: Point | None) -> None:
        self.point(point)
        control, self.held = self.all.get(self.held or ""), None
        if control and control.activate and not control.repeats and self.hover == control.name:
            control.activate()

    def act(self, action: Action, backwards: bool = False) -> None:
        if shortcut := self.shortcuts.get(action):
            shortcut()
        else:
            self.navigate(action, backwards)

    def navigate(self, action: Action, backwards: bool = False) -> None:
        if not self.navigable or not (focus := self.all.get(self.focus or "")):
            return
        if action is Action.CONFIRM and focus.activate:
            focus.activate()
        elif action in ARROWS:
            self._arrow(focus, *ARROWS[action])
        elif action is Action.TAB or (action is Action.CONFIRM and focus.writing):
            order = self._focusable()
            self.focus = order[(order.index(focus) + (-1 if backwards else 1)) % len(order)].name

    @property
    def writing(self) -> Writing | None:
        """The text field that has the focus, if one has."""
        return self.all[self.focus].writing if self.navigable and self.focus in self.all else None

    def field(self, writing: Writing) -> Field:
        """The caret of the field that has the focus."""
        if not self._field or self._field[0] != self.focus or self._field[1].line.text != writing.text:
            self._field = self.focus or "", Field(writing.text, writing.limit)
        return self._field[1]

    def edit(self, change: Callable[[Line], Line]) -> None:
        if writing := self.writing:
            field = self.field(writing)
            field.line = change(field.line)
            if field.line.text != writing.text:
                writing.change(field.line.text)

    def _focusable(self) -> list[Control]:
        return [control for control in self.all.values() if control.focusable]

    def _under(self, point: Point | None) -> Control | None:
        topmost_first = reversed(self.all.values())
        return next((control for control in topmost_first if point and control.rect.contains(point)), None)

    def _arrow(self, focus: Control, dx: int, dy: int) -> None:
        beside = self._nearest(focus, dx or dy, 0)
        if dx and focus.adjust and not (focus.passable and beside):
            focus.adjust(dx)
        elif dy and focus.adjust and beside and beside.adjust:  # Left and Right could never get there
            self.focus = beside.name
        elif there := self._nearest(focus, dx, dy):
            self.focus = there.name

    def _nearest(self, focus: Control, dx: int, dy: int) -> Control | None:
        """Up and down wrap round."""

        def distance(control: Control) -> tuple[float, float]:
            (x, y), (from_x, from_y) = control.rect.centre, focus.rect.centre
            ahead, aside = (x - from_x) * dx + (y - from_y) * dy, abs((x - from_x) * dy + (y - from_y) * dx)
            if dx and (ahead < 1 or aside > focus.rect.height / 2):
                return math.inf, 0
            return round(ahead if ahead > 8 else ahead + 1e6, -1), aside

        nearest = min(self._focusable(), key=distance)
        return nearest if distance(nearest)[0] < math.inf else None
