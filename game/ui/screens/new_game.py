"""Sets up any game. It remembers the last choices."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.live.length import cutthroat_rounds, minutes_for
from game.live.starts import RATED_HAND
from game.model.game import LADDER, MAX_NAME_LENGTH, Colour, Level, Player
from game.model.ruleset import RULE_SETS, Essential, RuleSet
from game.play import setups
from game.storage.settings import USUAL_TABLE
from game.ui import routes, visiting
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.view.discs import PAINT
from game.wording import boards, evening


class Elsewhere(Enum):
    OPEN = auto()  # to whoever has the invite


MOST_ROWS, BLURB = 12, 24.0
Sitter = Level | Elsewhere | Path | None  # a path is another profile's folder
PLAYERS: dict[Sitter, str] = {
    None: "Person",
    **{level: level.label for level in LADDER},
    Elsewhere.OPEN: "Open seat",
}
CLOCKS: dict[int | None, str] = {None: "None", **{limit: f"{limit} seconds" for limit in (15, 30, 60, 120)}}
ESSENTIALS = {Essential.PREVIOUS: "The previous shooter", Essential.OPPOSITE: "The player opposite"}
RATED = f"Rated: no undo or coach, and a slingshot has a {RATED_HAND.label}’s error."
CLOCKED = "Whoever runs out of time on a shot loses the game."


class NewGameScreen(Screen):
    def __init__(self, shell: Shell, route: routes.NewGame) -> None:
        super().__init__(shell)
        self.choices = shell.settings.new_game
        self._open = set(route.open_seats)  # never remembered, so nobody hosts by habit
        members = shell.profiles.members()
        self._others = {member.home: member for member in members if member.home != shell.profile.home}
        for number, seat in enumerate(self.choices.seats):
            if seat.id:  # it may have been renamed or removed since
                self._give(number, self._home_of(seat))
        if self._open and 0 not in self._open:
            self._seat(0, level=None)

    def shown(self) -> None:
        """The board may have been changed, on its own screen."""
        stored = self.shell.settings.new_game
        self._set(
            rail=stored.rail, look=stored.look, colours=stored.colours, pegs=stored.pegs, wax=stored.wax
        )

    def hidden(self) -> None:
        self.shell.profile.settings.set(new_game=self.choices)

    def draw(self, ui: Ui) -> None:
        rules = setups.chosen_rules(self.choices)
        variant = RULE_SETS[rules.name]
        rows = 4 + rules.players + bool(variant.goals) + bool(variant.table_sizes) + (rules.sides == 4)
        hosting = bool(self._open & set(range(rules.players)))
        rows += hosting
        used, most = (count * (theme.TOUCH + 5) + BLURB for count in (rows, MOST_ROWS))
        space = ui.sheet("Host a game" if hosting else "New game", 560, most, self.close, used / most)
        space.gap = 5
        height = (space.rest.height - BLURB) / rows - space.gap
        row = partial(space.top, height)
        names = {name: name.capitalize() for name in RULE_SETS}
        ui.chooser(
            row(),
            "rules",
            "Rules",
            names,
            rules.name,
            lambda name: self._set(rules=name, to=None, short=False, pegs=None),
        )
        ui.text(space.top(BLURB).inset(4, 0), self._blurb(rules, hosting), theme.SMALL, theme.BRASS)
        self._draw_options(ui, row, rules)
        for seat in range(rules.players):
            self._draw_seat(ui, row(), rules, seat)
        self._draw_board(ui, row(), rules)
        starters: dict[int | None, str] = {None: "Draw lots"}
        for seat, player in enumerate(setups.chosen_players(self.choices)):
            starters[seat] = rules.shooter(seat).seat.name.capitalize() if seat in self._open else player.name
        first = None if self.choices.first is None else self.choices.first % rules.players
        ui.chooser(row(), "first", "First to shoot", starters, first, lambda player: self._set(first=player))
        if hosting:
            clock = self.choices.shot_clock
            ui.chooser(row(), "clock", "Shot clock", CLOCKS, clock, lambda limit: self._set(shot_clock=limit))
        about, rated, start = space.bottom(height).columns(1, 1, 1.2)
        ui.switch(rated, "rated", "Rated", self.choices.rated, lambda on: self._set(rated=on))
        ui.button(about, "about", "How to play", self.shell.link(routes.Rules(rules)))
        ui.button(
            start,
            "start",
            "Host" if hosting else "Start",
            self._host if hosting else self._start,
            Look.PRIMARY,
        )

    def _start(self) -> None:
        self.shell.start_game(setups.chosen(self.choices))

    def _host(self) -> None:
        game = setups.shared(self.choices, self._open)
        people = (seat for seat, player in enumerate(game.setup.players) if player.level is None)
        visiting.host(self.shell, game, [seat for seat in people if seat not in self._open])

    def _draw_options(self, ui: Ui, row: partial[Rect], rules: RuleSet) -> None:
        variant = RULE_SETS[rules.name]
        if variant.table_sizes:
            self._draw_evening(ui, row(), rules)
        elif variant.goals:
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

    def _draw_evening(self, ui: Ui, rect: Rect, rules: RuleSet) -> None:
        """Cutthroat can run for an hour, so each length says how long it is likely to take."""
        people = len(self._people(rules))
        lengths = {}
        for to, short in ((None, True), *((goal, False) for goal in RULE_SETS[rules.name].goals)):
            each = setups.chosen_rules(replace(self.choices, to=to, short=short))
            lengths[each] = evening.length(each, minutes_for(each, cutthroat_rounds(each), people))
        ui.chooser(
            rect, "length", "Length", lengths, rules, lambda each: self._set(to=each.goal, short=each.short)
        )

    def _people(self, rules: RuleSet) -> set[int]:
        seats = enumerate(self.choices.seats[: rules.players])
        return {number for number, seat in seats if seat.level is None or number in self._open}

    def _blurb(self, rules: RuleSet, hosting: bool) -> str:
        variant, focus = RULE_SETS[rules.name], str(self.shell.ui.controls.focus)
        if (option := {"rated": RATED, "clock": CLOCKED}.get(focus)) is not None:
            return option
        if rules.short or (focus == "length" and variant.table_sizes):
            rounds, alone = cutthroat_rounds(rules), len(self._people(rules)) == 1 and not hosting
            return evening.note(
                rules, rounds, minutes_for(rules, rounds, 1, skipping=True) if alone else None
            )
        return variant.blurb

    def _draw_board(self, ui: Ui, rect: Rect, rules: RuleSet) -> None:
        choices = self.choices
        ui.pressable(rect, "board", "Board", self.shell.link(routes.YourBoard(for_a_game=True)))
        face = Space(rect.inset(14, 0), gap=0)
        ui.text(face.left(80), "Board", colour=theme.MUTED)
        ui.icon(face.right(8).centre, "right", theme.BRASS, 16)
        lines = Space(face.rest.inset(18, 0).centred(face.rest.width - 36, 36), gap=0)
        ui.text(lines.top(20), boards.described(choices.rail, choices.look), theme.LABEL, align=Align.RIGHT)
        surface = boards.surface(choices.pegs or rules.pegs, choices.wax)
        ui.text(lines.rest, surface, theme.TINY, theme.MUTED, Align.RIGHT)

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
        if number in self._open:
            ui.text(row.rest.inset(12, 0), "By invite", colour=theme.BRASS)
        elif seat.id:
            ui.text(row.rest.inset(12, 0), "Their profile", colour=theme.FAINT)
        elif seat.level is None:
            ui.field(
                row.rest,
                ("name", number),
                seat.name,
                lambda name: self._seat(number, name=name),
                MAX_NAME_LENGTH,
            )
        else:
            ui.text(row.rest.inset(12, 0), "Computer", colour=theme.FAINT)
        sitter = Elsewhere.OPEN if number in self._open else self._home_of(seat) or seat.level
        seated = {each.id for each in self.choices.seats[: rules.players] if each is not seat}
        free = {home: member.name for home, member in self._others.items() if member.id not in seated}
        sitters: dict[Sitter, str] = {None: PLAYERS[None]}
        sitters |= (*free.items(), *PLAYERS.items())
        ui.chooser(kind, ("player", number), "", sitters, sitter, partial(self._give, number))

    def _home_of(self, seat: Player) -> Path | None:
        return next((home for home, member in self._others.items() if member.id == seat.id), None)

    def _give(self, number: int, sitter: Sitter) -> None:
        self._open.discard(number)
        leaving = self._others[sitter].id if isinstance(sitter, Path) else None
        for each, seat in enumerate(self.choices.seats):
            if seat.id and (each == number or seat.id == leaving):
                self._seat(each, id="", name=USUAL_TABLE[each].name)
        if isinstance(sitter, Elsewhere):
            self._open.add(number)
        elif isinstance(sitter, Path):
            self._seat(number, level=None, id=self._others[sitter].id, name=self._others[sitter].name)
        else:
            self._seat(number, level=sitter)

    def _next_colour(self, side: int) -> None:
        palette, now = list(Colour), setups.chosen_colours(self.choices)[side]
        following = palette[(palette.index(now) + 1) % len(palette)]
        self.choices = setups.with_colour(self.choices, side, following)

    def _seat(self, number: int, **fields: object) -> None:
        seats = list(self.choices.seats)
        seats[number] = replace(seats[number], **fields)
        self._set(seats=tuple(seats))

    def _set(self, **fields: object) -> None:
        self.choices = replace(self.choices, **fields)
