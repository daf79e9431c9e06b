"""How each opponent has been met: with which control and hand, and to what result."""

from collections import Counter
from functools import partial

from game.model.game import LADDER
from game.storage.progress import Outcome
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording.ladder import way_of_shooting

LINE, FIGURE = 30.0, 52.0


class LadderRecordScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._results = shell.profile.progress.value.ladder
        self._level = self._results[-1].level if self._results else LADDER[0]

    def draw(self, ui: Ui) -> None:
        lines = 1 + max(1, len({(result.control, result.hand) for result in self._results}))
        space = ui.sheet("Record", 520, theme.TOUCH + 10 + lines * LINE, self.close)
        levels = {level: level.label for level in LADDER}
        choose = partial(setattr, self, "_level")
        ui.chooser(space.top(theme.TOUCH), "opponent", "Against", levels, self._level, choose)
        rows = Space(space.rest.inset(8, 2), gap=0)
        counts = Counter(
            (result.control, result.hand, result.outcome)
            for result in self._results
            if result.level is self._level
        )
        if not counts:
            ui.text(rows.rest, "No game has been finished.", colour=theme.MUTED, align=Align.CENTRE)
            return
        _draw_row(ui, rows.top(LINE), "Control and hand", [outcome.capitalize() for outcome in Outcome], True)
        for control, hand in dict.fromkeys(key[:2] for key in counts):
            figures = [str(counts[control, hand, outcome]) for outcome in Outcome]
            _draw_row(ui, rows.top(LINE), way_of_shooting(control, hand), figures, False)


def _draw_row(ui: Ui, rect: Rect, name: str, cells: list[str], heading: bool) -> None:
    style, ink = (theme.TINY, theme.MUTED) if heading else (theme.BODY, theme.IVORY)
    row = Space(rect, gap=0)
    for cell in reversed(cells):
        ui.text(row.right(FIGURE), cell, style, ink, Align.RIGHT)
    ui.text(row.rest, name, style, ink)
    if heading:
        ui.box(Rect(rect.x, rect.bottom - 2, rect.width, 1), theme.HAIRLINE, 0)
