"""The state of the text field that has the focus, which outlasts a redraw."""

from collections.abc import Callable

from game.ui.kit.editing import Line

DOUBLE_CLICK = 0.45


class Field:
    """It starts with everything selected, so that typing replaces it."""

    def __init__(self, text: str, limit: int) -> None:
        self.line = Line(text, 0, len(text), limit)
        self.first_shown = 0  # text that is too long scrolls
        self._clicks, self._clicked = 0, (-1.0, -1)  # when, and at which letter

    def click(self, place: int, time: float, selecting: bool) -> None:
        """Twice selects a word, and three times everything."""
        again = time - self._clicked[0] < DOUBLE_CLICK and place == self._clicked[1]
        self._clicks, self._clicked = self._clicks % 3 + 1 if again else 1, (time, place)
        line = self.line
        self.line = (line.moved(place, selecting), line.word_selected(place), line.all_selected())[
            self._clicks - 1
        ]

    def drag(self, place: int) -> None:
        if self._clicks == 1:
            self.line = self.line.moved(place, selecting=True)

    def in_view(self, fits: Callable[[str], bool]) -> str:
        """Scrolls no further than it takes to show the caret."""
        text, caret = self.line.text, self.line.caret
        first = min(self.first_shown, caret)
        while first and fits(text[first - 1 :]):
            first -= 1
        while first < caret and not fits(text[first:caret]):
            first += 1
        last = len(text)
        while last > caret and not fits(text[first:last]):
            last -= 1
        self.first_shown = first
        return text[first:last]
