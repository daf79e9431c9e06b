"""Measures the frame rate by playing a recorded game back, the way that live play draws it."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from game.model.board import DISC_RADIUS, polar
from game.model.display import Quality, View
from game.model.game import GameRecord, Turn
from game.model.pose import Pose
from game.view.marks import Path, Ring
from game.view.stage import Stage
from game.view.window import has_display, main_output, open_offscreen, open_window

SIZE = (1280, 720)
STEP = 1 / 30  # of the game's time in each frame, so that every machine draws the same frames
AIMING_FRAMES = 60
WHITE = (1.0, 1.0, 1.0, 0.8)


class FrameReport(NamedTuple):
    fps: dict[Quality, float]
    python_ms: float  # a frame, on `low`, outside the renderer
    windowed: bool  # otherwise there was no display, and each frame was drawn off screen and read back


def measure_frames(game: GameRecord, seconds: float = 5.0) -> FrameReport:
    """Spends up to `seconds` on each quality. The game needs at least one shot."""
    load_prc_file_data("benchmark", "sync-video false")
    windowed = has_display()
    base = open_window(SIZE) if windowed else open_offscreen(SIZE)
    stage = Stage(base, Quality.LOW)
    stage.sound.muted = True
    stage.set_table(game.setup.rules, game.setup.board, game.setup.colours)
    timings = {}
    for quality in Quality:
        stage.set_quality(quality)
        stage.show(game.turns[0].before)
        stage.picture()  # compiles the shaders
        timings[quality] = _time(base, stage, game, seconds, windowed)
    return FrameReport(
        {quality: fps for quality, (fps, _) in timings.items()}, timings[Quality.LOW][1], windowed
    )


def _time(
    base: ShowBase, stage: Stage, game: GameRecord, seconds: float, windowed: bool
) -> tuple[float, float]:
    frames, python = 0, 0.0
    started, resumed = time.perf_counter(), time.thread_time()
    # Starting part-way through a round puts discs on the board.
    for _ in (frame for turn in game.turns[len(game.turns) // 8 :] for frame in _play(stage, turn)):
        stage.update(STEP)
        python += time.thread_time() - resumed
        base.taskMgr.step()
        if not windowed:
            main_output(base).get_screenshot()  # or the frame would be counted before it was drawn
        frames += 1
        if time.perf_counter() - started > seconds:
            break
        resumed = time.thread_time()
    return frames / (time.perf_counter() - started), 1000 * python / frames


def _play(stage: Stage, turn: Turn) -> Iterator[None]:
    """Yields once a frame: the disc is placed, the camera comes round, the aim settles, the shot plays."""
    seat, flick = turn.before.shooter.seat, turn.flick
    x, y = flick.start(seat)
    stage.rig.look(View.EYE, seat, flick.place)
    for frame in range(AIMING_FRAMES):
        stage.show(turn.before, Pose(x, y), carry=not frame)
        dx, dy = polar(1, flick.heading(seat) + (AIMING_FRAMES - frame) / 6)
        guide = Path(((x, y), (x + 200 * dx, y + 200 * dy)), WHITE, 2.5, arrow=True)
        pull = Path(((x, y), (x - frame * dx, y - frame * dy)), WHITE, 2.0, dashed=True)
        stage.marks.draw("aim", (Ring(x, y, DISC_RADIUS + 5, WHITE), guide, pull))
        yield
    stage.marks.clear()
    for frame in range(int(turn.record.duration / STEP) + 2):
        stage.show_shot(turn.before, turn.record, frame * STEP)
        yield
