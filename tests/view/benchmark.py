"""Compares the frames of `crokinole bench` on `low` with those of another checkout, side by side.

Each plays the benchmark's game in a process and a window of its own. They take turns, a second or so at a
time, so that both meet the same load. On a busy machine, go by the processor time.
"""

import argparse
import contextlib
import itertools
import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

CAMERA = "camera moving"
CLOCKS = time.perf_counter, time.process_time, time.thread_time
HEADINGS = "frames a second", "processor ms a frame", "of which the main thread"


def take_turns(camera_only):
    """Runs in either checkout. It waits for a line, draws one part of a turn, and prints what that cost."""
    from direct.showbase import ShowBaseGlobal

    from game.cli import bench_frames
    from game.model.display import Quality

    play, turns = bench_frames._play, itertools.count(bench_frames.ALREADY_PLAYED + 1)

    def timed(table, turn):
        for doing, frames in itertools.groupby(play(table, turn), lambda frame: frame[0]):
            wanted = doing == CAMERA or not camera_only
            ShowBaseGlobal.base.win.set_active(wanted)
            input()
            count, starts = 0, [clock() for clock in CLOCKS]
            for frame in frames:
                count += 1
                yield frame
            spent = [clock() - start for clock, start in zip(CLOCKS, starts, strict=True)]
            print(json.dumps([wanted and doing, count, *spent]), flush=True)
        if next(turns) == bench_frames.SHOTS:
            table.shell.quit()
            sys.exit()

    bench_frames._play, bench_frames.SECONDS[Quality.LOW] = timed, float("inf")
    if camera_only:
        bench_frames.AIMING_FRAMES = 0
    bench_frames.measure_frames()


def compare(other):
    from tests.desktop import ROOT, virtual_display

    costs = defaultdict(lambda: ([], []))
    with contextlib.ExitStack() as stack:
        runs = {}
        for number, checkout in enumerate((other, ROOT)):
            display = stack.enter_context(virtual_display((1400, 900)))
            runs[number] = stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", __file__, *sys.argv[1:], "--take-turns"],
                    env=os.environ | {"DISPLAY": display, "PYTHONPATH": str(checkout)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    bufsize=0,
                )
            )
        while runs:
            for number, run in list(runs.items()):
                with contextlib.suppress(BrokenPipeError):
                    run.stdin.write(b"\n")
                if line := run.stdout.readline():
                    doing, *cost = json.loads(line)
                    costs[doing][number].append(cost)
                elif runs.pop(number).wait():
                    sys.exit(f"{(other, ROOT)[number]} failed")
    print(" " * 14 + "".join(f"{heading:>27}" for heading in HEADINGS))
    print(" " * 14 + f"{'other':>11}{'this':>8}{'gain':>8}" * len(HEADINGS))
    for doing in filter(None, costs):
        (old_wall, *old), (wall, *new) = map(_ms_a_frame, costs[doing])
        cells = [(1000 / old_wall, 1000 / wall, old_wall / wall)]
        cells += [(before, now, before / now) for before, now in zip(old, new, strict=True)]
        print(f"{doing:14}" + "".join(f"{before:11.1f}{now:8.1f}{gain:8.2f}" for before, now, gain in cells))


def _ms_a_frame(parts):
    frames, *seconds = map(sum, zip(*parts, strict=True))
    return [1000 * each / frames for each in seconds]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.view.benchmark", description=__doc__)
    parser.add_argument("other", type=Path, help="the root of the other checkout")
    parser.add_argument("--camera", action="store_true", help="draw only the camera's moves")
    parser.add_argument("--take-turns", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    take_turns(args.camera) if args.take_turns else compare(args.other.resolve())
