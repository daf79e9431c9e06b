"""The real window under a real window manager, whose title bar is what makes a remembered place creep."""

import json
import subprocess

import pytest

from tests.desktop import Desktop, eventually, require, virtual_display

pytestmark = pytest.mark.slow
SCREEN = (1000, 700)


@pytest.fixture
def desktop():
    require("openbox")
    with virtual_display(SCREEN) as display:
        desktop = Desktop(display)
        ready = ["openbox", "--startup", "echo ready"]
        with subprocess.Popen(ready, env=desktop.env, stdout=subprocess.PIPE) as manager:
            assert manager.stdout.readline()
            yield desktop
            desktop.kill()
            manager.terminate()


def on_window(desktop, script):
    command = ["xdotool", "search", "--onlyvisible", "--name", "Crokinole", *script.split()]
    return subprocess.run(command, env=desktop.env, capture_output=True, text=True).stdout


def geometry(desktop):
    pairs = dict(line.split("=") for line in on_window(desktop, "getwindowgeometry --shell").split())
    return [int(pairs.get(name, 0)) for name in ("X", "Y", "WIDTH", "HEIGHT")]


def close(desktop):
    desktop.do("key alt+F4")
    assert desktop.ending() == (0, "")


def test_size_and_place_come_back_after_full_screen_and_after_quitting(desktop, home):
    desktop.launch("play")
    on_window(desktop, "windowmove --sync 70 50 windowsize --sync 500 400")
    left_at = geometry(desktop)
    assert left_at[2:] == [500, 400]

    desktop.do("key F11")
    eventually(lambda: geometry(desktop) == [0, 0, *SCREEN], "full screen")
    desktop.do("key F11")
    eventually(lambda: geometry(desktop) == left_at, "the window to come back")
    close(desktop)
    desktop.launch("play")
    assert geometry(desktop) == left_at

    desktop.do("key F11")
    eventually(lambda: geometry(desktop) == [0, 0, *SCREEN], "full screen")
    close(desktop)
    assert json.loads((home / "settings.json").read_text())["window"] == {
        "x": 70,
        "y": 50,
        "width": 500,
        "height": 400,
    }
    desktop.launch("play")
    eventually(lambda: geometry(desktop) == [0, 0, *SCREEN], "full screen")
    desktop.do("key F11")
    eventually(lambda: geometry(desktop) == left_at, "the window to come back")


def test_the_window_has_the_icon_and_a_size_given_once_is_not_remembered(desktop, home):
    require("xprop")
    desktop.launch("play", "--size", "400x320")
    icon = subprocess.check_output(
        ["xprop", "-name", "Crokinole", "-len", "16", "32c", "_NET_WM_ICON"], env=desktop.env
    )
    assert b"= 128, 128" in icon
    close(desktop)
    assert not (home / "settings.json").exists()
