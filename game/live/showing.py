"""How long a viewer takes over each shot, in seconds. A host paces its computers and its clock by this."""

from game.model.game import Turn

PLAIN_RULING, STUDIED_RULING = 0.3, 2.0
LINING_UP = 1.3  # a computer is seen to place its disc and aim
WATCHED_ROUND_PAUSE = 5.0  # where play does not wait for a person here to press on


def showing_time(turn: Turn, by_computer: bool) -> float:
    ruling = STUDIED_RULING if turn.verdict.foul else PLAIN_RULING
    return LINING_UP * by_computer + turn.record.duration + ruling + WATCHED_ROUND_PAUSE * turn.ends_round
