"""Chosen shots of a game, as a GIF, an MP4 with sound, or a PNG that shows the discs' trails."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from game.endings import on_stop
from game.export import gif, reel, soundtrack, video
from game.export.caption import captioned
from game.export.crew import Crew, Progress
from game.export.script import Director, script
from game.export.studio import ExportError, check_request
from game.model.display import LARGEST_EXPORT, Quality, View
from game.model.game import GameRecord
from game.play.take import Take
from game.storage.files import drafted
from game.view.window import Size
from game.wording.commentary import caption

USUAL_SIZES = {".gif": (640, 360), ".png": (1600, 900), ".mp4": (1280, 720)}
AS_PLAYED = Take(View.EYE)


def write_film(
    path: Path,
    game: GameRecord,
    shots: Sequence[int],
    take: Take = AS_PLAYED,
    size: Size | None = None,
    director: Director | None = None,
    progress: Progress | None = None,
    quality: Quality | None = None,
) -> None:
    """`shots` count from 0, and the path's suffix chooses the format.

    A `director` overrides the take's view and speed. `progress` is told the share done as it goes, and may
    raise to cancel. The file appears only whole.
    """
    suffix = path.suffix.lower()
    size = size or USUAL_SIZES.get(suffix, (0, 0))
    check_request(path, USUAL_SIZES, size, LARGEST_EXPORT)
    if suffix == ".mp4":
        video.check_available()
        size = size[0] + size[0] % 2, size[1] + size[1] % 2  # H.264 keeps colour in blocks of four pixels
    if not shots:
        raise ExportError("there are no shots to export")
    if missing := [shot for shot in shots if not 0 <= shot < len(game.turns)]:
        raise ExportError(f"there is no shot {missing[0] + 1}: the game has {len(game.turns)}")

    turns = [game.turns[shot] for shot in shots]
    captions = [None if take.caption is None else caption(game, shot, take.caption) for shot in shots]
    crew, progress = Crew(game.setup, quality, take), progress or (lambda share: None)
    with on_stop(), drafted(path) as draft:
        if suffix == ".png":
            crew.contact_sheet(turns, captions, size, progress).save(draft, "PNG")
            return
        frame_rate = gif.FRAME_RATE if suffix == ".gif" else video.FRAME_RATE
        director = director or partial(take.direction, game.setup.rules)
        scripts = [script(turn, director, frame_rate) for turn in turns]
        by_frame = (words for words, frames in zip(captions, scripts, strict=True) for _ in frames)
        with closing(reel.pictures(crew, scripts, size, frame_rate, draft.parent, progress)) as bare:
            pictures = captioned(bare, by_frame)
            if suffix == ".gif":
                gif.write(draft, pictures)
            else:
                video.write(draft, size, pictures, soundtrack.by_frame(scripts, frame_rate, take))
