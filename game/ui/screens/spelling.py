"""Typing with a gamepad."""

import string
from functools import partial

from game.ui import routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

LETTERS, ACROSS = string.ascii_lowercase + "-'.&" + string.digits, 10
ROW = theme.TOUCH + 6


class SpellingScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Spelling) -> None:
        super().__init__(shell)
        self._writing, self._text = route.writing, route.writing.text
        self._other_case = False

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Name", 560, (len(LETTERS) // ACROSS + 2) * ROW - 6, self.close)
        ui.box(line := space.top(theme.TOUCH), theme.VEIL)
        ui.text(line.inset(12, 0), self._text + "|")
        shift, gap, erase, done = space.bottom(theme.TOUCH).columns(1, 1, 1, 1)
        capital = (self._text[-1:] in ("", " ")) != self._other_case
        for letter, cell in zip(LETTERS, space.rest.grid(len(LETTERS), ACROSS, gap=4), strict=True):
            shown = letter.upper() if capital else letter
            ui.button(cell, ("letter", letter), shown, partial(self._write, self._text + shown))
        change_case = partial(setattr, self, "_other_case", not self._other_case)
        ui.button(shift, "case", "Capital", change_case, Look.ON if capital else Look.PLAIN)
        ui.button(gap, "gap", "Space", partial(self._write, self._text + " "))
        ui.button(erase, Action.CLEAR_ONE, "Erase", partial(self._write, self._text[:-1]))
        ui.button(done, "done", "Done", self.close)

    def _write(self, text: str) -> None:
        self._text, self._other_case = text[: self._writing.limit], False
        self._writing.change(self._text)
