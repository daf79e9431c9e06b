"""The life of one shot at the table: aimed, played back, ruled on. Games and practice build on it."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from game.analysis.close_call import CloseCall, close_call
from game.live.showing import PLAIN_RULING, STUDIED_RULING
from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Control, Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play.aim import Aim
from game.play.stroke.scale import Strike
from game.rules.referee import position_after

LATE_SKIP = 0.5  # a press this soon after the table was busy was meant to skip, not to act
HEAD_START = 1 / 60  # so that the first frame of a person's shot already shows it moving
STRIKES_SHOWN = 6


class Phase(Enum):
    AIMING = auto()
    THINKING = auto()  # somebody else chooses
    LINING_UP = auto()  # somebody who was not watched, such as a computer, is seen to place and aim
    RELEASED = auto()  # the flick is on its way to becoming a record
    SHOT = auto()
    RULING = auto()  # the discs lie where they stopped, with any foul or close call marked
    ROUND_OVER = auto()
    GAME_OVER = auto()


class Flow(ABC):
    """What one viewer sees. Its time passes only through `update`, so it stands still behind a menu."""

    def __init__(self, rules: RuleSet, board: Board, position: Position) -> None:
        self.rules, self.board = rules, board
        self.position = position  # as shown: it changes only once a shot has been ruled on
        self.aim: Aim | None = None  # a person's, while the phase is AIMING
        self.turn: Turn | None = None  # the shot being shown, or the last one
        self.call: CloseCall | None = None
        self.arrival = 0.0  # in that shot, when the discs are where they will stay, though one may turn on
        self.phase = Phase.AIMING
        self.clock = 0.0  # time in this phase; during a shot, the playhead
        self.lined_up = Flick()  # the last shot of a person here, as it was before their stroke
        self.person = position.shooter.player  # the last to be offered a shot
        self._places: dict[int, float] = {}
        self._speeds: dict[int, float] = {}
        self._strikes: dict[int, tuple[Strike, ...]] = {}
        self._went_for: float | None = None
        self._sent: Flick | None = None
        self._skipped_ahead = False  # a skip came before the shot did
        self._guarded_until = 0.0

    @abstractmethod
    def after_ruling(self, turn: Turn) -> None:
        """Decides what comes next, with `position` already moved on."""

    @abstractmethod
    def send(self, flick: Flick) -> None:
        """Has a person's flick played, without waiting. `show` follows when it has been."""

    @property
    @abstractmethod
    def control(self) -> Control:
        """How the person here who is aiming, or who last did, makes a shot."""

    @property
    def flick(self) -> Flick | None:
        """The shot being lined up, if one is."""
        if self.phase is Phase.RELEASED:
            return self._sent
        return self.aim.flick if self.aim else None

    @property
    def finger(self) -> float | None:
        """How far behind the disc a fingertip is, while a stroke is being made."""
        return self.aim.finger if self.aim else None

    @property
    def shot_time(self) -> float:
        """Where the playhead is in the record, during a shot and its ruling."""
        return self.clock if self.phase is Phase.SHOT else self.arrival + self.clock

    @property
    def by_owner(self) -> bool:
        """Whether the person who is aiming is the one whose settings these are."""
        return True

    @property
    def shooter_id(self) -> str:
        """The `Player.id` of the person who is aiming, where there are players."""
        return ""

    @property
    def asks_for_a_twenty(self) -> bool:
        return False

    @property
    def last_speed(self) -> float | None:
        """Of the person here who is aiming, or who last did."""
        return self._speeds.get(self.person)

    @property
    def strikes(self) -> tuple[Strike, ...]:
        """That person's last few, the latest last."""
        return self._strikes.get(self.person, ())

    @strikes.setter
    def strikes(self, strikes: tuple[Strike, ...]) -> None:
        self._strikes[self.person] = strikes[-STRIKES_SHOWN:]

    def means_it(self) -> bool:
        """Whether a press now is surely meant for this phase, and is not a late skip."""
        return self.clock >= self._guarded_until

    def enter(self, phase: Phase) -> None:
        self.phase, self.clock, self.aim = phase, 0.0, None
        self._guarded_until = LATE_SKIP if self.turn else 0.0

    def offer(self, position: Position) -> Aim:
        """Gives a person a legal shot, from where they last shot."""
        self.position, self.person = position, position.shooter.player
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
        """Plays the shot exactly as it is lined up, which is never allowed with the flick."""
        if self.aim and self.control is not Control.FLICK and self.means_it():
            self._release(self.aim, self.aim.flick)

    def strike(self, strike: Strike) -> None:
        if self.aim:
            self.strikes = (*self.strikes, strike)
            self._release(self.aim, strike.made)

    def as_lined_up(self, made: Flick) -> Flick:
        """A shot of this person's, without what their stroke added to it."""
        return next((strike.lined_up for strike in self.strikes if strike.made == made), made)

    def line_up_again(self, position: Position) -> None:
        aim = self.offer(position)
        aim.flick, aim.go_for = self.lined_up, self._went_for

    def show(self, turn: Turn) -> None:
        own = self.phase is Phase.RELEASED
        self.turn, self.call = turn, close_call(self.rules, turn)
        self.arrival = turn.record.travel_time
        self.enter(Phase.SHOT)
        if own and self._skipped_ahead:
            self.enter(Phase.RULING)
        elif own:
            self.clock = HEAD_START

    def give_back(self) -> None:
        """A flick that was sent will not be played, so it is lined up again."""
        if self.phase is Phase.RELEASED:
            self.line_up_again(self.position)

    def skip(self) -> None:
        """Jumps to the result of the shot, or past it."""
        if self.phase is Phase.RELEASED:
            self._skipped_ahead = True
        elif self.phase is Phase.SHOT:
            self.enter(Phase.RULING)
        elif self.phase is Phase.RULING:
            self._move_on()

    def update(self, dt: float) -> None:
        self.clock += dt
        if self.turn is None:
            return
        if self.phase is Phase.SHOT and self.clock >= self.arrival:
            self.enter(Phase.RULING)
        elif self.phase is Phase.RULING and self.clock >= self.ruling_time(self.turn):
            self._move_on()

    def ruling_time(self, turn: Turn) -> float:
        return STUDIED_RULING if turn.verdict.foul or self.call else PLAIN_RULING

    def _release(self, aim: Aim, flick: Flick) -> None:
        self._places[self.person], self._speeds[self.person] = flick.place, flick.speed
        self.lined_up, self._went_for = aim.flick, aim.go_for
        self._sent, self._skipped_ahead = flick, False
        self.enter(Phase.RELEASED)
        self.send(flick)

    def _move_on(self) -> None:
        if turn := self.turn:
            self.position = position_after(self.rules, turn.before, turn.verdict)
            self.after_ruling(turn)
