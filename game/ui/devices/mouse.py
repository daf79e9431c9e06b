"""The pointer, its buttons and its wheel."""

from collections.abc import Iterator

from game.ui.buttons import Buttons
from game.ui.devices.pointer_trail import Kind, Signal
from game.ui.events import Hold, Input, Move, Pixel, Press, Release, Wheel

BUTTONS = {"mouse1": 1, "mouse3": 3}
NOTCHES = {"wheel_up": 1, "wheel_down": -1}
# On macOS and Windows each of a touchpad's tiny scrolls comes as a whole notch, a hundred of them a second.
NOTCHES_AT_ONCE, NOTCHES_A_SECOND = 4, 6.0


class Mouse:
    def __init__(self) -> None:
        self.at: Pixel | None = None
        self._buttons = Buttons()
        self._wheel_spent_until = 0.0

    def let_go(self) -> None:
        self._buttons = Buttons()

    def move(self, now: float, at: Pixel | None) -> Iterator[Move]:
        if at != self.at:
            self.at = at
            yield Move(at, time=now)

    def take(self, signal: Signal, now: float, at: Pixel | None) -> Iterator[Input]:
        name, down = signal.name, signal.kind is Kind.DOWN
        if name in NOTCHES and down:
            spent = max(now, self._wheel_spent_until)
            if (spent - now) * NOTCHES_A_SECOND < NOTCHES_AT_ONCE - 0.5:
                self._wheel_spent_until = spent + 1 / NOTCHES_A_SECOND
                yield Wheel(NOTCHES[name], time=now)
        elif name in BUTTONS:
            yield from self.move(now, at)
            if not down:
                self._buttons.release(name)
                yield Release(BUTTONS[name], at, time=now)
            elif at:
                self._buttons.press(name, now, repeats=BUTTONS[name] == 1)
                yield Press(BUTTONS[name], at, time=now)

    def finish(self, now: float, at: Pixel | None) -> Iterator[Input]:
        """Ends a frame."""
        yield from self.move(now, at)
        yield from (Hold(time=now) for _ in self._buttons.repeat(now))
