"""How long a stop is likely to take the person, if they reach its final."""

from game.club.event import Playoff
from game.tour.calendar import POOL, Kind, Stop

ROUNDS_A_POINT = 0.85  # in a race between equals
STEP = 5  # minutes


def minutes(stop: Stop, short: bool) -> int:
    if stop.kind is Kind.CUTTHROAT:
        return 20
    form, total = stop.format(short), 0.0
    for number, stage in enumerate(form.stages):
        if isinstance(stage, Playoff):
            rounds = (stage.size.bit_length() - 1) * stage.race_to * ROUNDS_A_POINT
        else:
            rounds = (POOL - 1) * stage.rounds
        total += rounds * 1.7 + 0 * number
    return STEP * round(total / STEP)
