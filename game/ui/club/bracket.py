"""A knockout as a tree. One that is too large for its room is shown a branch at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.club.brackets import Tie, bracket
from game.club.event import Event
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.wording import club as words

TIE, GAP, HEADING, JOIN = 52.0, 6.0, 24.0, 24.0
NARROWEST, WIDEST = 190.0, 280.0


class Branch(NamedTuple):
    """A tie, and those that lead to it."""

    depth: int
    number: int
    rounds: int


def draw_bracket(
    ui: Ui,
    rect: Rect,
    event: Event,
    stage: int,
    flight: int = 0,
    pager: Pager | None = None,
    you: str = "",
    press: Callable[[Tie], object] | None = None,
    narrowest: float = NARROWEST,
) -> None:
    """With no `pager`, the branch that ends in the final. `you` is the entrant to pick out."""
    ties = [tie for tie in bracket(event, stage) if tie.flight == flight]
    tree = [[tie for tie in ties if tie.depth == depth and not tie.for_third] for depth in _depths(ties)]
    if not tree:
        return
    branches = _branches(len(tree), rect, narrowest)
    (branch,) = pager.leaf(branches, 1) if pager else branches[-1:]
    third = next((tie for tie in ties if tie.for_third and not branch.depth), None)
    width = min(rect.width, branch.rounds * (WIDEST + JOIN) - JOIN)
    height = min(rect.height - HEADING, max(2 ** (branch.rounds - 1) * 2 * TIE, 5.2 * TIE * bool(third)))
    room = rect.centred(width, rect.height)._replace(y=rect.y + HEADING, height=height)
    draw = partial(_draw_tie, ui, event, you, press)
    for step, column in enumerate(room.columns(*[1] * branch.rounds, gap=JOIN)):
        back = branch.rounds - 1 - step
        count, depth = 2**back, branch.depth + back
        _draw_heading(ui, column._replace(y=rect.y), words.tie_name(tree[depth][0]))
        for line, cell in enumerate(column.grid(count, 1, gap=0)):
            box = cell.centred(cell.width, TIE)
            draw(box, tree[depth][branch.number * count + line])
            if step:
                _draw_joins(ui, box, cell.height / 2)
        if third and not back:
            box = Space(column).bottom(TIE)
            _draw_heading(ui, box._replace(y=box.y - HEADING), words.tie_name(third))
            draw(box, third)


def _depths(ties: Sequence[Tie]) -> range:
    return range(max((tie.depth + 1 for tie in ties), default=0))


def _branches(depths: int, rect: Rect, narrowest: float) -> list[Branch]:
    """From the first round on. Each round is in one at least."""
    down = max(1, int((rect.height - HEADING) / (TIE + GAP))).bit_length()
    rounds = min(depths, down, max(1, int((rect.width + JOIN) / (narrowest + JOIN))))
    roots = [*range(depths - rounds, 0, -rounds), 0]
    return [Branch(depth, index, rounds) for depth in roots for index in range(2**depth)]


def _draw_heading(ui: Ui, rect: Rect, title: str) -> None:
    ui.text(rect._replace(height=HEADING).inset(8, 0), title, theme.CAPS, theme.BRASS)


def _draw_joins(ui: Ui, box: Rect, spread: float) -> None:
    x, y = box.x - JOIN / 2, box.centre[1]
    ui.box(Rect(x, y - spread / 2, 1, spread), theme.FAINT, 0)
    for left, level in (x, y), (x - JOIN / 2, y - spread / 2), (x - JOIN / 2, y + spread / 2):
        ui.box(Rect(left, level, JOIN / 2 + 0.5, 1), theme.FAINT, 0)


def _draw_tie(
    ui: Ui, event: Event, you: str, press: Callable[[Tie], object] | None, box: Rect, tie: Tie
) -> None:
    if press and tie.games:
        ui.pressable(
            box, ("tie", tie.games[0].id), " v ".join(event.names(tie.games[0])), partial(press, tie)
        )
    else:
        ui.box(box, theme.faded(theme.RAISED, 0.6 if tie.a or tie.b else 0.3))
    ui.box(Rect(box.x + 8, box.centre[1], box.width - 16, 1), theme.faded(theme.HAIRLINE, 0.6), 0)
    for who, half in zip((tie.a, tie.b), box.grid(2, 1, gap=0), strict=True):
        row = Space(half.inset(10, 0), gap=2)
        if who is None:
            ui.text(row.rest, "Bye" if tie.bye else "", theme.SMALL, theme.FAINT)
            continue
        if who == you:
            ui.box(half.inset(2), theme.faded(theme.BRASS, 0.2), 6)
        won, lost = who == tie.winner and not tie.bye, who == tie.loser
        for game in reversed(tie.games):
            if game.score:
                side = game.entrants.index(who)
                ink = theme.BRIGHT_BRASS if game.score.winner == side else theme.MUTED
                ui.text(row.right(20), str(game.score.points[side]), theme.LABEL, ink, Align.RIGHT)
        if tie.walkover and won:
            ui.text(row.right(26), "w/o", theme.SMALL, theme.MUTED, Align.RIGHT)
        style = theme.LABEL if won else theme.BODY
        ui.name(row.rest, event.entrant(who).name, style, theme.MUTED if lost else theme.IVORY)
