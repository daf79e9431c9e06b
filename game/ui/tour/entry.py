"""A stop before it is entered: who is coming, and how long it is to be."""

from functools import partial

from game.tour.calendar import Stop
from game.tour.field import field, partners
from game.tour.length import minutes
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screens.your_flick import CONTROLS
from game.ui.shell import Shell
from game.ui.tour.cards import CHIP, draw_chips
from game.ui.tour.stand import Stand
from game.wording import cast
from game.wording import tour as words

ROW = theme.TOUCH + 6


class EntryScreen(Stand):
    def __init__(self, shell: Shell, route: routes.TourEntry) -> None:
        super().__init__(shell)
        self._stop, career = route.stop, self.touring.career
        season = career.name_of_season(self.touring.you)
        self._field, self._partners = field(self._stop, season), partners(self._stop, season)
        self._partner = 0

    @property
    def venue(self) -> Stop:
        return self._stop

    def draw(self, ui: Ui) -> None:
        stop, short, profile = self._stop, self.shell.settings.short_events, self.shell.profile
        chips = -(-len(self._field) // 3) * (CHIP + 4)
        height = 250 + chips + ROW * (3 + bool(self._partners))
        space = self.open_panel(ui, stop.name, words.conditions(stop), height)
        ui.paragraph(space.top(44), stop.blurb)
        next_up = self.touring.career.next_stop
        label = "Enter" if next_up == stop else f"Play {next_up.name} first" if next_up else "Enter"
        foot = space.bottom(theme.TOUCH + 4)
        ui.paragraph(space.bottom(40).inset(4, 0), words.programme(stop, short), theme.SMALL, theme.MUTED)
        rows = Space(space.bottom(ROW * (2 + bool(self._partners)) - 6))
        ui.text(space.top(18), "The field, all computer players", theme.CAPS, theme.BRASS)
        draw_chips(ui, space.rest, self._field, lambda each: self.shell.open(routes.CastCard(each, False)))
        if self._partners:
            names = {
                n: f"{each.name}: {cast.style_of(each).lower()}" for n, each in enumerate(self._partners)
            }
            choose = partial(setattr, self, "_partner")
            ui.chooser(rows.top(theme.TOUCH), "partner", "Your partner", names, self._partner, choose)
        row = rows.top(theme.TOUCH)
        ui.chooser(row, "control", "Control", CONTROLS, profile.control, profile.choose_control)
        lengths = {each: words.length(each, minutes(stop, each)) for each in (True, False)}
        row = rows.top(theme.TOUCH)
        ui.chooser(row, "length", "Length", lengths, short, lambda to: profile.settings.set(short_events=to))
        ui.button(foot, "enter", label, self._enter if next_up == stop else None, Look.PRIMARY)

    def _enter(self) -> None:
        self.touring.enter(self._stop, self.shell.settings.short_events, self._partner)
        self.shell.go_home(routes.Tour(), routes.TourEvent(self._stop))
