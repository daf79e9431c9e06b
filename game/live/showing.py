"""How long a viewer takes over each shot, in seconds. A host paces its computers and its clock by this."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.game import Turn
from game.model.position import Disc

PLAIN_RULING, STUDIED_RULING = 0.3, 2.0
LINING_UP = 1.3  # a computer is seen to place its disc and aim
BEFORE_THE_COUNT, EACH_DISC, LONGEST_COUNT = 0.6, 0.4, 3.2
WATCHED_ROUND_PAUSE = 4.0  # after the count, where play does not wait for a person here to press on


class Counted(NamedTuple):
    disc: int
    time: float


def count_up(discs: Sequence[Disc]) -> tuple[Counted, ...]:
    """When each disc that scores shows its value: the most valuable first, and within that side by side."""
    scoring = [index for index, disc in enumerate(discs) if disc.value]
    scoring.sort(key=lambda index: (-discs[index].value, discs[index].owner, discs[index].pose.bearing))
    step = min(EACH_DISC, LONGEST_COUNT / max(1, len(scoring)))
    return tuple(Counted(disc, BEFORE_THE_COUNT + step * order) for order, disc in enumerate(scoring))


def counting_time(discs: Sequence[Disc]) -> float:
    return max((step.time + EACH_DISC for step in count_up(discs)), default=0.0)


def showing_time(turn: Turn, by_computer: bool) -> float:
    ruling = STUDIED_RULING if turn.verdict.foul else PLAIN_RULING
    ending = counting_time(turn.verdict.discs) + WATCHED_ROUND_PAUSE if turn.ends_round else 0.0
    return LINING_UP * by_computer + turn.record.travel_time + ruling + ending
