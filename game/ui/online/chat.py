"""Chat: the lines so far, the field to type in, and the panel that opens over a game."""

from collections.abc import Sequence
from functools import partial

from game.net import limits
from game.net.messages import Said
from game.play.company import Company, plain
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input, Start
from game.ui.kit import theme
from game.ui.kit.controls import Callback, Control
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.online.seated import Seated
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.layout import is_wide

FIELD = "say"
GAP = 3.0
STOCK = ("Nice shot!", "Unlucky", "Good game")  # a gamepad spells slowly
WIDE, UPRIGHT = (340.0, 350.0), 276.0
TALLEST_PASSING = 180.0


class ChatScreen(Screen, Seated):
    """The game goes on beneath it, but hears none of the keys."""

    focus = FIELD
    shows_cues = shows_chat = True

    def __init__(self, shell: Shell, route: routes.Chat) -> None:
        super().__init__(shell)
        self._company, self._table = route.company, route.table

    @property
    def labels_the_board(self) -> bool:
        return self._table.labels_the_board

    def update(self, dt: float) -> bool:
        return self._table.update(dt)

    def handle(self, event: Input) -> bool:
        if entered := is_entered(self.shell.ui, event):
            self._send()
        return entered

    def draw(self, ui: Ui) -> None:
        self._table.draw(ui)
        ui.controls.begin(navigable=True)
        ui.controls.add(Control("away", ui.bounds, self.close, focusable=False))
        room = Space(ui.bounds.inset(theme.MARGIN))
        rect = Space(room.right(WIDE[0])).bottom(WIDE[1]) if is_wide(ui.bounds) else room.bottom(UPRIGHT)
        ui.panel(ui.handed(rect), theme.SOLID)
        space = Space(ui.handed(rect).inset(12))
        foot, stock = space.bottom(theme.TOUCH), space.bottom(36).columns(1, 1, 1)
        head = Space(space.top(34))
        close = head.right(theme.TOUCH)
        ui.text(head.rest.inset(4, 0), "Chat", theme.HEADING)
        draw_lines(ui, space.rest.inset(4, 0), self._company.chat)
        for cell, line in zip(stock, STOCK, strict=True):
            ui.button(cell, ("stock", line), line, partial(self._say, line))
        draw_field(ui, foot, self._company, self._send)
        ui.button(close, Action.BACK, "Close", self.close, icon="cross", focusable=False)

    def _say(self, line: str) -> None:
        self._company.visit.say(line)
        self.close()

    def _send(self) -> None:
        self._company.send_draft()
        self.close()


def is_entered(ui: Ui, event: Input) -> bool:
    return isinstance(event, Start) and event.action is Action.CONFIRM and ui.controls.focused(FIELD)


def draw_field(ui: Ui, rect: Rect, company: Company, send: Callback) -> None:
    row = Space(rect)
    button = row.right(64)
    ui.field(row.rest, FIELD, company.draft, partial(setattr, company, "draft"), limits.CHAT_LENGTH)
    if not company.draft:
        ui.text(row.rest.inset(16, 0), "Say something", colour=theme.FAINT)
    ui.button(button, "send", "Send", send if company.draft.strip() else None)


def draw_lines(ui: Ui, room: Rect, lines: Sequence[Said]) -> None:
    """The latest at the foot, and as many before it as there is room for."""
    space = Space(room, GAP)
    for line in reversed(lines):
        height = _height(ui, line, room.width)
        if space.rest.height < (theme.SMALL.line if line is lines[-1] else height):
            return
        _draw_line(ui, space.bottom(min(height, space.rest.height)), line)


def draw_passing_lines(ui: Ui, room: Rect, lines: Sequence[Said]) -> None:
    """At the foot of the room, on a ground of their own."""
    heights = [_height(ui, line, room.width - 20) + GAP for line in lines]
    least = room.height if room.height < 3 * theme.SMALL.line + 16 else 0  # a strip is covered whole
    while len(heights) > 1 and sum(heights) + 14 > min(room.height, TALLEST_PASSING):
        del heights[0]
    if heights and (height := min(max(sum(heights) + 14, least), room.height)) > theme.SMALL.line + 16:
        rect = Space(room).bottom(height)
        ui.box(rect, theme.SOLID, theme.CORNER + 2)
        draw_lines(ui, rect.inset(10, 8), lines[-len(heights) :])


def written(line: Said) -> str:
    return f"{plain(line.name)}{' (watching)' * (line.seat is None)}: {plain(line.text)}"


def _height(ui: Ui, line: Said, width: float) -> float:
    return ui.height_of(written(line), theme.SMALL, width)


def _draw_line(ui: Ui, rect: Rect, line: Said) -> None:
    whole = written(line)
    name = whole[: len(whole) - len(plain(line.text))].rstrip()
    first, *rest = ui.lines(whole, theme.SMALL, rect.width)
    space = Space(rect, gap=0)
    top = Space(space.top(theme.SMALL.line), gap=0)
    ui.text(top.rest, first[: len(name)], theme.SMALL, theme.BRASS)
    top.left(ui.width_of(name, theme.SMALL) - 1)
    ui.text(top.rest.inset(-1, 0), first[len(name) :], theme.SMALL)
    if rest and space.rest.height > 1:
        ui.paragraph(space.rest, whole[len(first) :].lstrip(), theme.SMALL)
