"""A lesson being played."""

from functools import partial

from game.model.game import Control, Turn
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED, Attempts
from game.play.practice.goals import Goal, Task
from game.play.practice.lesson_steps import (
    BY_THE_HOLE,
    FIRST_LESSON,
    FLICK_LESSON,
    LANE,
    RULES,
    Course,
    Step,
    hopped,
)
from game.play.stroke.recogniser import Reading
from game.play.stroke.scale import CALIBRATION_STROKES, Strike, calibrated, struck
from game.players.workers import Worker
from game.storage.profile import Profile

NEAR_ENOUGH = 2.3  # degrees along the line
SLOW_MOTION = 0.12


class Lesson(Attempts):
    def __init__(self, profile: Profile, worker: Worker, course: Course = FIRST_LESSON) -> None:
        board = RULES.board(rail=profile.settings.value.new_game.rail)
        super().__init__(RULES, board, course.steps[0].position, profile, worker)
        self.course = course
        self.number = 0
        self.naturals: list[Reading] = []  # the strokes to calibrate by
        self.go_to(0)

    @property
    def control(self) -> Control:
        return self.course.control

    @property
    def step(self) -> Step:
        return self.course.steps[self.number]

    @property
    def placing(self) -> bool:
        """Whether the step asks only for a place."""
        return self.step.goal is None and not self.step.calibrates

    @property
    def placed(self) -> bool:
        return self.placing and bool(self.aim and abs(self.aim.flick.place - LANE) <= NEAR_ENOUGH)

    @property
    def done(self) -> bool:
        return self.placed or (self.made and self.phase in (Phase.RULING, JUDGED))

    @property
    def watching_the_hop(self) -> bool:
        return self.step.goal is hopped and self.made and self.phase is Phase.SHOT

    def task(self) -> Task | None:
        goal = self.step.goal
        return Task(self.rules, self.board, self.step.position, goal) if isinstance(goal, Goal) else None

    def passes(self, turn: Turn) -> bool:
        return self.step.goal(turn) if callable(self.step.goal) else super().passes(turn)

    def go_to(self, number: int) -> None:
        if number == len(self.course.steps):
            if self.course is FIRST_LESSON:
                self.profile.practice.set(lesson_finished=True)
            elif self.course is FLICK_LESSON:
                self.profile.practice.set(flick_lesson_finished=True)
            self.enter(Phase.GAME_OVER)
            return
        self.number, self.naturals, self.window = number, [], None
        self.forget()
        self.set_up(self.step.position, self.step.start)
        if self.aim and self.step.goal:
            self.aim.go_for = self.step.answer.speed

    def go_on(self) -> None:
        if self.done:
            self.go_to(self.number + 1)
        else:
            self.retry()

    def show_answer(self) -> None:
        self.miss = None
        self.advise(self.step.position, self.step.answer)

    def shoot(self) -> None:
        if self.placed and (flick := self.flick):  # someone who already pulls has no need to be told to
            self.go_on()
            self.set_up(self.position, flick)
        if not self.placing:
            super().shoot()

    def strike(self, strike: Strike) -> None:
        """A stroke to calibrate by plays no shot, whose result would only tempt the hand to change."""
        if not self.step.calibrates:
            super().strike(strike)
            return
        self.naturals.append(strike.reading)
        scale = calibrated(self.profile.settings.value, self.naturals)
        lined_up = strike.lined_up
        self.strikes = tuple(Strike(lined_up, each, struck(lined_up, each, scale)) for each in self.naturals)
        if len(self.naturals) == CALIBRATION_STROKES:
            self.profile.settings.update(partial(calibrated, readings=tuple(self.naturals)))
            self.made = True
            self.enter(JUDGED)

    def update(self, dt: float) -> None:
        if self.watching_the_hop and self.turn and self.phase is Phase.SHOT:
            dt = self._slowed(self.turn, dt)
        if self.aim:
            self.aim.placing_only = self.placing and not self.placed
        super().update(dt)

    def _slowed(self, turn: Turn, dt: float) -> float:
        """Slow motion over the hole, which even a long frame must not jump."""
        hit = turn.record.events[0].time
        reach = BY_THE_HOLE / turn.flick.speed
        if self.clock < hit - reach:
            return min(dt, hit - reach - self.clock + 1e-6)
        return dt * SLOW_MOTION if self.clock < hit + 2 * reach else dt
