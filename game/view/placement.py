"""How large the window opens and where, and how it comes back from full screen."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from panda3d.core import GraphicsPipe, GraphicsWindow, WindowProperties

from game.model.display import SMALLEST_WINDOW, Placement
from game.view import x11

Size = tuple[int, int]

USUAL_SIZE, USUAL_MONITOR = (1280, 720), (1920, 1080)
MOST_OF_A_MONITOR = 0.85
GRIP = 100  # pixels of the title bar that must be on a monitor, for a hand to take hold of
OVERHANG = 16  # a window at the top of a monitor has an unseen border above it


class Monitor(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, window: Placement) -> bool:
        across = min(self.x + self.width, window.x + window.width) - max(self.x, window.x)
        return across >= GRIP and self.y - OVERHANG <= window.y <= self.y + self.height - GRIP

    def centred(self, width: int, height: int) -> Placement:
        x, y = max(0, self.width - width) // 2, max(0, self.height - height) // 2
        return Placement(self.x + x, self.y + y, width, height)


def monitors(pipe: GraphicsPipe) -> list[Monitor]:
    """The main one first. Panda3D knows only that one, or on X11 only the box round them all."""
    if sys.platform != "darwin":
        import screeninfo

        with suppress(screeninfo.ScreenInfoError):
            found = sorted(screeninfo.get_monitors(), key=lambda monitor: not monitor.is_primary)
            return [Monitor(each.x, each.y, each.width, each.height) for each in found]
    return [Monitor(0, 0, pipe.get_display_width(), pipe.get_display_height())]


def opening_place(
    screens: Sequence[Monitor], zoom: float, size: Size | None = None, last: Placement | None = None
) -> Placement:
    """`zoom` is the desktop's scaling. A `size` that was asked for wins over where the window was `last`."""
    main = screens[0]
    if size or not last:
        return main.centred(*(size or _usual_size(main, zoom)))
    home = next((screen for screen in screens if screen.holds(last)), None)
    width, height = min(last.width, (home or main).width), min(last.height, (home or main).height)
    kept = Placement(last.x, last.y, width, height)
    return kept if home and home.holds(kept) else main.centred(width, height)


def _usual_size(monitor: Monitor, zoom: float) -> Size:
    def times_it_holds(size: Size) -> float:
        return min(monitor.width / size[0], monitor.height / size[1])

    room = times_it_holds(USUAL_SIZE)
    wanted = min(max(zoom, times_it_holds(USUAL_MONITOR)), MOST_OF_A_MONITOR * room)
    scale = min(max(1.0, wanted), room)
    return round(scale * USUAL_SIZE[0]), round(scale * USUAL_SIZE[1])


class Placer:
    """Follows the window as the player moves it about."""

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._fullscreen = False
        properties = window.get_properties()
        self.place = Placement(*properties.get_origin(), *properties.get_size())  # when not full screen

    def follow(self) -> None:
        properties = self._window.get_properties()
        if self._fullscreen or properties.fullscreen or properties.minimized or self._window.is_closed():
            return
        corner = properties.get_x_origin(), properties.get_y_origin()
        if sys.platform == "linux":
            corner = x11.frame_corner(self._window.get_window_handle().get_int_handle()) or corner
        width, height = (max(SMALLEST_WINDOW, side) for side in properties.get_size())
        self.place = Placement(*corner, width, height)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._fullscreen, pipe, place = fullscreen, self._window.get_pipe(), self.place
        if fullscreen:
            wanted = WindowProperties(size=(pipe.get_display_width(), pipe.get_display_height()))
        else:
            wanted = WindowProperties(origin=(place.x, place.y), size=(place.width, place.height))
        wanted.fullscreen = fullscreen
        self._window.request_properties(wanted)
