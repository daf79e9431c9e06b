"""The champion: the Master's hand, and more thought."""

import numpy as np
import pytest

from game.model.flick import Flick
from game.model.game import Level
from game.model.position import Disc, Position
from game.model.ruleset import RULE_SETS, rule_set
from game.players.benchmark import strewn
from game.players.characters import CHAMPION, CHARACTERS
from game.players.flicks import Flicks, typical_errors
from game.players.hands import HANDS, seeded, unsteady
from game.players.honing import distinct, honed
from game.players.match_odds import tie_worth
from game.players.opponent import choose_as, search_for
from game.players.turns import take_turn
from game.rules.referee import position_after
from tests.physics.shots import a_leaner
from tests.players.situations import CLASSIC, situation

MASTER, BOARD = CHARACTERS[Level.MASTER], CLASSIC.board()
EVEN = (MASTER.hand,) * 2


def worth_on_bullet(character, position):
    search = search_for(CLASSIC, BOARD, position, Level.MASTER, 0)
    meant = Flicks.of([choose_as(CLASSIC, BOARD, position, character, 0).intended])
    played = search.on_bullet(meant.strayed(character.hand, typical_errors(40, seeded(1))))
    return search.outlook.worth(played, 0).mean()


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_its_flick_is_legal_repeats_and_strays_as_the_masters_does(name):
    rules = rule_set(name)
    table = rules, rules.board(), strewn(rules, 3, 0)
    choice = choose_as(*table, CHAMPION, 4, (0,) * rules.sides)
    assert choice == choose_as(*table, CHAMPION, 4, (0,) * rules.sides)
    assert choice.played == unsteady(MASTER.hand, choice.intended, 4)
    assert take_turn(*table, choice.intended).verdict.foul is None


@pytest.mark.slow
def test_its_hits_are_worth_more_than_the_masters_on_bullet():
    spots = (104, 58), (-4, 46), (50, -45), (-60, -20), (30, 70), (-40, -120)
    positions = [situation(CLASSIC, [(1, *spot)], (1, 1), left=(3, 3)) for spot in spots]
    gains = [worth_on_bullet(CHAMPION, each) - worth_on_bullet(MASTER, each) for each in positions]
    assert np.mean(gains) > 0.01


@pytest.mark.parametrize(("points", "worth"), [((4, 2), 1.0), ((3, 3), 0.5), ((2, 4), 0.0)])
def test_a_tie_in_the_last_round_is_worth_what_it_does_for_the_game(points, worth):
    assert tie_worth(CLASSIC, BOARD, EVEN, points, 0) == pytest.approx(worth, abs=0.01)
    assert tie_worth(CLASSIC, BOARD, EVEN, points, 1) == pytest.approx(1 - worth, abs=0.01)


def test_a_tie_suits_the_steadier_side():
    hands = MASTER.hand, HANDS[Level.EXPERT]
    assert (
        tie_worth(CLASSIC, BOARD, hands, (0, 0), 0)
        > 0.55
        > 0.45
        > tie_worth(CLASSIC, BOARD, hands, (0, 0), 1)
    )


@pytest.mark.slow
def test_it_takes_the_tie_that_wins_the_game_and_gambles_when_a_tie_would_lose_it():
    position = situation(CLASSIC, [(1, 50, -45), (0, -250, 60)], twenties=(0, 1), left=(1, 0))

    def lead(points):
        meant = choose_as(CLASSIC, BOARD, position, CHAMPION, 0, points).intended
        tries = Flicks.of([meant]).strayed(CHAMPION.hand, typical_errors(40, seeded(1)))
        turns = (take_turn(CLASSIC, BOARD, position, tries.flick(row)) for row in range(len(tries)))
        return np.array([np.subtract(*position_after(CLASSIC, position, t.verdict).totals) for t in turns])

    ahead, behind = lead((4, 2)), lead((2, 4))
    assert (ahead >= 0).mean() > (behind >= 0).mean()
    assert (ahead > 0).mean() < (behind > 0).mean()


@pytest.mark.slow
def test_it_knocks_a_leaner_out_and_does_not_sink_it():
    position = Position((Disc(1, a_leaner(), value=15),), (3, 3), CLASSIC.shooter(0))
    turn = take_turn(CLASSIC, BOARD, position, choose_as(CLASSIC, BOARD, position, CHAMPION, 0).intended)
    assert turn.verdict.foul is None
    assert turn.verdict.discs[0].value < 15


def test_only_the_champion_heeds_the_rivals_hand():
    position = situation(CLASSIC, [(1, 50, -45)], left=(4, 4))

    def choices(character):
        rivals = ((MASTER.hand, HANDS[level]) for level in (Level.NOVICE, Level.MASTER))
        return {choose_as(CLASSIC, BOARD, position, character.hurried(), 0, (), hands) for hands in rivals}

    assert (len(choices(CHAMPION)), len(choices(MASTER))) == (2, 1)


def test_honing_brings_a_poor_flick_towards_the_20():
    search = search_for(CLASSIC, BOARD, CLASSIC.opening(0), Level.MASTER, 0)

    def twenties(flicks):
        return search.foresee(flicks.strayed(MASTER.hand, typical_errors(400, seeded(1)))).twenty.mean()

    poor = better = Flicks.of([Flick(22, 0, 2.5, 1050, 0)])
    for stride in (1.0, 1.0, 0.7, 0.5):
        better = honed(search, better, 64, stride)
    assert twenties(poor) < 0.4 and twenties(better) > 0.65


def test_a_near_copy_of_a_better_flick_gives_way_to_a_different_shot():
    flicks = Flicks.of(Flick(place, 0, 0, 1000, spin) for place, spin in ((0, 0), (1, 0), (0, 3000), (20, 0)))
    assert distinct(flicks, 3).tolist() == [0, 2, 3]
    assert distinct(flicks, 4).tolist() == [0, 2, 3, 1]
