"""Why the club will not take something, as a value. `game.wording.club` puts it into words."""

from enum import StrEnum

from msgspec import Struct

from game.model.errors import CrokinoleError


class Why(StrEnum):
    # A score
    NOT_A_ROUND = "not-a-round"
    ROUND_TWENTIES = "round-twenties"
    MUST_HAVE_WON = "must-have-won"
    MUST_BE_TIED = "must-be-tied"
    CANNOT_HAVE_WON = "cannot-have-won"
    AFTER_THE_END = "after-the-end"
    UNFINISHED = "unfinished"
    NOT_THE_SUM = "not-the-sum"
    GAME_POINTS = "game-points"
    RACE_POINTS = "race-points"
    GAME_TWENTIES = "game-twenties"
    TWENTIES_AGAINST_POINTS = "twenties-against-points"
    # An event's set-up
    BAD_NAME = "bad-name"
    BAD_DATE = "bad-date"
    BOARDS = "boards"
    RULES = "rules"
    ROUNDS = "rounds"
    STAGES = "stages"
    PLAYOFF = "playoff"
    ROTATION = "rotation"
    SEASON = "season"
    TIMER = "timer"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    NEEDS_PARTNER = "needs-partner"
    ENTERS_ALONE = "enters-alone"
    ALREADY_IN = "already-in"
    NAME_TAKEN = "name-taken"
    # Its course
    NO_SUCH_EVENT = "no-such-event"
    NO_SUCH_ENTRANT = "no-such-entrant"
    NO_SUCH_PLAYER = "no-such-player"
    NO_SUCH_GAME = "no-such-game"
    NO_SUCH_POOL = "no-such-pool"
    ALREADY_DRAWN = "already-drawn"
    NOT_DRAWN = "not-drawn"
    ALREADY_LEFT = "already-left"
    NOT_LEFT = "not-left"
    TOO_LATE = "too-late"
    GAMES_TO_PLAY = "games-to-play"
    DISPUTED = "disputed"
    NO_MORE_STAGES = "no-more-stages"
    SHOOT_OUT_NEEDED = "shoot-out-needed"
    NOT_LEVEL = "not-level"
    OUT_OF_DATE = "out-of-date"
    TOO_MANY_CARDS = "too-many-cards"


class Refusal(Struct, frozen=True):
    why: Why
    names: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


class RefusedError(CrokinoleError):
    def __init__(self, why: Why, *facts: str | int) -> None:
        super().__init__(why, *facts)
        self.refusal = Refusal(
            why,
            tuple(fact for fact in facts if isinstance(fact, str)),
            tuple(fact for fact in facts if isinstance(fact, int)),
        )
