"""What the player has done in practice."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

MADE, MISSED = "1", "0"

Shots = Annotated[str, Meta(pattern=r"\A[01]*\Z")]  # a digit for each, the oldest first


class Solved(Struct, frozen=True):
    tries: Annotated[int, Meta(ge=1)]
    helped: bool = False


class PracticeProgress(Struct, frozen=True):
    lesson_offered: bool = False
    lesson_finished: bool = False
    drills: dict[str, Shots] = {}  # msgspec gives each its own
    puzzles: dict[str, Solved] = {}

    def with_shot(self, drill: str, made: bool) -> "PracticeProgress":
        shots = self.drills.get(drill, "") + (MADE if made else MISSED)
        return replace(self, drills=self.drills | {drill: shots})

    def with_solution(self, puzzle: str, solved: Solved) -> "PracticeProgress":
        """Keeps the better of two solutions: unaided first, then the fewer tries."""
        best = min(self.puzzles.get(puzzle, solved), solved, key=lambda each: (each.helped, each.tries))
        return replace(self, puzzles=self.puzzles | {puzzle: best})
