"""What a change to an event would do, with any choices that it leaves, before it is made."""

from functools import partial

from msgspec.structs import replace

from game.club.changes import SetScore, Withdraw
from game.club.event import Pools, Score
from game.net.club.orders import Alter, Forfeit, Join, Receipt
from game.ui import club_routes
from game.ui.club.desk import ROW, EventDesk
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import SHEET_PADDING, Look, Ui
from game.ui.shell import Shell
from game.wording.club import LEAVING, group_name

WIDTH, INDENT = 620.0, 18.0
FEWEST_LINES, MOST_LINES = 3, 18


class ChangesScreen(EventDesk):
    """It follows the event, and what it applies is refused unless it is what was last shown."""

    def __init__(self, shell: Shell, route: club_routes.Changes) -> None:
        super().__init__(shell, route.event)
        self._route, self._steps = route, tuple(route.steps)
        self._receipt: Receipt | None = None
        self._could_redraw = False
        self._most_lines = FEWEST_LINES  # so far, so that the choices stay under the pointer

    def read(self) -> None:
        super().read()
        self._receipt = self.order(Alter(self.event_id, self._steps, preview=True))
        self._could_redraw |= bool(self._receipt and self._receipt.redraws)

    def lay_out(self, ui: Ui) -> None:
        width = min(WIDTH, ui.bounds.width - 2 * theme.MARGIN) - 2 * SHEET_PADDING - INDENT
        lines = [
            (not number, line)
            for sentence in (self._receipt.lines if self._receipt else (self.refusal,))
            for number, line in enumerate(ui.lines(sentence, theme.BODY, width))
        ]
        self._most_lines = min(MOST_LINES, max(self._most_lines, len(lines)))
        choices, pitch = self._choices(), theme.BODY.line + 3
        height = len(choices) * (ROW + 6) + 28 + self._most_lines * pitch + theme.TOUCH + 16
        space = ui.sheet(self._route.title, WIDTH, height, self.close)
        for field in choices:
            self._draw_choice(ui, space.top(ROW), field)
        heading = "What will change" if self._receipt else "That cannot be done"
        ui.text(space.top(22), heading, theme.CAPS, theme.BRASS)
        foot = Space(space.bottom(theme.TOUCH))
        for (begins, line), rect in self.pager.rows(space.rest, lines, pitch, gap=0):
            if begins:
                ui.circle((rect.x + 5, rect.centre[1]), 2.5, theme.BRASS)
            words = rect._replace(x=rect.x + INDENT, width=rect.width - INDENT)
            ui.text(words, line, colour=theme.IVORY if self._receipt else theme.ALARM)
        self.pager.draw(ui, foot)
        cancel, go = foot.rest.columns(1, 1.3)
        ui.button(cancel, "no", "Cancel", self.close)
        ui.button(go, "yes", self._route.verb, self._apply if self._receipt else None, Look.PRIMARY)

    def _choices(self) -> list[str]:
        """The fields of a lone step that are the organiser's to choose."""
        event = self.event
        in_pools = bool(event.draws) and isinstance(event.format.stages[event.stage], Pools)
        match self._steps:
            case (Withdraw(who),) if in_pools and any(who in game.entrants for game in event.to_play):
                return ["games", "close_up"]
            case (Join(),) if in_pools and len(event.draws[-1]) > 1:
                return ["pool"]
            case (Forfeit(),) | (SetScore(score=Score()),) if self._could_redraw:
                return ["keep_draw"]
        return []

    def _draw_choice(self, ui: Ui, rect: Rect, field: str) -> None:
        event, value, choose = self.event, getattr(self._steps[0], field), partial(self._choose, field)
        if field == "games":
            ui.chooser(rect, field, "", LEAVING, value, choose)
        elif field == "pool":
            pools: dict[int | None, str] = {None: "The usual pool"}
            pools |= {pool: group_name(event, event.stage, pool) for pool in range(len(event.draws[-1]))}
            ui.chooser(rect, field, "Joins", pools, value, choose)
        else:
            label = "Close up the rounds to come" if field == "close_up" else "Keep the later stages as drawn"
            ui.switch(rect, field, label, value, choose)

    def _choose(self, field: str, value: object) -> None:
        self._steps = (replace(self._steps[0], **{field: value}),)
        self.refresh(anyway=True)

    def _apply(self) -> None:
        if self._receipt and self.order(Alter(self.event_id, self._steps, revision=self._receipt.revision)):
            self.close()
            if self._route.then:
                self._route.then()
        else:
            self.shell.notify(self.refusal)
