"""Whole numbers, which the arrows step and the digits type."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.ui.kit.controls import Name
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui


class Dial(NamedTuple):
    value: int
    span: range
    change: Callable[[int], object]

    def turn_to(self, value: int) -> None:
        self.change(max(self.span[0], min(self.span[-1], value)))


class Dials:
    """Those of one screen. The first digit replaces a number, and later ones add to it while it fits."""

    def __init__(self) -> None:
        self._all: dict[Name | None, Dial] = {}
        self._typed: tuple[Name | None, int] = None, 0

    def __contains__(self, name: Name | None) -> bool:
        return name in self._all

    def begin(self) -> None:
        self._all = {}

    def draw(self, ui: Ui, rect: Rect, name: Name, label: str, dial: Dial, zero: str = "0") -> None:
        def step_to(value: int) -> None:
            self._typed = None, 0
            dial.turn_to(value)

        self._all[name] = dial
        near = {value: str(value or zero) for value in range(dial.value - 1, dial.value + 2)}
        ui.chooser(rect, name, label, near, dial.value, step_to)
        ui.controls.add(replace(ui.controls.all[name], activate=None))  # a click is only to type there
        if self._typed[0] == name and not ui.controls.focused(name):
            self._typed = None, 0

    def takes(self, key: str, focus: Name | None) -> bool:
        if not (dial := self._all.get(focus)):
            return False
        so_far = self._typed[1] if self._typed[0] == focus else 0
        if key in ("backspace", "delete"):
            typed = dial.value // 10
        elif len(key) == 1 and key.isdecimal():
            typed = longer if (longer := so_far * 10 + int(key)) <= dial.span[-1] else int(key)
        else:
            return False
        self._typed = focus, typed
        dial.turn_to(typed)
        return True
