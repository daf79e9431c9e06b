"""A line of text that is being edited: its caret, its selection, and what each key does to them."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

import copykitten

from game.ui.actions import Action

WORD = re.compile(r"\w+|[^\w\s]+")
ERASURES = {
    Action.ERASE_LEFT: Action.CARET_LEFT,
    Action.ERASE_RIGHT: Action.CARET_RIGHT,
    Action.ERASE_WORD_LEFT: Action.WORD_LEFT,
    Action.ERASE_WORD_RIGHT: Action.WORD_RIGHT,
}


class Line(NamedTuple):
    text: str
    anchor: int  # the selection's other end
    caret: int
    limit: int

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def all_selected(self) -> "Line":
        return self._replace(anchor=0, caret=len(self.text))

    def word_selected(self, place: int) -> "Line":
        words = (word.span() for word in WORD.finditer(self.text) if word.start() <= place <= word.end())
        anchor, caret = next(words, (place, place))
        return self._replace(anchor=anchor, caret=caret)

    def moved(self, place: int, selecting: bool = False) -> "Line":
        return self._replace(anchor=self.anchor if selecting else place, caret=place)

    def typed(self, letters: str) -> "Line":
        """They replace the selection, as far as there is room."""
        before, after = self.text[: self.span[0]], self.text[self.span[1] :]
        before += "".join(filter(str.isprintable, letters))
        before = unicodedata.normalize("NFC", before)[: self.limit - len(after)]
        return self._replace(text=before + after).moved(len(before))

    def edited(self, action: Action, selecting: bool = False) -> "Line":
        if action in ERASURES:
            return (self if self.selected else self.edited(ERASURES[action], selecting=True)).typed("")
        if action is Action.SELECT_ALL:
            return self.all_selected()
        if action in (Action.COPY, Action.CUT, Action.PASTE):
            with suppress(copykitten.CopykittenError):  # it is empty, or holds no text
                return self._with_clipboard(action)
            return self
        if self.selected and not selecting and action in (Action.CARET_LEFT, Action.CARET_RIGHT):
            return self.moved(self.span[action is Action.CARET_RIGHT])
        return self.moved(self._destination(action), selecting)

    def _with_clipboard(self, action: Action) -> "Line":
        if action is Action.PASTE:
            return self.typed(" ".join(copykitten.paste().split()))
        if self.selected:
            copykitten.copy(self.selected)
        return self.typed("") if action is Action.CUT else self

    def _destination(self, action: Action) -> int:
        caret, end, words = self.caret, len(self.text), list(WORD.finditer(self.text))
        return {
            Action.CARET_LEFT: max(0, caret - 1),
            Action.CARET_RIGHT: min(end, caret + 1),
            Action.WORD_LEFT: max((word.start() for word in words if word.start() < caret), default=0),
            Action.WORD_RIGHT: min((word.end() for word in words if word.end() > caret), default=end),
            Action.LINE_START: 0,
            Action.LINE_END: end,
        }[action]
