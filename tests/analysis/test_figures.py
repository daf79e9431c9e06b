import pytest
from msgspec.structs import replace

from game.analysis.career import Career, appearance
from game.analysis.figures import LEVEL, LOST, WON, Figure, figures, occasions, outcome_against
from game.analysis.statistics import statistics
from game.model.game import Concession, GameRecord
from game.rules.match import standing
from tests.tables import new_game


@pytest.mark.parametrize("player", [0, 1])
def test_the_figures_agree_with_the_result_screen_and_the_score(finished_game, player):
    counts, shown = figures(finished_game, player).counts, statistics(finished_game, player)
    assert counts[Figure.OPEN_TWENTIES] == (shown.open_twenties, shown.open_shots - shown.open_twenties)
    assert counts[Figure.FOULS] == (shown.fouls, shown.shots - shown.fouls)
    assert sum(counts[Figure.TAKEOUTS]) == shown.shots - shown.open_shots
    assert 0 < counts[Figure.TAKEOUTS][0] <= shown.takeouts
    assert sum(counts[Figure.ENDS]) == shown.shots and counts[Figure.ENDS][-1] >= shown.fouls
    won, level, _ = map(sum, zip(counts[Figure.HAMMER], counts[Figure.NO_HAMMER], strict=True))
    assert 2 * won + level == standing(finished_game).points[player]


def test_whoever_shoots_second_has_the_hammer(finished_game):
    rounds = [each for sort in occasions(finished_game, 1)[Figure.HAMMER] for each in sort]
    assert range(16) in rounds and range(16, 32) not in rounds


def test_shots_from_the_north_are_turned_to_be_seen_from_the_south(finished_game):
    ends = Career([appearance(finished_game, 1, "ab")]).ends()
    shot = [turn.verdict.discs[-1] for turn in finished_game.turns if turn.before.shooter.player == 1]
    lying = [(-disc.pose.x, -disc.pose.y) for disc in shot if disc.value in (5, 10, 15)]
    assert lying and [tuple(end) for end in ends] == [pytest.approx(end, abs=1.5) for end in lying]


def test_in_cutthroat_each_rival_is_met_by_place_and_whoever_resigns_is_last():
    setup = replace(new_game("cutthroat").setup, earlier_rounds=((30, 0, 0, 0), (0, 20, 0, 0)))
    game = GameRecord(setup, conceded=Concession(0))
    assert [outcome_against(game, 2, rival) for rival in (0, 1, 3)] == [WON, LOST, LEVEL]
