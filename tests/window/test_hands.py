"""Real presses on a real window: hasty ones, and ones on other people's keyboards."""

import json
import signal
import subprocess

import pytest

from game.storage.gamefile import read_game
from tests.desktop import eventually

pytestmark = pytest.mark.slow

TOURNAMENT = ("play", "--rules", "tournament", "--size", "960x540")
A, D, V, X = 38, 40, 55, 53  # X's codes for those places on a US keyboard


@pytest.fixture
def turns(home):
    return lambda: read_game(home / "current.crokinole").turns


def in_one_frame(desktop, script):
    desktop.process.send_signal(signal.SIGSTOP)
    subprocess.run(["xdotool", *script.split()], env=desktop.env, check=True)
    desktop.process.send_signal(signal.SIGCONT)


def test_a_quick_pull_is_a_pull_however_slow_the_frame(desktop, turns):
    desktop.launch(*TOURNAMENT)
    pull = "mousemove 495 388 mousedown 1 mousemove 505 428"
    for before in ("", "key d key a", "mousemove 300 200 mousemove 400 300 key v key v"):
        desktop.still_picture()
        in_one_frame(desktop, f"{before} {pull}")
        desktop.still_picture()
        desktop.do("mouseup 1")
        assert eventually(turns, "the shot")[0].flick.place == 0
        eventually(lambda: not turns() or desktop.do("key u"))


@pytest.mark.parametrize("layout", ["ru", "gr", "ru,us"])
def test_letter_keys_work_by_their_place(desktop, turns, layout):
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    desktop.launch(*TOURNAMENT)
    desktop.do(f"key {D} {D} {D} {A} space")
    assert eventually(turns)[0].flick.aim == 1.0


def test_a_name_is_typed_cut_and_pasted_under_a_russian_layout(desktop, home):
    subprocess.run(["setxkbmap", "ru"], env=desktop.env, check=True)
    (home / "practice.json").parent.mkdir(exist_ok=True)
    (home / "practice.json").write_text('{"lesson_offered": true}')
    desktop.launch()
    desktop.do("mousemove 900 5 key Down Right Return Tab Tab Tab")
    desktop.do(f"key {D} {A} ctrl+{A} ctrl+{X} ctrl+{V} ctrl+{V} Home Delete Escape")

    def name():
        return json.loads((home / "settings.json").read_text("utf-8"))["new_game"]["seats"][0]["name"]

    assert eventually(lambda: (home / "settings.json").exists() and name()) == "фвф"
