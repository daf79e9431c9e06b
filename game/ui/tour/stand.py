"""What the Tour's screens share: a panel beside the next stop's board, with the person's cups behind it."""

from game.model.display import View
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.play.setups import chosen_colours
from game.tour.calendar import STOPS, Stop
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.layout import is_wide
from game.view.sample import sample_position

WIDTH, TALLEST, PADDING = 540.0, 696.0, 18.0
SMALLEST_VIEW = 200.0  # with less room than this, the board lies behind the panel


class Stand(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.touring = shell.touring

    @property
    def venue(self) -> Stop:
        return self.touring.career.next_stop or STOPS[-1]

    def shown(self) -> None:
        self.touring.attend()
        self.touring.enter_results()
        self._set_the_stage()

    def update(self, dt: float) -> bool:
        if entered := self.touring.enter_results():
            self.shell.show_cups()
        return entered

    def open_panel(self, ui: Ui, title: str, subtitle: str, height: float = TALLEST) -> Space:
        space, wide = Space(ui.bounds.inset(theme.MARGIN)), is_wide(ui.bounds)
        height = min(height, space.rest.height)
        rect = space.left(WIDTH).centred(WIDTH, height) if wide else space.bottom(height)
        roomy = min(space.rest.width, space.rest.height) >= SMALLEST_VIEW
        self.shell.frame_board(space.rest if roomy else ui.bounds)
        ui.panel(rect, theme.SHEET)
        form = Space(rect.inset(PADDING))
        heading = Space(form.top(56))
        corner = heading.right(theme.TOUCH)._replace(height=theme.TOUCH)
        ui.button(corner, "close", "Close", self.close, icon="cross", focusable=False)
        ui.controls.bind(Action.BACK, self.close)
        lines = Space(heading.rest, gap=0)
        ui.name(lines.top(34), title, theme.TITLE)
        ui.name(lines.top(20), subtitle, theme.SMALL, theme.BRASS)
        return form

    def _set_the_stage(self) -> None:
        stop, rules = self.venue, rule_set()
        self.stage.set_table(
            rules, stop.board(rules), chosen_colours(self.shell.settings.new_game), stop.look
        )
        self.stage.show(sample_position())
        self.shell.show_cups()
        self.stage.rig.look(View.ORBIT, Seat.SOUTH)
