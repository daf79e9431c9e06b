"""Every game, to watch, continue or delete."""

from datetime import datetime
from functools import partial

from game.net.tickets import Ticket
from game.storage.files import StorageError
from game.storage.gamefile import Header, read_game
from game.storage.library import Entry
from game.ui import routes, visiting
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import commentary, tour
from game.wording.ladder import LOSS_WARNING

ROW = 60.0


class LibraryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entries: list[Entry] = []
        self._starred_only = False
        self._pager = Pager()

    def shown(self) -> None:
        self._entries = self.shell.profile.games()

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Replays", 720, 8 * (ROW + 6) + theme.TOUCH, self.close)
        foot = Space(space.bottom(theme.TOUCH))
        entries = [
            entry
            for entry in self._entries
            if not self._starred_only or (entry.header and entry.header.starred)
        ]
        rows = int((space.rest.height + 7) / (ROW + 6))
        if not entries:
            nothing = (
                "Star a shot in a replay, and its game appears here."
                if self._entries
                else "Every game you play is kept here."
            )
            ui.text(space.rest, nothing, colour=theme.MUTED, align=Align.CENTRE)
        for number, entry in enumerate(self._pager.leaf(entries, rows)):
            self._draw_entry(ui, space.top(ROW), entry, number)
        ui.switch(
            foot.left(164),
            "starred",
            "Starred only",
            self._starred_only,
            partial(setattr, self, "_starred_only"),
        )
        self._pager.draw(ui, foot)
        opener = foot.left(min(150, foot.rest.width))
        ui.button(
            opener,
            "open",
            "Open a file",
            self.shell.link(routes.OpenFile()),
            icon="folder" * (opener.width >= 140),
        )

    def _draw_entry(self, ui: Ui, rect: Rect, entry: Entry, number: int) -> None:
        header, row = entry.header, Space(rect)
        bin_ = row.right(48)
        resume = row.right(132 if rect.width > 520 else 48) if header and not header.over else None
        best = row.right(132 if rect.width > 520 else 48) if header and header.over and header.shots else None
        watch = partial(self._watch, entry) if header is None or header.shots else None
        ui.pressable(row.rest, ("watch", number), "Watch", watch)
        if best:
            show = partial(self._watch, entry, highlights=True)
            ui.button(best, ("highlights", number), "Highlights", show, icon="highlights")
        if resume:
            take_up = partial(self._continue, entry)
            ui.button(resume, ("continue", number), "Continue", take_up, icon="play")
        ui.button(bin_, ("delete", number), "Delete", partial(self._ask_to_delete, entry), icon="bin")
        lines = Space(row.rest.inset(14, 8), gap=0)
        first = Space(lines.top(24), gap=10)
        if header is None:
            ui.text(first.rest, entry.path.name, theme.LABEL, theme.ALARM)
            ui.text(lines.rest, "This file cannot be opened. Choose it to see why.", theme.SMALL, theme.MUTED)
            return
        score = commentary.score_line(header.points)
        ui.text(first.right(ui.width_of(score, theme.LABEL)), score, theme.LABEL, theme.BRIGHT_BRASS)
        if header.starred:
            ui.icon(first.right(16).centre, "starred", theme.BRASS, 16)
        sides = _sides(header)
        if ui.width_of(sides, theme.TINY) > first.rest.width and header.setup.rules.players > 2:
            sides = f"{header.setup.players[0].name} and {header.setup.rules.players - 1} others"
        ui.text(
            first.rest,
            sides,
            theme.LABEL if ui.width_of(sides, theme.LABEL) <= first.rest.width else theme.TINY,
        )
        forms = (_details(header), _details(header, "%d %b %Y"), _details(header, "%d %b"))
        details = next(
            (form for form in forms if ui.width_of(form, theme.SMALL) <= lines.rest.width), forms[-1]
        )
        ui.text(lines.rest, details, theme.SMALL, theme.MUTED)

    def _ticket(self, entry: Entry) -> Ticket | None:
        """For a game that goes on at a shared table."""
        return self.shell.outings.ticket_for(entry.header.id) if entry.header else None

    def _continue(self, entry: Entry) -> None:
        resume = partial(self.shell.resume_game, entry.path)
        if ticket := self._ticket(entry):
            visiting.go_back(self.shell, ticket)
        elif entry.header and entry.header.setup.shared:
            text = "You have no seat at its table, so every person’s shot is taken at this screen."
            text += " It will be a casual game, not a rated one." * entry.header.setup.rated
            self.shell.open(routes.Invitation("Finish it here?", text, "Cancel", "Finish it here", resume))
        else:
            resume()

    def _delete(self, entry: Entry) -> None:
        if ticket := self._ticket(entry):
            self.shell.outings.forget(ticket)
        self.shell.profile.delete(entry.path)

    def _watch(self, entry: Entry, highlights: bool = False) -> None:
        try:
            game = read_game(entry.path)
        except StorageError as error:
            self.shell.complain(error)
            return
        restar = partial(self.shell.profile.restar, entry.path, game)
        playlist = game.starred if self._starred_only and game.starred else None
        first, sealed = playlist[0] if playlist else 0, self._ticket(entry) is not None
        self.shell.open(
            routes.Theatre(game, first, restar, playlist=playlist, sealed=sealed, highlights=highlights)
        )

    def _ask_to_delete(self, entry: Entry) -> None:
        what = f"{_sides(entry.header)} ({_details(entry.header)})" if entry.header else entry.path.name
        lost = self.shell.profile.lost_if_deleted(entry.path)
        warning = f" {LOSS_WARNING if lost.setup.ladder else tour.LOSS_WARNING}" if lost else ""
        warning += " So will your place at its table." * bool(self._ticket(entry))
        detail = f"{what} will be gone for good.{warning}"
        self.shell.open(routes.Confirm("Delete this game?", detail, "Delete", partial(self._delete, entry)))


def _sides(header: Header) -> str:
    names = [header.setup.side_name(side) for side in range(header.setup.rules.sides)]
    return (" v " if len(names) == 2 else ", ").join(names)


def _details(header: Header, date: str = "%d %b %Y, %H:%M") -> str:
    setup = header.setup
    result = (
        commentary.game_result(setup, header.winner)
        if header.over
        else commentary.counted(header.shots, "shot")
    )
    when = [f"{datetime.fromisoformat(setup.started):{date}}".lstrip("0")] if setup.started else []
    return " · ".join(
        [*when, commentary.format_of(setup.rules) + " ladder" * setup.ladder + " rated" * setup.rated, result]
    )
