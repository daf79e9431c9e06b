"""A virtual screen, and the real command running on it under xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageChops, ImageGrab

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "game"]
PATIENCE = 60
SIZE = (960, 540)


def require(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {program}")


@contextmanager
def virtual_display(size, outlive_process=False):
    """Xlib ends a process whose display goes, so one that this process uses stays until it disconnects."""
    require("Xvfb")
    reading, writing = os.pipe()
    options = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-terminate" if outlive_process else "-noreset"]
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", *options],
        pass_fds=[writing],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as number:
            yield f":{number.readline().strip()}"
    except BaseException:
        outlive_process = False
        raise
    finally:
        if not outlive_process:
            server.terminate()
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
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, display):
        require("xdotool")
        self.display = display
        self.env = os.environ | {"DISPLAY": display}
        self.process = None

    def launch(self, *arguments, command=COMMAND, cwd=ROOT):
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)], cwd=cwd, env=self.env, stderr=subprocess.PIPE, text=True
        )
        eventually(
            lambda: self.process.poll() is not None or self.picture().convert("L").getextrema()[1] > 200
        )
        assert self.process.poll() is None, self.process.stderr.read()

    def do(self, script):
        subprocess.run(["xdotool", *script.split()], env=self.env, check=True)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def still_picture(self):
        """Waits for everything to stop moving."""

        def unchanged():
            before = self.picture()
            time.sleep(0.7)
            return ImageChops.difference(before, self.picture()).getbbox() is None and before

        return eventually(unchanged, "a still picture")

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None
