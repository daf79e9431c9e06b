"""Says why a shot missed, in terms that a hand can act on."""

import math

from msgspec import Struct

from game.analysis.plans import first_contact, first_struck
from game.model.board import DISC_RADIUS, HOLE_RADIUS, polar
from game.model.game import Foul, Turn
from game.model.shot import EventKind
from game.play.practice.goals import Goal, Task
from game.play.practice.solver import nearest_success
from game.play.strength import strength_of
from game.rules.referee import targets

ON_LINE = 5.0  # a disc that passes this near the middle of the hole was aimed well enough
TOO_FAST = 900.0  # at the hole: even a centred disc may not drop


class Miss(Struct, frozen=True):
    reason: str
    better: Turn | None  # the nearest shot that works from the same spot


class Passing(Struct, frozen=True):
    """How the line of a shot passes a point."""

    ahead: float  # the distance along the line
    right: float  # how far to the right of the point it goes

    @classmethod
    def of(cls, turn: Turn, x: float, y: float) -> "Passing":
        seat = turn.before.shooter.seat
        (from_x, from_y), (dx, dy) = turn.flick.start(seat), polar(1, turn.flick.heading(seat))
        return cls((x - from_x) * dx + (y - from_y) * dy, (y - from_y) * dx - (x - from_x) * dy)

    @property
    def side(self) -> str:
        return "right" if self.right > 0 else "left"


def explain(task: Task, turn: Turn) -> Miss:
    better = nearest_success(task, turn.flick)
    if turn.verdict.foul is Foul.NO_HIT and first_struck(turn) is None:
        reason = _missed_the_disc(task, turn)
    elif task.goal in (Goal.TWENTY, Goal.VALID) and first_struck(turn) is None:
        reason = _missed_the_hole(task, turn)
    else:
        reason = _correction(turn, better) if better else "Nothing near that shot works from this spot"
    return Miss(reason[0].upper() + reason[1:], better)


def _missed_the_hole(task: Task, turn: Turn) -> str:
    passing, run = Passing.of(turn, 0, 0), _free_run(task, turn)
    if _stopped_by_a_peg(turn, passing.ahead - HOLE_RADIUS):
        wide = abs(passing.right) > ON_LINE
        return (
            f"{_mm(passing.right)} {passing.side} of the hole, into a peg" if wide else "a peg is in the way"
        )
    faults = []
    if run < passing.ahead - ON_LINE:
        faults.append(f"too soft: {_mm(passing.ahead - run)} short")
    elif 2 * task.board.deceleration * (run - passing.ahead) > TOO_FAST**2:
        faults.append("too hard")
    if abs(passing.right) > ON_LINE:
        faults.append(f"{_mm(passing.right)} {passing.side} of the hole")
    if faults:
        return ", and ".join(faults)
    return "a touch too soft" if run < passing.ahead + HOLE_RADIUS else "a touch too hard: it lipped out"


def _missed_the_disc(task: Task, turn: Turn) -> str:
    poses = (task.position.discs[index].pose for index in targets(task.rules, task.position))
    passing = min(
        (Passing.of(turn, pose.x, pose.y) for pose in poses),
        key=lambda each: (each.ahead < 0, abs(each.right)),
    )
    if (gap := abs(passing.right) - 2 * DISC_RADIUS) > 0:
        return f"missed by {_mm(gap)} on the {passing.side}"
    needed = passing.ahead - math.sqrt(4 * DISC_RADIUS**2 - passing.right**2)
    if _stopped_by_a_peg(turn, needed):
        return "a peg is in the way"
    if (run := _free_run(task, turn)) < needed:
        return f"too soft: {_mm(needed - run)} short"
    return "the hole got in the way"


def _correction(turn: Turn, better: Turn) -> str:
    """Sideways errors are measured where the better shot makes its first contact."""
    faults = []
    now, wanted = strength_of(turn.flick.speed), strength_of(better.flick.speed)
    if abs(now - wanted) > 0.005:
        faults.append(f"too {'hard' if now > wanted else 'soft'} (try {wanted:.0%})")
    if abs(error := turn.flick.aim - better.flick.aim) > 0.01:
        contact = first_contact(better)
        ahead = Passing.of(better, *(contact.place[:2] if contact else (0, 0))).ahead
        faults.append(f"{_mm(ahead * math.radians(error))} too far {'right' if error > 0 else 'left'}")
    return ", and ".join(faults) or "very nearly"


def _free_run(task: Task, turn: Turn) -> float:
    """How far the shooter would have slid with nothing in its way."""
    if not turn.record.events:  # spin lengthens a slide, so measure it where that can be done
        rest = turn.record.rest[-1]
        return Passing.of(turn, rest.x, rest.y).ahead
    return turn.flick.speed**2 / (2 * task.board.deceleration)


def _stopped_by_a_peg(turn: Turn, before: float) -> bool:
    first = next(iter(turn.record.events), None)
    return bool(first and first.kind is EventKind.PEG and Passing.of(turn, *first.place[:2]).ahead < before)


def _mm(length: float) -> str:
    return f"{max(1, round(abs(length)))}\N{NO-BREAK SPACE}mm"
