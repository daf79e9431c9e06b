import numpy as np
import pytest

from game.analysis.shotmap import Result, classify, shot_map
from game.model.board import OUTER_LINE
from game.model.errors import IllegalFlickError
from game.model.flick import Flick
from game.players.hands import seeded
from game.players.outcomes import as_played
from game.players.turns import take_turn
from tests.players.situations import TOURNAMENT, situation

BOARD = TOURNAMENT.board()


def test_on_an_open_board_the_window_for_a_20_is_straight_ahead_at_a_gentle_pace():
    chart = shot_map(TOURNAMENT, BOARD, TOURNAMENT.opening(0), Flick())
    rows, columns = np.nonzero(chart.results == Result.TWENTY)
    assert np.median(chart.aims[columns]) == pytest.approx(0, abs=0.3)
    assert 780 < np.median(chart.speeds[rows]) < 1000
    assert (chart.results[0] == Result.FOUL).all()


def test_every_kind_of_cell_plays_on_bullet_as_it_is_coloured():
    position, rng = situation(TOURNAMENT, [(1, 42, -30)]), seeded(0)
    chart = shot_map(TOURNAMENT, BOARD, position, Flick(place=-5))
    for result in Result:
        cells = rng.choice(np.argwhere(chart.results == result), 20)
        flicks = [Flick(-5, aim=chart.aims[column], speed=chart.speeds[row]) for row, column in cells]
        played = classify(as_played([take_turn(TOURNAMENT, BOARD, position, flick) for flick in flicks]))
        assert (played == result).mean() >= 0.7, result


def test_the_map_takes_in_a_target_far_to_one_side_and_locates_a_flick():
    position = situation(TOURNAMENT, [(1, 200, -150)])
    chart = shot_map(TOURNAMENT, BOARD, position, Flick())
    assert chart.aims[0] < 0 < Flick().aim_at(position.shooter.seat, 200, -150) < chart.aims[-1]
    assert chart.locate(Flick(aim=chart.aims[0], speed=chart.speeds[-1])) == (0, 1)


def test_a_spot_on_top_of_a_disc_is_refused():
    with pytest.raises(IllegalFlickError, match="overlaps"):
        shot_map(TOURNAMENT, BOARD, situation(TOURNAMENT, [(1, 0, 20 - OUTER_LINE)]), Flick())
