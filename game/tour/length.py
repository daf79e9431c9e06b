"""How long a stop is likely to take the person, if they reach its final."""

from game.club.event import Playoff
from game.live.length import cutthroat_rounds, minutes_for
from game.model.ruleset import rule_set
from game.tour.calendar import POOL, Kind, Stop

ROUNDS_A_POINT = 0.85  # in a race between equals


def minutes(stop: Stop, short: bool) -> float:
    if stop.kind is Kind.CUTTHROAT:
        rules = stop.cutthroat(short)
        return minutes_for(rules, cutthroat_rounds(rules), people=1)
    form = stop.format(short)
    rounds = sum(
        (stage.size.bit_length() - 1) * stage.race_to * ROUNDS_A_POINT
        if isinstance(stage, Playoff)
        else (POOL - 1) * stage.rounds
        for stage in form.stages
    )
    return minutes_for(rule_set(form.rules), rounds, people=1)
