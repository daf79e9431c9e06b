"""Sets up any game. It remembers the last choices."""

from functools import partial

from msgspec.structs import replace

from game.live.starts import RATED_HAND
from game.model.board import Pegs, Wax
from game.model.game import LADDER, MAX_NAME_LENGTH, Colour, Level
from game.model.ruleset import RULE_SETS, Essential, RuleSet
from game.play import setups
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.screens.settings import labelled
from game.ui.shell import Shell
from game.view.discs import PAINT

MOST_ROWS, BLURB = 12, 24.0
PLAYERS: dict[Level | None, str] = {None: "Person", **{level: level.label for level in LADDER}}
PEGS = {Pegs.CENTRE: "One in each lane", Pegs.OPEN: "Open lanes"}
ESSENTIALS = {Essential.PREVIOUS: "The previous shooter", Essential.OPPOSITE: "The player opposite"}
RATED = f"Rated: no undo or coach, and a slingshot has a {RATED_HAND.label}’s error."


class NewGameScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.choices = shell.settings.new_game

    def closed(self) -> None:
        self.shell.profile.settings.set(new_game=self.choices)

    def draw(self, ui: Ui) -> None:
        rules = setups.chosen_rules(self.choices)
        variant = RULE_SETS[rules.name]
        rows = 5 + rules.players + bool(variant.goals) + bool(variant.table_sizes) + (rules.sides == 4)
        used, most = (count * (theme.TOUCH + 5) + BLURB for count in (rows, MOST_ROWS))
        space = ui.sheet("New game", 560, most, self.close, used / most)
        space.gap = 5
        height = (space.rest.height - BLURB) / rows - space.gap
        row = partial(space.top, height)
        names = {name: name.capitalize() for name in RULE_SETS}
        ui.chooser(
            row(), "rules", "Rules", names, rules.name, lambda name: self._set(rules=name, to=None, pegs=None)
        )
        blurb = RATED if ui.controls.focused("rated") else variant.blurb
        ui.text(space.top(BLURB).inset(4, 0), blurb, theme.SMALL, theme.BRASS)
        self._draw_options(ui, row, rules)
        for seat in range(rules.players):
            self._draw_seat(ui, row(), rules, seat)
        ui.chooser(
            row(), "pegs", "Pegs", PEGS, self.choices.pegs or rules.pegs, lambda pegs: self._set(pegs=pegs)
        )
        ui.chooser(row(), "wax", "Wax", labelled(Wax), self.choices.wax, lambda wax: self._set(wax=wax))
        starters: dict[int | None, str] = {None: "Draw lots"}
        starters |= enumerate(player.name for player in setups.chosen_players(self.choices))
        first = None if self.choices.first is None else self.choices.first % rules.players
        ui.chooser(row(), "first", "First to shoot", starters, first, lambda player: self._set(first=player))
        about, rated, start = space.bottom(height).columns(1, 1, 1.2)
        ui.switch(rated, "rated", "Rated", self.choices.rated, lambda on: self._set(rated=on))
        ui.button(about, "about", "How to play", self.shell.link(routes.Rules(rules)))
        ui.button(
            start, "start", "Start", lambda: self.shell.start_game(setups.chosen(self.choices)), Look.PRIMARY
        )

    def _draw_options(self, ui: Ui, row: partial[Rect], rules: RuleSet) -> None:
        variant = RULE_SETS[rules.name]
        if variant.goals:
            lengths: dict[int | None, str] = {} if variant.rules.goal else {None: f"{rules.rounds} rounds"}
            lengths |= ((goal, f"First to {goal}") for goal in variant.goals)
            ui.chooser(row(), "length", "Length", lengths, rules.goal, lambda goal: self._set(to=goal))
        if variant.table_sizes:
            sizes = {size: str(size) for size in variant.table_sizes}
            ui.chooser(
                row(), "players", "Players", sizes, rules.players, lambda size: self._set(table_size=size)
            )
        if rules.sides == 4:
            ui.chooser(
                row(),
                "essential",
                "You must hit",
                ESSENTIALS,
                rules.essential,
                lambda who: self._set(essential=who),
            )

    def _draw_seat(self, ui: Ui, rect: Rect, rules: RuleSet, number: int) -> None:
        seat, shooter = self.choices.seats[number], rules.shooter(number)
        place, colour = shooter.seat.name.capitalize(), setups.chosen_colours(self.choices)[shooter.side]
        row = Space(rect, gap=5)
        swatch = row.left(104)
        ui.pressable(swatch, ("colour", number), place, partial(self._next_colour, shooter.side))
        face = Space(swatch.inset(12, 0), gap=9)
        ui.disc(face.left(22).centre, 11, PAINT[colour])
        ui.text(face.rest, place, colour=theme.MUTED)
        kind = row.right(min(250, row.rest.width * 0.56))
        if seat.level is None:
            ui.field(
                row.rest,
                ("name", number),
                seat.name,
                lambda name: self._seat(number, name=name),
                MAX_NAME_LENGTH,
            )
        else:
            ui.text(row.rest.inset(12, 0), "Computer", colour=theme.FAINT)
        ui.chooser(
            kind, ("player", number), "", PLAYERS, seat.level, lambda level: self._seat(number, level=level)
        )

    def _next_colour(self, side: int) -> None:
        """Swaps with whichever side has the next colour."""
        colours, palette = list(setups.chosen_colours(self.choices)), list(Colour)
        other = colours.index(palette[(palette.index(colours[side]) + 1) % len(palette)])
        colours[side], colours[other] = colours[other], colours[side]
        self._set(colours=tuple(colours))

    def _seat(self, number: int, **fields: object) -> None:
        seats = list(self.choices.seats)
        seats[number] = replace(seats[number], **fields)
        self._set(seats=tuple(seats))

    def _set(self, **fields: object) -> None:
        self.choices = replace(self.choices, **fields)
