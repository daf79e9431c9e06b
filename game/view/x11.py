"""What a window needs on X11, and Panda3D 1.10 leaves out: an icon, its true place, and a clean end."""

import ctypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

import numpy as np
from PIL import Image

from game.endings import give_up

CARDINAL, REPLACE = 6, 0


@ctypes.CFUNCTYPE(c_int, c_void_p)  # type: ignore[untyped-decorator]
def _display_lost(display: int) -> int:
    if threading.current_thread() is not threading.main_thread():
        threading.Event().wait()  # the main thread is about to find out, and has the tidying to do
    give_up(f"lost the connection to display {os.environ['DISPLAY']!r}")


def end_cleanly_if_lost() -> None:
    """Xlib cannot go on without its server. Panda3D's handler leaves it to exit, which aborts."""
    _xlib().XSetIOErrorHandler(_display_lost)


def set_icon(window: int, icon: Image.Image) -> None:
    argb = np.frombuffer(icon.tobytes("raw", "BGRA"), "<u4")
    words = np.concatenate([icon.size, argb]).astype(c_ulong)
    with _connection() as display:
        name, data = _atom(display, "_NET_WM_ICON"), words.ctypes.data_as(c_void_p)
        _xlib().XChangeProperty(
            display, c_ulong(window), name, c_ulong(CARDINAL), 32, REPLACE, data, len(words)
        )


def frame_corner(window: int) -> tuple[int, int] | None:
    """The top left of the title bar, which is what a request for a place means. None if it has closed.

    Panda3D reports the corner of the picture instead, so the window would creep down at every start.
    """
    xlib, x, y = _xlib(), c_int(), c_int()
    with _connection() as display:
        root = c_ulong(xlib.XDefaultRootWindow(display))
        if not xlib.XTranslateCoordinates(
            display, c_ulong(window), root, 0, 0, byref(x), byref(y), byref(c_ulong())
        ):
            return None
        left, _, top, _ = _frame_widths(display, window)
    return x.value - left, y.value - top


def _frame_widths(display: c_void_p, window: int) -> list[int]:
    """Left, right, top and bottom. With no window manager there is no frame."""
    count, values = c_ulong(), POINTER(c_long)()
    asked = _atom(display, "_NET_FRAME_EXTENTS"), c_long(0), c_long(4), False, c_ulong(CARDINAL)
    answer = byref(c_ulong()), byref(c_int()), byref(count), byref(c_ulong()), byref(values)
    _xlib().XGetWindowProperty(display, c_ulong(window), *asked, *answer)
    widths = values[:4] if count.value == 4 else [0] * 4
    _xlib().XFree(values)
    return widths


def _atom(display: c_void_p, name: str) -> c_ulong:
    return c_ulong(_xlib().XInternAtom(display, name.encode(), False))


def connect() -> c_void_p:
    """Panda3D does not share its own connection."""
    display = c_void_p(_xlib().XOpenDisplay(c_char_p(None)))
    if not display:
        _display_lost(None)
    return display


@contextmanager
def _connection() -> Iterator[c_void_p]:
    display = connect()
    try:
        yield display
    finally:
        _xlib().XCloseDisplay(display)


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong
    return xlib
