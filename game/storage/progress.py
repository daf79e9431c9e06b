"""What the player has achieved."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.model.game import LADDER, GameRecord, Level
from game.rules.match import standing


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class LadderResult(Struct, frozen=True):
    game: str  # tells games apart, so that one is never counted twice
    level: Level
    outcome: Outcome


class Progress(Struct, frozen=True):
    ladder: tuple[LadderResult, ...] = ()

    def count(self, level: Level, outcome: Outcome) -> int:
        return sum(result.level is level and result.outcome is outcome for result in self.ladder)

    def unlocked(self, level: Level) -> bool:
        rung = LADDER.index(level)
        return rung == 0 or self.count(LADDER[rung - 1], Outcome.WON) > 0

    def with_result(self, game: GameRecord) -> "Progress":
        """Counts a finished ladder game, once. Any other game changes nothing."""
        setup, score = game.setup, standing(game)
        name, level = f"{setup.started}/{setup.seed}", setup.players[1].level
        if not (setup.ladder and score.over and level) or any(result.game == name for result in self.ladder):
            return self
        outcome = {0: Outcome.WON, 1: Outcome.LOST, None: Outcome.DRAWN}[score.winner]
        return replace(self, ladder=(*self.ladder, LadderResult(name, level, outcome)))
