"""Where a shared game starts: host one, paste an invite, or pick a table on the local network."""

from contextlib import suppress
from functools import partial

import copykitten

from game.net import limits
from game.net.invite import INVITE, read_invite
from game.net.nearby import Nearby
from game.net.posters import Found
from game.play.company import plain
from game.ui import routes, visiting
from game.ui.actions import Action
from game.ui.events import Input, Start
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import network
from game.wording.commentary import counted
from game.wording.network import RefusedError

ROW, HEADING, TILE = 52.0, 22.0, 64.0
LONGEST_PASTE = 1000  # an invite may come with a whole message round it
EVERY_SEAT = (0, 1, 2, 3)


class FriendsScreen(Screen):
    focus = "invite"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._text = self._complaint = ""
        self._nearby: Nearby | None = None
        self._found: tuple[Found, ...] = ()
        self._page = 0

    def shown(self) -> None:
        self._nearby = Nearby()

    def hidden(self) -> None:
        if self._nearby:
            self._nearby.close()
        self._nearby = None

    def update(self, dt: float) -> bool:
        was, self._found = self._found, self._nearby.tables if self._nearby else ()
        return was != self._found

    def handle(self, event: Input) -> bool:
        entered = isinstance(event, Start) and event.action is Action.CONFIRM
        if joins := entered and bool(self._text) and self.shell.ui.controls.focused("invite"):
            self._join(watch=False)
        return joins

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Play a friend", 600, 560, self.close)
        self._draw_hosting(ui, space)
        self._draw_joining(ui, space)
        name, foot = self.shell.outings.name, Space(space.bottom(theme.TOUCH))
        self._draw_nearby(ui, space, foot)
        ui.button(
            foot.left(150), "name", "Change name" if name else "Your name", self.shell.link(routes.YourName())
        )
        ui.text(foot.rest.inset(6, 0), name, colour=theme.MUTED)

    def _draw_hosting(self, ui: Ui, space: Space) -> None:
        ways = (
            ("host", "Host a game", "Friends join with your invite", EVERY_SEAT[1:]),
            ("phones", "Phones round this screen", "Everyone flicks on their own", EVERY_SEAT),
        )
        for cell, (name, label, note, seats) in zip(space.top(TILE).columns(1, 1), ways, strict=True):
            ink = ui.pressable(cell, name, label, self.shell.link(routes.NewGame(seats)))
            face = Space(cell.inset(8, 10), gap=0)
            ui.text(face.top(24), label, theme.LABEL, ink, Align.CENTRE)
            ui.text(face.rest, note, theme.SMALL, theme.MUTED, Align.CENTRE)

    def _draw_joining(self, ui: Ui, space: Space) -> None:
        _draw_heading(ui, space, "Join with an invite")
        row = Space(space.top(theme.TOUCH))
        paste = row.right(84)
        ui.field(row.rest, "invite", self._text, self._write, LONGEST_PASTE)
        if not self._text:
            ui.text(row.rest.inset(16, 0), "Paste the link that the host sent you", colour=theme.FAINT)
        ui.button(paste, "paste", "Paste", self._paste)
        join, watch = space.top(theme.TOUCH).columns(1, 1)
        ui.button(join, "join", "Join", partial(self._join, False) if self._text else None, Look.PRIMARY)
        ui.button(watch, "watch", "Just watch", partial(self._join, True) if self._text else None)
        if self._complaint:
            space.top(ui.paragraph(space.rest.inset(2, 0), self._complaint, theme.SMALL, theme.ALARM))

    def _draw_nearby(self, ui: Ui, space: Space, foot: Space) -> None:
        _draw_heading(ui, space, "On your network")
        if not self._found:
            note = "Looking… A game that is hosted nearby appears here by itself."
            ui.paragraph(space.rest.inset(2, 4), note, theme.SMALL, theme.MUTED)
        rows = max(1, int((space.rest.height + space.gap) / (ROW + space.gap)))
        pages = max(1, -(-len(self._found) // rows))
        for found in self._found[self._page % pages * rows :][:rows]:
            self._draw_found(ui, space.top(ROW), found)
        if pages > 1:
            turn = partial(setattr, self, "_page", self._page + 1)
            ui.button(foot.right(150), Action.PAGE_ON, f"More ({self._page % pages + 1} of {pages})", turn)

    def _draw_found(self, ui: Ui, rect: Rect, found: Found) -> None:
        poster, row = found.poster, Space(rect)
        knock = partial(visiting.join, self.shell, found.invite, also_at=found.addresses[1:])
        watch, join = row.right(72), row.right(72)
        ui.box(row.rest, theme.faded(theme.RAISED, 0.5))
        # A table that is full may be keeping a seat for this very player, so the host is left to say.
        ui.button(join, ("join", found.id), "Join", knock, Look.ON if poster.open else Look.PLAIN)
        ui.button(watch, ("watch", found.id), "Watch", partial(knock, True))
        lines = Space(row.rest.inset(12, 5), gap=0)
        first = Space(lines.top(23), gap=8)
        state = (
            f"{counted(poster.open, 'seat')} open" if poster.open else "Playing" if poster.playing else "Full"
        )
        state = state if poster.version == limits.VERSION else "Another version"
        ui.text(first.right(ui.width_of(state, theme.SMALL)), state, theme.SMALL, theme.BRASS)
        ui.text(first.rest, network.table_of(plain(poster.name or "")), theme.LABEL)
        ui.text(lines.rest, plain(poster.terms), theme.SMALL, theme.MUTED)

    def _write(self, text: str) -> None:
        self._text, self._complaint = text, ""

    def _paste(self) -> None:
        pasted = ""
        with suppress(copykitten.CopykittenError):  # it is empty, or holds no text
            pasted = copykitten.paste()
        if found := INVITE.search(pasted):
            self._write(found[0][:LONGEST_PASTE])
            self.shell.ui.controls.focus = "join"
        else:
            self._complaint = "There is no invite on the clipboard. Copy all of the host’s link first."

    def _join(self, watch: bool) -> None:
        try:
            visiting.join(self.shell, read_invite(self._text), watch)
        except RefusedError as error:
            self._complaint = str(error)


def _draw_heading(ui: Ui, space: Space, words: str) -> None:
    space.top(4)
    ui.text(space.top(HEADING).inset(2, 0), words, theme.CAPS, theme.BRASS)
