"""Compares the frames of `crokinole bench` on `low` with those of another checkout, side by side.

    python -m tests.view.benchmark OTHER_CHECKOUT

Each plays the benchmark's game in a process and a window of its own. They take turns, a second or so at a
time, so that both meet the same load.
"""

import contextlib
import itertools
import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean


def take_turns():
    """Runs in either checkout. It waits for a line, draws one part of a turn, and prints what that cost."""
    from game.cli import bench_frames
    from game.model.display import Quality

    play = bench_frames._play

    def timed(table, turn):
        if table.stage.quality is not Quality.LOW:
            table.shell.quit()
            sys.exit()
        for doing, frames in itertools.groupby(play(table, turn), lambda frame: frame[0]):
            input()
            count, wall, processor = 0, time.perf_counter(), time.process_time()
            for frame in frames:
                count += 1
                yield frame
            spent = time.perf_counter() - wall, time.process_time() - processor
            print(json.dumps([doing, count, *spent]), flush=True)

    bench_frames._play, bench_frames.SECONDS[Quality.LOW] = timed, float("inf")
    bench_frames.measure_frames()


def compare(other):
    from tests.desktop import ROOT, virtual_display

    costs = defaultdict(list)
    with contextlib.ExitStack() as stack:
        runs = {}
        for checkout in (other, ROOT):
            display = stack.enter_context(virtual_display((1400, 900)))
            runs[checkout] = stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", __file__],
                    env=os.environ | {"DISPLAY": display, "PYTHONPATH": str(checkout)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    bufsize=0,
                )
            )
        while runs:
            for checkout, run in list(runs.items()):
                with contextlib.suppress(BrokenPipeError):
                    run.stdin.write(b"\n")
                if line := run.stdout.readline():
                    doing, *cost = json.loads(line)
                    costs[doing, checkout].append(cost)
                else:
                    del runs[checkout]
    print(f"{'':14}{'frames a second':>24}{'processor ms a frame':>28}")
    print(f"{'':14}{'other    this   ratio':>24}{'other    this   ratio':>28}")
    for doing in dict.fromkeys(doing for doing, _ in costs):
        (old_rate, old_cost), (rate, cost) = (_rate_and_cost(costs[doing, each]) for each in (other, ROOT))
        rates = f"{old_rate:8.1f}{rate:8.1f}{rate / old_rate:8.2f}"
        print(f"{doing:14}{rates}{old_cost:12.1f}{cost:8.1f}{old_cost / cost:8.2f}")


def _rate_and_cost(parts):
    frames, wall, processor = map(mean, zip(*parts, strict=True))
    return frames / wall, 1000 * processor / frames


if __name__ == "__main__":
    compare(Path(sys.argv[1]).resolve()) if sys.argv[1:] else take_turns()
