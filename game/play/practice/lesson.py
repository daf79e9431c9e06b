"""The first lesson: seven short steps, each of which is played."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.model.board import HOLE_RADIUS, polar
from game.model.flick import Flick
from game.model.game import Foul, Turn
from game.model.pose import SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import rule_set
from game.model.shot import EventKind
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED, Attempts
from game.play.practice.goals import Goal, Task
from game.play.strength import speed_of
from game.players.workers import Worker
from game.rules.clearing import clear_board
from game.storage.profile import Profile

RULES = rule_set()
LANE, NEAR_ENOUGH = 22.5, 2.3  # degrees along the line
VISIBLE_HOP = 2.0
SLOW_MOTION, SLOW_WITHIN = 0.12, 4.5 * HOLE_RADIUS


def _hopped(turn: Turn) -> bool:
    record = turn.record
    met_the_hole = bool(record.events) and record.events[0].kind is EventKind.HOLE
    return met_the_hole and record.hop(record.shooter) >= VISIBLE_HOP and record.rest[-1].radius > SLOW_WITHIN


def _hit_nothing(turn: Turn) -> bool:
    return turn.verdict.foul is Foul.NO_HIT


def _position(*discs: Disc, left: tuple[int, int] = (4, 4)) -> Position:
    return Position(clear_board(RULES, RULES.board(), discs), left)


def _disc(owner: int, radius: float, bearing: float) -> Disc:
    return Disc(owner, Pose(*polar(radius, bearing)))


def _flick(aim: float, strength: float, place: float = LANE) -> Flick:
    return Flick(place, 0, aim, speed_of(strength))


class Step(NamedTuple):
    title: str
    order: str
    teaching: str  # an action in braces stands for its key
    praise: str
    start: Flick
    answer: Flick
    goal: Goal | Callable[[Turn], bool] | None  # None is done by placing the disc, with no shot
    position: Position = _position()
    nudge: str = ""  # for a miss that has no goal to explain it


ONE_BLACK = _position(_disc(1, 165, -30))
STEPS = (
    Step(
        "Place",
        "Slide your disc into the ring",
        "You shoot from the outer line, and here a peg is in your way. Drag the rim beside your disc, "
        "or press {place_left} and {place_right}.",
        "From here the lane to the hole is clear.",
        _flick(0, 0.02, place=0),
        _flick(0, 0.02),
        None,
    ),
    Step(
        "Pull",
        "Stop inside the pegs",
        "Press on your disc, pull it back a little, and let go. Or set the strength with "
        "{harder} and {softer}, and press {shoot}.",
        "With no rival disc to hit, a shot must reach the inner ring, the 15. Yours did.",
        _flick(0, 0.02),
        _flick(0, 0.16),
        Goal.VALID,
    ),
    Step(
        "Sink a 20",
        "Drop it in the hole",
        "The hole is worth 20. Pull straight back from it, to a strength of about 50%. "
        "{aim_left} and {aim_right} turn the aim.",
        "A 20 is lifted out and kept in your cup, where nothing can take it away.",
        _flick(0, 0.1),
        _flick(0, 0.5),
        Goal.TWENTY,
    ),
    Step(
        "Too hard",
        "Shoot hard at the hole",
        "Now take the same line at a strength of 80% or more, and watch what the hole does.",
        "A fast disc strikes the far lip and hops out. A 20 needs touch, not force.",
        _flick(0, 0.5),
        _flick(0, 0.82),
        _hopped,
        nudge="Straight at the hole, at 80% or more",
    ),
    Step(
        "Takeout",
        "Knock the black disc off",
        "When a rival disc is in play, you must hit one. Aim at its middle, at about 75%.",
        "That is a takeout. Hit it full, and your own disc stays to score.",
        _flick(12, 0.5),
        _flick(30, 0.74),
        Goal.TAKEOUT,
        ONE_BLACK,
    ),
    Step(
        "A foul",
        "Miss the black disc",
        "See what a miss costs. Leave the black disc alone, and shoot at the hole instead.",
        "With no hit, your disc goes to the ditch, even from the hole. So does any of yours that it moved.",
        _flick(0, 0.5),
        _flick(0, 0.5),
        _hit_nothing,
        ONE_BLACK,
        nudge="That was a hit. This time, miss it",
    ),
    Step(
        "The score",
        "Last shot: win the round",
        "The rings count 15, 10 and 5, and a disc on a line takes the lower. With your 20, you trail "
        "35 to 40: take out the black 10.",
        "The higher count wins the round and 2 points. The most points after four rounds wins.",
        _flick(12, 0.5),
        _flick(30, 0.74),
        Goal.WIN,
        _position(
            Disc(0, Pose(0, 0, SUNK_Z), State.TWENTY),
            _disc(0, 203, 165),
            _disc(0, 150, 220),
            _disc(1, 165, -30),
            _disc(1, 55, 150),
            _disc(1, 62, 70),
            left=(1, 0),
        ),
    ),
)


class Lesson(Attempts):
    def __init__(self, profile: Profile, worker: Worker) -> None:
        super().__init__(RULES, RULES.board(), STEPS[0].position, profile, worker)
        self.number = 0
        self.pulled_too_soon = False
        self.go_to(0)

    @property
    def step(self) -> Step:
        return STEPS[self.number]

    @property
    def placed(self) -> bool:
        """Whether the step that asks only for a place is done."""
        return self.step.goal is None and bool(self.aim and abs(self.aim.flick.place - LANE) <= NEAR_ENOUGH)

    @property
    def done(self) -> bool:
        return self.placed or (self.made and self.phase in (Phase.RULING, JUDGED))

    @property
    def watching_the_hop(self) -> bool:
        return self.step.goal is _hopped and self.made and self.phase is Phase.SHOT

    def task(self) -> Task | None:
        goal = self.step.goal
        return Task(self.rules, self.board, self.step.position, goal) if isinstance(goal, Goal) else None

    def passes(self, turn: Turn) -> bool:
        return self.step.goal(turn) if callable(self.step.goal) else super().passes(turn)

    def go_to(self, number: int) -> None:
        if number == len(STEPS):
            self.profile.practice.update(lambda progress: replace(progress, lesson_finished=True))
            self.enter(Phase.GAME_OVER)
            return
        self.number = number
        self.forget()
        self.set_up(self.step.position, self.step.start)

    def go_on(self) -> None:
        if self.done:
            self.go_to(self.number + 1)
        else:
            self.retry()

    def show_answer(self) -> None:
        self.miss = None
        self.set_up(self.step.position, self.step.answer)
        self.adjusted()

    def shoot(self) -> None:
        if self.step.goal is not None or not (flick := self.flick):
            super().shoot()
        elif self.placed:  # someone who already pulls has no need to be told to
            self.go_on()
            self.set_up(self.position, flick)
            super().shoot()
        else:
            self.pulled_too_soon = True
            self.set_up(self.position, replace(self.step.start, place=flick.place))

    def update(self, dt: float) -> None:
        if self.watching_the_hop and self.turn and self.phase is Phase.SHOT:
            dt = self._slowed(self.turn, dt)
        super().update(dt)

    def _slowed(self, turn: Turn, dt: float) -> float:
        """Slow motion over the hole, which even a long frame must not jump."""
        hit = turn.record.events[0].time
        reach = SLOW_WITHIN / turn.flick.speed
        if self.clock < hit - reach:
            return min(dt, hit - reach - self.clock + 1e-6)
        return dt * SLOW_MOTION if self.clock < hit + 2 * reach else dt
