"""However the window ends, the game is saved and nothing is left behind."""

import os
import signal

import pytest

from game.storage.gamefile import read_game
from tests.desktop import Desktop, children_of, eventually, is_running, virtual_display

pytestmark = pytest.mark.slow
SMALL = ("play", "--size", "320x320")


def saved_shots(home):
    return len(read_game(home / "current.crokinole").turns)


def shoot(desktop, home):
    """Returns the worker processes."""
    desktop.launch(*SMALL)
    desktop.do("key Return")
    eventually(lambda: saved_shots(home))
    return children_of(desktop.process)


def check_nothing_is_left(workers, home):
    assert workers and not list(home.rglob("*.draft"))
    eventually(lambda: not any(map(is_running, workers)), "the workers to end")


@pytest.mark.parametrize(("number", "status"), [(signal.SIGTERM, 143), (signal.SIGHUP, 129)])
def test_a_signal_to_it_and_its_workers_ends_it_quietly(desktop, home, number, status):
    workers = shoot(desktop, home)
    for pid in (desktop.process.pid, *workers, desktop.process.pid):
        os.kill(pid, number)
    assert desktop.ending() == (status, "")
    check_nothing_is_left(workers, home)


def test_losing_the_display_is_one_line(home):
    with virtual_display((320, 320)) as display:
        desktop = Desktop(display)
        workers = shoot(desktop, home)
    assert desktop.ending() == (2, f"crokinole: lost the connection to display {display!r}\n")
    check_nothing_is_left(workers, home)


def test_losing_the_display_while_a_thread_watches_the_pointer_is_one_line_too():
    with virtual_display((320, 320)) as display:
        desktop = Desktop(display)
        desktop.launch(*SMALL, "--control", "flick")
        desktop.still_picture()
    assert desktop.ending() == (2, f"crokinole: lost the connection to display {display!r}\n")


def test_a_shot_that_is_still_being_saved_survives_the_loss_of_the_display(desktop, home):
    slow_disk = """
import os, subprocess, threading
from game.storage import autosave
write, close, closing = autosave.write_game, autosave.Autosave.close, threading.Event()

def write_only_when_closing(path, game, *rest):
    if game.turns:
        subprocess.run(["xdotool", "search", "--name", "Crokinole", "windowkill"], capture_output=True)
        closing.wait()
    write(path, game, *rest)

autosave.write_game = write_only_when_closing
autosave.Autosave.close = lambda self: (closing.set(), close(self))
"""
    desktop.launch(*SMALL, first=slow_disk)
    desktop.do("key Return")
    assert desktop.ending()[0] == 2 and saved_shots(home) == 1


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(desktop, home):
    desktop.launch(*SMALL, first="from game.play.match import Match; Match.after_ruling = lambda *_: 1 / 0")
    desktop.do("key space")
    status, output = desktop.ending()
    (line,), (log,) = output.splitlines(), (home / "logs").iterdir()
    assert status == 2 and str(log) in line and "ZeroDivisionError" in log.read_text()
    assert saved_shots(home) >= 1
