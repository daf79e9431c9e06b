"""Where the pointer was at each of a frame's button events.

Panda3D lists a frame's buttons and its pointer positions apart, and stamps both with the frame's time. So on
a slow frame a press would be read at the end of its drag. What ties the lists together depends on the system.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.ui.events import Pixel

MOUSE = ("mouse", "wheel")


class Kind(Enum):
    """Panda3D's kinds of button event. A key is reported by its place, and by its meaning if it has one."""

    DOWN = auto()
    UP = auto()
    REPEAT = auto()
    PLACE_DOWN = auto()
    PLACE_UP = auto()
    TYPED = auto()


class Signal(NamedTuple):
    kind: Kind
    name: str

    @property
    def from_mouse(self) -> bool:
        return self.kind in (Kind.DOWN, Kind.UP) and self.name.startswith(MOUSE)

    @property
    def is_press(self) -> bool:
        return self.kind is Kind.DOWN and self.name.startswith("mouse")


# The place before the frame, and then each that it logged. None is outside the window.
Trail = Sequence[Pixel | None]


def places(
    platform: str, trail: Trail, signals: Sequence[Signal], last_step: float = 0.0
) -> list[Pixel | None]:
    """`last_step` is how far the pointer's last move took it in the frame before."""
    if platform == "win32":
        marks = _on_windows(trail, signals)
    elif platform == "darwin":
        marks = _on_macos(trail, signals, last_step)
    else:
        marks = _on_x11(trail, signals)
    return [trail[mark] for mark in marks]


def _on_x11(trail: Trail, signals: Sequence[Signal]) -> list[int]:
    """Every button and key logs the pointer again without moving it, so the repeats can be counted off."""
    logs = [_x11_logs(signal, before) for before, signal in zip([None, *signals], signals, strict=False)]
    repeats = [index for index in range(1, len(trail)) if trail[index] and trail[index] == trail[index - 1]]
    entries = [index for index in repeats if index > 1 and not trail[index - 2]]  # coming in may log twice
    for index in entries[: max(0, len(repeats) - sum(logs))]:
        repeats.remove(index)
    first_inside = next((index for index, place in enumerate(trail) if place), 0)
    marks, used = [], len(repeats) - sum(logs)
    for count in logs:
        used += count
        marks.append(repeats[used - 1] if used > 0 else first_inside)
    return marks


def _x11_logs(signal: Signal, before: Signal | None) -> int:
    """A key logs twice on its way down, and twice more for each of the system's repeats."""
    if signal.from_mouse or signal.kind is Kind.PLACE_UP:
        return 1
    follows = before.kind if before else None
    begins_repeat = (signal.kind is Kind.TYPED and follows is not Kind.PLACE_DOWN) or (
        signal.kind is Kind.REPEAT and follows is not Kind.TYPED
    )
    return 2 * (signal.kind is Kind.PLACE_DOWN or begins_repeat)


def _on_windows(trail: Trail, signals: Sequence[Signal]) -> list[int]:
    """A press logs its place again. A release logs nothing, and a key logs where the pointer has got to."""
    repeats = [index for index in range(1, len(trail)) if trail[index] and trail[index] in trail[:index]]
    earlier = iter([index for index in repeats if trail[index] != trail[-1]])
    presses = [next(earlier, len(trail) - 1) for signal in signals if signal.is_press]
    return _round_presses(signals, presses, len(trail) - 1)


def _on_macos(trail: Trail, signals: Sequence[Signal], last_step: float) -> list[int]:
    """No button logs anything. But a hand stops to press, so a press is where the pointer was slowest."""
    steps = [last_step if trail[0] else math.inf]
    steps += [math.dist(one or other, other) if other else math.inf for one, other in pairwise(trail)]
    presses = [0]
    for signal in signals:
        if signal.is_press:
            presses.append(min(range(presses[-1], len(trail)), key=steps.__getitem__))
    return _round_presses(signals, presses[1:], len(trail) - 1)


def _round_presses(signals: Sequence[Signal], presses: list[int], end: int) -> list[int]:
    """A release is as late as it can be, and a key is where the mouse last was."""
    marks, mark, coming = [], 0, [*presses, end]
    for signal in signals:
        if signal.is_press:
            mark = coming.pop(0)
        elif signal.from_mouse:
            mark = end if len(coming) == 1 else max(mark, coming[0] - 2)
        marks.append(mark)
    return marks
