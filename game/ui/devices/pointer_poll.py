"""Watches the system's own pointer from a thread, so that its movements are timed however slow a frame is.

Panda3D's `get_pointer` will not do: it stands still outside the window, and on X11 for as long as a frame is
being flipped, and every call adds a position to the trail.
"""

import ctypes
import math
import sys
import threading
from collections import deque
from collections.abc import Callable
from time import perf_counter, sleep

from panda3d.core import GraphicsWindow

from game.play.stroke.recogniser import Sample
from game.view import x11

QUICK, LAZY = 0.001, 0.008  # seconds between looks
RESTING_AFTER = 0.5
SLOW_ANSWER = 0.002  # an answer that took this much longer than the quickest cannot be timed
LAST_LOOK = 0.2  # one that takes longer has lost its display
REMEMBERED = 10_000

Look = Callable[[], tuple[int, int]]  # pixels from the window's top left, inside it or not


class PointerPoll:
    """It sleeps unless it is watching, and is lazy while the pointer rests, unless it is `eager`."""

    def __init__(self, look: Look) -> None:
        self.eager = False
        self._look = look
        self._seen: deque[Sample] = deque(maxlen=REMEMBERED)
        self._wanted = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="pointer", daemon=True)
        self._thread.start()

    def watch(self, watching: bool) -> None:
        (self._wanted.set if watching else self._wanted.clear)()

    def take(self) -> list[Sample]:
        """Each change since the last call. The first after `watch` is where the pointer then was."""
        return [self._seen.popleft() for _ in range(len(self._seen))]

    def close(self) -> None:
        self._closed = True
        self._wanted.set()
        self._thread.join(LAST_LOOK)

    def _run(self) -> None:
        while self._wanted.wait() and not self._closed:
            last, stirred, quickest = None, 0.0, math.inf
            while self._wanted.is_set() and not self._closed:
                asked = perf_counter()
                found = self._look()
                took = perf_counter() - asked
                quickest = min(quickest, took)
                if found != last and took < quickest + SLOW_ANSWER:
                    last, stirred = found, asked
                    self._seen.append(Sample(asked, *found))
                sleep(QUICK if self.eager or asked - stirred < RESTING_AFTER else LAZY)


def poll_of(window: GraphicsWindow) -> PointerPoll | None:
    """None on macOS, where the pointer is known only from each frame's events."""
    if sys.platform == "darwin":
        return None
    return PointerPoll(_look_at(window.get_window_handle().get_int_handle()))


# Loaded as `PyDLL`, a library keeps the interpreter's lock, so nothing comes between a look and its time.
if sys.platform == "win32":
    from ctypes import wintypes

    def _look_at(handle: int) -> Look:
        user32, point = ctypes.PyDLL("user32"), wintypes.POINT()

        def look() -> tuple[int, int]:
            if user32.GetCursorPos(ctypes.byref(point)):
                user32.ScreenToClient(wintypes.HWND(handle), ctypes.byref(point))
            return point.x, point.y

        return look

else:

    def _look_at(handle: int) -> Look:
        """Over a connection of its own, which never waits for the window's."""
        xlib, display, window = ctypes.PyDLL("libX11.so.6"), x11.connect(), ctypes.c_ulong(handle)
        answers = [ctypes.c_ulong(), ctypes.c_ulong(), *(ctypes.c_int() for _ in range(5))]
        references, (x, y, _) = [ctypes.byref(each) for each in answers], answers[-3:]

        def look() -> tuple[int, int]:
            xlib.XQueryPointer(display, window, *references)
            return x.value, y.value

        return look
