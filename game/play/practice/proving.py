"""Proves the puzzles on Bullet: `python -m game.play.practice.proving [--mend]`.

With `--mend`, a puzzle whose answer no longer holds is given the roomiest one that does.
"""

import argparse
import json
from collections.abc import Callable
from itertools import count, takewhile
from pathlib import Path

from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

from game.model.flick import Flick
from game.play.aim import FINE_AIM_STEP
from game.play.practice.goals import Task
from game.play.practice.puzzles import Grade, Puzzle, puzzle_paths, read_puzzle
from game.play.practice.solver import has_window, roomiest, straight_shots
from game.play.strength import speed_of, strength_of

AROUND_THE_PEGS = 22.0  # degrees beyond the discs, to take in shots off a peg
FURTHEST = 100  # steps from the answer


def yields_to_a_straight_shot(task: Task) -> bool:
    return any(task.met_by(task.play(flick)) for flick in straight_shots(task))


def window_size(task: Task, flick: Flick) -> tuple[float, int]:
    """The unbroken stretch that works round a flick: degrees of aim, and points of strength."""

    def turned(steps: int) -> Flick | None:
        return replace(flick, aim=flick.aim + steps * FINE_AIM_STEP)

    def pushed(steps: int) -> Flick | None:
        strength = strength_of(flick.speed) + steps / 100
        return replace(flick, speed=speed_of(strength)) if 0 <= strength <= 1 else None

    def stretch(vary: Callable[[int], Flick | None]) -> int:
        def works(steps: int) -> bool:
            varied = vary(steps)
            return abs(steps) <= FURTHEST and varied is not None and task.met_by(task.play(varied))

        return sum(len(list(takewhile(works, count(way, way)))) for way in (-1, 1))

    return stretch(turned) * FINE_AIM_STEP, stretch(pushed)


def mend(path: Path, puzzle: Puzzle) -> None:
    found = (flick for _, flick in roomiest(puzzle.task, margin=AROUND_THE_PEGS, strength_step=0.02))
    if answer := next((flick for flick in found if has_window(puzzle.task, flick)), None):
        fields = json.loads(path.read_text("utf-8"))
        fields["request"]["shot"] = {
            name: getattr(answer, name) for name in ("place", "back", "aim", "speed")
        }
        path.write_text(json.dumps(fields, indent=2, ensure_ascii=False) + "\n", "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mend", action="store_true", help="rewrite answers that no longer hold")
    mending, sound = parser.parse_args().mend, True
    table = Table("Puzzle", "Grade", "Aim", "Strength", "Straight shot", "Proved")
    for path in puzzle_paths():
        puzzle = read_puzzle(path)
        if mending and not has_window(puzzle.task, puzzle.answer):
            mend(path, puzzle)
            puzzle = read_puzzle(path)
        obvious = yields_to_a_straight_shot(puzzle.task)
        proved = has_window(puzzle.task, puzzle.answer) and (puzzle.grade is Grade.EASY or not obvious)
        aim, strength = window_size(puzzle.task, puzzle.answer)
        figures = f"{aim:.1f}°", f"{strength} points", "works" if obvious else "fails"
        table.add_row(puzzle.title, puzzle.grade, *figures, "yes" if proved else "NO")
        sound &= proved
    Console().print(table)
    return 0 if sound else 1


if __name__ == "__main__":
    raise SystemExit(main())
