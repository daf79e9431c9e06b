"""A mouse for the virtual screen, which sends real pointer events at its own rate and by the clock."""

import ctypes
import time

import numpy as np

BUTTON, S_KEY = 1, 39  # the key's code is its place


class Mouse:
    def __init__(self, display):
        self._xlib, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(display.encode()))

    def move(self, x, y):
        self._send(self._xtest.XTestFakeMotionEvent, -1, round(x), round(y))

    def hold(self, down, key=False):
        event = self._xtest.XTestFakeKeyEvent if key else self._xtest.XTestFakeButtonEvent
        self._send(event, S_KEY if key else BUTTON, down)

    def push(self, push, origin, rate, key=False):
        """Takes hold, pushes, and lets go. Returns the longest that a busy machine held up a report.

        A report that is late says where the hand is by then, so a busy machine never changes the movement.
        """
        self.move(*origin)
        self.hold(True, key)
        began, place, sent = time.perf_counter(), origin, []
        while time.perf_counter() < began + push.duration:
            time.sleep(-time.perf_counter() % (1 / rate))
            was, place = place, tuple(push.at(np.array([time.perf_counter() - began]), origin)[0].round())
            if place != was:
                self.move(*place)
            sent.append(time.perf_counter() - began)
        self.hold(False, key)
        return np.diff(sent)[np.array(sent[1:]) > push.duration - push.time].max() - 1 / rate

    def close(self):
        self._xlib.XCloseDisplay(self._display)

    def _send(self, event, *what):
        event(self._display, *what, ctypes.c_ulong(0))
        self._xlib.XSync(self._display, False)
