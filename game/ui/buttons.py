"""Which buttons are down, on whatever device, and when one that is held repeats."""

from collections.abc import Iterator

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.045


class Buttons:
    def __init__(self) -> None:
        self.down: dict[str, float] = {}  # since when
        self._repeating: tuple[str, float] | None = None  # a button, and when it next repeats

    def press(self, name: str, now: float, repeats: bool = True) -> bool:
        """Whether it is a fresh press."""
        if name in self.down:
            return False
        self.down[name] = now
        if repeats:
            self._repeating = name, now + REPEAT_DELAY
        return True

    def release(self, name: str) -> bool:
        """Whether it was down."""
        if self._repeating and self._repeating[0] == name:
            self._repeating = None
        return self.down.pop(name, None) is not None

    def repeat(self, now: float) -> Iterator[str]:
        if self._repeating and now >= self._repeating[1]:
            self._repeating = self._repeating[0], now + REPEAT_INTERVAL
            yield self._repeating[0]
