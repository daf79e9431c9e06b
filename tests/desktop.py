"""A virtual screen, and the real command running on it under xdotool."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "game"]
PATIENCE, POLL = 60, 0.02
SIZE = (960, 540)
FRAMES_TO_HEAR = 2  # one may already have read its input
FRAMES_TO_SHOW = 5


def require(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {program}")


@contextmanager
def virtual_display(size, outlive_process=False):
    """The server runs until its lifeline closes. Xlib ends a process whose display goes, so for a
    display that this process itself uses, that is left to happen when it exits."""
    require("Xvfb")
    watched, lifeline = os.pipe()
    xvfb = f"Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 {size[0]}x{size[1]}x24"
    script = f"{xvfb} 3>&1 >/dev/null & read _; kill $!"
    server = subprocess.Popen(
        ["sh", "-c", script], stdin=watched, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    os.close(watched)
    try:
        yield f":{server.stdout.readline().strip()}"
    finally:
        server.stdout.close()
        if not outlive_process:
            os.close(lifeline)
            server.wait()


def crokinole(*arguments, stdin=b"", **environment):
    """Runs the command with no display."""
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=data, capture_output=True, cwd=ROOT, env=env
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def eventually(condition, what="the game to respond"):
    deadline = time.perf_counter() + PATIENCE
    while not (result := condition()):
        assert time.perf_counter() < deadline, f"gave up waiting for {what}"
        time.sleep(POLL)
    return result


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(pid) for path in lists for pid in _text_or_nothing(path).split()]


def is_running(pid):
    return _text_or_nothing(Path(f"/proc/{pid}/stat")).rpartition(") ")[2][:1] not in ("", "Z")


def _text_or_nothing(path):
    try:
        return path.read_text()
    except OSError:
        return ""


class Desktop:
    """Nothing here waits for a time: the game says which frame it is on, and when it last changed."""

    def __init__(self, display):
        require("xdotool")
        self.display = display
        self.env = os.environ | {"DISPLAY": display}
        self.process = self._folder = None

    def launch(self, *arguments, first="", command=None, cwd=ROOT, on=()):
        """`first` is Python to run before the game starts. Another `command` takes no notes.

        `on` is the start of a command that runs it on one of a `Lan`'s machines.
        """
        if not command:
            self._folder = tempfile.TemporaryDirectory()
            command = [sys.executable, "-m", "tests.watched", Path(self._folder.name, "notes"), first]
        self.process = subprocess.Popen(
            [*on, *command, *map(str, arguments)],
            cwd=cwd,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._while_running(lambda: self.picture().convert("L").getextrema()[1] > 200)
        self._frames(FRAMES_TO_SHOW)
        assert self.process.poll() is None, self.process.stdout.read()

    @property
    def notes(self):
        """As `tests/watched.py` last wrote them."""
        return json.loads(eventually(lambda: _text_or_nothing(Path(self._folder.name, "notes"))))

    def do(self, *scripts):
        """Each script reaches the game at once, and the game has acted on it before the next."""
        for script in scripts:
            subprocess.run(["xdotool", *script.split()], env=self.env, check=True)
            self._frames(FRAMES_TO_HEAR)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def still_picture(self):
        """Waits for everything to stop moving."""

        def still():
            notes = self.notes
            return notes["frames"] - notes["last_change"] > FRAMES_TO_SHOW

        eventually(still, "a still picture")
        return self.picture()

    def ending(self):
        """Its status, and all that it and its children wrote."""
        output, _ = self.process.communicate(timeout=PATIENCE)
        status = self.process.returncode
        self.kill()
        return status, output

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
        if self._folder:
            self._folder.cleanup()
        self.process = self._folder = None

    def _frames(self, count):
        if self._folder and self.process.poll() is None:
            wanted = self.notes["frames"] + count
            self._while_running(lambda: self.notes["frames"] >= wanted)

    def _while_running(self, condition):
        eventually(lambda: self.process.poll() is not None or condition())
