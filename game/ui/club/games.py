"""An event's draw, a round at a time, and its tables of standings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.club.event import Event
from game.net.club.office import EventPage
from game.net.club.shown import GameShown, RoundShown, State
from game.ui.club.bracket import draw_bracket
from game.ui.club.desk import WIDE
from game.ui.club.lists import draw_ranking
from game.ui.kit import table, theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Name
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.wording import club_pages as words

CARD, NARROWEST, HEADING, RESTING = 74.0, 290.0, 22.0, 2 * theme.SMALL.line
FIGURE = 38.0

Choose = Callable[[str], object]  # a game, by its id


class Leaf(NamedTuple):
    """As much of a round as fits on a page."""

    stage: int
    round: RoundShown
    games: tuple[GameShown, ...]


class Draw:
    """It keeps up with the round being played, unless the organiser has turned to another."""

    def __init__(self) -> None:
        self.pager = Pager()
        self._now: tuple[int, int] | None = None
        self._at: tuple[int, int] | None = None  # the stage and round on show
        self._at_once = 0
        self._waiting: dict[Name, str] = {}  # the games on show that have no result, by their controls

    def draw(self, ui: Ui, room: Rect, page: EventPage, event: Event, choose: Choose) -> None:
        games, *aside = room.columns(1.4, 1, gap=24) if room.width > WIDE else [room]
        space = Space(games)
        heading = space.top(HEADING)
        down = max(1, int((space.rest.height - RESTING) / (CARD + 6)))
        if not (leaf := self._leaf(page, down * max(1, int(games.width / NARROWEST)))):
            return
        ink = theme.BRASS if self._at == self._now else theme.MUTED
        ui.text(heading, f"{page.stages[leaf.stage].title} · {leaf.round.title}", theme.CAPS, ink)
        self._move_on(ui, leaf.games)
        count = len(leaf.games)
        across = -(-count // down)
        cells = space.top(-(-count // across) * (CARD + 6) - 6).grid(count, across)
        for number, (game, cell) in enumerate(zip(leaf.games, cells, strict=True)):
            _draw_game(ui, cell, number, game, partial(choose, game.id))
        ui.paragraph(space.top(RESTING), leaf.round.resting, theme.SMALL, theme.MUTED)
        for cell in aside:
            _draw_glance(ui, cell, event, page, leaf)

    def _move_on(self, ui: Ui, games: Sequence[GameShown]) -> None:
        """From a game that has just been given its result, to the first that has none."""
        waiting = {
            ("game", number): game.id for number, game in enumerate(games) if game.state is not State.DONE
        }
        was = self._waiting.get(ui.controls.focus or "")
        if was and waiting and was not in waiting.values():
            ui.controls.focus = next(iter(waiting))
        self._waiting = dict(waiting.items())

    def _leaf(self, page: EventPage, at_once: int) -> Leaf | None:
        leaves = [
            Leaf(number, each, each.games[first : first + at_once])
            for number, stage in enumerate(page.stages)
            for each in stage.rounds
            for first in range(0, len(each.games), at_once)
        ]
        if not leaves:
            return None
        places = [(leaf.stage, leaf.round.number) for leaf in leaves]
        now = (len(page.stages) - 1, page.round) if page.round else places[-1]
        follows = self._now is None or self._at == self._now or now[0] != self._now[0]
        if now != self._now and follows:
            waiting = (n for n, leaf in enumerate(leaves) if any(g.state is State.NOW for g in leaf.games))
            self.pager.wanted = next(waiting, places.index(now))
        elif self._at in places and (at_once != self._at_once or now != self._now):
            self.pager.wanted = places.index(self._at)
        (leaf,) = self.pager.leaf(leaves, 1)
        self._now, self._at, self._at_once = now, (leaf.stage, leaf.round.number), at_once
        return leaf


def _draw_game(ui: Ui, rect: Rect, number: int, game: GameShown, press: Callable[[], object]) -> None:
    ui.pressable(rect, ("game", number), " v ".join(game.names), press)
    disputed, done = game.state is State.DISPUTED, game.state is State.DONE
    if disputed or game.state is State.NOW:
        ui.box(Rect(rect.x, rect.y + 9, 2.5, rect.height - 18), theme.ALARM if disputed else theme.BRASS)
    face = Space(rect.inset(14, 6), gap=0)
    top = Space(face.top(16), gap=0)
    if game.note:
        ui.text(top.rest, game.note, theme.TINY, theme.ALARM if disputed else theme.BRASS, Align.RIGHT)
    elif game.points:
        for title in "20s", "Points":
            ui.text(top.right(FIGURE), title, theme.TINY, theme.MUTED, Align.RIGHT)
    ui.text(top.rest, words.on_board(game.board), theme.TINY, theme.MUTED)
    for side, line in enumerate(face.rest.grid(2, 1, gap=0)):
        row, won = Space(line, gap=0), game.winner == side
        if game.twenties:
            ui.text(row.right(FIGURE), str(game.twenties[side]), theme.SMALL, theme.MUTED, Align.RIGHT)
        if game.points:
            ink = theme.BRIGHT_BRASS if won else theme.IVORY if done else theme.MUTED
            ui.text(row.right(FIGURE), str(game.points[side]), theme.HEADING, ink, Align.RIGHT)
        ui.name(row.rest, game.names[side], theme.LABEL if won else theme.BODY)


def _draw_glance(ui: Ui, room: Rect, event: Event, page: EventPage, leaf: Leaf) -> None:
    """The head of each pool, or the bracket: its first branch in the early rounds, and then its last."""
    pools = page.stages[leaf.stage].rankings[: max(1, int(room.height / (table.HEADING + 3 * table.LINE)))]
    if not pools:
        ties = len({game.board for game in leaf.round.games})
        draw_bracket(ui, room, event, leaf.stage, pager=Pager() if ties > 2 else None)
        return
    for pool, cell in zip(pools, room.grid(len(pools), 1), strict=True):
        draw_ranking(ui, cell, pool)


class Standings:
    """One table or bracket at a time: by default, the latest."""

    def __init__(self) -> None:
        self.pager = Pager()
        self._chosen: tuple[int, int] | None = None  # a stage, and one of its pools or flights

    def draw(self, ui: Ui, room: Rect, page: EventPage, event: Event, choose: Choose) -> None:
        titles = {
            (number, group): stage.title + f" · {title}" * (len(groups) > 1)
            for number, stage in enumerate(page.stages)
            for groups in [[each.title for each in stage.rankings] or [each.title for each in stage.brackets]]
            for group, title in enumerate(groups)
        }
        final = len(page.stages), 0
        titles |= {final: words.PLACES} if page.places and len(titles) > 1 else {}
        if not titles:
            return
        chosen = self._chosen if self._chosen and self._chosen in titles else (max(titles)[0], 0)
        space, (stage, group) = Space(room), chosen
        if len(titles) > 1:
            line = space.top(36)
            ui.chooser(line.centred(min(line.width, 440), 36), "table", "", titles, chosen, self._choose)
        narrow = space.rest.centred(min(room.width, 720), space.rest.height)
        if page.places and chosen == final:
            draw_ranking(ui, narrow, page.places, self.pager)
        elif pools := page.stages[stage].rankings:
            draw_ranking(ui, narrow, pools[group], self.pager)
        else:
            draw_bracket(
                ui, space.rest, event, stage, group, self.pager, press=lambda tie: choose(tie.games[-1].id)
            )

    def _choose(self, table: tuple[int, int]) -> None:
        self._chosen, self.pager.page = table, 0
