"""Draws a script's frames on the offscreen stage."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.export.caption import write_on
from game.export.script import Frame
from game.export.studio import studio
from game.export.tiles import Tile, paint, tiles_for_a_still
from game.model.display import Quality, View
from game.model.game import Setup, Turn
from game.play.take import Take
from game.rules.referee import position_after
from game.view.replay import replay_marks
from game.view.stage import Stage
from game.view.window import Size
from game.wording.commentary import Caption

Pixels = NDArray[np.uint8]  # rows of red, green and blue
Progress = Callable[[float], None]


class Crew(NamedTuple):
    setup: Setup
    quality: Quality | None
    take: Take

    def pictures(self, frames: Sequence[Frame], tile: Tile, frame_rate: int) -> Iterator[Pixels]:
        """The camera cuts between views, so that every frame has a finished backdrop."""
        stage, picture = self._stage(tile.size), None
        tile.aim(stage)
        for frame in frames:
            self._show(stage, frame, self.take.trails)
            if stage.update(1 / frame_rate) or picture is None:
                picture = np.asarray(stage.picture())
            yield picture

    def contact_sheet(
        self, turns: Sequence[Turn], captions: Sequence[Caption | None], size: Size, progress: Progress
    ) -> Image.Image:
        """Each shot as it came to rest, in a grid."""
        columns = math.ceil(math.sqrt(len(turns)))
        width, height = math.ceil(size[0] / columns), math.ceil(size[1] / math.ceil(len(turns) / columns))
        parts = tiles_for_a_still((width, height))
        stage, sheet = self._stage(parts[0].size), Image.new("RGB", size)
        progress(0.0)
        for index, (turn, caption) in enumerate(zip(turns, captions, strict=True)):
            end, corner = turn.record.duration, (index % columns * width, index // columns * height)
            self._show(stage, Frame(turn, self.take.view or View.EYE, end, end), with_trails=True)
            paint(stage, parts, sheet, corner)
            if caption:
                write_on(sheet, caption, corner, (width, height))
            progress((index + 1) / len(turns))
        return sheet

    def _stage(self, size: Size) -> Stage:
        stage, setup = studio(size, self.quality), self.setup
        stage.set_table(setup.rules, setup.board, setup.colours, setup.look)
        return stage

    def _show(self, stage: Stage, frame: Frame, with_trails: bool) -> None:
        turn = frame.turn
        frame.point(stage.rig, self.take)
        marks = replay_marks(turn, self.setup.colours, frame.time, with_trails)
        stage.marks.draw("replay", () if frame.cleared else marks)
        if frame.cleared:
            stage.show(position_after(self.setup.rules, turn.before, turn.verdict), carry=True)
        else:
            stage.show_shot(turn.before, turn.record, frame.time)
