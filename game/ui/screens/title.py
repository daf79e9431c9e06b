"""The title screen, over the live board."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.model.display import View
from game.model.game import GameRecord
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.net.tickets import Ticket
from game.play import setups
from game.rules.match import current_position, standing
from game.ui import club_routes, routes, visiting
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.table.layout import is_wide
from game.view.sample import sample_position
from game.wording import commentary, daily, tour

MENU_WIDTH, MASTHEAD, LEAD, ITEM = 320.0, 118.0, 58.0, 46.0
PLAYING = LEAD + 6 + 38


class Door(NamedTuple):
    name: Name
    label: str
    note: str
    press: Callback
    icon: str = ""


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
            self.stage.set_table(rules, rules.board(rail=own.rail), setups.chosen_colours(own), own.look)
        self.stage.show(position)
        self.shell.show_cups()
        self.stage.rig.look(View.EYE, Seat.SOUTH, 18.0)

    def draw(self, ui: Ui) -> None:
        doors, space = self._doors(), Space(ui.bounds, gap=0)
        if wide := is_wide(ui.bounds):
            column = space.left(MENU_WIDTH + 80)
            ui.box(column, theme.PANEL, 0)
            height = MASTHEAD + PLAYING + len(doors) * ITEM + theme.TOUCH + 42
            menu = Space(column.centred(MENU_WIDTH, height), gap=14)
            masthead = menu.top(MASTHEAD)
        else:
            head, foot = space.top(MASTHEAD + 10), space.bottom(PLAYING + 3 * ITEM + theme.TOUCH + 52)
            ui.box(head, theme.PANEL, 0)
            ui.box(foot, theme.PANEL, 0)
            masthead, menu = head.inset(24, 12), Space(foot.inset(24, 16), gap=10)
        self.shell.frame_board(space.rest.inset(theme.MARGIN))
        self._draw_masthead(ui, masthead, Align.LEFT if wide else Align.CENTRE)
        self._draw_playing(ui, menu.top(PLAYING))
        foot = menu.bottom(theme.TOUCH)
        for cell, door in zip(menu.rest.grid(len(doors), 1 if wide else 2, gap=2), doors, strict=True):
            _draw_door(ui, cell, door, Look.QUIET)
        self._draw_foot(ui, foot)
        self._draw_daily(ui, Space(space.rest.inset(theme.MARGIN)).bottom(theme.TOUCH))

    def _draw_masthead(self, ui: Ui, rect: Rect, align: Align) -> None:
        space = Space(rect, gap=0)
        ui.text(space.top(70), "Crokinole", theme.LOGO, align=align)
        ui.text(space.top(24), "Eight pegs, one hole, one finger", theme.CAPS, theme.BRASS, align)

    def _draw_playing(self, ui: Ui, rect: Rect) -> None:
        space, link = Space(rect), self.shell.link
        _draw_door(ui, space.top(LEAD), self._leading(), Look.PRIMARY)
        ladder, new_game = space.rest.columns(1, 1)
        ui.button(ladder, "ladder", "Ladder", link(routes.Ladder()))
        ui.button(new_game, "new_game", "New game", link(routes.NewGame()))

    def _draw_foot(self, ui: Ui, rect: Rect) -> None:
        shell = self.shell
        ui.box(Rect(rect.x, rect.y - 5, rect.width, 1), theme.HAIRLINE, 0)
        small = (
            Door("profiles", "Profiles", shell.profile.name, shell.link(club_routes.Profiles()), "person"),
            Door("settings", "Settings", "Settings", shell.link(routes.Settings()), "sliders"),
            Door("quit", "Quit", "Quit", shell.quit, "power"),
        )
        for cell, door in zip(rect.columns(1.7, 1.3, 1, gap=2), small, strict=True):
            ui.pressable(cell, door.name, door.label, door.press, Look.QUIET)
            face = Space(cell.inset(12, 0), gap=7)
            ui.icon(face.left(16).centre, door.icon, theme.MUTED, 16)
            ui.name(face.rest._replace(width=face.rest.width + 8), door.note, theme.SMALL, theme.MUTED)

    def _draw_daily(self, ui: Ui, strip: Rect) -> None:
        progress, today = self.shell.profile.practice.value, date.today()
        solved = progress.on(today).solved
        label = " · ".join(filter(None, ("Daily puzzle", daily.standing(solved, progress.streak(today)))))
        rect = Space(strip).left(ui.width_of(label, theme.LABEL) + 56)
        icon = "tick" if solved else "star"
        ui.button(rect, "daily", label, self.shell.link(routes.Daily()), Look.FLOATING, icon=icon)

    def _leading(self) -> Door:
        """The game in progress, or else the next on the ladder."""
        shell, game = self.shell, self._unfinished
        if ticket := self._ticket:
            whose = "Your table" if ticket.hosts else "A friend’s table"
            return Door("continue", "Continue", whose, partial(visiting.go_back, shell, ticket))
        if game:
            kind = "The Tour" if shell.profile.on_tour(game) else game.setup.rules.name.capitalize()
            so_far = f"{kind}, {commentary.score_line(standing(game).points)}"
            return Door(
                "continue", "Continue", so_far, partial(shell.resume_game, shell.profile.autosave.path)
            )
        level = shell.profile.progress.value.highest_unlocked

        def challenge() -> None:
            shell.start_game(setups.on_the_ladder(level, shell.settings))

        return Door("play_now", "Play now", f"v the {level.label}", challenge)

    def _doors(self) -> list[Door]:
        shell, link = self.shell, self.shell.link
        return [
            Door("tour", "The Tour", tour.where_next(shell.touring.career), link(routes.Tour()), "cup"),
            Door("friends", "Play a friend", "Host or join", link(routes.Friends()), "people"),
            Door("club", "Club night", "Events and ratings", link(club_routes.Club()), "card"),
            Door("practice", "Practice", "Lesson, drills, puzzles", link(routes.Practice()), "target"),
            Door("replays", "Replays", "Every game you played", link(routes.Library()), "replay"),
        ]


def _draw_door(ui: Ui, rect: Rect, door: Door, look: Look) -> None:
    ink = ui.pressable(rect, door.name, door.label, door.press, look)
    face = Space(rect.inset(12 if door.icon else 16, 0), gap=12)
    if door.icon:
        ui.icon(face.left(22).centre, door.icon, theme.BRASS, 22)
    style = theme.LABEL._replace(size=18) if door.icon else theme.HEADING._replace(size=22)
    ui.text(face.left(ui.width_of(door.label, style)), door.label, style, ink)
    if ui.width_of(door.note, theme.SMALL) <= face.rest.width:
        ui.text(face.rest, door.note, theme.SMALL, theme.faded(ink, 0.65), Align.RIGHT)
