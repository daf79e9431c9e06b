"""The day's puzzle: dealt from the date alone, and proved on Bullet before it is shown."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.model.board import polar
from game.model.flick import Flick
from game.model.pose import Pose
from game.play.aim import Aim
from game.play.practice.drills import OWN, RIVAL, RULES, Layout, laid_out, somewhere
from game.play.practice.goals import Goal, Task
from game.play.practice.puzzles import Grade, Puzzle, PuzzleRun
from game.play.practice.solver import PLACES, has_window, roomiest, straight_shots
from game.players.flicks import Flicks
from game.players.hands import seeded
from game.players.outcomes import foresee
from game.players.workers import Worker
from game.storage.profile import Profile

MARGIN = 2  # key presses of error that the answer forgives, every way
ROOMY = 0.98  # the look-ahead's comfort, below which Bullet is not asked
TRIES_UNAIDED = 6  # before the coach, the map and the answer are offered


class Theme(NamedTuple):
    title: str
    grade: Grade
    goal: Goal
    brief: str
    layout: Callable[[np.random.Generator], Layout]


def _own(rng: np.random.Generator, count: int) -> Layout:
    return [(OWN, somewhere(rng, (120, 230), 60)) for _ in range(count)]


def _guarded(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (120, 230), 180)), *_own(rng, 2)]


def _short_of_the_pegs(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (150, 215), 60)), (RIVAL, somewhere(rng, (40, 220), 180))]


def _by_the_hole(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (32, 48), 110)), *_own(rng, 1)]


def _a_pair(rng: np.random.Generator) -> Layout:
    first = somewhere(rng, (130, 235), 80)
    dx, dy = polar(rng.uniform(45, 100), rng.uniform(0, 360))
    return [(RIVAL, first), (RIVAL, Pose(first.x + dx, first.y + dy)), *_own(rng, 1)]


def _either_side(radii: tuple[float, float], rng: np.random.Generator) -> Layout:
    """Too far apart for an easy double. One takeout leaves the round level, unless the shooter rolls in."""
    return [(RIVAL, Pose(*polar(rng.uniform(*radii), -90 + way * rng.uniform(25, 85)))) for way in (-1, 1)]


STAY = Theme("Hit and stay", Grade.EASY, Goal.STAY, "Take their disc out, and keep yours in play.", _guarded)
HIDE = Theme(
    "Take cover", Grade.MEDIUM, Goal.HIDE, "Hit a black disc, and stop behind a peg.", _short_of_the_pegs
)
RICOCHET = Theme(
    "In off", Grade.MEDIUM, Goal.TWENTY, "You must hit their disc. Score a 20 as well.", _by_the_hole
)
DOUBLE = Theme("Two for one", Grade.MEDIUM, Goal.DOUBLE, "Send both black discs to the ditch.", _a_pair)
LAST_DISC = "This is the round’s last disc, and a tie will not do."
ROLL = Theme("Roll in", Grade.MEDIUM, Goal.WIN, LAST_DISC, partial(_either_side, (195, 240)))
HAMMER = Theme("The hammer", Grade.HARD, Goal.WIN, LAST_DISC, partial(_either_side, (125, 180)))
WEEK = (STAY, HIDE, DOUBLE, ROLL, RICOCHET, DOUBLE, HAMMER)  # from Monday


def theme_of(day: date) -> Theme:
    return WEEK[day.weekday()]


def puzzle_of(day: date) -> Puzzle:
    theme, rng = theme_of(day), seeded(day.toordinal())
    while True:
        task = _drawn(theme, rng)
        if task and (theme.grade is Grade.EASY or _needs_thought(task)) and (answer := _proved(task, rng)):
            return Puzzle(day.isoformat(), theme.title, theme.grade, theme.brief, _hint(answer), task, answer)


def _drawn(theme: Theme, rng: np.random.Generator) -> Task | None:
    if not (position := laid_out(theme.layout(rng))):
        return None
    if theme.goal is Goal.WIN:
        position = replace(position, left=(1, 0))
    return Task(RULES, RULES.board(), position, theme.goal)


def _needs_thought(task: Task) -> bool:
    """No straight shot does it. Bullet would take fifty times as long to say so."""
    outcomes = foresee(task.rules, task.board, task.position, Flicks.of(straight_shots(task)))
    return not task.achieved(outcomes).any()


def _proved(task: Task, rng: np.random.Generator) -> Flick | None:
    """The places are tried in any order, so that the answers are spread along the line."""
    for place in rng.permutation(PLACES):
        for comfort, flick in roomiest(task, [float(place)], margin=5):
            if comfort >= ROOMY and has_window(task, flick, MARGIN):
                first_offered = Aim(task.rules, task.board, task.position, None).flick
                return None if task.met_by(task.play(first_offered)) else flick
    return None


def _hint(answer: Flick) -> str:
    side = "left" if answer.place < 0 else "right"
    spot = "the middle" if abs(answer.place) < 10 else f"the {'far ' * (abs(answer.place) > 35)}{side}"
    pace = "gently" if answer.speed < 1100 else "firmly" if answer.speed < 2200 else "hard"
    return f"Shoot {pace} from {spot} of your line."


class DailyRun(PuzzleRun):
    """Tries and help are stored as they happen, so leaving and coming back wipes neither."""

    def __init__(self, day: date, puzzle: Puzzle, profile: Profile, worker: Worker) -> None:
        super().__init__(puzzle, profile, worker, puzzle.task.board.rail)  # the same for everybody
        self.day = day
        if not (so_far := profile.practice.value.on(day)).solved:
            self.tries, self.helped = so_far.tries, so_far.helped

    @property
    def offers_help(self) -> bool:
        so_far = self.profile.practice.value.on(self.day)
        return so_far.solved or so_far.tries >= TRIES_UNAIDED

    def take_help(self) -> None:
        self.profile.practice.update(lambda progress: progress.with_day(self.day, helped=True))

    def count(self) -> None:
        self.tries, made = self.tries + 1, self.made
        self.profile.practice.update(lambda progress: progress.with_day(self.day, 1, made))
