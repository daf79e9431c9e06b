"""Plans a film frame by frame, so that the pictures and the soundtrack keep together."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.model.display import View
from game.model.game import Turn
from game.play.take import Take
from game.view.cameras import Viewpoint
from game.view.replay import point_camera
from game.view.rig import Rig

Director = Callable[[Turn, float], tuple[View, float]]  # the view and the playback rate at a shot's time

BEFORE, AT_REST, CLEARING = 0.5, 0.45, 0.95  # seconds round each shot
LONGEST_SHOT = 90.0  # seconds of film; a shot that would take longer is hurried to its end


class Frame(NamedTuple):
    turn: Turn
    view: View
    time: float  # in the shot
    until: float  # where the next frame is; the same while the film waits
    cleared: bool = False  # whether the verdict is being carried out

    def point(self, rig: Rig, take: Take) -> None:
        if self.view is View.ORBIT and take.orbit:
            rig.return_to(Viewpoint(*take.orbit))
        point_camera(rig, self.view, self.turn, take.seat, cut=True)


def script(turn: Turn, director: Director, frame_rate: int) -> list[Frame]:
    return list(_frames(turn, director, frame_rate))


def _frames(turn: Turn, director: Director, frame_rate: int) -> Iterator[Frame]:
    duration = turn.record.duration
    yield from [Frame(turn, director(turn, 0.0)[0], 0.0, 0.0)] * round(BEFORE * frame_rate)
    time = 0.0
    while time < duration:
        view, rate = director(turn, time)
        until = min(duration, time + max(rate, duration / LONGEST_SHOT) / frame_rate)
        yield Frame(turn, view, time, until)
        time = until
    rest = Frame(turn, director(turn, duration)[0], duration, duration)
    yield from [rest] * round(AT_REST * frame_rate)
    yield from [rest._replace(cleared=True)] * round(CLEARING * frame_rate)
