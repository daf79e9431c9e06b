"""The life of one shot at the table: aimed, played back, ruled on. Games and practice build on it."""

from abc import ABC, abstractmethod
from concurrent.futures import Future
from enum import Enum, auto

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play.aim import Aim
from game.play.close_call import CloseCall, close_call
from game.players.turns import take_turn
from game.rules.referee import position_after

LATE_SKIP = 0.5  # a press this soon after the table was busy was meant to skip, not to act
LONGEST_GUARD = 3.0  # and so was each that follows as quickly, up to this long
PLAIN_RULING, STUDIED_RULING = 0.3, 2.0


class Phase(Enum):
    AIMING = auto()
    THINKING = auto()  # a computer chooses
    LINING_UP = auto()  # and is seen to place its disc and aim
    RELEASED = auto()
    SHOT = auto()
    RULING = auto()  # the discs lie where they stopped, with any foul or close call marked
    ROUND_OVER = auto()
    GAME_OVER = auto()


class Flow(ABC):
    """Time passes only through `update`, so nothing happens to a table that nobody is showing."""

    def __init__(self, rules: RuleSet, board: Board, position: Position) -> None:
        self.rules, self.board = rules, board
        self.position = position  # as shown: it changes only once a shot has been ruled on
        self.aim: Aim | None = None  # a person's, while the phase is AIMING
        self.turn: Turn | None = None  # the shot being shown, or the last one
        self.call: CloseCall | None = None
        self.phase = Phase.AIMING
        self.clock = 0.0  # time in this phase; during a shot, the playhead
        self._places: dict[int, float] = {}
        self._stored: Future[None] | None = None
        self._guarded_until = 0.0

    @abstractmethod
    def after_ruling(self, turn: Turn) -> None:
        """Decides what comes next, with `position` already moved on."""

    def store(self, turn: Turn) -> Future[None] | None:
        """The shot is shown once the returned future is done."""
        return None

    @property
    def flick(self) -> Flick | None:
        """The shot being lined up, if one is."""
        if self.phase is Phase.RELEASED and self.turn:
            return self.turn.flick
        return self.aim.flick if self.aim else None

    def means_it(self) -> bool:
        """Takes a press, and says whether it was surely meant for this phase and not a late skip."""
        if self.clock >= self._guarded_until:
            return True
        self._guarded_until = min(self.clock + LATE_SKIP, LONGEST_GUARD)
        return False

    def enter(self, phase: Phase) -> None:
        self.phase, self.clock, self.aim = phase, 0.0, None
        self._guarded_until = LATE_SKIP if self.turn else 0.0

    def offer(self, position: Position) -> Aim:
        """Gives a person a legal shot, from where they last shot."""
        self.position = position
        self.enter(Phase.AIMING)
        self.aim = Aim(self.rules, self.board, position, self._places.get(position.shooter.player))
        return self.aim

    def guard(self) -> None:
        """Starts again the moment in which a stray press is ignored."""
        if self.phase is Phase.AIMING:
            self.clock, self._guarded_until = 0.0, LATE_SKIP

    def adjusted(self) -> None:
        """A person who is changing the shot is no longer skipping the last one."""
        self._guarded_until = 0.0

    def shoot(self) -> None:
        if self.aim and self.means_it():
            self._places[self.position.shooter.player] = self.aim.flick.place
            self.play(self.released(self.aim.flick))

    def released(self, flick: Flick) -> Flick:
        """What a person's hand makes of the shot that they set."""
        return flick

    def play(self, flick: Flick) -> None:
        self.turn = take_turn(self.rules, self.board, self.position, flick)
        self.call = close_call(self.rules, self.turn)
        self._stored = self.store(self.turn)
        self.enter(Phase.RELEASED)

    def skip(self) -> None:
        """Jumps to the result of the shot, or past it."""
        if self.phase in (Phase.RELEASED, Phase.SHOT):
            if self._stored:
                self._stored.result()
            self.enter(Phase.RULING)
        elif self.phase is Phase.RULING:
            self._move_on()

    def update(self, dt: float) -> None:
        self.clock += dt
        if self.turn is None:
            return
        if self.phase is Phase.RELEASED and (not self._stored or self._stored.done()):
            self.enter(Phase.SHOT)
        elif self.phase is Phase.SHOT and self.clock >= self.turn.record.duration:
            self.enter(Phase.RULING)
        elif self.phase is Phase.RULING and self.clock >= self.ruling_time(self.turn):
            self._move_on()

    def ruling_time(self, turn: Turn) -> float:
        return STUDIED_RULING if turn.verdict.foul or self.call else PLAIN_RULING

    def _move_on(self) -> None:
        if turn := self.turn:
            self.position = position_after(self.rules, turn.before, turn.verdict)
            self.after_ruling(turn)
