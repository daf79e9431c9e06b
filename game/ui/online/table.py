"""The game's own screen, with what sharing a table adds: chat, the clock, cues and the other players."""

from functools import partial

from game.model.flick import Flick
from game.net.guest import Status as Link
from game.play.aim import clear_lane
from game.play.flow import Phase
from game.ui import routes
from game.ui.actions import Action
from game.ui.giving_up import resigning
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.online import chat, cues, invite
from game.ui.online.seated import Seated, warn_and_leave
from game.ui.routes import Item
from game.ui.screens.match import MatchScreen
from game.ui.shell import Shell
from game.ui.table_layout import RIGHT_WIDTH, TableLayout
from game.ui.table_panels import Button, MainButton

CHAT_SHOWN, CHAT_SHOWN_UPRIGHT = 30.0, 8.0  # seconds; upright, the lines lie over the board
HURRY = 10  # seconds left on the clock
CLOCK = (76.0, 40.0)


class SharedTableScreen(MatchScreen, Seated):
    shows_cues = shows_chat = True

    def __init__(self, shell: Shell, route: routes.SharedTable) -> None:
        super().__init__(shell, routes.Match(route.sitting))
        self.company = route.company
        self.plays = bool(self.match.people)
        self._lines: object = None
        self.match.guard()  # a second press on Ready must not shoot

    def update(self, dt: float) -> bool:
        match = self.match
        if not self.plays and match.phase in (Phase.THINKING, Phase.LINING_UP):
            self.stand_behind(match.position.shooter.seat, match.flick or Flick(clear_lane(match.board)))
        lines = [len(self.company.lately_said(shown)) for shown in (CHAT_SHOWN, CHAT_SHOWN_UPRIGHT)]
        was, self._lines = self._lines, lines
        return super().update(dt) or was != lines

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
        company, over_board = (
            self.company,
            Space(layout.board.inset(6, theme.MARGIN / 2 if layout.wide else 0)),
        )
        if layout.wide and not self.match.position.round_over and self.match.phase is not Phase.RULING:
            chat.draw_passing_lines(ui, layout.aside, company.lately_said(CHAT_SHOWN), at_foot=True)
        super().draw_aside(ui, layout)
        if cue := cues.table_cue(self.shell, company):
            cues.draw_cue(ui, over_board.top(cues.HEIGHT), cue, self.context)
        clock = Space(over_board.right(CLOCK[0])).top(CLOCK[1])
        if company.seconds_left is not None and company.playing:
            _draw_clock(ui, clock, company.seconds_left)
        if not layout.wide:
            lines = company.lately_said(CHAT_SHOWN_UPRIGHT)
            chat.draw_passing_lines(ui, over_board.top(76), lines, at_foot=False)
        elif not self.plays:
            self._draw_way_back(ui, layout)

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
        rivals = {
            match.rules.shooter(seat).side
            for seat, player in enumerate(match.setup.players)
            if not player.level
        }
        return super().may_be_coached and (len(rivals) == 1 or not self.company.others)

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
        return routes.Pause(self.match.rules, extras, parting=partial(warn_and_leave, self.shell, company))

    def result(self) -> routes.Route:
        return routes.SharedResult(self.company, self.match)


def _draw_clock(ui: Ui, rect: Rect, seconds: int) -> None:
    ink = theme.ALARM if seconds <= HURRY else theme.IVORY
    ui.box(rect, theme.PANEL, rect.height / 2)
    ui.box(rect, theme.ALARM if seconds <= HURRY else theme.HAIRLINE, rect.height / 2, outline=1.5)
    ui.text(rect, cues.minutes(seconds), theme.HEADING, ink, Align.CENTRE)
