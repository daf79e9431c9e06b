import numpy as np
import pytest

from game.analysis.shotmap import Result, ShotMap
from game.model.flick import Flick
from game.play.practice.map_reading import aim_and_strength, best_window, window_at
from game.play.strength import speed_of, strength_of


@pytest.fixture
def chart():
    results = np.zeros((20, 21), np.uint8)
    results[5:12, 3:9] = Result.TAKEOUT
    results[15, 15] = Result.TWENTY  # a fluke
    return ShotMap(np.linspace(-10, 10, 21), np.geomspace(300, 5000, 20), results)


def test_the_window_round_a_flick_is_measured_both_ways(chart):
    window = window_at(chart, Flick(aim=-5, speed=chart.speeds[6]))
    assert window == (Result.TAKEOUT, (-7.5, -1.5), tuple(map(strength_of, chart.speeds[[5, 11]])))
    assert str(window).startswith("6.0° wide")


def test_a_fluke_is_not_the_best_window(chart):
    assert best_window(chart).result is Result.TAKEOUT


def test_a_point_on_the_map_gives_the_flick_that_lies_there(chart):
    aim, strength = aim_and_strength(chart, 0.25, 0.6)
    assert chart.locate(Flick(aim=aim, speed=speed_of(strength))) == pytest.approx((0.25, 0.6))
