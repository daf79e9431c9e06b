"""The real command in a real window, driven by xdotool and watched through its saved game."""

import json
import signal

import numpy as np
import pytest
from PIL import ImageChops, ImageStat

from game.storage.gamefile import read_game, write_game
from tests.desktop import SIZE, eventually

pytestmark = pytest.mark.slow
BRASS = (227, 178, 94)


@pytest.fixture
def turns(home):
    return lambda: read_game(home / "current.crokinole").turns


def sit_down(desktop, *arguments):
    desktop.launch("play", "--size", "960x540", "--seed", 1, *arguments)
    return wait_for_my_turn(desktop)


def wait_for_my_turn(desktop):
    eventually(lambda: near(desktop.picture().getpixel((822, 512)), BRASS, 30), "the Shoot button")
    return desktop.still_picture()


def near(colour, wanted, tolerance):
    return max(abs(one - other) for one, other in zip(colour, wanted, strict=True)) <= tolerance


def find_my_disc(picture):
    """Just behind the tail of the aiming arrow, which is the only teal thing on the screen."""
    teal = [
        (y, x)
        for y in range(250, SIZE[1])
        for x in range(250, 750)
        if (pixel := picture.getpixel((x, y)))[0] < 50
        and min(pixel[1:]) > 90
        and abs(pixel[1] - pixel[2]) < 20
    ]
    y, x = max(teal)
    return x, y + 10


def differs(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def test_a_person_plays_by_mouse(desktop, turns):
    x, y = find_my_disc(sit_down(desktop))
    desktop.do(f"mousemove {x} {y} mousedown 1", f"mousemove {x} {y + 70}", "key Escape mouseup 1")
    desktop.do(f"mousemove {x - 40} {y + 22} mousedown 1", f"mousemove {x - 110} {y + 5}", "mouseup 1")
    x, y = find_my_disc(desktop.still_picture())
    assert not turns()
    # With no pauses, the press and the whole pull arrive in one frame.
    desktop.do(
        f"mousemove {x} {y} mousedown 1 mousemove {x - 10} {y + 30} mousemove {x - 20} {y + 60} mouseup 1"
    )
    flick = eventually(turns)[0].flick
    assert -5 < flick.place < 10 and 8 < flick.aim < 28 and 700 < flick.speed < 1300
    eventually(lambda: len(turns()) == 2, "the computer's reply")


def test_a_person_plays_by_keyboard_switches_view_and_watches_a_replay(desktop, turns):
    eye = sit_down(desktop)
    desktop.do("key v")
    eventually(lambda: differs(eye, desktop.picture()) > 15, "the top view")
    desktop.do("key ctrl+space ctrl+d Left Left d d shift+a")
    desktop.still_picture()
    repeated = desktop.notes["changes"] + 10
    desktop.do("keydown Up")
    eventually(lambda: desktop.notes["changes"] > repeated, "the held key to repeat")
    desktop.do("keyup Up keydown space")
    flick = eventually(turns)[0].flick
    assert (flick.place, flick.aim) == pytest.approx((19.5, 0.9)) and flick.speed > 740
    eventually(lambda: len(turns()) == 2, "the computer's reply")
    table = wait_for_my_turn(desktop)
    desktop.do("keyup space key r")
    eventually(lambda: near(desktop.picture().getpixel((120, 14)), BRASS, 5), "the replay banner")
    desktop.do("key s v mousemove 500 475 mousedown 1", "mousemove 650 475", "mouseup 1")
    desktop.do("mousemove 480 5 key r")
    assert differs(wait_for_my_turn(desktop), table) < 0.5 and len(turns()) == 2


def test_a_game_killed_in_mid_shot_continues_and_ctrl_c_ends_it_quietly(desktop, turns):
    sit_down(desktop)
    desktop.do("key Return")
    first = eventually(turns)[0]
    desktop.kill()
    sit_down(desktop, "--resume")
    assert turns()[0] == first and len(turns()) == 2
    desktop.process.send_signal(signal.SIGINT)
    assert desktop.ending() == (130, "")


def test_a_shared_game_opens_in_the_theatre(desktop, tmp_path, finished_game):
    write_game(tmp_path / "shared.crokinole", finished_game)
    desktop.launch("replay", tmp_path / "shared.crokinole", "--shot", 3, "--size", "960x540")
    eventually(lambda: near(desktop.picture().getpixel((120, 14)), BRASS, 5), "the replay banner")


def test_a_game_named_alone_opens_in_the_theatre_whatever_it_is_called(desktop, tmp_path, finished_game):
    write_game(tmp_path / "download.json", finished_game)
    desktop.launch(tmp_path / "download.json")
    assert desktop.notes["screen"] == "TheatreScreen"


def test_a_position_named_alone_opens_in_practice(desktop, tmp_path):
    request = {"rules": "cutthroat", "discs": [{"owner": 2, "x": 0, "y": -150}]}
    (tmp_path / "position").write_text(json.dumps(request), "utf-16")
    desktop.launch(tmp_path / "position")
    assert desktop.notes["screen"] == "FreePracticeScreen"
    middle = np.asarray(desktop.still_picture(), int)[200:400, 430:530]
    assert (middle[..., 0] > 100 + middle[..., 1]).sum() > 100, "a red disc"
