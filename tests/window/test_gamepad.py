"""The real game and Panda3D's own gamepad driver, with a virtual pad at the other end of a pipe."""

import os
import struct
import subprocess
import time
from pathlib import Path

import pytest

from game.storage.gamefile import read_game
from tests.desktop import eventually, require

pytestmark = pytest.mark.slow

KEY, AXIS = 1, 3  # and the rest are also from linux/input-event-codes.h
A, B, START = 0x130, 0x131, 0x13B
LEFT_X, RIGHT_Y = 0, 4
END_OF_REPORT = bytes(struct.calcsize("llHHi"))


class VirtualPad:
    def __init__(self, path):
        self._path = path

    def plug_in(self):
        os.mkfifo(self._path)
        self._pipe = os.open(self._path, os.O_RDWR)

    def unplug(self):
        self._path.unlink()
        os.close(self._pipe)

    def tap(self, button):
        self._send(KEY, button, 1)
        self._send(KEY, button, 0)

    def tilt(self, axis, share):
        """Down and right are positive."""
        self._send(AXIS, axis, round(32767 * share))

    def push(self, seconds):
        began = time.perf_counter()
        while (done := (time.perf_counter() - began) / seconds) < 1:
            self.tilt(RIGHT_Y, 1 - 2 * done)
            time.sleep(0.004)  # the pad's own rate

    def _send(self, kind, code, value):
        os.write(self._pipe, struct.pack("llHHi", 0, 0, kind, code, value) + END_OF_REPORT)


@pytest.fixture
def pad(desktop, tmp_path):
    require("cc")
    source, library = Path(__file__).with_name("virtual_pad.c"), tmp_path / "virtual_pad.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    (folder := tmp_path / "pads").mkdir()
    desktop.env |= {"LD_PRELOAD": str(library), "VIRTUAL_PADS": str(folder)}
    return VirtualPad(folder / "event0")


def settle(desktop):
    desktop.do("mousemove_relative 0 0")


def reach(desktop, screen):
    eventually(lambda: desktop.notes["screen"] == screen, screen)


def test_a_pad_plugged_in_mid_game_plays_and_one_pulled_out_mid_stroke_fires_nothing(desktop, pad, home):
    def turns():
        return read_game(home / "current.crokinole").turns

    desktop.launch("play", "--size", "640x400", "--rules", "tournament", "--control", "flick")
    pad.plug_in()
    settle(desktop)
    pad.tap(START)
    reach(desktop, "PauseScreen")
    pad.tap(B)
    reach(desktop, "MatchScreen")
    pad.tilt(RIGHT_Y, 1)
    settle(desktop)
    pad.unplug()
    settle(desktop)
    pad.plug_in()
    settle(desktop)
    desktop.still_picture()
    changes = desktop.notes["changes"]
    pad.tilt(LEFT_X, -1)
    eventually(lambda: desktop.notes["changes"] > changes + 3, "the disc to slide")
    pad.tilt(LEFT_X, 0)
    pad.tilt(RIGHT_Y, 1)
    desktop.still_picture()
    assert not turns()
    pad.push(0.3)
    flick = eventually(turns, "the shot")[0].flick
    assert flick.place < 0 and flick.aim == pytest.approx(0, abs=0.1) and 600 < flick.speed < 1400
