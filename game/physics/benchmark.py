"""What a shot costs: `python -m game.physics.benchmark`."""

import argparse
import gc
import statistics
import sys
import time
from collections.abc import Iterable
from random import Random

from panda3d.core import TransformState

from game.physics.scenes import Scene, full_board, over_the_hole, seven_discs, tight_pack
from game.physics.simulation import simulate

# Windows counts processor time in ticks of 16 ms, too coarse for one shot.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time


def measure(shots: int = 200) -> dict[str, float]:
    """Milliseconds of processor time a shot, records included: medians, and the worst of all."""
    simulate(*over_the_hole(2000))  # the first shot builds the scenery
    random = Random(0)
    seven = _times(map(seven_discs, range(shots)))
    full = _times(map(full_board, range(shots // 2)))
    hole = _times(over_the_hole(random.uniform(0, 1300), random.uniform(-10, 10)) for _ in range(shots // 2))
    figures = {
        "shot_ms": statistics.median(seven),
        "shot_hole_ms": statistics.median(hole),
        "shot_48_ms": statistics.median(full),
        "shot_worst_ms": max(seven + full + hole),
    }
    return {name: round(figure, 2) for name, figure in figures.items()}


def _times(scenes: Iterable[Scene]) -> list[float]:
    times = []
    for scene in scenes:
        began = _clock()
        simulate(*scene)
        times.append((_clock() - began) * 1000)
    return times


def _watch_memory(shots: int) -> None:
    if sys.platform == "win32":
        raise SystemExit("--memory needs Linux or macOS")
    import resource

    for seed in range(1, shots + 1):
        simulate(*(seven_discs(seed) if seed % 10 else over_the_hole(seed % 1500)))
        if seed % (shots // 10) == 0:
            gc.collect()  # empties Python's store of spare tuples, which fills slowly and looks like a leak
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
                1 << 20 if sys.platform == "darwin" else 1 << 10
            )
            print(f"{seed:6} shots: peak {peak:.1f} MB, {TransformState.get_num_states()} transforms held")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", action="store_true", help="watch the memory over 10,000 shots")
    parser.add_argument("--packs", action="store_true", help="time shots into 47 touching discs")
    args = parser.parse_args()
    if args.memory:
        _watch_memory(10_000)
    elif args.packs:
        times = _times(map(tight_pack, range(60)))
        print(f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    else:
        for name, figure in measure().items():
            print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
