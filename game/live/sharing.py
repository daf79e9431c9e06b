"""Most discs lie still in most shots. A turn from a worker or a file holds three copies of each."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.model.game import Turn
from game.model.position import Disc

T = TypeVar("T")


def sharing(turn: Turn, known: Sequence[Disc]) -> Turn:
    """An equal turn that holds those very discs wherever it can, so that a server can keep many games."""
    before = _reusing(turn.before.discs, known)
    return replace(
        turn,
        before=replace(turn.before, discs=before),
        record=replace(turn.record, rest=_reusing(turn.record.rest, [disc.pose for disc in before])),
        verdict=replace(turn.verdict, discs=_reusing(turn.verdict.discs, before)),
    )


def _reusing(values: Sequence[T], known: Sequence[T]) -> tuple[T, ...]:
    kept = (old if old == new else new for new, old in zip(values, known, strict=False))
    return (*kept, *values[len(known) :])
