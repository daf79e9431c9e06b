"""The title screen, over the live board."""

from functools import partial

from game.model.display import View
from game.model.game import GameRecord
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.net.tickets import Ticket
from game.play.setups import chosen_colours
from game.rules.match import current_position, standing
from game.ui import routes, visiting
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.table.layout import is_wide
from game.view.sample import sample_position
from game.wording import commentary

MENU_WIDTH, ITEM, MASTHEAD = 300.0, 48.0, 118.0


class TitleScreen(Screen):
    _unfinished: GameRecord | None = None
    _ticket: Ticket | None = None  # for a shared table, if that is what there is to continue

    def shown(self) -> None:
        game, was = self.shell.profile.autosave.game, (id(self._unfinished), self._ticket)
        self._ticket = self.shell.outings.latest()
        self._unfinished = game if game and not (self._ticket or standing(game).over) else None
        if (id(self._unfinished), self._ticket) != was:
            self.shell.ui.controls.focus = None  # back to the leading button
        if self._unfinished and (position := current_position(self._unfinished)).discs:
            setup = self._unfinished.setup
            self.stage.set_table(setup.rules, setup.board, setup.colours, setup.look)
        else:
            rules, position, own = rule_set(), sample_position(), self.shell.settings.new_game
            self.stage.set_table(rules, rules.board(rail=own.rail), chosen_colours(own), own.look)
        self.stage.show(position)
        self.stage.rig.look(View.EYE, Seat.SOUTH, 18.0)

    def draw(self, ui: Ui) -> None:
        items = self._items()
        if is_wide(ui.bounds):
            space = Space(ui.bounds)
            column = space.left(MENU_WIDTH + 88)
            ui.box(column, theme.PANEL, 0)
            menu = Space(column.centred(MENU_WIDTH, MASTHEAD + len(items) * (ITEM + 6)))
            masthead, cells, align = menu.top(MASTHEAD), menu.rest.grid(len(items), 1), Align.LEFT
        else:
            space = Space(ui.bounds, gap=0)
            head, foot = space.top(MASTHEAD + 30), space.bottom(-(-len(items) // 2) * (ITEM + 6) + 42)
            ui.box(head, theme.PANEL, 0)
            ui.box(foot, theme.PANEL, 0)
            masthead, cells, align = head.inset(24, 20), foot.inset(24).grid(len(items), 2), Align.CENTRE
        self.shell.frame_board(space.rest.inset(theme.MARGIN))
        self._draw_masthead(ui, masthead, align)
        for number, (cell, (name, label, note, action)) in enumerate(zip(cells, items, strict=True)):
            first = number == (0 if self._unfinished or self._ticket else 1)
            ink = ui.pressable(cell, name, label, action, Look.PRIMARY if first else Look.PLAIN)
            face = Space(cell.inset(16, 0), gap=10)
            ui.text(face.left(ui.width_of(label, theme.HEADING)), label, theme.HEADING, ink)
            if ui.width_of(note, theme.SMALL) <= face.rest.width:
                ui.text(face.rest, note, theme.SMALL, theme.faded(ink, 0.65), Align.RIGHT)

    def _draw_masthead(self, ui: Ui, rect: Rect, align: Align) -> None:
        space = Space(rect, gap=0)
        ui.text(space.top(70), "Crokinole", theme.LOGO, align=align)
        ui.text(space.top(24), "Eight pegs, one hole, one finger", theme.CAPS, theme.BRASS, align)

    def _continuing(self) -> tuple[str, Callback | None]:
        shell, game = self.shell, self._unfinished
        if ticket := self._ticket:
            return "Your table" if ticket.hosts else "A friend’s table", partial(
                visiting.go_back, shell, ticket
            )
        if game:
            so_far = f"{game.setup.rules.name.capitalize()}, {commentary.score_line(standing(game).points)}"
            return so_far, partial(shell.resume_game, shell.profile.autosave.path)
        return "", None

    def _items(self) -> list[tuple[Name, str, str, Callback | None]]:
        shell = self.shell
        return [
            ("continue", "Continue", *self._continuing()),
            ("ladder", "Ladder", "Five opponents", shell.link(routes.Ladder())),
            ("new_game", "New game", "Any rules, any table", shell.link(routes.NewGame())),
            ("friends", "Play a friend", "Host or join", shell.link(routes.Friends())),
            ("practice", "Practice", "Lesson, drills, puzzles", shell.link(routes.Practice())),
            ("replays", "Replays", "Every game you played", shell.link(routes.Library())),
            ("profiles", "Profiles", shell.profile.name, shell.link(routes.Profiles())),
            ("settings", "Settings", "", shell.link(routes.Settings())),
            ("quit", "Quit", "", shell.quit),
        ]
