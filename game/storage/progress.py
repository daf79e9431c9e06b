"""What the player has achieved."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.model.game import LADDER, Control, Ending, GameRecord, Level
from game.rules.match import standing


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class LadderResult(Struct, frozen=True):
    game: str  # tells games apart, so that one is never counted twice
    level: Level
    outcome: Outcome
    control: Control | None = None  # None where it was never recorded, and then the hand is unknown too
    hand: Level | None = None  # the error that the person shot with; None is perfectly steady
    ending: Ending = Ending.PLAYED_OUT


class Progress(Struct, frozen=True):
    VERSION: ClassVar[int] = 2

    ladder: tuple[LadderResult, ...] = ()

    def count(self, level: Level, outcome: Outcome) -> int:
        return sum(result.level is level and result.outcome is outcome for result in self.ladder)

    @property
    def highest_unlocked(self) -> Level:
        return max(filter(self.unlocked, LADDER), key=LADDER.index)

    def unlocked(self, level: Level) -> bool:
        rung = LADDER.index(level)
        return rung == 0 or self.count(LADDER[rung - 1], Outcome.WON) > 0

    def result_of(self, game: GameRecord) -> LadderResult | None:
        name = ladder_name(game)
        return next((result for result in self.ladder if result.game == name), None)

    def with_result(self, game: GameRecord) -> "Progress":
        """Counts a finished ladder game, once. Any other game changes nothing."""
        (person, opponent, *_), score = game.setup.players, standing(game)
        if not (game.setup.ladder and score.over and opponent.level) or self.result_of(game):
            return self
        outcome = Outcome.DRAWN if score.winner is None else Outcome.LOST if score.winner else Outcome.WON
        result = LadderResult(
            ladder_name(game), opponent.level, outcome, person.control, person.hand, score.ending
        )
        return replace(self, ladder=(*self.ladder, result))


def ladder_name(game: GameRecord) -> str:
    """Not the game's id, because version 1 counted games under this name."""
    return f"{game.setup.started}/{game.setup.seed}"
