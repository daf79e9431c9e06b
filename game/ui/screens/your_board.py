"""Chooses the board, the place and the discs. Each choice shows at once on the table, and is remembered."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.model.display import View
from game.model.game import Colour
from game.model.look import Finish, Place
from game.model.position import Seat
from game.model.ruleset import RuleSet, rule_set
from game.play import setups
from game.storage.settings import GameChoices
from game.ui import routes
from game.ui.actions import Action
from game.ui.camera_control import CameraControl
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.layout import is_wide
from game.view.discs import PAINT
from game.view.sample import sample_for
from game.wording import boards

WIDTH, PADDING, TITLE, NOTE = 392.0, 16.0, 40.0, 40.0
ROW, SWATCH = theme.TOUCH + 6, 40.0

Choice = tuple[
    str, Mapping[Any, str], object, Callable[[Any], object]
]  # a label, options, the value, a setter


class YourBoardScreen(Screen):
    def __init__(self, shell: Shell, route: routes.YourBoard) -> None:
        super().__init__(shell)
        self._for_a_game = route.for_a_game
        self._camera = CameraControl(self.stage.rig, View.ORBIT)

    @property
    def _choices(self) -> GameChoices:
        return self.shell.settings.new_game

    @property
    def _rules(self) -> RuleSet:
        return setups.chosen_rules(self._choices) if self._for_a_game else rule_set()

    def shown(self) -> None:
        self._preview()
        self.stage.rig.look(View.ORBIT, Seat.SOUTH)

    def hidden(self) -> None:
        self.shell.frame_board(self.shell.ui.bounds)  # it stays behind the menu that is uncovered

    def handle(self, event: Input) -> bool:
        self._camera.handle(event, any_button=True)
        return False

    def draw(self, ui: Ui) -> None:
        wide, choices, sides = is_wide(ui.bounds), self._offered(), self._rules.sides
        across = 1 if wide else 2
        rows = -(-len(choices) // across)
        height = 2 * PADDING + TITLE + NOTE + (rows + sides + wide) * ROW
        space = Space(ui.bounds.inset(theme.MARGIN))
        rect = space.left(WIDTH) if wide else space.bottom(height)
        rect = rect.centred(rect.width, min(height, rect.height))
        self.shell.frame_board(space.rest.inset(theme.MARGIN))
        ui.panel(rect, theme.SHEET)
        form = Space(rect.inset(PADDING))
        heading, row = Space(form.top(TITLE)), (form.rest.height - NOTE + 6) / (rows + sides + wide)
        done = form.bottom(row - 6) if wide else heading.right(140)
        ui.text(heading.rest, "Your board", theme.TITLE)
        cells = form.top(rows * row - 6).grid(len(choices), across)
        for cell, (label, options, value, choose) in zip(cells, choices, strict=True):
            ui.chooser(cell, label.lower(), label * wide, options, value, choose)
        for side in range(sides):
            self._draw_colours(ui, form.top(row - 6), side)
        ui.paragraph(form.rest.inset(4, 0), self._note(str(ui.controls.focus)), theme.SMALL, theme.BRASS)
        ui.button(done, Action.BACK, "Done", self.close, Look.ON)

    def _offered(self) -> list[Choice]:
        choices, look = self._choices, self._choices.look
        finishes, places = ({each: each.label for each in kind} for kind in (Finish, Place))
        offered: list[Choice] = [
            ("Shape", boards.RAILS, choices.rail, lambda rail: self._set(rail=rail)),
            ("Finish", finishes, look.finish, lambda finish: self._set(look=replace(look, finish=finish))),
            ("Place", places, look.place, lambda place: self._set(look=replace(look, place=place))),
        ]
        if self._for_a_game:
            offered += [
                ("Pegs", boards.PEGS, choices.pegs or self._rules.pegs, lambda pegs: self._set(pegs=pegs)),
                ("Wax", boards.WAXES, choices.wax, lambda wax: self._set(wax=wax)),
            ]
        return offered

    def _note(self, focus: str) -> str:
        choices = self._choices
        about = {
            "shape": boards.ABOUT_RAILS[choices.rail],
            "pegs": "For games set up here. The ladder and practice keep their own.",
            "wax": "For games set up here. On a faster board, the same flick goes further.",
        }
        return about.get(
            focus, "Drag to look round. It is used in your games, on the ladder and in practice."
        )

    def _draw_colours(self, ui: Ui, rect: Rect, side: int) -> None:
        palette, now, name = list(Colour), setups.chosen_colours(self._choices)[side], ("discs", side)
        seat = self._rules.shooter(side).seat.name.capitalize()
        whose = seat if self._for_a_game else ("Your discs", "Theirs")[side]

        def step(way: int) -> None:
            self._paint(side, palette[(palette.index(now) + way) % len(palette)])

        ui.pressable(rect, name, whose, partial(step, 1))
        ui.controls.add(Control(name, rect, partial(step, 1), adjust=step, label=whose))
        face = Space(rect, gap=0)
        swatches = face.right(len(palette) * SWATCH + 6).inset(3, 0).grid(len(palette), len(palette), gap=0)
        words = face.rest._replace(x=face.rest.x + 14, width=face.rest.width - 14, height=rect.height / 2)
        ui.text(words._replace(y=rect.y + 3), whose, theme.TINY, theme.MUTED)
        ui.text(words._replace(y=rect.centre[1] - 4), now.capitalize(), theme.LABEL)
        for cell, colour in zip(swatches, palette, strict=True):
            ui.controls.add(
                Control((side, colour), cell, partial(self._paint, side, colour), focusable=False)
            )
            ui.disc(cell.centre, 12, PAINT[colour])
            if colour is now or ui.controls.hover == (side, colour):
                ui.circle(cell.centre, 16.5, theme.BRIGHT_BRASS if colour is now else theme.FAINT, outline=2)

    def _paint(self, side: int, colour: Colour) -> None:
        self._set(colours=setups.with_colour(self._choices, side, colour).colours)

    def _set(self, **fields: object) -> None:
        self.shell.profile.settings.set(new_game=replace(self._choices, **fields))
        self._preview()

    def _preview(self) -> None:
        choices, rules = self._choices, self._rules
        board = rules.board(choices.pegs if self._for_a_game else None, rail=choices.rail)
        self.stage.set_table(rules, board, setups.chosen_colours(choices), choices.look)
        self.stage.show(sample_for(rules))
