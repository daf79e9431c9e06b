"""The tables of a pool and of a season."""

from collections.abc import Sequence

from game.club.season import SeasonRow
from game.club.standings import Row
from game.ui.kit.geometry import Rect
from game.ui.kit.table import LINE, Column, Line, draw_table
from game.ui.kit.widgets import Ui
from game.wording.club import rank_text

POOL = (
    Column("Played", 48, spare=True),
    Column("W-T-L", 72, spare=True),
    Column("20s", 44),
    Column("Points", 52, main=True),
)
FINISH = 38.0


def draw_standings(
    ui: Ui, rect: Rect, rows: Sequence[Row], title: str = "", you: str = "", cut: str = "", line: float = LINE
) -> None:
    """`you` is the entrant to pick out, and a rule is drawn beneath the entrant `cut`."""
    lines = [
        Line(
            rank_text(row.rank, row.level) if row.games else "–",
            row.name + " (left)" * row.withdrawn,
            (str(row.games), f"{row.won}-{row.tied}-{row.lost}", str(row.twenties), str(row.points)),
            lit=row.entrant == you,
            faint=row.withdrawn,
            ruled=row.entrant == cut,
        )
        for row in rows
    ]
    draw_table(ui, rect, title, POOL, lines, line)


def draw_season(
    ui: Ui, rect: Rect, rows: Sequence[SeasonRow], events: Sequence[str], title: str = "", you: str = ""
) -> None:
    """A column for each of `events`, as far as there is room. Points that do not count are in brackets."""
    columns = [Column(str(number), FINISH, spare=True) for number, _ in enumerate(events, 1)]
    lines = []
    for row in rows:
        won = {each.event: str(each.points) if each.counts else f"({each.points})" for each in row.finishes}
        cells = [*(won.get(event, "") for event in events), str(len(row.finishes)), str(row.points)]
        lines.append(Line(str(row.rank), row.name, cells, lit=row.player == you))
    draw_table(ui, rect, title, [*columns, Column("Events", 52), Column("Points", 56, main=True)], lines)
