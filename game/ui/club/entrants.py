"""Who is in an event: the list, and entering people and computers."""

import math
from functools import partial

from game.club.changes import Rejoin, Seed, Withdraw
from game.club.event import COMPUTER, player_key
from game.club.names import folded, tidy
from game.model.game import MAX_NAME_LENGTH
from game.net.club import records
from game.net.club.office import EntrantShown, EventPage
from game.net.club.orders import Alter, Join, Newcomer, Reseed
from game.ui import club_routes, routes
from game.ui.club import files
from game.ui.club.desk import ROW, WIDE, EventDesk, draw_empty, is_confirm
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club_desk as words

KINDS = {False: "People", True: "Computers"}


def draw_entrants(ui: Ui, room: Rect, desk: EventDesk, page: EventPage) -> None:
    space, link, event = Space(room), desk.shell.link, desk.event
    tools = Space(space.top(ROW))
    add, bring, seed = tools.left(min(room.width, 560)).columns(1.4, 1, 1)
    look = Look.PLAIN if page.entrants else Look.PRIMARY
    label = "Late arrival" if event.draws else "Add entrants"
    ui.button(add, "add", label, link(club_routes.Entering(event.id)), look, icon="plus")
    ui.button(bring, "import", "From CSV", link(files.into_event(desk.shell, event.id, "entrants")))
    if not event.draws:
        ways = [
            routes.Item("rating", "By rating", partial(desk.tell, Alter(event.id, (Reseed("rating"),)))),
            routes.Item("lot", "By lot", partial(desk.tell, Alter(event.id, (Reseed("lot"),)))),
        ]
        ui.button(seed, "seed", "Seed", desk.menu("Seed the entrants", ways) if page.entrants else None)
        if room.width > WIDE and page.entrants:
            ui.text(tools.rest, words.SEEDING, theme.SMALL, theme.MUTED, Align.RIGHT)
    needed = math.ceil(len(page.entrants) / max(1, (space.rest.height + 7) // (ROW + 6)))
    across = max(1, min(int(room.width / 380), needed))
    columns = space.left(min(room.width, across * 560))
    for entrant, rect in desk.pager.rows(columns, page.entrants, ROW, across=across):
        _draw_entrant(ui, rect, desk, entrant, page.entrants.index(entrant))
    if not page.entrants:
        draw_empty(ui, room, words.NO_ENTRANTS)


def _draw_entrant(ui: Ui, rect: Rect, desk: EventDesk, entrant: EntrantShown, seed: int) -> None:
    row, event, who = Space(rect, gap=4), desk.event, entrant.id
    tools = row.right(96 if event.draws else 128)
    ui.box(row.rest, theme.faded(theme.RAISED, 0.5))
    face = Space(row.rest.inset(12, 0))
    ui.text(face.left(20), str(seed + 1), theme.SMALL, theme.MUTED)
    ui.text(face.right(ui.width_of(entrant.note, theme.SMALL)), entrant.note, theme.SMALL, theme.MUTED)
    ui.name(face.rest, entrant.name, colour=theme.FAINT if entrant.left else theme.IVORY)
    if event.draws:
        verb, step = ("Rejoin", Rejoin(who)) if entrant.left else ("Withdraw", Withdraw(who))
        preview = club_routes.Changes(event.id, f"{verb}: {entrant.name}", verb, (step,))
        ui.button(tools, ("presence", who), verb, desk.shell.link(preview))
        return
    up, down, out = tools.columns(1, 1, 1, gap=4)
    for cell, icon, to in (up, "up", seed - 1), (down, "down", seed + 1):
        move = partial(_move, desk, who, to) if 0 <= to < len(event.entrants) else None
        ui.button(cell, (icon, who), f"Move {icon}", move, icon=icon)
    ui.button(
        out, ("remove", who), "Remove", partial(desk.tell, Alter(event.id, (Withdraw(who),))), icon="bin"
    )


def _move(desk: EventDesk, who: str, seed: int) -> None:
    order = [each.id for each in desk.event.entrants if each.id != who]
    order.insert(seed, who)
    desk.pager.wanted = seed
    desk.tell(Alter(desk.event_id, (Seed(tuple(order)),)))


class EnteringScreen(EventDesk):
    """Before the draw it stays open, for a queue at the door."""

    focus = "name"

    def __init__(self, shell: Shell, route: club_routes.Entering) -> None:
        super().__init__(shell, route.event)
        self._typed, self._note, self._lists_computers = "", "", False
        self._first: tuple[Newcomer, str] | None = None  # of a pair

    def read(self) -> None:
        super().read()
        choices = records.choices(self.club)
        taken = {player_key(player) for each in self.event.entrants for player in each.players}
        self._lists = {
            False: {Newcomer(each.name): each.name for each in choices.players if each.id not in taken},
            True: {
                Newcomer(computer=key): label
                for key, label in choices.computers.items()
                if COMPUTER + key not in taken
            },
        }

    def handle(self, event: Input) -> bool:
        if is_confirm(event) and self.shell.ui.controls.focus == "name" and self._typed.strip():
            self._enter_typed()
            return True
        return super().handle(event)

    def lay_out(self, ui: Ui) -> None:
        space = ui.sheet("Late arrival" if self.event.draws else "Add entrants", 680, 510, self.close)
        line = Space(space.top(theme.TOUCH))
        add = line.right(84)
        ui.field(line.rest, "name", self._typed, self._type, MAX_NAME_LENGTH)
        ui.button(add, "enter", "Add", self._enter_typed if self._typed.strip() else None)
        note = words.partner_for(self._first[1]) if self._first else self._note
        self.draw_note(ui, space.top(2 * theme.SMALL.line), note or words.who_enters(self._in_pairs))
        ui.tabs(space.top(ROW), KINDS, self._lists_computers, self._turn_to)
        foot, wanted = Space(space.bottom(theme.TOUCH)), folded(self._typed)
        listed = self._lists[self._lists_computers].items()
        offered = [each for each in listed if wanted in folded(each[1]) and each != self._first]
        across = max(1, int(space.rest.width / (300 if self._lists_computers else 200)))
        for number, (each, rect) in enumerate(self.pager.rows(space.rest, offered, 36, across=across)):
            ui.pressable(rect, ("offered", number), each[1], partial(self._enter, *each))
            ui.name(rect.inset(12, 0), each[1])
        ui.button(foot.left(140), "done", "Done", self.close)
        self.pager.draw(ui, foot)

    @property
    def _in_pairs(self) -> bool:
        return self.event.format.team_size > 1

    def _type(self, text: str) -> None:
        self._typed, self.refusal, self.pager = text, "", Pager()

    def _turn_to(self, computers: bool) -> None:
        self._lists_computers, self.pager = computers, Pager()

    def _enter_typed(self) -> None:
        self.shell.ui.controls.focus = "name"
        self._enter(Newcomer(self._typed), tidy(self._typed))

    def _enter(self, newcomer: Newcomer, name: str) -> None:
        if self._in_pairs and not self._first:
            self._first, self._typed, self.refusal = (newcomer, name), "", ""
            return
        join, self._first = Join((self._first[0], newcomer) if self._first else (newcomer,)), None
        if not self.order(Alter(self.event_id, (join,), preview=bool(self.event.draws))):
            return
        self._typed = ""
        if self.event.draws:
            self.shell.open(club_routes.Changes(self.event_id, "Late arrival", "Enter", (join,), self.close))
        else:
            self.refresh()
            self._note = words.entered(self.event.entrants[-1].name, len(self.event.entrants))
