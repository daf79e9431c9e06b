"""One game's result: typed in, taken from a phone's card, forfeited, corrected or cleared."""

from functools import partial

from game.club.changes import SetScore
from game.club.event import Pair, Score
from game.club.scores import MOST_ROUNDS
from game.net.club.office import PhoneCard, event_page
from game.net.club.orders import Alter, Forfeit, Step
from game.storage.files import StorageError
from game.ui import club_routes, routes
from game.ui.club.desk import ROW, EventDesk
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.dials import Dial
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.routes import Item
from game.ui.shell import Shell
from game.wording import career, club_pages
from game.wording import club_desk as words
from game.wording.club import score_text

WIDTH, DIAL, NOTE, CARD, MOST_CARDS = 620.0, 112.0, 56.0, 62.0, 2
CARD_ROUND = 84.0
ROUND_POINTS = 2


class ScoringScreen(EventDesk):
    """Enter goes from number to number. In a game of fixed length, one side's points give the other's."""

    def __init__(self, shell: Shell, route: club_routes.Scoring) -> None:
        super().__init__(shell, route.event)
        self._game_id, self.focus = route.game, ("points", 0)
        self._typed: Score | None = None

    def shown(self) -> None:
        super().shown()
        if self in self.shell.screens and self._score.game:
            self.shell.registrar.sweep()  # for its replay

    def read(self) -> None:
        super().read()
        self._game = self.event.fixture(self._game_id)
        self._rules = rules = self.event.rules_of(self._game)
        self._shared = 0 if rules.goal or rules.tie_breaks else rules.rounds * ROUND_POINTS
        self._cards = event_page(self.view).cards.get(self._game_id)

    @property
    def _score(self) -> Score:
        return self._typed or self._game.score or Score((0, 0))

    def lay_out(self, ui: Ui) -> None:
        event, game, cards = self.event, self._game, self._cards.cards if self._cards else ()
        listed = min(len(cards), MOST_CARDS) * (CARD + 6)
        height = 30 + 24 + 2 * (theme.TOUCH + 6) + NOTE + 6 + listed + ROW + 6 + theme.TOUCH
        space = ui.sheet(club_pages.on_board(game.board), WIDTH, height, self.close)
        terms = f"{club_pages.game_title(event, game)} · {club_pages.terms(self._rules)}"
        ui.name(space.top(24), terms, colour=theme.MUTED)
        self._draw_dials(ui, space)
        self.draw_note(ui, space.top(NOTE), self._note())
        foot, others = Space(space.bottom(theme.TOUCH)), space.bottom(ROW)
        leaf = self.pager.rows(space.rest, cards, CARD)
        self.pager.draw(ui, foot)
        ui.button(foot.rest, "save", "Save", partial(self._enter, self._score), Look.PRIMARY)
        for card, rect in leaf:
            self._draw_card(ui, rect, card)
        ways = self._other_ways()
        for way, cell in zip(ways, others.grid(len(ways), len(ways)), strict=True):
            ui.button(cell, *way)

    def _draw_dials(self, ui: Ui, space: Space) -> None:
        heading, *rows = Space(space.top(18)), Space(space.top(theme.TOUCH)), Space(space.top(theme.TOUCH))
        cells = {field: [row.right(DIAL) for row in (heading, *rows)] for field in ("twenties", "points")}
        for row, name in zip(rows, self.event.names(self._game), strict=True):
            ui.name(row.rest, name, theme.HEADING)
        points = max(9, self._shared or ROUND_POINTS * MOST_ROUNDS)  # so that any digit shows as it was typed
        most = {"points": points, "twenties": self._rules.discs_a_side * MOST_ROUNDS}
        for field, title in ("points", "Points"), ("twenties", "20s"):
            ui.text(cells[field][0], title, theme.SMALL, theme.MUTED, Align.CENTRE)
            for side, cell in enumerate(cells[field][1:]):
                dial = Dial(
                    getattr(self._score, field)[side], range(most[field] + 1), partial(self._set, field, side)
                )
                self.dials.draw(ui, cell, (field, side), "", dial)

    def _draw_card(self, ui: Ui, rect: Rect, card: PhoneCard) -> None:
        use = partial(self._enter, card.score) if card.score else None
        ui.pressable(rect, card.name, card.name, use)
        face = Space(rect.inset(14, 5), gap=0)
        first = Space(face.top(22))
        verb = "Use this card" if use else club_pages.after_rounds(len(card.rounds))
        ui.text(first.right(104), verb, theme.SMALL, theme.BRASS if use else theme.MUTED, Align.RIGHT)
        ui.name(first.rest, card.name + f": {score_text(card.score)}" * bool(use), theme.LABEL)
        disputed, room = self._cards.disputed if self._cards else (), int(face.rest.width / CARD_ROUND)
        skipped = max(0, min(disputed, default=0) - room)
        for number, played in list(enumerate(card.rounds, 1))[skipped:][:room]:
            ink = theme.ALARM if number in disputed else theme.MUTED
            ui.text(face.left(CARD_ROUND), words.round_text(played), theme.SMALL, ink)

    def _note(self) -> str:
        if self._cards and self._cards.disputed:
            return self._cards.words
        return club_pages.FORFEIT if self._score.walkover else words.rounds_text(self._score.rounds)

    def _other_ways(self) -> list[Item]:
        game, names = self._game, self.event.names(self._game)
        forfeits = [
            Item(
                ("forfeit", side),
                f"{names[side]} forfeits",
                partial(self._preview, "Forfeit", Forfeit(game.id, 0 if side else 1)),
            )
            for side in (0, 1)
        ]
        ways = [Item("forfeit", "Forfeit", self.menu("Forfeit", forfeits))]
        if not game.score:
            table = club_routes.EventTable(self.event_id, game.id)
            return [*ways, Item("table", "Play it on screen", partial(self.instead, table))]
        clear = Item("clear", "Clear", partial(self._preview, "Clear the result", SetScore(game.id, None)))
        return [
            *ways,
            clear,
            *[Item("replay", "Replay", partial(self._watch, game.score.game))] * bool(game.score.game),
        ]

    def _set(self, field: str, side: int, value: int) -> None:
        def changed(pair: Pair, other: int | None = None) -> Pair:
            other = pair[1 - side] if other is None else other
            return (other, value) if side else (value, other)

        points, twenties = self._score.points, self._score.twenties
        if field == "twenties":
            twenties = changed(twenties)
        else:
            points = changed(points, self._shared - value if 0 < self._shared >= value else None)
        self._typed, self.refusal = Score(points, twenties), ""

    def _enter(self, score: Score) -> None:
        """A first result needs no preview, and one that a phone entered meanwhile is not passed over."""
        standing = self._game.score
        if standing and _totals(standing) != _totals(score):
            if self.order(Alter(self.event_id, (step := SetScore(self._game_id, score),), preview=True)):
                self._preview("Correct the result", step)
            return
        step = SetScore(self._game_id, score if score.rounds else standing or score)
        if self.order(Alter(self.event_id, (step,), revision=self.event.revision)):
            self.close()

    def _preview(self, title: str, step: Step) -> None:
        self.shell.open(club_routes.Changes(self.event_id, title, title.split()[0], (step,), self.close))

    def _watch(self, game_id: str) -> None:
        try:
            game = self.shell.registrar.replay(game_id)
        except StorageError as error:
            self.shell.complain(error)
            return
        if game and game.turns:
            self.shell.open(routes.Theatre(game, 0))
        else:
            self.shell.notify(career.NO_SHOTS if game else career.NO_REPLAY)


def _totals(score: Score) -> tuple[Pair, Pair, bool]:
    return score.points, score.twenties, score.walkover
