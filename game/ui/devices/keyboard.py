"""Keys. One that types a character is known by its place, so that it works under any layout."""

from collections.abc import Iterator, Mapping, Sequence

from panda3d.core import ButtonMap

from game.ui.buttons import REPEAT_DELAY, Buttons
from game.ui.devices.pointer_trail import Kind, Signal
from game.ui.events import Input, Key, KeyUp, Pixel, Typed

CHORDS = ("control", "alt", "meta")
MODIFIERS = ("shift", *CHORDS)
KEYPAD_MEANINGS = ("arrow_", "page_", "home", "end")
# A modifier is reported for both its sides as well. macOS holds a lock down for as long as it is on.
IGNORED = frozenset(side + name for name in MODIFIERS for side in "lr") | {
    f"{name}_lock" for name in ("caps", "num", "scroll", "shift")
}


def labels_of(layout: ButtonMap) -> dict[str, str]:
    """What is printed on each character key, by its place."""
    labels = {}
    for index in range(layout.get_num_buttons()):
        place = layout.get_raw_button(index).name
        label = layout.get_mapped_button_label(index) or layout.get_mapped_button(index).name
        if len(place) == len(label) == 1 and not place.isdigit():
            labels[place] = label
    return labels


def is_keypad_arrow(signals: Sequence[Signal], index: int) -> bool:
    """With Num Lock off, such a key comes by its meaning, and beside that by the digit at its place."""
    beside = signals[max(0, index - 1) : index + 2]
    return signals[index].name.isdigit() and any(
        signal.kind is Kind.DOWN and signal.name.startswith(KEYPAD_MEANINGS) for signal in beside
    )


class Keyboard:
    def __init__(self) -> None:
        self.labels: Mapping[str, str] = {}
        self._buttons = Buttons()
        self._doubted: KeyUp | None = None

    def let_go(self) -> None:
        self._buttons, self._doubted = Buttons(), None

    def take(self, signal: Signal, now: float, at: Pixel | None) -> Iterator[Input]:
        if signal.kind is Kind.TYPED:
            if signal.name.isprintable() and not self._commanding:
                yield Typed(signal.name, time=now)
        elif name := _key_of(signal):
            if signal.kind in (Kind.DOWN, Kind.PLACE_DOWN):
                yield from self._press(name, now, at)
            elif name in self._buttons.down:
                yield from self._release(name, now, at)

    def finish(self, now: float) -> Iterator[Input]:
        """Ends a frame."""
        if self._doubted and self._doubted.time < now:
            yield from self._settle()
        if not self._doubted:
            yield from (self._key(name, now, None, repeated=True) for name in self._buttons.repeat(now))

    @property
    def in_doubt(self) -> bool:
        """Whether the next frame may yet report a release that came in this one."""
        return self._doubted is not None

    @property
    def _commanding(self) -> bool:
        """Control with Alt is how Windows reports AltGr, which types."""
        down = self._buttons.down
        return "meta" in down or ("control" in down and "alt" not in down)

    def _press(self, name: str, now: float, at: Pixel | None) -> Iterator[Input]:
        if self._doubted and self._doubted.name == name and self._doubted.time < now:
            self._doubted = None
        yield from self._settle()
        if self._buttons.press(name, now, repeats=name not in MODIFIERS):
            yield self._key(name, now, at)

    def _release(self, name: str, now: float, at: Pixel | None) -> Iterator[Input]:
        """X11 repeats a key by releasing and pressing it, and a frame can end between the two.

        So the release of a key that was held long enough to repeat is believed only a frame later.
        """
        yield from self._settle()
        self._doubted = KeyUp(name, at, time=now)
        if name in MODIFIERS or now - self._buttons.down[name] < REPEAT_DELAY:
            yield from self._settle()

    def _settle(self) -> Iterator[KeyUp]:
        if release := self._doubted:
            self._doubted = None
            self._buttons.release(release.name)
            yield release

    def _key(self, name: str, now: float, at: Pixel | None, repeated: bool = False) -> Key:
        """With Control, Alt or Meta it is another key, named by the letter on it if that is a Latin one."""
        down = self._buttons.down
        if name not in MODIFIERS and (chord := [held for held in CHORDS if held in down]):
            letter = self.labels.get(name, name).lower()
            name = "-".join([*chord, letter if letter.isascii() and letter.isalpha() else name])
        return Key(name, "shift" in down, repeated, at, time=now)


def _key_of(signal: Signal) -> str | None:
    """Other keys go by their meaning, which honours a Caps Lock made into Esc."""
    name, by_place = signal.name, signal.kind in (Kind.PLACE_DOWN, Kind.PLACE_UP)
    if signal.kind is Kind.REPEAT or name in IGNORED:
        return None
    return name if by_place == (len(name) == 1) else None
