"""The keyboard and the pointer, as an ordered list of what happened since the last frame."""

import time
from collections.abc import Iterator

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, ModifierButtons

from game.ui.events import FocusLost, Hold, Input, Key, KeyUp, Move, Press, Release, Typed, Wheel
from game.ui.kit.geometry import Point

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.045
TRAIL_SECONDS = 60.0
MODIFIERS = frozenset(side + name for name in ("shift", "control", "alt", "meta") for side in ("", "l", "r"))


class Devices(DirectObject):
    def __init__(self, base: ShowBase, window: GraphicsWindow) -> None:
        self._window = window
        self._watcher = base.mouseWatcherNode
        self._raw: list[tuple[str, str]] = []
        self._down: set[str] = set()
        self._repeating: tuple[str, float] | None = None  # a button, and when it next repeats
        self._pointer: Point | None = None
        self._in_front = True
        self.stirred = False  # whether the last read found anything
        window.enable_pointer_events(0)
        self._watcher.set_trail_log_duration(TRAIL_SECONDS)
        self._watcher.set_modifier_buttons(ModifierButtons())
        thrower = base.dataRoot.find("**/buttons0").node()
        assert isinstance(thrower, ButtonThrower)
        thrower.set_modifier_buttons(ModifierButtons())
        thrower.set_button_down_event("down")
        thrower.set_button_up_event("up")
        thrower.set_keystroke_event("typed")
        for kind in ("down", "up", "typed"):
            self.accept(kind, lambda name, kind=kind: self._raw.append((kind, name)))

    def read(self) -> Iterator[Input]:
        raw, self._raw = self._raw, []
        pointer = self._window.get_pointer(0)
        now = self._inside((pointer.x, pointer.y)) if pointer.in_window else None
        self.stirred = bool(raw) or now != self._pointer
        places = iter(self._button_places(raw))
        in_front, was_in_front = self._window.get_properties().get_foreground(), self._in_front
        self._in_front = in_front
        if was_in_front and not in_front:
            # Losing the focus also releases every button, which must not count as letting go of a pull.
            self._down, self._repeating, raw = set(), None, []
            yield FocusLost()
        for kind, name in raw:
            if kind == "typed":
                yield Typed(name)
            elif name.startswith(("mouse", "wheel")):
                yield from self._pointer_button(name, kind == "down", self._inside(next(places, now)))
            elif self._track(name, kind == "down"):
                yield self._key(name)
            elif kind == "up":
                yield KeyUp(name)
        if now != self._pointer:
            self._pointer = now
            yield Move(now)
        if self._repeating and time.perf_counter() >= self._repeating[1]:
            name = self._repeating[0]
            self._repeating = name, time.perf_counter() + REPEAT_INTERVAL
            yield Hold() if name == "mouse1" else self._key(name, repeated=True)

    def _key(self, name: str, repeated: bool = False) -> Key:
        """With Control, Alt or Meta it is another key, so the system's shortcuts do nothing here."""
        chord = [held for held in ("control", "alt", "meta") if held in self._down and name not in MODIFIERS]
        return Key("-".join([*chord, name]), "shift" in self._down, repeated)

    def _track(self, name: str, down: bool) -> bool:
        """Whether this is a fresh press, as opposed to a release or the system's own repeat."""
        fresh = down and name not in self._down
        (self._down.add if down else self._down.discard)(name)
        if fresh and name not in MODIFIERS:
            self._repeating = name, time.perf_counter() + REPEAT_DELAY
        elif not down and self._repeating and self._repeating[0] == name:
            self._repeating = None
        return fresh

    def _pointer_button(self, name: str, down: bool, at: Point | None) -> Iterator[Input]:
        if name in ("wheel_up", "wheel_down") and down:
            yield Wheel(1 if name == "wheel_up" else -1)
        elif name in ("mouse1", "mouse3"):
            self._track(name, down)
            if not down:
                yield Release(int(name[-1]), at)
            elif at:
                yield Press(int(name[-1]), at)

    def _button_places(self, raw: list[tuple[str, str]]) -> list[Point]:
        """Where the pointer was at each of this frame's button events, or nothing if that is not known.

        Panda3D gives every event the frame's last position, so on a slow frame a press would be read at
        the end of its drag. But each button event also logs the pointer again without moving it.
        """
        trail = self._watcher.get_trail_log()
        samples = [(trail.get_xpos(index), trail.get_ypos(index)) for index in range(trail.get_num_events())]
        self._watcher.clear_trail_log()
        unmoved = [
            now for before, now in zip([self._pointer, *samples], samples, strict=False) if now == before
        ]
        if (
            not raw
            or len(unmoved) < len(raw)
            or not all(name.startswith(("mouse", "wheel")) for _, name in raw)
        ):
            return []
        return list(unmoved[-len(raw) :])

    def _inside(self, point: Point | None) -> Point | None:
        width, height = self._window.get_size()
        return point if point and 0 <= point[0] < width and 0 <= point[1] < height else None
