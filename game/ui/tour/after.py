"""After a game of the Tour: the result, the shot on which it turned, and a drill for what cost the most."""

from game.analysis.debrief import Debrief, debrief
from game.play.practice.drills import DRILLS
from game.players.processes import WorkerError
from game.players.workers import Job
from game.tour.contests import PERSON
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screens.result import ResultScreen
from game.ui.shell import Shell
from game.wording import tour as words

TILE = 48.0


class TourResultScreen(ResultScreen):
    lessons_height = 2 * TILE + 6

    def __init__(self, shell: Shell, route: routes.TourResult) -> None:
        super().__init__(shell, route)
        self._game, self._stop = route.match.game, route.stop
        self.debrief: Debrief | None = None
        self._job: Job[Debrief] | None = shell.worker.start(
            debrief, self._game, PERSON, shell.settings.coach_level
        )

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, dt: float) -> bool:
        try:
            if not (self._job and (found := self._job.poll())):
                return False
        except WorkerError as error:
            self.shell.complain(error)
            found = Debrief()
        self.debrief, self._job = found, None
        return True

    def draw_lessons(self, ui: Ui, rect: Rect) -> None:
        found, (upper, lower) = self.debrief, rect.grid(2, 1)
        nothing = "Going over the game…" if found is None else "Nothing to show"
        note, watch = nothing, None
        if found and (shot := found.turning_point) is not None:
            note = words.turning_point(self._game, shot)
            watch = self.shell.link(routes.Theatre(self._game, shot, self._match.restar, playlist=[shot]))
        _draw_tile(ui, upper, "turning_point", "replay", "The turning point", note, watch)
        if drill := next((each for each in DRILLS if found and each.key == found.weakness), None):
            assert found
            practise = self.shell.link(routes.Drill(drill))
            _draw_tile(ui, lower, "drill", "target", f"Drill: {drill.title}", words.weakness(found), practise)
        else:
            note = nothing if found is None else "No kind of shot cost you much"
            _draw_tile(ui, lower, "drill", "target", "A drill", note, None)

    def draw_ways_on(self, ui: Ui, rect: Rect) -> None:
        home, on = rect.columns(1, 2)
        ui.button(home, "title", "Title screen", self.shell.go_home)
        ui.button(on, "on", "Continue", self._go_on, Look.PRIMARY)

    def _go_on(self) -> None:
        self.shell.go_home(routes.Tour(), routes.TourEvent(self._stop))


def _draw_tile(
    ui: Ui, rect: Rect, name: str, icon: str, title: str, note: str, press: Callback | None
) -> None:
    ink = ui.pressable(rect, name, title, press)
    face = Space(rect.inset(14, 4), gap=14)
    ui.icon(face.left(22).centre, icon, theme.BRASS if press else ink, 22)
    lines = Space(face.rest, gap=0)
    ui.text(lines.top(22), title, theme.LABEL, ink)
    ui.name(lines.rest, note, theme.SMALL, theme.MUTED)
