"""An event's game on our board: play it here, watch it, or hand its seats to phones."""

from functools import partial

from game.net.club.desk import TableLinks
from game.net.club.steward import is_for_the_screen
from game.net.invite import read_invite
from game.ui import club_routes, routes, visiting
from game.ui.club.desk import ROW
from game.ui.club.phones import Code, Coded
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club_desk as words
from game.wording.club import game_text


class EventTableScreen(Coded):
    """It closes once the game has a result."""

    def __init__(self, shell: Shell, route: club_routes.EventTable) -> None:
        super().__init__(shell, route.event)
        self._game_id, self._booked = route.game, False
        self._had_a_table = False

    def read(self) -> None:
        super().read()
        self._game = self.event.fixture(self._game_id)
        has_a_table = self._game_id in self.view.tables
        if self._game.score:
            self.close()
        elif not (has_a_table or self._booked):
            self._book(True)
        elif has_a_table and not self._had_a_table:
            self._had_a_table, self.shell.ui.controls.focus = True, "sit"

    def lay_out(self, ui: Ui) -> None:
        event, game, links = self.event, self._game, self._links()
        room, space = self.sheet(ui, game_text(event, game))
        codes = {}
        if links:
            seats = zip(event.players_of(game), links.seats, strict=True)
            codes = {f"Play as {player.name}": Code(url, words.SEAT_CODE) for player, url in seats if url}
            codes["Watch"] = Code(links.watch, words.WATCH_CODE)
        people = [player for player in event.players_of(game) if not player.level]
        sit, watch = space.top(theme.TOUCH).columns(1, 1)
        ui.button(sit, "sit", "Play here", self._offer_seats if links and people else None, Look.PRIMARY)
        ui.button(watch, "watch", "Watch", self._joining(None) if links else None)
        score, *close = space.bottom(ROW).columns(*[1] * (2 - is_for_the_screen(event, game)))
        self.draw_codes(ui, room, space, codes, words.AT_A_TABLE if links else words.STARTING)
        ui.button(
            score, "score", "Enter a score", partial(self.instead, club_routes.Scoring(event.id, game.id))
        )
        for cell in close:
            ui.button(cell, "unbook", "Close the table", self._ask_to_close if links else None)

    def _links(self, here: bool = False) -> TableLinks | None:
        host = self.evening.host
        return host.table(self.event_id, self._game_id, here) if host else None

    def _book(self, wanted: bool) -> None:
        self._booked = True
        self.evening.once_ready(lambda host: host.book(self.event_id, self._game_id, wanted))

    def _ask_to_close(self) -> None:
        def close() -> None:
            self._book(False)
            self.close()

        table = self.view.tables.get(self._game_id)
        detail = words.closing_table(bool(table and table.points))
        self.shell.open(routes.Confirm("Close the table?", detail, "Close it", close))

    def _offer_seats(self) -> None:
        people = {
            seat: player.name
            for seat, player in enumerate(self.event.players_of(self._game))
            if not player.level
        }
        ways = [routes.Item("all", "Everybody at this screen", self._joining(list(people)))]
        if len(people) == 1:
            ways[0].choose()
            return
        ways += [
            routes.Item(("seat", seat), f"Only {name}", self._joining([seat]))
            for seat, name in people.items()
        ]
        self.shell.open(routes.Menu("Who plays here?", ways))

    def _joining(self, seats: list[int] | None) -> Callback:
        """With no seats, to watch."""

        def join() -> None:
            if links := self._links(here=True):
                url = (
                    links.watch if not seats else links.together if len(seats) > 1 else links.seats[seats[0]]
                )
                visiting.join_at_once(self.shell, read_invite(url or links.watch), watch=not seats)

        return join
