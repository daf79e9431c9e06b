"""The one thing at a shared table that most needs saying, in a bar that shows over any screen."""

import math
from functools import partial
from typing import NamedTuple

from game.net.guest import Status
from game.net.messages import TableState
from game.play.company import Company, plain
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import Look, Ui
from game.ui.online import chat
from game.ui.online.seated import Seated
from game.ui.routes import Item
from game.ui.shell import Shell
from game.ui.table.layout import is_wide
from game.wording import network

HEIGHT, WIDEST = 56.0, 640.0
CHAT_SHOWN = 6.0  # seconds


class Cue(NamedTuple):
    words: str
    answers: tuple[Item, ...] = ()
    colour: Rgba = theme.BRASS


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def pressing_cue(company: Company) -> Cue | None:
    """What holds everything else up: a lost link, or a question for this player."""
    visit, table = company.visit, company.table
    if company.status is Status.RECONNECTING:
        return Cue(f"{network.RECONNECTING} {minutes(company.missed_for())}", colour=theme.ALARM)
    if table is None or company.status is not Status.THERE or visit.pending:
        return None
    if table.undo and not set(table.you).isdisjoint(table.undo.awaited):
        return Cue(
            plain(table.words), _yes_or_no("Agree", partial(visit.answer, True), partial(visit.answer, False))
        )
    if table.knocks:
        knock = table.knocks[0]
        admit, refuse = (partial(visit.admit, knock.knock, yes) for yes in (True, False))
        return Cue(network.knocks(plain(knock.name), knock.watch), _yes_or_no("Let in", admit, refuse))
    return None


def table_cue(shell: Shell, company: Company) -> Cue | None:
    table = company.table
    if (cue := pressing_cue(company)) or table is None or not company.playing:
        return cue
    if table.undo and table.undo.seat in table.you:
        names = [table.seats[seat].player.name for seat in table.undo.awaited]
        withdraw = Item(Action.NO, "Withdraw", partial(company.visit.answer, False))
        return Cue(plain(network.awaiting_consent(names)), (withdraw,))
    if table.awaited and not table.undo:
        waited = max(map(company.missed_for, table.awaited))
        return Cue(
            f"{plain(table.words)} · {minutes(waited)}", _ways_round(shell, company, table), theme.ALARM
        )
    return Cue(plain(table.words)) if table.undo else None


def draw_cue_over(ui: Ui, shell: Shell, company: Company, back: Callback | None, is_new_game: bool) -> None:
    """For somebody who is looking at something else. `back` leads to the board."""
    top, table, cue = shell.top, company.table, pressing_cue(company)
    is_choosing = top.context in Context.COACH | Context.MAP and company.seconds_left is None
    if not cue and table and back and company.status is Status.THERE:
        if table.shooter in table.you and not is_choosing:
            clock = "" if company.seconds_left is None else f": {company.seconds_left} s left"
            cue = Cue(f"Your shot{clock}", (Item(Action.YES, "To the board", back),))
        elif is_new_game:
            cue = Cue("The game has begun", (Item(Action.YES, "To the board", back),))
    if (
        not cue
        and not (isinstance(top, Seated) and top.shows_chat)
        and (lines := company.lately_said(CHAT_SHOWN))
    ):
        cue = Cue(chat.written(lines[-1]), colour=theme.HAIRLINE)
    if cue:
        draw_cue(ui, ui.bounds.inset(theme.MARGIN)._replace(height=HEIGHT), cue, top.context)


def draw_cue(ui: Ui, room: Rect, cue: Cue, context: Context) -> None:
    widths = [ui.width_of(answer.label, theme.LABEL) + 56 for answer in cue.answers]
    wanted = ui.width_of(cue.words, theme.LABEL) + sum(widths) + 6 * len(widths) + 40
    steady = 20 * math.ceil(wanted / 20)  # or it would twitch as its seconds count
    rect = room.centred(min(steady, WIDEST, room.width) if is_wide(ui.bounds) else room.width, HEIGHT)
    (ui.panel if cue.answers else ui.box)(rect, theme.SOLID)  # mere words let a press through
    ui.box(rect, cue.colour, theme.CORNER + 2, outline=2)
    face = Space(rect.inset(6))
    cells = [face.right(width) for width in reversed(widths)][::-1]
    for cell, (name, label, choose) in zip(cells, cue.answers, strict=True):
        has_key = not isinstance(name, Action) or context in name.value.contexts
        ui.button(
            cell,
            name if has_key else ("cue", name),
            label,
            choose,
            Look.ON if name is Action.YES else Look.PLAIN,
        )
    words = face.rest.inset(10, 0)
    ui.paragraph(
        words.centred(words.width, min(words.height, ui.height_of(cue.words, theme.LABEL, words.width))),
        cue.words,
        theme.LABEL,
    )


def _yes_or_no(label: str, yes: Callback, no: Callback) -> tuple[Item, ...]:
    return Item(Action.YES, label, yes), Item(Action.NO, "No", no)


def _ways_round(shell: Shell, company: Company, table: TableState) -> tuple[Item, ...]:
    if table.head and table.setup.casual:
        return (Item(Action.YES, "Fill the seat", shell.link(routes.FillSeat(company, table.awaited[0]))),)
    return ()
