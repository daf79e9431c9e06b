"""The league that rates the cast, and the ratings that it left."""

import subprocess
import sys
from collections import Counter
from itertools import islice, pairwise

import pytest

from game.live.league import ANCHOR, ANCHOR_RATING, RATED, Result, fitted_ratings, fixtures
from game.model.game import LADDER
from game.players.characters import CAST, CHAMPION, CHARACTERS, character_of
from game.players.ratings import expected_score
from game.players.styles import Trait
from tests.desktop import ROOT


def pairs(games):
    return [tuple(map(character_of, setup.players)) for setup in islice(fixtures(0), games)]


def league(*arguments):
    command = [sys.executable, "-m", "game.cli.league", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT)


def test_each_pair_takes_turns_to_start_and_no_game_is_played_twice():
    met = Counter(pairs(294))
    assert all(met[second, first] == games == 1 for (first, second), games in met.items())
    assert {each for pair in met for each in pair} == set(RATED) - {CHAMPION}
    assert len({setup.seed for setup in islice(fixtures(0), 294)}) == 294


def test_the_fit_finds_the_strengths_that_made_the_results():
    def truth(each):
        own = 120 * (each.key == "anvil") - 150 * (Trait.HIDING in each.style.traits)
        return ANCHOR_RATING + 650 * (each.hand.skill - ANCHOR.hand.skill) + own

    results = [Result(*pair, expected_score(*map(truth, pair))) for pair in pairs(147)]
    few, many = fitted_ratings(results), fitted_ratings(results * 100)
    for each in set(RATED) - {CHAMPION}:
        assert many[each.key].rating == pytest.approx(truth(each), abs=12)
        assert few[each.key].rating == pytest.approx(truth(each), abs=2 * few[each.key].error)
    assert many["anvil"].error < few["anvil"].error / 4
    assert sum(rated.games for rated in few.values()) == 2 * len(results)


def test_the_cast_reach_from_below_the_novice_to_above_the_master():
    ladder, cast = [CHARACTERS[level].rating for level in LADDER], sorted(each.rating for each in CAST)
    assert ladder == sorted(ladder)
    assert cast[0] < ladder[0] and ladder[-1] < cast[-1] == CHAMPION.rating
    assert max(above - below for below, above in pairwise(cast[:-1])) < 200


@pytest.mark.slow
def test_a_league_keeps_its_games_and_takes_up_where_it_stopped(tmp_path):
    first = league(tmp_path, "--games", 1)
    (game,) = tmp_path.iterdir()
    written = game.stat().st_mtime_ns
    again = league(tmp_path, "--games", 1)
    assert (first.returncode, first.stderr.strip()) == (0, "")
    assert "Teacup" in first.stdout
    assert (again.stdout, game.stat().st_mtime_ns) == (first.stdout, written)


@pytest.mark.slow
def test_a_folder_with_no_games_rates_nobody(tmp_path):
    done = league(tmp_path, "--games", 0, "--save")
    assert done.returncode == 2
    assert "holds no finished singles" in done.stderr
