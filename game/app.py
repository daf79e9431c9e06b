"""The one ShowBase, and the wiring between the window, the stage and the screens."""

import time
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from msgspec.structs import replace
from panda3d.core import GraphicsWindow

from game import __version__
from game.endings import Stopped, at_last, on_stop
from game.model.display import Quality
from game.model.errors import CrokinoleError
from game.play.governor import Governor
from game.storage.files import StorageError, data_folder, unused_name, write_atomically
from game.storage.profile import Profile
from game.storage.profiles import last_used
from game.storage.settings import Settings
from game.ui import routes
from game.ui.devices.pointer_track import PointerTrack
from game.ui.devices.reader import Devices
from game.ui.kit.widgets import Ui
from game.ui.router import screen_for
from game.ui.shell import Shell
from game.view.placement import Placer
from game.view.stage import Stage
from game.view.window import Size, open_window, suggested_quality

LONGEST_STEP = 0.25  # a stall never swallows more of a shot than this
BUSY_FRAME, STILL_FRAME, DOZING_FRAME = 1 / 125, 1 / 60, 1 / 12
HELD_FRAME = 1 / 1000
DOZE_AFTER = 3.0  # seconds with no input and no change
FRAMES_TO_SETTLE = 3  # a frame is shown when the next one starts, and the first after a resize is lost
REPAINT_EVERY = 4.0  # without a compositor, nothing else restores a window that was covered


class CrashError(CrokinoleError):
    """A bug stopped the game."""


def run_game(
    begin: Callable[[Shell], object], size: Size | None = None, quality: Quality | None = None
) -> None:
    """Plays until the window closes. `size` and `quality` override the settings, until those are changed."""
    profile = last_used(data_folder())
    with at_last(profile.close):
        base = open_window(size, profile.settings.value.window)
        try:
            App(base, profile, size, quality).run(begin)
        except CrokinoleError:
            raise
        except Exception as error:
            where = _log(profile.root, error)
            raise CrashError(f"an unexpected error stopped the game, which is saved. {where}") from error


class App:
    def __init__(self, base: ShowBase, profile: Profile, size: Size | None, quality: Quality | None) -> None:
        assert isinstance(base.win, GraphicsWindow)
        self.base, self.window = base, base.win
        base.finalizeExit = lambda: None  # type: ignore[method-assign]  # `run` ends by itself
        self.stage = Stage(base, Quality.LOW)
        self.shell = Shell(self.stage, Ui(base.pixel2d), profile, screen_for)
        self.devices = Devices(base, self.window)
        self.track = PointerTrack(base, self.window)
        settings = profile.settings.value
        self._placer, self._asked_size = Placer(self.window), size
        self._applied = settings if size else replace(settings, fullscreen=False)
        self._choose_quality(quality or settings.quality)
        self._apply(settings)
        self._last_step = self._last_paint = self._last_stir = time.perf_counter()
        self._frames_owed = FRAMES_TO_SETTLE
        self._failure: BaseException | None = None
        self.devices.accept("window-event", self._window_changed)
        base.task_mgr.add(self._frame_task, "crokinole", sort=10)  # after input is read, before drawing

    @property
    def running(self) -> bool:
        return bool(self.shell.screens) and not self.window.is_closed()

    @property
    def _holding(self) -> bool:
        """Whether the next frame is wanted too soon for this one to be drawn."""
        return self.shell.holding or self.track.blinkered

    @property
    def _awaiting_a_shot(self) -> bool:
        return self.running and self.shell.top.about_to_move

    def run(self, begin: Callable[[Shell], object]) -> None:
        with on_stop(self._stop), at_last(self._close):
            self.shell.open(routes.Title())
            begin(self.shell)
            while self.running:
                started = time.perf_counter()
                self.base.task_mgr.mgr.poll()  # `step` would take over Ctrl-C, and print about it
                if self._failure:
                    raise self._failure
                dozing = started - self._last_stir > DOZE_AFTER
                frame = BUSY_FRAME if self._frames_owed else DOZING_FRAME if dozing else STILL_FRAME
                frame = HELD_FRAME if self._holding or self._awaiting_a_shot else frame
                time.sleep(max(0.0, started + frame - time.perf_counter()))

    def _stop(self, request: Stopped) -> None:
        self._failure = request  # raised between frames, when nothing is half done

    def _close(self) -> None:
        self.track.close()
        self.devices.close()
        self.shell.quit()
        self.shell.worker.close()
        place = self._placer.place
        if place != self.shell.settings.window and (place.width, place.height) != self._asked_size:
            self.shell.profile.settings.set(window=place)
        self.shell.profile.close()  # it may not be the one that the game began with

    def _frame_task(self, task: Task) -> int:
        try:
            self._frame()
        except Exception as error:  # left to Panda3D, it would be printed as well
            self._failure = error
        return task.cont

    def _frame(self) -> None:
        now = time.perf_counter()
        dt, self._last_step = now - self._last_step, now
        if not self.running:
            return
        if self._governor and self._frames_owed and not self._holding:
            self.stage.set_quality(self._governor.verdict(self.stage.quality, dt))
        size = max(1, self.window.get_x_size()), max(1, self.window.get_y_size())
        changed = self.shell.step(min(dt, LONGEST_STEP), size, self.track.woven(self.devices))
        if self.running:
            self.track.attend(self.shell.top.attention)
        if changed or self.devices.stirred:
            self._last_stir = now
        if self.shell.settings is not self._applied:
            self._apply(self.shell.settings)
        if changed or now - self._last_paint > REPAINT_EVERY:
            self._frames_owed, self._last_paint = FRAMES_TO_SETTLE if changed else 1, now
        self.window.set_active(self._frames_owed > 0 and not self._holding)
        self._frames_owed = max(0, self._frames_owed - (not self._holding))

    def _window_changed(self, window: GraphicsWindow) -> None:
        self._frames_owed = FRAMES_TO_SETTLE  # it may have been uncovered
        self._placer.follow()

    def _apply(self, settings: Settings) -> None:
        was, self._applied = self._applied, settings
        self.stage.reduced_motion = settings.reduced_motion
        self.stage.sound.volume, self.stage.sound.muted = settings.volume, settings.muted
        if settings.quality is not was.quality:
            self._choose_quality(settings.quality)
        if settings.fullscreen != was.fullscreen:
            self._placer.set_fullscreen(settings.fullscreen)

    def _choose_quality(self, chosen: Quality | None) -> None:
        self.stage.set_quality(chosen or suggested_quality(self.base))
        self._governor = None if chosen else Governor()
        if chosen not in (None, self.stage.quality):
            self.shell.notify(f"This graphics driver cannot draw {chosen} quality, so the game uses low.")


def _log(home: Path, error: Exception) -> str:
    report = f"Crokinole {__version__}\n{''.join(traceback.format_exception(error))}"
    path = unused_name(home / "logs" / f"{datetime.now():%Y%m%d-%H%M%S}.log")
    try:
        write_atomically(path, [report.encode(errors="replace")])
    except StorageError:
        return f"No log could be written. The error was {error!r}"
    return f"The log is {path}"
