"""Gamepads. All that are plugged in act as one, so friends can each hold their own."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import Any

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from game.ui.buttons import Buttons
from game.ui.events import FocusLost, Input, Key, KeyUp, Lean, Plugged, Thrust, Tilt
from game.ui.keymap import LEANS, PAD_CAPS

Axis: Any = InputDevice.Axis  # the stubs take its members for integers
GAMEPAD: Any = InputDevice.DeviceClass.gamepad
TRIGGERS = {"ltrigger": Axis.left_trigger, "rtrigger": Axis.right_trigger}  # every system has them as axes
DEAD_ZONE = 0.2
PRESSED, LET_GO = 0.6, 0.4  # apart, so that a stick or a trigger does not chatter
QUICK_LOOK, IDLE_LOOK = 0.003, 0.02  # seconds between looks at the right stick
FOLLOWED = 1.0  # seconds after it last left its middle
LONGEST_TILT = 0.1  # after a stall, the disc does not leap


class Gamepads:
    def __init__(self, manager: InputDeviceManager) -> None:
        self._manager = manager
        self._pads = self._connected()  # no news, unlike those that come later
        self._buttons = Buttons()
        self._leans: deque[Lean] = deque(maxlen=1000)
        self._tilted = False
        self._thrust_until = 0.0
        self._read_at = time.perf_counter()
        self._watch: threading.Thread | None = None

    def read(self, now: float, heeded: bool = True) -> Iterator[Input]:
        """A pad reports even to a window in the background, so there it is not `heeded`."""
        seconds, self._read_at = min(LONGEST_TILT, now - self._read_at), now
        yield from self._roll_call(now)
        if not self._pads:
            return
        self._look()
        leans = [self._leans.popleft() for _ in range(len(self._leans))]
        presses = [press for pad in self._pads for press in _presses(pad)]
        if not heeded:
            self._let_go()
            return
        for name, down in presses:
            if name in PAD_CAPS and name not in TRIGGERS:
                yield from self._set(name, down, now)
        x, y = self._stick(Axis.left_x, Axis.left_y)
        amounts = {
            name: max(pad.find_axis(axis).value for pad in self._pads) for name, axis in TRIGGERS.items()
        }
        along = (x, 0.0) if abs(x) > abs(y) else (0.0, y)
        amounts |= {name: along[0] * dx + along[1] * dy for name, (dx, dy) in LEANS.items()}
        for name, amount in amounts.items():
            yield from self._set(name, amount > (LET_GO if name in self._buttons.down else PRESSED), now)
        yield from (Key(name, repeated=True, time=now) for name in self._buttons.repeat(now))
        yield from self._sticks(now, Tilt(x, y, seconds, time=now), leans)

    def _look(self) -> None:
        """Notes where the right stick is. A push is over within a frame or two, so a thread does this too."""
        for pad in self._pads:
            pad.poll()
        self._leans.append(lean := Lean(time.perf_counter(), *self._stick(Axis.right_x, Axis.right_y)))
        if math.hypot(lean.x, lean.y) > DEAD_ZONE:
            self._thrust_until = lean.time + FOLLOWED

    def close(self) -> None:
        self._pads = []
        if self._watch:
            self._watch.join()
            self._watch = None

    def _connected(self) -> list[InputDevice]:
        return [pad for pad in self._manager.get_devices(GAMEPAD) if pad.connected]

    def _roll_call(self, now: float) -> Iterator[Input]:
        pads = self._connected()
        if any(pad not in pads for pad in self._pads):
            if self._buttons.down or self._tilted or now < self._thrust_until:
                yield FocusLost(time=now)  # or letting go would count
            self._let_go()
            yield Plugged(False, time=now)
        if any(pad not in self._pads for pad in pads):
            yield Plugged(True, time=now)
        self._pads = pads
        if not pads:
            self.close()
        elif not self._watch:
            self._watch = threading.Thread(target=self._keep_looking, name="gamepad", daemon=True)
            self._watch.start()

    def _keep_looking(self) -> None:
        while self._pads:
            self._look()
            time.sleep(QUICK_LOOK if time.perf_counter() < self._thrust_until else IDLE_LOOK)

    def _sticks(self, now: float, tilt: Tilt, leans: list[Lean]) -> Iterator[Input]:
        was_tilted, self._tilted = self._tilted, math.hypot(tilt.x, tilt.y) > DEAD_ZONE
        if self._tilted or was_tilted:
            yield tilt if self._tilted else Tilt(0, 0, 0, time=now)
        if now < self._thrust_until:
            yield Thrust(tuple(sorted(leans)), time=now)

    def _set(self, name: str, down: bool, now: float) -> Iterator[Input]:
        if down and self._buttons.press(name, now, repeats=name not in TRIGGERS):
            yield Key(name, time=now)
        elif not down and self._buttons.release(name):
            yield KeyUp(name, time=now)

    def _stick(self, across: Axis, up: Axis) -> tuple[float, float]:
        """Whichever pad's is pushed the furthest."""
        sticks = ((pad.find_axis(across).value, pad.find_axis(up).value) for pad in self._pads)
        return max(sticks, key=lambda stick: math.hypot(*stick), default=(0.0, 0.0))

    def _let_go(self) -> None:
        self._buttons = Buttons()
        self._tilted, self._thrust_until = False, 0.0


def _presses(pad: InputDevice) -> list[tuple[str, bool]]:
    """Each button that went down or up. Panda3D's events are only views of their list, and die with it."""
    taken = pad.get_button_events()
    return [(event.button.name, event.type != ButtonEvent.T_up) for event in taken.events]
