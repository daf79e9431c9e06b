"""Finds a disc so near a line that a player would lean over to look."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from game.model.board import FIFTEEN_LINE, LINE_WIDTH, polar
from game.model.game import Foul, Turn
from game.model.ruleset import RuleSet
from game.rules.referee import fallen, open_shot_discs, targets
from game.rules.rings import RINGS, reaches_fifteen, span

CLOSE = 2.0


class Question(StrEnum):
    REACHED = "reached"  # did an open shot reach the 15?
    RING = "ring"  # what is the disc worth?


class CloseCall(Struct, frozen=True):
    disc: int
    place: tuple[float, float]  # where the disc meets the line, or nearly does
    margin: float
    question: Question
    ring: int  # what a disc is worth just inside the line
    touches: bool
    worth: int
    foul: bool = False


def close_call(rules: RuleSet, turn: Turn) -> CloseCall | None:
    calls = [
        call for call in (*_open_shot_calls(rules, turn), *_ring_calls(rules, turn)) if call.margin < CLOSE
    ]
    return min(calls, key=lambda call: call.margin, default=None)


def _open_shot_calls(rules: RuleSet, turn: Turn) -> Iterator[CloseCall]:
    """Only the disc nearest the middle decides an open shot."""
    record = turn.record
    eligible = () if targets(rules, turn.before) else open_shot_discs(rules, turn.before, record)
    for index in sorted(eligible, key=lambda index: span(rules, record.rest[index]))[:1]:
        pose = record.rest[index]
        margin = abs(span(rules, pose)[0] - FIFTEEN_LINE - LINE_WIDTH / 2)
        place, touches = polar(FIFTEEN_LINE, pose.bearing), reaches_fifteen(rules, pose)
        worth, foul = turn.verdict.discs[index].value, turn.verdict.foul is Foul.SHORT
        yield CloseCall(index, place, margin, Question.REACHED, 15, touches, worth, foul)


def _ring_calls(rules: RuleSet, turn: Turn) -> Iterator[CloseCall]:
    record = turn.record
    out_anyway = fallen(record) | set(turn.verdict.forfeited)
    for index, pose in enumerate(record.rest):
        if not record.moved(index) or index in out_anyway:
            continue
        worth = turn.verdict.discs[index].value
        for line, ring in RINGS:
            clearance = line - LINE_WIDTH / 2 - span(rules, pose)[1]
            place = polar(line, pose.bearing)
            yield CloseCall(index, place, abs(clearance), Question.RING, ring, clearance <= 0, worth)
