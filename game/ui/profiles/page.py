"""A profile's page. Every figure leads to the games behind it."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from panda3d.core import Texture

from game.analysis.career import Appearance, Career
from game.analysis.figures import Figure
from game.club.event import Surface
from game.club.ratings import Rating, first_rating
from game.club.results import Discipline
from game.storage import club_figures
from game.storage.files import StorageError
from game.ui import club_routes
from game.ui.events import Input
from game.ui.kit import table, theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.ui.profiles.ends_map import draw_ends, heat_of
from game.ui.profiles.rating_plot import RatingList, draw_rating_card
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import career as words

WIDTH, HEIGHT, CARD = 820.0, 590.0, 82.0
REFRESH = 2.0  # seconds, while a library is being read
FORM = (Figure.OPEN_TWENTIES, Figure.TAKEOUTS, Figure.FOULS, Figure.HAMMER, Figure.NO_HAMMER)
RIVALS = (table.Column("Games", 56), *(table.Column(word, 52) for word in words.GAME_OUTCOMES))


class Tab(Enum):
    FORM = "Form"
    ENDS = "Shots"
    RIVALS = "Head to head"


class ProfilePageScreen(Screen):
    def __init__(self, shell: Shell, route: club_routes.ProfilePage) -> None:
        super().__init__(shell)
        self._who, self._registrar = route.member, shell.registrar
        self._tab, self._pager, self._rated_only = Tab.FORM, Pager(), False
        self.career = Career(())
        self._ratings: dict[RatingList, list[Rating]] = {}
        self._list: RatingList | None = None
        self._heat: Texture | None = None
        self._revision, self._age = -1, 0.0
        shell.profile.autosave.flush()
        self._load()
        self._registrar.sweep()

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def update(self, dt: float) -> bool:
        self._age += dt
        if self._revision < 0 or (self._registrar.busy and self._age < REFRESH):
            return False
        return self._load()

    def draw(self, ui: Ui) -> None:
        space = ui.sheet(self._who.name, WIDTH, HEIGHT, self.close)
        ui.tabs(space.top(theme.TOUCH), {tab: tab.value for tab in Tab}, self._tab, self._turn_to)
        foot = Space(space.bottom(theme.TOUCH))
        room = space.rest.inset(0, 2)
        if self._tab is Tab.FORM:
            self._draw_form(ui, room)
        elif not self.career.games:
            ui.text(room, words.NO_GAMES, colour=theme.MUTED, align=Align.CENTRE)
        elif self._tab is Tab.ENDS:
            self._draw_ends(ui, room)
        else:
            self._draw_rivals(ui, room)
        ui.switch(foot.left(160), "rated", "Rated only", self._rated_only, self._filter)
        if self._tab is Tab.RIVALS:
            self._pager.draw(ui, foot)
        if waiting := self._registrar.waiting:
            ui.text(foot.rest.inset(8, 0), words.taking_in(waiting), theme.SMALL, theme.BRASS)

    def _draw_form(self, ui: Ui, room: Rect) -> None:
        space, career = Space(room), self.career
        across = 3 if room.width > 640 else 2
        cards = space.bottom(6 // across * (CARD + 6) - 6).grid(6, across)
        self._draw_rating(ui, space.rest)
        results = tuple(map(len, career.by_outcome))
        games = self._link("Games", words.GAME_OUTCOMES, career.by_outcome)
        _draw_card(ui, cards[0], "games", "Games", f"{sum(results):,}", words.record(results), games)
        for figure, rect in zip(FORM, cards[1:], strict=True):
            counts = career.totals[figure]
            facts = words.TERMS[figure].title, words.share(counts), words.count_of(figure, counts)
            _draw_card(ui, rect, figure, *facts, partial(self._open, figure) if sum(counts) else None)

    def _draw_rating(self, ui: Ui, rect: Rect) -> None:
        if not self._list:
            ui.box(rect, theme.VEIL)
            ui.paragraph(
                rect.centred(rect.width - 40, 42), words.NO_RATING, colour=theme.MUTED, align=Align.CENTRE
            )
            return
        history = [first_rating(self._who.id), *self._ratings[self._list]]
        press = self._open_rated if self._list.surface is Surface.SCREEN else None
        space = Space(rect)
        if len(self._ratings) > 1:
            lists = {each: each.title for each in self._ratings}
            ui.chooser(space.top(36), "list", "", lists, self._list, partial(setattr, self, "_list"))
        draw_rating_card(ui, space.rest, self._list, history, press)

    def _draw_ends(self, ui: Ui, room: Rect) -> None:
        space, counts, wide = Space(room, gap=12), self.career.totals[Figure.ENDS], room.width > 640
        zones = words.TERMS[Figure.ENDS].outcomes
        cards = (
            space.right(230).grid(len(zones), 1) if wide else space.bottom(CARD).grid(len(zones), len(zones))
        )
        self._heat = self._heat or heat_of(self.career.ends())
        draw_ends(ui, space.rest, self._heat)
        for zone, rect in enumerate(cards):
            count = words.count_of(Figure.ENDS, counts, zone) if wide else f"{counts[zone]:,}"
            press = partial(self._open, Figure.ENDS, zone) if counts[zone] else None
            _draw_card(ui, rect, ("zone", zone), zones[zone], words.share(counts, zone), count, press)

    def _draw_rivals(self, ui: Ui, room: Rect) -> None:
        lines = [
            table.Line(
                "",
                rival.name,
                [f"{count:,}" for count in (rival.played, *map(len, rival.games))],
                press=self._link(f"Against {rival.name}", words.GAME_OUTCOMES, rival.games),
                id=("rival", rival.id),
            )
            for rival in self._pager.leaf(self.career.rivalries, table.lines_in(room, theme.TOUCH))
        ]
        table.draw_table(ui, room, "Against", RIVALS, lines, theme.TOUCH)

    def _link(
        self, title: str, outcomes: Sequence[str], games: Sequence[Sequence[Appearance]]
    ) -> Callback | None:
        return self.shell.link(club_routes.GamesBehind(title, outcomes, games)) if any(games) else None

    def _open(self, figure: Figure, outcome: int | None = None) -> None:
        terms = words.TERMS[figure]
        self.shell.open(
            club_routes.GamesBehind(terms.title, terms.outcomes, self.career.behind(figure), figure, outcome)
        )

    def _open_rated(self) -> None:
        history = self._ratings[self._list] if self._list else []
        before = (first_rating(self._who.id), *history)
        moves = {
            new.result: words.rating_move(old.shown, new.shown)
            for old, new in zip(before, history, strict=False)
        }
        games = [game for game in self.career.games if game.game in moves]
        self.shell.open(club_routes.GamesBehind("Rated games", ("",), (games,), notes=moves))

    def _turn_to(self, tab: Tab) -> None:
        self._tab, self._pager = tab, Pager()

    def _filter(self, rated_only: bool) -> None:
        self._rated_only, self._revision = rated_only, -1
        self._load()

    def _load(self) -> bool:
        """Returns whether anything had changed."""
        club, player = self._registrar.club, self._who.id
        try:
            if (revision := club.revision()) == self._revision:
                return False
            self.career = club_figures.career(club, player, self._rated_only)
            lists = [RatingList(surface, kind) for surface in reversed(Surface) for kind in Discipline]
            self._ratings = {
                each: history for each in lists if (history := club.ratings.history(player, *each))
            }
        except StorageError as error:
            self.shell.complain(error)
            revision = -1
        self._list = self._list if self._list in self._ratings else next(iter(self._ratings), None)
        self._revision, self._age, self._heat = revision, 0.0, None
        return True


def _draw_card(
    ui: Ui, rect: Rect, name: Name, title: str, value: str, count: str, press: Callback | None
) -> None:
    ui.pressable(rect, name, title, press)
    face = Space(rect.centred(rect.width - 24, 68), gap=0)
    heading = face.top(16)
    ui.text(heading, title, theme.CAPS, theme.BRASS)
    if press:
        ui.icon((heading.right - 5, heading.centre[1]), "play", theme.FAINT, 12)
    ui.text(face.top(34), value, theme.TITLE if rect.width > 120 else theme.HEADING)
    ui.name(face.rest, count, theme.SMALL, theme.MUTED)
