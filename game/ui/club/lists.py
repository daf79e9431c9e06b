"""Rankings and lists of events, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.net.club.records import EventLine
from game.net.club.shown import Line, Ranking
from game.ui.kit import table, theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.wording.career import day

ENTRY = 56.0


def draw_ranking(ui: Ui, rect: Rect, ranking: Ranking, pager: Pager | None = None) -> None:
    """With no `pager`, as much as fits from the top."""
    room = table.lines_in(rect)
    columns = [
        table.Column(title, _width(ui, ranking, number), main=not number, spare=number > 1)
        for number, title in enumerate(ranking.headings)
    ]
    lines = pager.leaf(ranking.lines, room) if pager else ranking.lines[:room]
    table.draw_table(ui, rect, ranking.title, columns, list(map(_line, lines)))


def _width(ui: Ui, ranking: Ranking, column: int) -> float:
    longest = max((line.figures[column] for line in ranking.lines), key=len, default="")
    return max(48, ui.width_of(longest, theme.LABEL) + 20)


def _line(line: Line) -> table.Line:
    cells = [f"({cell})" if number in line.struck else cell for number, cell in enumerate(line.figures)]
    return table.Line(line.rank, line.name + f" ({line.note})" * bool(line.note), cells, faint=line.faded)


def draw_entry(ui: Ui, rect: Rect, name: Name, title: str, detail: str, state: str, press: Callback) -> None:
    ui.pressable(rect, name, title, press)
    first, second = rect.inset(14, 4).grid(2, 1, gap=0)
    line = Space(first, gap=10)
    ui.text(line.right(ui.width_of(state, theme.SMALL)), state, theme.SMALL, theme.BRASS, Align.RIGHT)
    ui.name(line.rest, title, theme.LABEL)
    ui.name(second, detail, theme.SMALL, theme.MUTED)


def draw_events(
    ui: Ui, room: Rect, events: Sequence[EventLine], pager: Pager, choose: Callable[[str], object]
) -> None:
    for number, (event, rect) in enumerate(pager.rows(room, events, ENTRY)):
        detail = " · ".join(filter(None, (event.date and day(event.date), event.summary)))
        draw_entry(ui, rect, ("event", number), event.name, detail, event.progress, partial(choose, event.id))
