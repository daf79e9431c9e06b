"""Opens the process's one ShowBase, on a screen or off it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from direct.showbase import ShowBaseGlobal
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ExecutionEnvironment,
    Filename,
    GraphicsOutput,
    GraphicsWindow,
    WindowProperties,
    load_prc_file_data,
    unload_prc_file,
)
from PIL import Image

from game.model.assets import asset_path
from game.model.display import Placement, Quality
from game.model.errors import CrokinoleError
from game.view import x11
from game.view.placement import monitors, opening_place

Size = tuple[int, int]

STDERR = 2
X11_ICON_SIZE = (128, 128)
SETTINGS = """
window-title Crokinole
x-wm-class Crokinole
x-wm-class-name crokinole
model-cache-dir
textures-power-2 none
print-pipe-types false
notify-level fatal
default-directnotify-level error
framebuffer-srgb false
framebuffer-alpha false
gl-cube-map-seamless false
"""
# macOS offers modern GLSL only in the core profile; some old drivers offer it only outside.
CONTEXTS = ("gl-version 3 2", "gl-version\ndepth-bits 1\ncolor-bits 1")
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
NO_OPENGL = (
    "OpenGL 3.2 is not available: update the graphics driver, or on Debian and Ubuntu run "
    "`sudo apt install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0`"
)


class DisplayError(CrokinoleError):
    """There is no screen, or nothing that can draw on it."""


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def open_window(size: Size | None = None, last: Placement | None = None) -> ShowBase:
    """With no `size` it opens as it was `last`, or else at a size that suits the screen."""
    if not has_display():
        raise DisplayError(
            "there is no display: start the game from a desktop (DISPLAY is not set), "
            "or draw a picture with `crokinole render -o board.png`"
        )
    base = _start("p3openal_audio")
    if not _open(base, "pandagl", "onscreen", size, last):
        reachable = base.pipe is not None and base.pipe.is_valid()
        base.destroy()
        if reachable or sys.platform != "linux":
            raise DisplayError(NO_OPENGL)
        raise DisplayError(
            f"cannot open a window on display {os.environ['DISPLAY']!r}: start the game from a desktop; "
            "on Debian and Ubuntu it needs `sudo apt install libgl1 libx11-6`"
        )
    assert isinstance(base.win, GraphicsWindow)
    _set_icon(base.win)
    return base


def open_offscreen(size: Size) -> ShowBase:
    """A process can have only one ShowBase, so if there is one already it is returned as it is."""
    if isinstance(running := getattr(ShowBaseGlobal, "base", None), ShowBase):
        return running
    base = _start("null")
    # Only Linux has the headless pipe. Left to choose, Panda3D would try a display that nobody named.
    pipes = ["p3headlessgl"] * (sys.platform == "linux") + ["pandagl"] * has_display()
    if not any(_open(base, pipe, "offscreen", size) for pipe in pipes):
        base.destroy()
        raise DisplayError(NO_OPENGL)
    return base


def suggested_quality(base: ShowBase) -> Quality:
    """The best quality that this machine's renderer can be expected to run smoothly."""
    renderer = main_output(base).get_gsg().get_driver_renderer().lower()
    if any(name in renderer for name in SOFTWARE_RENDERERS):
        return Quality.LOW
    return Quality.MEDIUM if "intel" in renderer else Quality.HIGH


def glsl_version(output: GraphicsOutput) -> tuple[int, int]:
    gsg = output.get_gsg()
    return gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()


def main_output(base: ShowBase) -> GraphicsOutput:
    if base.win is None:
        raise DisplayError("the window has closed")
    return base.win


def _set_icon(window: GraphicsWindow) -> None:
    path = asset_path("models", "icon.ico" if sys.platform == "win32" else "icon.png")
    if sys.platform == "linux":
        with Image.open(path) as icon:
            x11.set_icon(window.get_window_handle().get_int_handle(), icon.resize(X11_ICON_SIZE))
    else:
        window.request_properties(WindowProperties(icon_filename=Filename.from_os_specific(str(path))))


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA and Xlib write their complaints straight to the terminal, past every setting."""
    try:
        terminal = os.dup(STDERR)
    except OSError:  # a windowed build has no terminal
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(terminal, STDERR)
        os.close(terminal)


@_quietly()
def _start(audio: str) -> ShowBase:
    load_prc_file_data("crokinole", f"{SETTINGS}audio-library-name {audio}")
    base = ShowBase(windowType="none")
    base.disable_mouse()
    return base


@_quietly()
def _open(
    base: ShowBase,
    pipe: str,
    kind: Literal["onscreen", "offscreen"],
    size: Size | None,
    last: Placement | None = None,
) -> bool:
    if display := os.environ.get("DISPLAY"):  # Panda3D has only the environment as it was at its import
        ExecutionEnvironment.set_environment_variable("DISPLAY", display)
    base.pipe = base.make_module_pipe(pipe)
    if base.pipe is None or not base.pipe.is_valid():
        return False
    if sys.platform == "linux" and pipe == "pandagl":
        x11.end_cleanly_if_lost()
    base.windowType, origin = kind, ""
    if kind == "onscreen" or size is None:
        place = opening_place(monitors(base.pipe), base.pipe.get_display_zoom(), size, last)
        size, origin = (place.width, place.height), f"win-origin {place.x} {place.y}"
    for context in CONTEXTS:
        page = load_prc_file_data("window", f"win-size {size[0]} {size[1]}\n{origin}\n{context}")
        base.open_main_window(type=kind, pipe=base.pipe, requireWindow=False)
        if base.win is not None:
            if glsl_version(base.win) >= (1, 50):
                base.graphicsEngine.open_windows()
                base.adjustWindowAspectRatio(size[0] / size[1])
                base.pixel2d.set_scale(2 / size[0], 1, 2 / size[1])
                return True
            base.close_window(base.win)
        unload_prc_file(page)
    return False
