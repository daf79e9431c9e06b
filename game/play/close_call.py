"""Finds a disc so near a line that a player would lean over to look."""

from collections.abc import Iterator

from msgspec import Struct

from game.model.board import FIFTEEN_LINE, LINE_WIDTH, OUTER_LINE, polar
from game.model.game import Foul, Turn
from game.model.ruleset import RuleSet
from game.rules.referee import fallen, open_shot_discs, targets
from game.rules.rings import RINGS, reaches_fifteen, span

CLOSE = 2.0


class CloseCall(Struct, frozen=True):
    disc: int
    place: tuple[float, float]  # where the disc meets the line, or nearly does
    margin: float
    finding: str
    ruling: str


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
        finding = f"{margin:.1f} mm {'onto' if reaches_fifteen(rules, pose) else 'short of'} the 15 line"
        ruling = "Foul" if turn.verdict.foul is Foul.SHORT else "Valid shot"
        yield CloseCall(index, polar(FIFTEEN_LINE, pose.bearing), margin, finding, ruling)


def _ring_calls(rules: RuleSet, turn: Turn) -> Iterator[CloseCall]:
    record = turn.record
    out_anyway = fallen(record) | set(turn.verdict.forfeited)
    for index, pose in enumerate(record.rest):
        if not record.moved(index) or index in out_anyway:
            continue
        worth = turn.verdict.discs[index].value
        for line, ring in RINGS:
            clearance = line - LINE_WIDTH / 2 - span(rules, pose)[1]
            name = "outer" if line == OUTER_LINE else ring
            finding = f"{abs(clearance):.1f} mm {'clear of' if clearance > 0 else 'onto'} the {name} line"
            ruling = f"Counts {worth}" if worth else "Out"
            yield CloseCall(index, polar(line, pose.bearing), abs(clearance), finding, ruling)
