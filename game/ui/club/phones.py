"""Opens the evening to other devices, and shows the code for each board, the hall and the organiser."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.club.event import Event
from game.ui import club_routes
from game.ui.club.desk import ROW, WIDE, EventDesk, draw_empty
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.online import invite
from game.ui.shell import Shell
from game.wording import club_desk as words
from game.wording.club_pages import on_board

SIDE, NOTE = 340.0, 3 * theme.SMALL.line


class Code(NamedTuple):
    url: str
    note: str


def browse(shell: Shell, event: Event, link: str) -> None:
    """Shows one of the event's `Links` in this machine's browser."""
    evening = shell.evening
    evening.once_ready(lambda host: evening.browse(getattr(host.links(event.id, event.boards), link)))


class Coded(EventDesk):
    """A sheet with one of several codes, and the switch that lets other devices use them."""

    _chosen = ""

    def revision(self) -> object:
        return super().revision(), self.evening.host, self.evening.failure

    def sheet(self, ui: Ui, title: str) -> tuple[Rect, Space]:
        """The room for the code, and for all else."""
        wide = ui.bounds.width > WIDE
        space = ui.sheet(title, 860 if wide else 520, 440 if wide else 740, self.close)
        if wide:
            rest = space.right(SIDE)
            return space.left(space.rest.width - 14), Space(rest)
        return space.top(space.rest.height - 5 * (ROW + 6) - NOTE - 10), space

    def draw_codes(self, ui: Ui, room: Rect, space: Space, codes: Mapping[str, Code], closed: str) -> None:
        evening = self.evening
        ui.switch(space.top(ROW), "open", "Open to phones", evening.is_open, evening.open_to_phones)
        if not (evening.is_open and codes):
            ui.box(room, theme.VEIL)
            draw_empty(ui, room.inset(16), evening.failure or (words.STARTING if evening.is_open else closed))
            return
        chosen = self._chosen if self._chosen in codes else next(iter(codes))
        url, note = codes[chosen]
        invite.draw_code(ui, room, url)
        labels = {label: label for label in codes}
        ui.chooser(space.top(ROW), "code", "", labels, chosen, partial(setattr, self, "_chosen"))
        note = f"{note} {invite.reach(url, hosting=True)}"
        ui.paragraph(space.top(NOTE), note, theme.SMALL, theme.MUTED, Align.CENTRE)
        ui.button(space.top(ROW), "copy", "Copy the link", partial(invite.copy, self.shell, url))


class PhonesScreen(Coded):
    def __init__(self, shell: Shell, route: club_routes.Phones) -> None:
        super().__init__(shell, route.event)

    def lay_out(self, ui: Ui) -> None:
        event, host, codes = self.event, self.evening.host, {}
        room, space = self.sheet(ui, "Phones")
        if host and (links := host.links(event.id, event.boards)):
            codes = {
                on_board(board): Code(url, words.BOARD_CODE) for board, url in enumerate(links.boards, 1)
            }
            codes["Hall screen"] = Code(links.hall, words.HALL_CODE)
            codes["Organiser"] = Code(links.organiser, words.ORGANISER_CODE)
        hall, paper = space.bottom(ROW), space.bottom(ROW)
        self.draw_codes(ui, room, space, codes, words.CLOSED_TO_PHONES)
        print_codes = partial(browse, self.shell, event, "print_codes") if self.evening.is_open else None
        ui.button(paper, "print", "Print every board’s code", print_codes)
        ui.button(hall, "hall", "Open the hall screen", partial(browse, self.shell, event, "hall"))
