"""Chosen shots of a game, as a GIF, an MP4 with sound, or a PNG that shows the discs' trails."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import Image

from game.export import gif, soundtrack, still, video
from game.export.script import Director, Frame, script
from game.export.studio import ExportError, cancellable, check_request, studio
from game.model.display import Quality, View
from game.model.game import GameRecord, Setup, Turn
from game.rules.referee import position_after
from game.storage.files import write_atomically
from game.view.trails import trails
from game.view.window import Size

USUAL_SIZES = {".gif": (640, 360), ".png": (1600, 900), ".mp4": (1280, 720)}
LARGEST_SIDE = 4096

Progress = Callable[[float], None]


def write_film(
    path: Path,
    game: GameRecord,
    shots: Sequence[int],
    view: View = View.EYE,
    size: Size | None = None,
    director: Director | None = None,
    progress: Progress | None = None,
    quality: Quality | None = None,
) -> None:
    """`shots` count from 0, and the path's suffix chooses the format. A `director` overrides the view.

    `progress` is told the share done after every frame, and may raise to cancel. The file appears only whole.
    """
    suffix = path.suffix.lower()
    size = size or USUAL_SIZES.get(suffix, (0, 0))
    check_request(path, USUAL_SIZES, size, LARGEST_SIDE)
    if suffix == ".mp4":
        video.check_available()
    if not shots:
        raise ExportError("there are no shots to export")
    if missing := [shot for shot in shots if not 0 <= shot < len(game.turns)]:
        raise ExportError(f"there is no shot {missing[0] + 1}: the game has {len(game.turns)}")

    turns = [game.turns[shot] for shot in shots]
    direct = director or (lambda turn, time: (view, 1.0))
    with cancellable():
        crew = Crew(game.setup, quality, progress or (lambda share: None))
        if suffix == ".png":
            content = still.png(crew.contact_sheet(turns, view, size))
        elif suffix == ".gif":
            content = gif.encode(crew.pictures(script(turns, direct, gif.FRAME_RATE), size, gif.FRAME_RATE))
        else:
            content = crew.video(script(turns, direct, video.FRAME_RATE), size)
        write_atomically(path, [content])


class Crew:
    def __init__(self, setup: Setup, quality: Quality | None, progress: Progress) -> None:
        self._setup, self._quality, self._progress = setup, quality, progress
        self._azimuths: list[float] = []

    def pictures(self, frames: Sequence[Frame], size: Size, frame_rate: int) -> Iterator[Image.Image]:
        """The camera cuts between views, so that every frame has a finished backdrop."""
        self._set_up(size)
        picture = None
        for index, frame in enumerate(frames):
            self._show(frame)
            if self._stage.update(1 / frame_rate) or picture is None:
                picture = self._stage.picture()
            self._azimuths.append(self._stage.rig.viewpoint.azimuth)
            yield picture
            self._progress((index + 1) / len(frames))

    def video(self, frames: Sequence[Frame], size: Size) -> bytes:
        even = size[0] + size[0] % 2, size[1] + size[1] % 2
        pictures = self.pictures(frames, even, video.FRAME_RATE)
        return video.encode(pictures, even, lambda: soundtrack.mix(frames, self._azimuths, video.FRAME_RATE))

    def contact_sheet(self, turns: Sequence[Turn], view: View, size: Size) -> Image.Image:
        """Each shot as it came to rest, in a grid."""
        columns = math.ceil(math.sqrt(len(turns)))
        width, height = math.ceil(size[0] / columns), math.ceil(size[1] / math.ceil(len(turns) / columns))
        self._set_up((width, height))
        sheet = Image.new("RGB", size)
        for index, turn in enumerate(turns):
            end = turn.record.duration
            self._show(Frame(turn, view, end, end))
            self._stage.marks.draw("trails", trails(turn, self._setup.colours))
            sheet.paste(self._stage.picture(), (index % columns * width, index // columns * height))
            self._progress((index + 1) / len(turns))
        return sheet

    def _set_up(self, size: Size) -> None:
        self._stage = studio(size, self._quality)
        self._stage.set_table(self._setup.rules, self._setup.board, self._setup.colours)

    def _show(self, frame: Frame) -> None:
        turn, seat = frame.turn, frame.turn.before.shooter.seat
        self._stage.rig.look(frame.view, seat, turn.flick.place, turn.flick.heading(seat), cut=True)
        if frame.cleared:
            self._stage.show(position_after(self._setup.rules, turn.before, turn.verdict), carry=True)
        else:
            self._stage.show_shot(turn.before, turn.record, frame.time)
