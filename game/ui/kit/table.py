"""A table of names with figures beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui

HEADING, LINE, PRESSABLE_LINE = 24.0, 28.0, 36.0
RANK, NARROWEST_NAME = 34.0, 170.0


class Column(NamedTuple):
    title: str
    width: float = 48.0
    main: bool = False  # what the table is ranked by
    spare: bool = False  # left out where the names need the room, the last first


class Line(NamedTuple):
    rank: str
    name: str
    cells: Sequence[str]
    lit: bool = False  # the reader's own
    faint: bool = False
    ruled: bool = False  # a cut is made beneath it
    press: Callback | None = None
    id: Name = ""  # of its control, if it can be pressed


def lines_in(rect: Rect, height: float = LINE) -> int:
    return int((rect.height - HEADING + 1) / height)


def draw_table(
    ui: Ui, rect: Rect, title: str, columns: Sequence[Column], lines: Sequence[Line], height: float = LINE
) -> None:
    shown = dict(enumerate(columns))
    for number in reversed([number for number, column in shown.items() if column.spare]):
        if rect.width - RANK - sum(column.width for column in shown.values()) < NARROWEST_NAME:
            del shown[number]
    space, ranked = Space(rect, gap=0), any(line.rank for line in lines)
    heading = Space(space.top(HEADING).inset(8, 0), gap=0)
    for column in reversed(shown.values()):
        ui.text(heading.right(column.width), column.title, theme.TINY, theme.MUTED, Align.RIGHT)
    ui.text(heading.rest, title, theme.CAPS, theme.BRASS)
    ui.box(Rect(rect.x, space.rest.y - 1, rect.width, 1), theme.HAIRLINE, 0)
    for number, line in enumerate(lines):
        row = space.top(height)
        if line.press:
            ui.pressable(row.inset(0, 1), line.id, line.name, line.press)
        elif number % 2 and not line.lit:
            ui.box(row, theme.faded(theme.RAISED, 0.4), 4)
        _draw_line(ui, row, shown, line, ranked)


def _draw_line(ui: Ui, rect: Rect, columns: dict[int, Column], line: Line, ranked: bool) -> None:
    if line.lit:
        ui.box(rect.inset(0, 1), theme.faded(theme.BRASS, 0.2), 6)
    if line.ruled:
        ui.box(Rect(rect.x, rect.bottom - 0.5, rect.width, 1), theme.faded(theme.BRASS, 0.7), 0)
    fade, row = 0.5 if line.faint else 1.0, Space(rect.inset(8, 0), gap=0)
    for number, column in reversed(columns.items()):
        style, ink = (theme.LABEL, theme.BRIGHT_BRASS) if column.main else (theme.BODY, theme.MUTED)
        ui.text(row.right(column.width), line.cells[number], style, theme.faded(ink, fade), Align.RIGHT)
    if ranked:
        ui.text(row.left(RANK), line.rank, theme.BODY, theme.faded(theme.MUTED, fade))
    ui.name(row.rest, line.name, theme.BODY, theme.faded(theme.IVORY, fade))
