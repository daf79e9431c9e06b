"""Modelled strokes, sent to the real window as real pointer events."""

import json
import math
import os
from contextlib import suppress
from statistics import median

import pytest

from game.model.flick import Flick
from game.model.game import Control
from game.play.stroke.modelled import Push, reports
from game.play.stroke.recogniser import read
from game.play.stroke.scale import NATURAL_SPEED, struck
from game.storage.gamefile import read_game
from game.storage.settings import Settings
from tests.desktop import eventually
from tests.window.mouse import Mouse

PUSH = Push(300, 0.62, lean=5, draw=100)
WANTED = struck(Flick(), read(reports(PUSH, 1000)), Settings())
DISC, MIDDLE, HIGH_UP = (495, 388), (480, 330), (480, 45)
TRIES, PUNCTUAL = 3, 0.012

SLOW_FRAMES = """
import time
from direct.showbase.ShowBase import ShowBase

def slowly(base, task, draw=ShowBase._ShowBase__igLoop):
    time.sleep({seconds} * bool(base.win and base.win.is_active()))
    return draw(base, task)

ShowBase._ShowBase__igLoop = slowly
"""
AS_ON_MACOS = """
import game.ui.devices.pointer_track
game.ui.devices.pointer_track.poll_of = lambda window: None
"""


@pytest.fixture(autouse=True)
def ahead_of_other_tests():
    """Where that is allowed. The screen and the game inherit it, so the hand's timing reaches them whole."""
    was = os.getpriority(os.PRIO_PROCESS, 0)
    with suppress(PermissionError):
        os.setpriority(os.PRIO_PROCESS, 0, was - 15)
    yield
    os.setpriority(os.PRIO_PROCESS, 0, was)


@pytest.fixture
def mouse(desktop):
    mouse = Mouse(desktop.display)
    yield mouse
    mouse.close()


def stored(home):
    return json.loads((home / "settings.json").read_text()).get("strokes", [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "first",
    ["", SLOW_FRAMES.format(seconds=0.25), AS_ON_MACOS, AS_ON_MACOS + SLOW_FRAMES.format(seconds=0.25)],
    ids=["full speed", "4 fps", "full speed by the trail", "4 fps by the trail"],
)
def test_the_same_movement_gives_the_same_shot(desktop, mouse, home, first):
    home.mkdir()
    (home / "settings.json").write_text('{"control": "flick"}')
    (home / "open.json").write_text("{}")
    desktop.launch(home / "open.json", first=first)

    def shot(rate, origin):
        for _ in range(TRIES):
            count = len(stored(home))
            desktop.do(f"mousemove {origin[0]} {origin[1]} key t")
            desktop.still_picture()
            held_up = mouse.push(PUSH, origin, rate, key=True)
            eventually(lambda count=count: len(stored(home)) > count, "the shot")
            if held_up < PUNCTUAL:  # or else the game was not sent the movement that was meant
                break
        return stored(home)[-1]

    shots = [shot(125, MIDDLE), shot(1000, MIDDLE), shot(500, HIGH_UP)]
    speeds = [NATURAL_SPEED * math.exp(each["speed_error"]) for each in shots]
    assert median(speeds) == pytest.approx(WANTED.speed, rel=0.05)
    assert median(each["aim_error"] for each in shots) == pytest.approx(WANTED.aim, abs=0.4)


@pytest.mark.slow
def test_a_game_is_flicked_when_the_command_says_so(desktop, mouse, home):
    desktop.launch("play", "--control", "flick", "--size", "960x540", "--seed", 1)
    desktop.still_picture()
    x, y = DISC
    push = " ".join(f"mousemove {x} {y - 12 * step} sleep 0.012" for step in range(1, 10))
    desktop.do(
        "key space",
        f"mousemove {x} {y} mousedown 1 sleep 0.05 mousemove {x} {y + 9} mouseup 1 {push}",
        f"mousemove {x} {y} keydown s sleep 0.4 keyup s {push}",
        f"mousemove {x} {y} mousedown 1 sleep 0.05 key Escape {push} mouseup 1",
    )
    assert not read_game(home / "current.crokinole").turns
    mouse.push(PUSH._replace(lean=-10), DISC, 250)
    (turn, *_) = eventually(lambda: read_game(home / "current.crokinole").turns)
    assert turn.flick.aim == pytest.approx(-2 * WANTED.aim, abs=0.5)
    assert read_game(home / "current.crokinole").setup.players[0].control is Control.FLICK
    assert eventually(lambda: (home / "settings.json").exists() and stored(home))
    assert json.loads((home / "settings.json").read_text())["control"] == "slingshot"
