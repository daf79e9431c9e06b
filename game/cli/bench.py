"""`crokinole bench`: measures the physics, the opponents and the frame rate on this machine."""

import json
import sys
from argparse import Namespace

from rich.console import Console
from rich.table import Table

from game.cli.bench_frames import measure_frames
from game.model.errors import CrokinoleError
from game.physics import benchmark as physics
from game.players import benchmark as players

MEANINGS = {
    "shot_ms": "Seven-disc shot on Bullet, median ms",
    "shot_hole_ms": "Shot that meets the hole, median ms",
    "shot_48_ms": "48-disc shot, median ms",
    "shot_worst_ms": "Slowest shot, ms",
    "lookahead_per_s": "Look-ahead, shots a second",
    "bullet_per_s": "Bullet on the same shots, a second",
    "think_ms_mean": "Thinking, mean ms",
    "think_ms_p95": "Thinking, 95th percentile ms",
    "think_ms_crowded": "Thinking with 40 discs down, ms",
    "fps": "Frames a second",
    "low_fps": "Frames a second on low",
    "python_ms": "Python in a frame, mean ms",
    "start_ms": "From a release to the disc's first move, median ms",
    "windowed": "Drawn in a window",
}


def run(args: Namespace) -> int:
    figures: dict[str, object] = {**physics.measure(), **players.measure()}
    try:
        figures |= measure_frames()
    except CrokinoleError as error:
        figures["fps"] = {}
        print(f"crokinole: no frame rates, as {error}", file=sys.stderr)
    if args.json:
        print(json.dumps(figures))
        return 0
    table = Table("Figure", "Measured")
    for name, figure in figures.items():
        for part, value in (figure if isinstance(figure, dict) else {"": figure}).items():
            table.add_row(", ".join(filter(None, (MEANINGS.get(name, name), part))), str(value))
    Console().print(table)
    return 0
