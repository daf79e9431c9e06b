"""The camera and the marks of a replay, the same in the theatre and in an export."""

from collections.abc import Iterator, Sequence

from game.model.display import View
from game.model.game import Colour, Turn
from game.model.position import Seat
from game.view import board_marks
from game.view.marks import Mark
from game.view.rig import Rig
from game.view.trails import trails


def point_camera(rig: Rig, view: View, turn: Turn, seat: Seat | None, cut: bool = False) -> None:
    """From behind the shooter, unless the viewer keeps to a `seat` of their own."""
    flick, shooter = turn.flick, turn.before.shooter.seat
    if seat is None or seat is shooter or view is View.LOW:
        rig.look(view, shooter, flick.place, flick.heading(shooter), cut)
    else:
        rig.look(view, seat, cut=cut)


def replay_marks(turn: Turn, colours: Sequence[Colour], time: float, with_trails: bool) -> Iterator[Mark]:
    if with_trails:
        yield from trails(turn, colours, time)
        yield from board_marks.contact_marks(turn, time)
        yield from board_marks.aim_marks(turn.flick, turn.before.shooter.seat)
    if time >= turn.record.travel_time:
        yield from board_marks.foul_marks(turn)
