"""Peak memory of exports, on Linux: `python -m tests.export.memory [KIND:SIZE:QUALITY[:highlights]]...`."""

import contextlib
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.storage.gamefile import write_game
from tests.desktop import COMMAND, ROOT, children_of
from tests.tables import computer_game

CASES = [
    "gif:4096x4096:low",
    "mp4:4096x4096:low",
    "png:4096x4096:high",
    "gif:1024x1024:high",
    "gif:640x360:low:highlights",
    "mp4:1280x720:low:highlights",
    "mp4:1280x720:high",
]


def high_water(pid):
    with contextlib.suppress(OSError):
        if mark := re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text()):
            return int(mark[1]) * 1024
    return 0


def peak_megabytes(arguments):
    """The most that the high-water marks of the command and its living children ever add up to."""
    peak = 0
    with subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT) as process:
        while process.poll() is None:
            peak = max(peak, sum(map(high_water, [process.pid, *children_of(process)])))
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
    assert process.returncode == 0
    return peak / 1e6


def measure(folder, cases):
    write_game(game := folder / "game.crokinole", computer_game("classic"))
    for case in cases:
        kind, size, quality, *highlights = case.split(":")
        output, started = folder / f"export.{kind}", time.perf_counter()
        shots = [] if highlights else ["--shot", 2]
        peak = peak_megabytes(
            ["replay", game, *shots, "--export", output, "--size", size, "--quality", quality]
        )
        seconds, written = time.perf_counter() - started, output.stat().st_size / 1e6
        print(f"{case}: {peak:.0f} MB at most, {seconds:.0f} s, a file of {written:.1f} MB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), sys.argv[1:] or CASES)
