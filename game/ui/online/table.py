"""The game's own screen, with what sharing a table adds: chat, the clock, cues and the other players."""

from functools import partial

from game.model.flick import Flick
from game.net.guest import Status as Link
from game.play.aim import clear_lane
from game.play.company import plain
from game.play.flow import Phase
from game.ui import routes
from game.ui.actions import Action
from game.ui.giving_up import resigning
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.online import chat, cues, invite
from game.ui.online.seated import Seated, go_back_out, warn_and_leave
from game.ui.routes import Item
from game.ui.screens.match import MatchScreen
from game.ui.shell import Shell
from game.ui.table.layout import RIGHT_WIDTH, TableLayout
from game.ui.table.panels import Button, MainButton, Status
from game.wording import network

CHAT_SHOWN, CHAT_INTRUDES = 30.0, 8.0  # seconds; the second is for a line that covers a panel in use
ANOTHERS_TURN = (Phase.THINKING, Phase.LINING_UP)
HURRY = 10  # seconds left on the clock
CLOCK = (76.0, 40.0)


class SharedTableScreen(MatchScreen, Seated):
    shows_cues = shows_chat = True
    longest_hold = 0.3  # a slow round trip

    def __init__(self, shell: Shell, route: routes.SharedTable) -> None:
        super().__init__(shell, routes.Match(route.sitting))
        self.company = route.company
        self.plays = bool(self.match.people)
        self._passing: object = None
        self.match.guard()  # a second press on Ready must not shoot

    def update(self, dt: float) -> bool:
        match = self.match
        if not self.plays and match.phase in ANOTHERS_TURN:
            self.stand_behind(match.position.shooter.seat, match.flick or Flick(clear_lane(match.board)))
        lines = [len(self.company.lately_said(shown)) for shown in (CHAT_SHOWN, CHAT_INTRUDES)]
        was, self._passing = self._passing, (lines, self._is_overdue)
        return super().update(dt) or was != self._passing

    @property
    def _is_overdue(self) -> bool:
        return self.match.phase is Phase.RELEASED and not self.about_to_move

    def status(self) -> Status:
        status, company = super().status(), self.company
        if self._is_overdue:
            return status._replace(note="Your flick is on its way to the host.")
        chair = company.table and company.table.seats[self.match.position.shooter.player]
        if chair and chair.stand_in and self.match.phase in ANOTHERS_TURN:
            return status._replace(note=plain(network.standing_in(chair.player.name, chair.stand_in.label)))
        return status

    def buttons(self) -> list[Button]:
        *usual, menu = super().buttons()
        is_open = self.company.status is not Link.ENDED
        talk = self.shell.link(routes.Chat(self.company, self)) if is_open else None
        players = self.shell.link(routes.Lobby(self.company)) if is_open else None
        return [
            *usual,
            Button(Action.CHAT, "Chat", "chat", talk),
            Button(Action.PLAYERS, "Players", "people", players),
            menu,
        ]

    def main_button(self) -> MainButton:
        main = super().main_button()
        return main._replace(press=None) if self.match.phase is Phase.THINKING else main

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        company, cue = self.company, cues.table_cue(self.shell, self.company)
        if self.shell.top is self:
            self._draw_chat(ui, layout, has_a_cue=cue is not None)
        super().draw_aside(ui, layout)
        if layout.wide and not self.plays:
            self._draw_way_back(ui, layout)
        over_board = Space(layout.board.inset(6, theme.MARGIN / 2 if layout.wide else 0))
        if company.seconds_left is not None and company.playing:
            _draw_clock(ui, Space(over_board.right(CLOCK[0])).top(CLOCK[1]), company.seconds_left)
        if cue:
            cues.draw_cue(
                ui, over_board.top(cues.HEIGHT) if layout.wide else self._spare(layout), cue, self.context
            )

    def _draw_chat(self, ui: Ui, layout: TableLayout, has_a_cue: bool) -> None:
        company, match = self.company, self.match
        if match.position.round_over or (match.phase is Phase.RULING and match.call):
            return  # a card has the room
        if layout.wide or (self.plays and match.phase in ANOTHERS_TURN):
            chat.draw_passing_lines(
                ui, layout.aside if layout.wide else layout.steppers, company.lately_said(CHAT_SHOWN)
            )
        elif not has_a_cue:
            chat.draw_passing_lines(ui, self._spare(layout), company.lately_said(CHAT_INTRUDES))

    def _spare(self, layout: TableLayout) -> Rect:
        """Upright, the panel that can best be covered. The board never is."""
        gauge = layout.scale if layout.scale.width > RIGHT_WIDTH else layout.status
        panel = gauge if self.plays else layout.steppers
        return panel.centred(panel.width, cues.HEIGHT)

    def _draw_way_back(self, ui: Ui, layout: TableLayout) -> None:
        """Round one screen, whoever has lost the page needs the code, and has nothing to press."""
        table, urls = self.company.table, self.company.visit.invites()
        if table and urls and not all(chair.present for chair in table.seats):
            rect = Rect(layout.actions.x, layout.actions.bottom + 6, RIGHT_WIDTH, RIGHT_WIDTH + 26)
            ui.panel(rect)
            space = Space(rect.inset(6), gap=0)
            ui.text(space.bottom(26), "Scan to take your seat", theme.SMALL, theme.MUTED, Align.CENTRE)
            invite.draw_code(ui, space.rest, urls[0])

    @property
    def may_be_coached(self) -> bool:
        """Only where every opponent is at this screen, or a computer."""
        match = self.match
        sides = {
            match.rules.shooter(seat).side
            for seat, player in enumerate(match.setup.players)
            if not player.level
        }
        return super().may_be_coached and (len(sides) == 1 or not self.company.others)

    @property
    def can_undo(self) -> bool:
        table = self.company.table
        return super().can_undo and self.company.playing and table is not None and table.undo is None

    @property
    def can_linger(self) -> bool:
        return super().can_linger and not self.match.setup.shot_clock

    def pause_menu(self) -> routes.Pause:
        company = self.company
        extras = resigning(self.shell, self.match)
        if company.status is not Link.ENDED:
            extras.append(Item("invite", "Show the invite", self.shell.link(routes.Invite(company))))
        if company.table and company.table.event:
            leave = partial(warn_and_leave, self.shell, company, partial(go_back_out, self.shell))
            extras.append(Item("event", "Leave the table", leave))
        return routes.Pause(self.match.rules, extras, parting=partial(warn_and_leave, self.shell, company))

    def result(self) -> routes.Route:
        return routes.SharedResult(self.company, self.match)


def _draw_clock(ui: Ui, rect: Rect, seconds: int) -> None:
    ink = theme.ALARM if seconds <= HURRY else theme.IVORY
    ui.box(rect, theme.PANEL, rect.height / 2)
    ui.box(rect, theme.ALARM if seconds <= HURRY else theme.HAIRLINE, rect.height / 2, outline=1.5)
    ui.text(rect, cues.minutes(seconds), theme.HEADING, ink, Align.CENTRE)
