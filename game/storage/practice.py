"""What the player has done in practice."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.game import Control

MADE, MISSED = "1", "0"

Shots = Annotated[str, Meta(pattern=r"\A[01]*\Z")]  # a digit for each, the oldest first


class Solved(Struct, frozen=True):
    tries: Annotated[int, Meta(ge=1)]
    helped: bool = False


class PracticeProgress(Struct, frozen=True):
    VERSION: ClassVar[int] = 2

    lesson_offered: bool = False
    lesson_finished: bool = False
    drills: dict[str, Shots] = {}  # with the slingshot. msgspec gives each its own
    puzzles: dict[str, Solved] = {}
    flick_drills: dict[str, Shots] = {}
    flick_lesson_finished: bool = False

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
