"""The keyboard, the pointer and gamepads, as an ordered list of what happened since the last frame."""

import math
import sys
import time
from collections.abc import Iterator

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, ModifierButtons

from game.ui.devices.gamepad import Gamepads
from game.ui.devices.keyboard import Keyboard, is_keypad_arrow, labels_of
from game.ui.devices.mouse import Mouse
from game.ui.devices.pointer_trail import Kind, Signal, Trail, places
from game.ui.events import FocusLost, Input, Layout, Pixel

TRAIL_SECONDS = 60.0
LAYOUT_EVERY = 1.0  # no event says that it has changed


class Devices(DirectObject):
    def __init__(self, base: ShowBase, window: GraphicsWindow) -> None:
        self.stirred = False  # whether the last read found anything
        self._window = window
        self._watcher = base.mouseWatcherNode
        self._keyboard, self._mouse = Keyboard(), Mouse()
        self._gamepads = Gamepads(base.devices)
        self._signals: list[Signal] = []
        self._logged: Pixel | None = None  # the end of the last trail
        self._last_step = 0.0
        self._in_front: bool | None = None  # with no window manager, it is never told
        self._layout_due = 0.0
        window.enable_pointer_events(0)
        self._watcher.set_trail_log_duration(TRAIL_SECONDS)
        self._watcher.set_modifier_buttons(ModifierButtons())
        thrower = base.dataRoot.find("**/buttons0").node()
        assert isinstance(thrower, ButtonThrower)
        thrower.set_modifier_buttons(ModifierButtons())
        for kind, name_its_event in (
            (Kind.DOWN, thrower.set_button_down_event),
            (Kind.UP, thrower.set_button_up_event),
            (Kind.REPEAT, thrower.set_button_repeat_event),
            (Kind.PLACE_DOWN, thrower.set_raw_button_down_event),
            (Kind.PLACE_UP, thrower.set_raw_button_up_event),
            (Kind.TYPED, thrower.set_keystroke_event),
        ):
            name_its_event(kind.name)
            self.accept(kind.name, lambda name, kind=kind: self._signals.append(Signal(kind, name)))

    @property
    def in_doubt(self) -> bool:
        return self._keyboard.in_doubt

    def read(self) -> Iterator[Input]:
        self.stirred = False
        for event in self._events(time.perf_counter()):
            self.stirred = True
            yield event

    def close(self) -> None:
        self._gamepads.close()

    def _events(self, now: float) -> Iterator[Input]:
        signals, self._signals = self._signals, []
        trail, keyboard, mouse = self._take_trail(), self._keyboard, self._mouse
        yield from self._layout(now)
        if self._window.get_properties().get_foreground():
            self._in_front = True
        elif self._in_front:
            self._in_front = False
            # Losing the focus also releases every button, which must not count as letting go of a pull.
            signals = []
            keyboard.let_go()
            mouse.let_go()
            yield FocusLost(time=now)
        for index, at in enumerate(places(sys.platform, trail, signals, self._last_step)):
            if (signal := signals[index]).from_mouse:
                yield from mouse.take(signal, now, self._inside(at))
            elif not is_keypad_arrow(signals, index):  # only X11 tells where the pointer was at a key
                yield from keyboard.take(signal, now, self._inside(at) if sys.platform == "linux" else None)
        yield from mouse.finish(now, self._inside(trail[-1]))
        yield from keyboard.finish(now)
        yield from self._gamepads.read(now, heeded=self._in_front is not False)
        before, after = trail[-2:] if len(trail) > 1 else (None, None)
        self._last_step = math.dist(before, after) if before and after else 0.0

    def _take_trail(self) -> Trail:
        """Not `get_pointer`: it runs ahead of the buttons, and writes into the trail as well."""
        log = self._watcher.get_trail_log()
        trail = [self._logged]
        trail += [
            (log.get_xpos(index), log.get_ypos(index)) if log.get_in_window(index) else None
            for index in range(log.get_num_events())
        ]
        self._watcher.clear_trail_log()
        self._logged = trail[-1]
        return trail

    def _layout(self, now: float) -> Iterator[Layout]:
        if now >= self._layout_due:
            self._layout_due = now + LAYOUT_EVERY
            if (labels := labels_of(self._window.get_keyboard_map())) != self._keyboard.labels:
                self._keyboard.labels = labels
                yield Layout(labels, time=now)

    def _inside(self, point: Pixel | None) -> Pixel | None:
        width, height = self._window.get_size()
        return point if point and 0 <= point[0] < width and 0 <= point[1] < height else None
