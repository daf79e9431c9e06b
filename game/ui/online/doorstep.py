"""The way in to a shared table. It lies beneath the lobby and the game, and the visit ends with it."""

from functools import partial

from game.net.guest import Status
from game.net.invite import Invite
from game.net.messages import Refused, Stage
from game.play.company import Company, plain
from game.play.flow import Phase
from game.ui import routes, visiting
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.widgets import Look, Ui
from game.ui.online.cues import draw_cue_over
from game.ui.online.seated import Seated, WayIn
from game.ui.online.table import SharedTableScreen
from game.ui.routes import Item
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import network
from game.wording.network import Reason

WIDTH = 480.0
WAITING_ON_US = (Phase.AIMING, Phase.ROUND_OVER)
WORTH_ANOTHER_TRY = (
    *(Reason.UNREACHABLE, Reason.BUSY, Reason.FULL, Reason.REPLACED, Reason.OUT_OF_STEP),
    *(Reason.TOO_FAST, Reason.NOT_A_HOST, Reason.CERTIFICATE, Reason.CANNOT_START),
)


class DoorstepScreen(Screen, WayIn):
    def __init__(self, shell: Shell, route: routes.Doorstep) -> None:
        super().__init__(shell)
        self.company = Company(route.visit, shell.notify)
        self._table: SharedTableScreen | None = None
        self._came_in = self._ending_told = self._was_awaited = False

    def closed(self) -> None:
        self.shell.outings.leave(self.company.visit)

    def keep_up(self, dt: float) -> bool:
        company, top = self.company, self.shell.top
        changed = company.tick(dt)
        if company.sitting:
            self.shell.registrar.follow(company.sitting)
        if company.status is Status.ENDED:
            self._tell_ending()
        elif self._next_game_waits:
            if top is self or isinstance(top, Seated):  # nobody is pulled out of a replay
                self._sit_down()
        elif top is self and company.table and company.table.stage is Stage.LOBBY:
            self._come_in(routes.Lobby(company, self.close))
        self._call_to_shoot()
        return changed

    def draw_over(self, ui: Ui) -> None:
        top, table = self.shell.top, self._table
        if top is not self and not (isinstance(top, Seated) and top.shows_cues):
            back: Callback | None = partial(self.shell.uncover, table) if table else None
            back = self._sit_down if self._next_game_waits else back
            draw_cue_over(ui, self.shell, self.company, back, self._next_game_waits)

    def draw(self, ui: Ui) -> None:
        if self.shell.top is not self:
            return
        title, text, ways = self._words()
        width = min(WIDTH, ui.bounds.width - 2 * theme.MARGIN)
        space = ui.sheet(
            title, width, ui.height_of(text, theme.BODY, width - 40) + theme.TOUCH + 22, self.close
        )
        cells = space.bottom(theme.TOUCH).grid(len(ways), len(ways))
        ui.paragraph(space.rest, text, colour=theme.MUTED)
        for cell, way in zip(cells, ways, strict=True):
            ui.button(cell, *way, Look.PRIMARY if way is ways[-1] and len(ways) > 1 else Look.PLAIN)

    @property
    def _next_game_waits(self) -> bool:
        sitting, table = self.company.sitting, self._table
        return sitting is not None and not (table and table.match.sitting is sitting)

    def _words(self) -> tuple[str, str, list[Item]]:
        visit, cancel = self.company.visit, [Item("cancel", "Cancel", self.close)]
        if self.company.status is Status.ENDED and visit.ended:
            title = (
                "Cannot host" if visit.hosting else "Away from the table" if self._came_in else "Cannot join"
            )
            return title, plain(visit.ended.words), self._ways_on(visit.ended)
        if self.company.status is Status.KNOCKING:
            return "Knocking", f"{network.KNOCKING}.", cancel
        if visit.hosting:
            return "Hosting", "Opening your table.", cancel
        patience = " It may be starting again too, so this can take a while." * bool(visit.ticket.game)
        return "Joining", f"Calling the host at {visit.ticket.address}{patience}", cancel

    def _ways_on(self, refusal: Refused) -> list[Item]:
        shell, ticket = self.shell, self.company.visit.ticket
        join = partial(visiting.join_at_once, shell, Invite(ticket.address, ticket.secret))
        ways = [Item("back", "Back", self.close)]
        if refusal.reason in (Reason.UNREACHABLE, Reason.NOT_A_HOST) and ticket.table:
            ways.append(Item("forget", "Forget it", self._forget))
        if refusal.reason in WORTH_ANOTHER_TRY and (ticket.table or not ticket.hosts):
            again = partial(visiting.go_back, shell, ticket) if ticket.table else partial(join, ticket.watch)
            ways.append(Item("again", "Try again", self._instead(again)))
        if refusal.reason == Reason.FULL:
            ways.append(Item("watch", "Watch", self._instead(partial(join, True))))
        return ways

    def _instead(self, act: Callback) -> Callback:
        def leave_and_act() -> None:
            self.close()
            act()

        return leave_and_act

    def _forget(self) -> None:
        self.company.visit.wait()
        self.shell.outings.forget(self.company.visit.ticket)
        self.close()

    def _call_to_shoot(self) -> None:
        """Once each time that the turn comes to this screen from elsewhere, and never over a shot."""
        company, table, top = self.company, self.company.table, self.shell.top
        if not (table and company.others and table.shooter in table.you):
            self._was_awaited = False
        elif not self._was_awaited:
            is_at_the_board = isinstance(top, Seated) and top.shows_cues
            if not is_at_the_board or (self._table and self._table.match.phase in WAITING_ON_US):
                self._was_awaited = True
                self.shell.stage.sound.rap()

    def _tell_ending(self) -> None:
        """After a game, its result and replays are still worth looking at."""
        if not self._ending_told:
            self._ending_told, ended = True, self.company.visit.ended
            if self._table and not self.company.playing and ended:
                self.shell.notify(plain(ended.words))
            else:
                self.shell.uncover(self)
                self.shell.ui.controls.focus = None  # for the likeliest way on to take

    def _sit_down(self) -> None:
        shell, company = self.shell, self.company
        is_typing = bool(company.draft) and shell.ui.controls.writing is not None
        if company.sitting:
            self._come_in(routes.SharedTable(company, company.sitting))
            self._table = next(screen for screen in shell.screens if isinstance(screen, SharedTableScreen))
            if is_typing:  # the rest of the line must not fall on the game's keys
                shell.open(routes.Chat(company, self._table))

    def _come_in(self, route: routes.Route) -> None:
        shell, visit, is_first = self.shell, self.company.visit, not self._came_in
        self._came_in = True
        shell.uncover(self)
        shell.open(route)
        is_nameless = not (visit.hosting or visit.ticket.name) and self.company.has_a_say
        is_booked = self.company.table and self.company.table.event
        if is_first and is_nameless and not is_booked and isinstance(route, routes.Lobby):
            shell.open(routes.YourName(lambda: visit.rename(shell.outings.name)))
