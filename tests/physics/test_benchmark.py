from collections import Counter

from game.physics import benchmark, simulate


def test_the_benchmark_reports_each_figure(monkeypatch):
    """The shots are real, on a clock that charges a millisecond a disc, and far more for a few shots."""
    seconds, played = [0.0], Counter()
    hiccups = {(1, 1): 5000, (7, 2): 300, (1, 3): 900, (48, 1): 400}  # by discs and turn; the first warms up

    def charged(board, position, flick):
        discs = len(simulate(board, position, flick).rest)
        played[discs] += 1
        seconds[0] += hiccups.get((discs, played[discs]), discs) / 1000

    monkeypatch.setattr(benchmark, "simulate", charged)
    monkeypatch.setattr(benchmark, "_clock", lambda: seconds[0])
    figures = benchmark.measure(shots=6)
    assert figures == {"shot_ms": 7, "shot_hole_ms": 1, "shot_48_ms": 48, "shot_worst_ms": 900}
    assert played == {7: 6, 1: 1 + 3, 48: 3}
