"""Measures the frame rate by playing a recorded game at the real table, interface and all."""

import itertools
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from game.app import HELD_FRAME
from game.model.display import Quality
from game.model.flick import Flick
from game.model.game import GameRecord, Level, Player, Setup, Turn
from game.model.pose import LEVEL_Z
from game.model.ruleset import rule_set
from game.play.flow import Phase
from game.play.match import Match
from game.players.opponent import choose
from game.players.turns import take_turn
from game.rules.match import current_position
from game.storage.profile import Profile
from game.ui import routes
from game.ui.events import Input, Key, Move, Press
from game.ui.kit.widgets import Ui
from game.ui.router import screen_for
from game.ui.screens.match import MatchScreen
from game.ui.shell import Shell
from game.view.stage import Stage
from game.view.window import has_display, main_output, open_offscreen, open_window

SIZE = (1280, 720)
STEP = 1 / 30  # of the game's time in each frame, so that every machine draws the same frames
SECONDS = {Quality.LOW: 10.0, Quality.MEDIUM: 4.0, Quality.HIGH: 4.0}
SHOTS, ALREADY_PLAYED = 16, 6
AIMING_FRAMES = 60
WARMING_FRAMES = 20  # as the title screen does, these bake the sketch and compile every shader

Frame = tuple[str, list[Input]]  # what the player is doing, and their input


def measure_frames() -> dict[str, object]:
    """With no display, frames are drawn off screen and read back."""
    load_prc_file_data("benchmark", "sync-video false")
    base = open_window(SIZE) if has_display() else open_offscreen(SIZE)
    stage, ui, game = Stage(base, Quality.LOW), Ui(base.pixel2d), _recorded_game()
    stage.sound.muted = True
    times, python = {}, {}
    for quality in Quality:
        stage.set_quality(quality)
        with tempfile.TemporaryDirectory(prefix="crokinole-") as home:
            shell = Shell(stage, ui, Profile(Path(home)), screen_for)
            shell.open(routes.Title())
            times[quality], python[quality] = _time(base, shell, game, SECONDS[quality])
            if quality is Quality.LOW:
                starts = _time_starts(base, shell, game)
            shell.quit()
            shell.worker.close()
            shell.profile.close()
    return {
        "fps": {quality: _rate([*itertools.chain(*kinds.values())]) for quality, kinds in times.items()},
        "low_fps": {doing: _rate(frames) for doing, frames in times[Quality.LOW].items()},
        "python_ms": round(1000 * python[Quality.LOW], 2),
        "start_ms": starts,
        "windowed": has_display(),
    }


def _recorded_game() -> GameRecord:
    rules = rule_set()
    game = GameRecord(Setup(rules, rules.board(), (Player("South"), Player("North"))))
    for shot in range(SHOTS):
        position = current_position(game)
        flick = choose(rules, rules.board(), position, Level.APPRENTICE, shot).played
        game = game.with_turn(take_turn(rules, rules.board(), position, flick))
    return game


def _time(
    base: ShowBase, shell: Shell, game: GameRecord, seconds: float
) -> tuple[dict[str, list[float]], float]:
    """Each frame's duration by what the player was doing, and the mean time in Python."""
    table = _sit_down(shell, game)
    times: dict[str, list[float]] = defaultdict(list)
    python, deadline = [], time.perf_counter() + seconds
    for doing, events in (frame for turn in game.turns[ALREADY_PLAYED:] for frame in _play(table, turn)):
        started, thinking = time.perf_counter(), time.thread_time()
        shell.step(STEP, SIZE, events)
        python.append(time.thread_time() - thinking)
        _draw(base)
        times[doing].append(time.perf_counter() - started)
        if started > deadline:
            break
    return times, sum(python) / len(python)


def _sit_down(shell: Shell, game: GameRecord) -> MatchScreen:
    shell.start_game(game.until(ALREADY_PLAYED))
    shell.step(1.0, SIZE, ())
    for _ in range(WARMING_FRAMES):
        shell.stage.glimpse()
    shell.stage.settle()
    # A player takes longer over a first shot than the workers take to start.
    jobs = shell.worker.start(os.getpid), shell.worker.warm_up(game.setup.rules, game.setup.board)
    while not all(job.poll() for job in jobs):
        time.sleep(HELD_FRAME)
    assert isinstance(shell.top, MatchScreen)
    return shell.top


def _draw(base: ShowBase) -> None:
    base.taskMgr.step()
    if not has_display():
        main_output(base).get_screenshot()  # or the frame would be counted before it was drawn


def _time_starts(base: ShowBase, shell: Shell, game: GameRecord) -> dict[str, float]:
    """From a release until the disc has moved, with the shot stored; and until that frame is drawn."""
    match = _sit_down(shell, game).match
    moved, drawn = [], []
    for turn in game.turns[ALREADY_PLAYED:]:
        while not match.aim or shell.stage.rig.moving:
            match.skip()
            shell.step(1.0, SIZE, ())
        _draw(base)
        released = last = time.perf_counter()
        _shoot(match, turn.flick)
        while match.phase is Phase.RELEASED:
            now = time.perf_counter()
            shell.step(now - last, SIZE, ())
            last = now
            if shell.holding:
                time.sleep(HELD_FRAME)
            elif match.phase is Phase.RELEASED:
                _draw(base)
        moved.append(time.perf_counter() - released)
        _draw(base)
        drawn.append(time.perf_counter() - released)
    return {"moved": round(1000 * median(moved), 1), "drawn": round(1000 * median(drawn), 1)}


def _shoot(match: Match, flick: Flick) -> None:
    match.offer(match.position).flick = flick
    match.adjusted()
    match.shoot()


def _play(table: MatchScreen, turn: Turn) -> Iterator[Frame]:
    """The camera comes round, the disc is pulled back, and the recorded flick is played."""
    match, rig = table.match, table.stage.rig
    if not match.aim:
        return
    match.aim.move_to(turn.flick.place)
    yield "camera moving", []
    while rig.moving:
        yield "camera moving", []
    x, y = rig.to_screen(*match.aim.start, LEVEL_Z)
    yield "aiming", [Press(1, (x, y))]
    for frame in range(AIMING_FRAMES):
        yield "aiming", [Move((x + frame / 4, y + 2 * frame))]
    yield "aiming", [Key("escape")]
    _shoot(match, turn.flick)
    while match.phase in (Phase.RELEASED, Phase.SHOT):
        yield "shot", []
    match.skip()


def _rate(frames: list[float]) -> float:
    return round(len(frames) / sum(frames), 1)
