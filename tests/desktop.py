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
            [*command, *map(str, arguments)],
            cwd=cwd,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        eventually(
            lambda: self.process.poll() is not None or self.picture().convert("L").getextrema()[1] > 200
        )
        assert self.process.poll() is None, self.process.stdout.read()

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
