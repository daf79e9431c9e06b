"""Five shots to rehearse, each in positions that are dealt afresh and known to be possible."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.model.board import Rail, polar
from game.model.flick import Flick, nearest_free_spot
from game.model.pose import Pose
from game.model.position import Position
from game.model.ruleset import rule_set
from game.play.practice import arranging
from game.play.practice.goals import Goal, Task
from game.play.practice.sandbox import empty_board
from game.play.practice.solver import PLACES, has_window, roomiest
from game.play.strength import speed_of
from game.players.hands import seeded
from game.storage.practice import MADE, MISSED

RULES = rule_set()
RUN = 10  # shots
OWN, RIVAL = 0, 1

Layout = list[tuple[int, Pose]]


def somewhere(rng: np.random.Generator, radii: tuple[float, float], spread: float = 180) -> Pose:
    """Within `spread` degrees of the shooter's side."""
    return Pose(*polar(rng.uniform(*radii), -90 + rng.uniform(-spread, spread)))


def _own_discs_about(rng: np.random.Generator) -> Layout:
    return [(OWN, somewhere(rng, (55, 190), 110)) for _ in range(rng.integers(3))]


def _one_anywhere(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (40, 240), 140))]


def _one_by_the_hole(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (34, 70), 100))]


def _a_pair(rng: np.random.Generator) -> Layout:
    first = somewhere(rng, (60, 220), 100)
    dx, dy = polar(rng.uniform(40, 85), rng.uniform(0, 360))
    return [(RIVAL, first), (RIVAL, Pose(first.x + dx, first.y + dy))]


def _one_short_of_the_pegs(rng: np.random.Generator) -> Layout:
    return [(RIVAL, somewhere(rng, (150, 205), 55))]


class Drill(NamedTuple):
    key: str  # under which its shots are stored
    title: str
    goal: Goal
    order: str
    advice: str
    layout: Callable[[np.random.Generator], Layout]


OPEN_TWENTIES = Drill(
    "open-20s",
    "Open 20s",
    Goal.TWENTY,
    "Sink a 20",
    "Find a clear lane, line up on the hole, and arrive gently.",
    _own_discs_about,
)
DRILLS = (
    OPEN_TWENTIES,
    Drill(
        "takeout-and-stay",
        "Takeout and stay",
        Goal.STAY,
        "Take it out, and stay",
        "Hit it full, so that your disc stops where the other stood.",
        _one_anywhere,
    ),
    Drill(
        "ricochet-20s",
        "Ricochet 20s",
        Goal.TWENTY,
        "Glance off it into the hole",
        "Strike the side nearer the hole. A fuller hit turns you more.",
        _one_by_the_hole,
    ),
    Drill(
        "doubles",
        "Doubles",
        Goal.DOUBLE,
        "Take out both",
        "Shoot hard, and glance off one disc into the other.",
        _a_pair,
    ),
    Drill(
        "hiding",
        "Hiding behind a peg",
        Goal.HIDE,
        "Hit, and stop in a ring",
        "Roll to where a peg shields you from the far seat.",
        _one_short_of_the_pegs,
    ),
)

# The share of open 20s that people make on a real board, lowest and highest: from The Pudding's article on
# crokinole, with data by Shawn Hagarty, 2023-24.
REAL_RATES = {
    "Best player": (0.756, 0.756),
    "Top players": (0.65, 0.68),
    "Competitors": (0.55, 0.55),
    "Recreational": (0.20, 0.50),
}


class Deal(Struct, frozen=True):
    task: Task
    start: Flick  # deliberately not lined up
    answer: Flick


def laid_out(layout: Layout) -> Position | None:
    """None if a disc cannot lie where it is wanted."""
    position, board = empty_board(RULES), RULES.board()
    for owner, pose in layout:
        if arranging.refusal(RULES, board, position, owner, pose):
            return None
        position = arranging.put(RULES, board, position, owner, pose)
    return position


def deal(drill: Drill, seed: int, rail: Rail = Rail.ROUND) -> Deal:
    """Draws positions until Bullet confirms a shot with room for a key press of error every way."""
    rng, board = seeded(seed), RULES.board(rail=rail)
    while True:
        if not (position := laid_out(drill.layout(rng))):
            continue
        task = Task(RULES, board, position, drill.goal)
        for _, answer in roomiest(task, PLACES[::2])[:2]:
            if has_window(task, answer):
                spot = nearest_free_spot(position, 1.5 * round(rng.uniform(-22, 22)), RULES.reach)
                aim = rng.choice((-1, 1)) * rng.uniform(4, 9)
                return Deal(task, replace(spot, aim=float(aim), speed=speed_of(rng.uniform(0, 0.2))), answer)


class Record(NamedTuple):
    """Every counted shot of one drill. Each ten make a run, and a streak carries on between runs."""

    shots: str

    @property
    def runs(self) -> list[int]:
        """The score of each finished run."""
        return [self.shots[end - RUN : end].count(MADE) for end in range(RUN, len(self.shots) + 1, RUN)]

    @property
    def this_run(self) -> list[bool]:
        return [shot == MADE for shot in self.shots[len(self.shots) // RUN * RUN :]]

    @property
    def last_run(self) -> list[bool]:
        return [shot == MADE for shot in self.shots[: len(self.shots) // RUN * RUN][-RUN:]]

    @property
    def streak(self) -> int:
        return len(self.shots.rpartition(MISSED)[2])

    @property
    def best_streak(self) -> int:
        return max(map(len, self.shots.split(MISSED)))

    @property
    def rate(self) -> float:
        """The share made of the last fifty."""
        recent = self.shots[-5 * RUN :]
        return recent.count(MADE) / max(1, len(recent))

    @property
    def new_best(self) -> bool:
        """Whether the last run beat every one before it."""
        return len(runs := self.runs) > 1 and runs[-1] > max(runs[:-1])
