from itertools import combinations

import pytest

from game.analysis.audit import round_odds, shot_odds
from game.analysis.coach import SAME_END, SAME_SPOT, advise
from game.analysis.plans import describe_plan, plan_of
from game.model.game import Level
from game.model.ruleset import RULE_SETS, rule_set
from game.players.benchmark import strewn
from game.players.hands import HANDS, Hand
from game.players.turns import take_turn
from tests.players.situations import CLASSIC, TOURNAMENT, situation


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_advice_is_up_to_three_differently_named_shots_that_play_as_drawn(name):
    rules = rule_set(name)
    position = strewn(rules, 5, 3)
    shown = advise(rules, rules.board(), position, Level.EXPERT)
    assert 2 <= len({advice.name for advice in shown}) == len(shown) <= 3
    for advice in shown:
        turn = take_turn(rules, rules.board(), position, advice.flick)
        assert (turn.record, plan_of(rules, rules.board(), turn)) == (advice.record, advice.plan)
        assert advice.name == advice.names[0] == describe_plan(rules, rules.board(), turn)
        assert 0 <= advice.twenty <= advice.valid <= 1
        assert 0 <= advice.win <= 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "discs"),
    [(Level.MASTER, []), (Level.NOVICE, [(1, -40, 60)]), (Level.EXPERT, [(1, 42, -30), (0, -90, 150)])],
)
def test_the_odds_of_a_valid_shot_and_a_20_are_within_ten_points_of_bullets(level, discs):
    position = situation(TOURNAMENT, discs, twenties=(0, 1))
    advice = advise(TOURNAMENT, TOURNAMENT.board(), position, level)[0]
    played = shot_odds(TOURNAMENT, position, level, advice, 100)
    assert (advice.valid, advice.twenty) == pytest.approx(played, abs=0.1)


def test_when_only_a_20_wins_the_odds_of_winning_are_the_odds_of_the_20():
    position = situation(CLASSIC, [(0, -250, 60)], twenties=(0, 1), left=(1, 0))
    advice = advise(CLASSIC, CLASSIC.board(), position, Level.CLUB)[0]
    assert advice.name == "open 20"
    assert advice.win == pytest.approx(advice.twenty)
    assert advice.win == pytest.approx(round_odds(CLASSIC, position, Level.CLUB, advice, 80), abs=0.1)


@pytest.mark.slow
def test_before_the_last_shot_the_odds_allow_for_the_reply():
    position = situation(CLASSIC, [(1, 8, 272), (1, 18, 113)], twenties=(3, 2), left=(1, 1))
    advice = advise(CLASSIC, CLASSIC.board(), position, Level.MASTER)[0]
    assert advice.win == pytest.approx(round_odds(CLASSIC, position, Level.MASTER, advice, 70), abs=0.1)


def test_a_stronger_rival_lowers_the_odds_of_winning():
    even, outclassed = (
        advise(CLASSIC, CLASSIC.board(), CLASSIC.opening(0), Level.CLUB, rival=rival)[0].win
        for rival in (None, Level.MASTER)
    )
    assert outclassed < even - 0.2


def test_the_odds_are_for_a_persons_own_hand_when_it_is_known():
    def advice(hand):
        return advise(
            TOURNAMENT, TOURNAMENT.board(), situation(TOURNAMENT, left=(1, 0), twenties=(0, 1)), hand
        )

    expert = HANDS[Level.EXPERT]
    assert advice(expert) == advice(Level.EXPERT)
    heavy_handed = Hand(expert.aim, 3 * expert.strength)
    assert (
        max(each.twenty for each in advice(heavy_handed)) < max(each.twenty for each in advice(expert)) - 0.1
    )
    assert max(each.twenty for each in advice(Hand(0, 0))) == 1


@pytest.mark.slow
def test_one_stroke_is_not_offered_twice_under_two_names():
    for seed in range(8):
        shown = advise(TOURNAMENT, TOURNAMENT.board(), strewn(TOURNAMENT, 1, seed), Level.CLUB, seed)
        for one, other in combinations(shown, 2):
            end, other_end = one.record.rest[-1], other.record.rest[-1]
            ends_apart = end.sunk != other_end.sunk or end.gap_to(other_end.x, other_end.y) >= SAME_END
            assert ends_apart or abs(one.flick.place - other.flick.place) >= SAME_SPOT
