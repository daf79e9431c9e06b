"""Who is at the table, the invite and the chat: before a game, and at a key's press during or after one."""

from functools import partial

from game.model.game import GameRecord
from game.net.guest import Status
from game.net.messages import Chair, Stage, TableState
from game.play.company import plain
from game.rules.match import current_position
from game.ui import routes
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import Look, Ui
from game.ui.online import chat, invite
from game.ui.online.cues import minutes
from game.ui.online.seated import Seated, warn_and_leave
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.layout import is_wide
from game.view.discs import PAINT
from game.wording import network

SEAT, LINE = 44.0, 20.0
UNDER_THE_CODE = 124.0


class LobbyScreen(Screen, Seated):
    shows_chat = True

    def __init__(self, shell: Shell, route: routes.Lobby) -> None:
        super().__init__(shell)
        self._company, self._leave = route.company, route.leave
        self._visit = route.company.visit

    def shown(self) -> None:
        if self._leave and (table := self._company.table):
            setup = table.setup
            self.stage.set_table(setup.rules, setup.board, setup.colours, setup.look)
            self.stage.show(current_position(GameRecord(setup)))

    def handle(self, event: Input) -> bool:
        if entered := chat.is_entered(self.shell.ui, event) and bool(self._company.draft):
            self._company.send_draft()
        return entered

    def draw(self, ui: Ui) -> None:
        if not (table := self._company.table):
            return
        wide = is_wide(ui.bounds)
        title = plain(table.event) or ("Lobby" if self._leave else "Players")
        space = ui.sheet(title, 640 if table.event else 1120, 608 if wide else 780, self._go)
        if table.event:
            pass  # its organiser gives out the invites
        elif wide:
            self._draw_invite(
                ui, space.left(min(space.rest.width * 0.46, space.rest.height - UNDER_THE_CODE)), table, wide
            )
            space.left(12)
        else:
            spare = space.rest.height - len(table.seats) * (SEAT + 6) - 240
            self._draw_invite(ui, space.top(max(130, min(space.rest.width / 2, spare))), table, wide)
        ui.text(space.top(LINE + 4), plain(table.terms), theme.LABEL if wide else theme.SMALL, theme.BRASS)
        for seat in range(len(table.seats)):
            self._draw_seat(ui, space.top(SEAT), table, seat)
        self._draw_foot(ui, space.bottom(theme.TOUCH), table)
        ui.text(space.bottom(LINE), plain(table.words), theme.BODY, theme.BRIGHT_BRASS, Align.RIGHT)
        chat.draw_field(ui, space.bottom(40), self._company, self._company.send_draft)
        if table.spectators and space.rest.height > 2 * LINE:
            ui.text(space.top(LINE), network.watching(table.spectators), theme.SMALL, theme.MUTED)
        chat.draw_lines(ui, space.rest.inset(4, 0), self._company.chat)

    def _draw_invite(self, ui: Ui, rect: Rect, table: TableState, wide: bool) -> None:
        play, watch = self._visit.invites(), self._visit.invites(watch=True)
        if not watch:
            return
        url, space = (play or watch)[0], Space(rect)
        code = space.top(min(rect.width, rect.height - UNDER_THE_CODE)) if wide else space.left(rect.height)
        code = code.centred(code.height, code.height)
        ui.pressable(code, "code", "Larger code", self.shell.link(routes.Invite(self._company)))
        invite.draw_code(ui, code.inset(4), url)
        links = [("copy", "Copy invite", play), ("copy_watch", "Copy watch link", watch)][not play :]
        across = len(links) if wide else 1
        cells = space.bottom(len(links) // across * (theme.TOUCH + 6) - 6).grid(len(links), across)
        for cell, (name, label, urls) in zip(cells, links, strict=True):
            leads = name == "copy" and table.head and any(chair.open for chair in table.seats)
            ui.button(
                cell, name, label, partial(invite.copy, self.shell, urls[0]), Look.ON if leads else Look.PLAIN
            )
        if wide:
            invite.draw_link(ui, space.bottom(42), url)
        note = f"Scan to {'play' if play else 'watch'} on a phone. {invite.reach(url, self._visit.hosting)}"
        ui.paragraph(
            space.rest.inset(2, 0),
            note,
            theme.SMALL if wide or space.rest.height > 40 else theme.TINY,
            theme.MUTED,
            Align.CENTRE,
        )

    def _draw_seat(self, ui: Ui, rect: Rect, table: TableState, seat: int) -> None:
        chair, row = table.seats[seat], Space(rect)
        if self._may_fill(table, seat):
            ui.button(
                row.right(88), ("seat", seat), "Change", self.shell.link(routes.FillSeat(self._company, seat))
            )
        ui.box(row.rest, theme.faded(theme.RAISED, 0.5))
        if seat in table.you:
            ui.box(Rect(rect.x, rect.y + 8, 2.5, rect.height - 16), theme.BRASS)
        face = Space(row.rest.inset(14, 0), gap=10)
        ui.disc(face.left(20).centre, 10, PAINT[chair.colour])
        state, ink = self._state(table, seat, chair)
        ui.text(face.right(ui.width_of(state, theme.SMALL)), state, theme.SMALL, ink)
        if ink is theme.GOOD:
            ui.icon(face.right(10).centre, "tick", ink, 16)
        lines = Space(face.rest.inset(0, 3), gap=0)
        ui.text(
            lines.top(22), plain(chair.player.name), theme.LABEL, theme.MUTED if chair.open else theme.IVORY
        )
        facts = [chair.colour.capitalize(), table.setup.rules.shooter(seat).seat.name.capitalize()]
        facts += ["this screen"] * (seat in table.you)
        if not (chair.open or chair.player.level):
            facts.append(chair.player.control or "a program")
        ui.text(lines.rest, " · ".join(facts), theme.TINY, theme.MUTED)

    def _state(self, table: TableState, seat: int, chair: Chair) -> tuple[str, Rgba]:
        if chair.player.level:
            return "Computer", theme.MUTED
        if chair.stand_in:
            return f"{chair.stand_in.label} plays", theme.BRASS
        if chair.open:
            return "Nobody yet", theme.MUTED
        if not chair.present:
            return f"Away {minutes(self._company.missed_for(seat))}", theme.ALARM
        if table.stage is Stage.PLAYING:
            return "Here", theme.MUTED
        return ("Ready", theme.GOOD) if chair.ready else ("Not ready", theme.MUTED)

    def _may_fill(self, table: TableState, seat: int) -> bool:
        if not table.head or seat in table.you or self._company.status is not Status.THERE:
            return False
        return not self._company.playing or (table.setup.casual and not table.seats[seat].present)

    def _draw_foot(self, ui: Ui, rect: Rect, table: TableState) -> None:
        back, rules, *ready = rect.columns(1, 1.1, *[1.4] * self._company.has_a_say)
        ui.button(back, "leave", "Leave" if self._leave else "Back", self._go)
        ui.button(rules, "rules", "How to play", self.shell.link(routes.Rules(table.setup.rules)))
        if ready:
            label = "Not ready" if table.ready else "Ready"
            change = partial(self._visit.ready, not table.ready)
            ui.button(ready[0], "ready", label, change, Look.PLAIN if table.ready else Look.PRIMARY)

    def _go(self) -> None:
        if self._leave:
            warn_and_leave(self.shell, self._company, self._leave)
        else:
            self.close()
