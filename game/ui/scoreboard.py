"""The score panel: match points, the round's count, 20s and discs left, for each side."""

from collections.abc import Sequence

from game.model.game import Setup
from game.model.position import Position
from game.rules.match import round_points
from game.rules.referee import shooting_order
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.view.discs import PAINT
from game.wording import commentary

HEADER, ROW, GAP = 30.0, 70.0, 4.0
TWO_ABREAST = 400.0  # from this width the sides stand side by side


def scoreboard_height(setup: Setup, width: float) -> float:
    rows = -(-setup.rules.sides // _abreast(width))
    return HEADER + rows * (ROW + GAP) + 2


def draw_scoreboard(
    ui: Ui,
    rect: Rect,
    setup: Setup,
    position: Position,
    points: Sequence[int],
    round_number: int,
    over: bool = False,
) -> None:
    rules = setup.rules
    ui.panel(rect)
    space = Space(rect.inset(6, 0), gap=0)
    header = Space(space.top(HEADER).inset(8, 0))
    title = commentary.round_title(rules, round_number)
    ui.text(header.right(ui.width_of(title, theme.CAPS)), title, theme.CAPS, theme.BRASS, Align.RIGHT)
    ui.text(header.rest, commentary.kind_of_game(setup), theme.TINY, theme.MUTED)
    space.bottom(6)
    order = () if over else shooting_order(rules, position)
    gains = round_points(rules, position.totals)
    for side, cell in enumerate(space.rest.grid(rules.sides, _abreast(rect.width), GAP)):
        if order and order[0].side == side:
            ui.box(cell, theme.RAISED, 6)
            ui.box(Rect(cell.x, cell.y + 8, 2.5, cell.height - 16), theme.BRASS)
        row = Space(cell.inset(10, 4), gap=4)
        _draw_points(ui, row.right(42), points[side], gains[side] if any(position.totals) and order else 0)
        lines = Space(row.rest, gap=0)
        essential = bool(order) and rules.sides > 2 and side == rules.target_side(position.shooter.player)
        _draw_name(ui, lines.top(24), setup, side, essential)
        _draw_count(ui, lines.top(21), position, side)
        _draw_discs(ui, lines.rest, setup, side, position.left[side], bool(order) and order[-1].side == side)


def _abreast(width: float) -> int:
    return 2 if width >= TWO_ABREAST else 1


def _draw_points(ui: Ui, rect: Rect, points: int, would_gain: int) -> None:
    style = theme.TITLE if points < 100 else theme.HEADING
    ui.text(rect._replace(height=40), str(points), style, align=Align.RIGHT)
    if would_gain:
        below = Rect(rect.x - 8, rect.y + 38, rect.width + 8, 18)
        ui.text(below, f"+{would_gain} now", theme.TINY, theme.GOOD, Align.RIGHT)


def _draw_name(ui: Ui, rect: Rect, setup: Setup, side: int, essential: bool) -> None:
    line = Space(rect, gap=7)
    ui.disc(line.left(15).centre, 7.5, PAINT[setup.colours[side]])
    if essential:
        ui.icon(line.right(18).centre, "target", theme.ALARM, 18)
    name = setup.side_name(side)
    fits = ui.width_of(name, theme.LABEL) <= line.rest.width
    ui.text(line.rest, name, theme.LABEL if fits else theme.TINY._replace(bold=True))


def _draw_count(ui: Ui, rect: Rect, position: Position, side: int) -> None:
    figures = (("Count", position.totals[side]), ("20s", position.twenties[side]))
    for cell, (label, number) in zip(rect.columns(1.3, 1), figures, strict=True):
        line = Space(cell, gap=4)
        ui.text(line.left(ui.width_of(label, theme.SMALL)), label, theme.SMALL, theme.MUTED)
        ui.text(line.rest, str(number), theme.LABEL, theme.IVORY if number else theme.MUTED)


def _draw_discs(ui: Ui, rect: Rect, setup: Setup, side: int, left: int, hammer: bool) -> None:
    total, y = setup.rules.discs_a_side, rect.centre[1]
    pitch = min(12.0, (rect.width - 18) / total)
    for number in range(total):
        centre = rect.x + 4 + number * pitch, y
        if number < left:
            ui.disc(centre, 4.2, PAINT[setup.colours[side]])
        else:
            ui.circle(centre, 2, theme.FAINT)
    if hammer:
        ui.icon((rect.x + total * pitch + 9, y), "hammer", theme.BRASS, 14)
