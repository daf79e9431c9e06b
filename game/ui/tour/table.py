"""A game of the Tour. It cannot be begun afresh, and its result leads back to the event."""

from game.ui import routes
from game.ui.giving_up import resigning
from game.ui.screens.match import MatchScreen
from game.ui.shell import Shell


class TourMatchScreen(MatchScreen):
    def __init__(self, shell: Shell, route: routes.TourMatch) -> None:
        super().__init__(shell, routes.Match(route.sitting))
        self._stop = route.stop
        shell.touring.attend()

    def pause_menu(self) -> routes.Pause:
        event = routes.Item("event", "Back to the event", self._to_the_event)
        return routes.Pause(self.match.rules, [event, *resigning(self.shell, self.match)])

    def result(self) -> routes.Route:
        return routes.TourResult(self.match, self._stop)

    def _to_the_event(self) -> None:
        self.shell.go_home(routes.Tour(), routes.TourEvent(self._stop))
