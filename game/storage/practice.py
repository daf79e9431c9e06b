"""What the player has done in practice."""

from datetime import date, timedelta
from itertools import count
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.game import Control

MADE, MISSED = "1", "0"

Shots = Annotated[str, Meta(pattern=r"\A[01]*\Z")]  # a digit for each, the oldest first


class Solved(Struct, frozen=True):
    tries: Annotated[int, Meta(ge=1)]
    helped: bool = False


class Day(Struct, frozen=True):
    """How a daily puzzle has gone. Shots after the one that solved it are not counted."""

    tries: Annotated[int, Meta(ge=0)] = 0
    solved: bool = False
    helped: bool = False

    @property
    def counts(self) -> bool:
        return self.solved and not self.helped


class PracticeProgress(Struct, frozen=True):
    VERSION: ClassVar[int] = 3

    lesson_offered: bool = False
    lesson_finished: bool = False
    drills: dict[str, Shots] = {}  # with the slingshot. msgspec gives each its own
    puzzles: dict[str, Solved] = {}
    flick_drills: dict[str, Shots] = {}
    flick_lesson_finished: bool = False
    daily: dict[date, Day] = {}

    def shots(self, drill: str, control: Control = Control.SLINGSHOT) -> str:
        return (self.flick_drills if control is Control.FLICK else self.drills).get(drill, "")

    def with_shot(self, drill: str, made: bool, control: Control = Control.SLINGSHOT) -> "PracticeProgress":
        added = {drill: self.shots(drill, control) + (MADE if made else MISSED)}
        if control is Control.FLICK:
            return replace(self, flick_drills=self.flick_drills | added)
        return replace(self, drills=self.drills | added)

    def with_solution(self, puzzle: str, solved: Solved) -> "PracticeProgress":
        """Keeps the better of two solutions: unaided first, then the fewer tries."""
        best = min(self.puzzles.get(puzzle, solved), solved, key=lambda each: (each.helped, each.tries))
        return replace(self, puzzles=self.puzzles | {puzzle: best})

    def on(self, day: date) -> Day:
        return self.daily.get(day, Day())

    def with_day(
        self, day: date, tries: int = 0, solved: bool = False, helped: bool = False
    ) -> "PracticeProgress":
        """Adds to a day that is not yet solved."""
        if (was := self.on(day)).solved:
            return self
        return replace(self, daily=self.daily | {day: Day(was.tries + tries, solved, was.helped or helped)})

    def streak(self, today: date) -> int:
        """Days in a row solved unaided. One that ran to yesterday stands while today's can still count."""
        last = today - timedelta(not (self.on(today).solved or self.on(today).helped))
        return next(days for days in count() if not self.on(last - timedelta(days)).counts)
