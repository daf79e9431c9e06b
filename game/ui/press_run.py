"""Someone who taps to hurry the table along must not shoot with those taps, or dismiss a result."""

import math

from game.ui.events import Pixel

LONGEST_GAP = 1.0  # seconds between two presses of one run
SAME_PLACE = 12.0  # pixels


class PressRun:
    def __init__(self) -> None:
        self.hasty = False  # whether the latest press only went on with a run
        self.explained = False
        self._last: tuple[float, Pixel | None] | None = None

    def press(self, time: float, place: Pixel | None, at_table: bool) -> None:
        """The main key has no `place`. A run can begin only at a table, so menus take quick presses."""
        self.hasty = self._continues(time, place)
        self.explained &= self.hasty
        self._last = (time, place) if at_table or self.hasty else None

    def end(self) -> None:
        """The player has done something else, so the next press is meant."""
        self.hasty, self._last = False, None

    def _continues(self, time: float, place: Pixel | None) -> bool:
        if self._last is None or time - self._last[0] > LONGEST_GAP:
            return False
        before = self._last[1]
        return math.dist(before, place) <= SAME_PLACE if before and place else before is place
