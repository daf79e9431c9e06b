"""Short messages that pass over whatever screen is showing."""

from collections import deque

from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui

WIDTH = 560.0
READING_SPEED = 18.0  # characters a second


class Notices:
    def __init__(self, waiting: deque[str]) -> None:
        self._waiting = waiting
        self._time_left = 0.0
        self._queued = False
        self.text = ""

    def say(self, text: str) -> None:
        """An answer to what the player just did, which cannot wait its turn."""
        if self._queued:
            self._waiting.appendleft(self.text)
        self._show(text, queued=False)

    def update(self, dt: float) -> bool:
        self._time_left -= dt
        if self._time_left > 0 or not (self.text or self._waiting):
            return False
        text = self._waiting.popleft() if self._waiting else ""
        while self._waiting and self._waiting[0] == text:
            self._waiting.popleft()
        self._show(text, queued=bool(text))
        return True

    def draw(self, ui: Ui) -> None:
        if not (text := self.text):
            return
        width = min(WIDTH, ui.bounds.width - 2 * theme.MARGIN, ui.width_of(text, theme.BODY) + 36)
        height = ui.height_of(text, theme.BODY, width - 32) + 24
        rect = Rect((ui.bounds.width - width) / 2, theme.MARGIN, width, height)
        ui.box(rect, theme.SHEET)
        ui.box(rect, theme.BRASS, outline=1)
        ui.paragraph(rect.inset(16, 12), text)
        ui.controls.add(Control("notice", rect, self._dismiss, focusable=False))

    def _dismiss(self) -> None:
        self._time_left = 0.0

    def _show(self, text: str, queued: bool) -> None:
        self.text, self._queued = text, queued
        self._time_left = 2 + len(text) / READING_SPEED if text else 0.0
