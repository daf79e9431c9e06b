"""Plans a film frame by frame, so that the pictures and the soundtrack keep together."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.model.display import View
from game.model.game import Turn
from game.view.rig import Rig

Director = Callable[[Turn, float], tuple[View, float]]  # the view and the playback rate at a shot's time

BEFORE, AT_REST, CLEARING = 0.5, 0.45, 0.95  # seconds round each shot
SLOWEST_RATE = 0.05
LONGEST_SHOT = 30.0  # seconds of film; a shot that would take longer is hurried to its end


class Frame(NamedTuple):
    turn: Turn
    view: View
    time: float  # in the shot
    until: float  # where the next frame is; the same while the film waits
    cleared: bool = False  # whether the verdict is being carried out

    def point(self, rig: Rig) -> None:
        flick, seat = self.turn.flick, self.turn.before.shooter.seat
        rig.look(self.view, seat, flick.place, flick.heading(seat), cut=True)


def script(turn: Turn, director: Director, frame_rate: int) -> list[Frame]:
    return list(_frames(turn, director, frame_rate))


def _frames(turn: Turn, director: Director, frame_rate: int) -> Iterator[Frame]:
    duration = turn.record.duration
    yield from [Frame(turn, director(turn, 0.0)[0], 0.0, 0.0)] * round(BEFORE * frame_rate)
    time = 0.0
    while time < duration:
        view, rate = director(turn, time)
        until = min(duration, time + max(rate, SLOWEST_RATE, duration / LONGEST_SHOT) / frame_rate)
        yield Frame(turn, view, time, until)
        time = until
    rest = Frame(turn, director(turn, duration)[0], duration, duration)
    yield from [rest] * round(AT_REST * frame_rate)
    yield from [rest._replace(cleared=True)] * round(CLEARING * frame_rate)
