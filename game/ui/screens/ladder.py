"""Five opponents. Beating one unlocks the next."""

from functools import partial

from game.model.game import LADDER, Level
from game.play import setups
from game.storage.progress import Outcome
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.wording.ladder import way_of_shooting

PORTRAITS = {
    Level.NOVICE: "Knows the shot, and often misses it.",
    Level.APPRENTICE: "Makes the easy takeouts.",
    Level.CLUB: "Punishes a disc left in the open.",
    Level.EXPERT: "Rolls to the middle, and sinks 20s.",
    Level.MASTER: "Has the hand of a world champion.",
}
RUNG = 70.0


class LadderScreen(Screen):
    def draw(self, ui: Ui) -> None:
        progress = self.shell.profile.progress.value
        space = ui.sheet("Ladder", 560, len(LADDER) * (RUNG + 6) + 2 * (theme.TOUCH + 6), self.close)
        for level in reversed(LADDER):
            self._draw_rung(ui, space.top(RUNG), level, level is progress.highest_unlocked)
        note, record = space.bottom(theme.TOUCH).columns(3, 1)
        way = way_of_shooting(*setups.equipment(self.shell.settings, rated=False))
        ui.text(note.inset(14, 0), f"Next game: {way}", theme.SMALL, theme.MUTED)
        rules, board = space.bottom(theme.TOUCH).columns(3, 1)
        ui.chooser(
            rules,
            "rules",
            "Rules",
            {False: "Classic", True: "Tournament"},
            self.shell.settings.tournament_ladder,
            lambda choice: self.shell.profile.settings.set(tournament_ladder=choice),
        )
        ui.button(board, "board", "Your board", self.shell.link(routes.YourBoard()))
        ui.button(record, "record", "Record", self.shell.link(routes.LadderRecord()))

    def _draw_rung(self, ui: Ui, rect: Rect, level: Level, next_up: bool) -> None:
        progress, rung = self.shell.profile.progress.value, LADDER.index(level)
        unlocked = progress.unlocked(level)
        action = partial(self._challenge, level) if unlocked else None
        ink = ui.pressable(
            rect, ("rung", level), level.label, action, Look.PRIMARY if next_up else Look.PLAIN
        )
        counts = {outcome: progress.count(level, outcome) for outcome in Outcome}
        row = Space(rect.inset(16, 11), gap=14)
        badge = row.left(36).centre
        ui.circle(badge, 18, theme.faded(ink, 0.6), outline=1.5)
        if counts[Outcome.WON] or not unlocked:
            ui.icon(badge, "tick" if unlocked else "lock", ink, 18)
        else:
            ui.text(
                Rect(badge[0] - 18, badge[1] - 18, 36, 36), str(rung + 1), theme.HEADING, ink, Align.CENTRE
            )
        lines = Space(row.rest, gap=0)
        first = lines.top(26)
        ui.text(first, level.label, theme.HEADING, ink if unlocked else theme.MUTED)
        record = " · ".join(f"{count} {outcome}" for outcome, count in counts.items() if count)
        soft = theme.faded(ink, 0.75) if unlocked else theme.faded(theme.MUTED, 0.75)
        ui.text(first, record or ("Not played" if unlocked else "Locked"), theme.SMALL, soft, Align.RIGHT)
        note = PORTRAITS[level] if unlocked else f"Beat the {LADDER[rung - 1].label} to unlock."
        ui.text(lines.rest, note, theme.SMALL, soft)

    def _challenge(self, level: Level) -> None:
        self.shell.start_game(setups.on_the_ladder(level, self.shell.settings))
