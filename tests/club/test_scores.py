import contextlib
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.club.cards import Card, read_cards
from game.club.event import Round, Score
from game.club.refusal import RefusedError, Why
from game.club.scores import check_rounds, check_score, from_rounds, score_of
from game.club.timer import Press, Timer
from game.model.game import Concession
from game.model.ruleset import rule_set
from game.rules.match import round_points, standing, tally
from game.wording.club import REFUSALS
from tests.club.evenings import LOST, TIED, WON, refused

SINGLES, DOUBLES, RACE = rule_set("tournament"), rule_set("doubles"), rule_set("tournament", to=9)
NAMES = ("North", "South")


@pytest.mark.parametrize(
    ("rounds", "why", "words"),
    [
        ([WON, Round((2, 2))], Why.NOT_A_ROUND, "Round 2 cannot end 2–2"),
        ([Round((2, 0), (9, 0))], Why.ROUND_TWENTIES, "North cannot have 9 twenties in round 1"),
        ([Round((2, 0), (0, -1))], Why.ROUND_TWENTIES, "South"),
        ([Round((2, 0), (7, 8))], Why.MUST_HAVE_WON, "South must have won round 1"),
        ([Round((1, 1), (7, 0))], Why.MUST_HAVE_WON, "North must have won"),
        ([Round((0, 2), (6, 0))], Why.CANNOT_HAVE_WON, "South cannot have won round 1"),
        ([Round((2, 0), (8, 8))], Why.MUST_BE_TIED, "both sides sank all 8"),
        ([WON] * 5, Why.AFTER_THE_END, "before round 5"),
        ([WON] * 3, Why.UNFINISHED, ""),
    ],
)
def test_an_impossible_card_is_refused_with_the_reason(rounds, why, words):
    with refused(why, words):
        check_score(SINGLES, from_rounds(rounds), NAMES)


@pytest.mark.parametrize(
    ("rules", "score", "why"),
    [
        (SINGLES, Score((5, 4)), Why.GAME_POINTS),
        (SINGLES, Score((9, -1)), Why.GAME_POINTS),
        (SINGLES, Score((5, 3), (33, 2)), Why.GAME_TWENTIES),
        (SINGLES, Score((0, 8), (30, 2)), Why.TWENTIES_AGAINST_POINTS),
        (SINGLES, Score((6, 2), (0, 0), (WON,) * 4), Why.NOT_THE_SUM),
        (rule_set("classic"), Score((4, 4)), Why.GAME_POINTS),
        (RACE, Score((8, 6)), Why.RACE_POINTS),
        (RACE, Score((9, 9)), Why.RACE_POINTS),
        (RACE, Score((9, 2)), Why.RACE_POINTS),
        (RACE, Score((11, 3)), Why.RACE_POINTS),
    ],
)
def test_impossible_totals_are_refused(rules, score, why):
    with refused(why):
        check_score(rules, score)


@given(st.sampled_from([SINGLES, DOUBLES, RACE, rule_set("classic")]), st.randoms(use_true_random=True))
def test_any_game_that_discs_can_make_is_accepted_by_rounds_and_by_totals(rules, chance):
    counts, rounds, luck = [], [], [chance.random() * 20 for _ in "ab"]
    while not tally(rules, counts).over:
        discs = [chance.choices((0, 5, 10, 15, 20), (1, 1, 1, 1, own), k=rules.discs_a_side) for own in luck]
        counts.append([sum(own) for own in discs])
        rounds.append(Round(round_points(rules, counts[-1]), tuple(own.count(20) for own in discs)))
    check_score(rules, from_rounds(rounds))
    check_score(rules, replace(from_rounds(rounds), rounds=()))


def test_totals_are_accepted_exactly_when_discs_can_make_them():
    rules = replace(SINGLES, discs_each=2, rounds=2)
    sides = {(sum(discs), discs.count(20)) for discs in product((0, 5, 10, 15, 20), repeat=2)}
    rounds = {Round(round_points(rules, (a, b)), (c, d)) for (a, c), (b, d) in product(sides, sides)}
    possible = {replace(from_rounds(game), rounds=()) for game in product(rounds, rounds)}
    accepted = set()
    for a, b, c, d in product(range(6), repeat=4):
        with contextlib.suppress(RefusedError):
            check_score(rules, Score((a, b), (c, d)))
            accepted.add(Score((a, b), (c, d)))
    assert accepted == possible


def test_a_race_goes_on_while_it_is_level():
    assert not check_rounds(RACE, [WON, LOST] * 4 + [TIED]).over
    check_score(RACE, Score((11, 9)))


def test_a_game_on_screen_makes_a_card_and_who_concedes_loses_the_rest(finished_game):
    score, rules = score_of(finished_game), finished_game.setup.rules
    assert (score.points, score.game) == (standing(finished_game).points, finished_game.id)
    check_score(rules, score)
    assert score_of(finished_game.until(20)) is None
    conceded = score_of(replace(finished_game.until(20), conceded=Concession(0)))
    assert conceded.rounds == (score.rounds[0], LOST, LOST, LOST)


def cards(*rounds):
    return [Card("game", f"phone {number}", tuple(own)) for number, own in enumerate(rounds)]


def test_a_phone_that_is_behind_does_not_disagree():
    reading = read_cards(SINGLES, cards([WON], [WON, LOST, TIED, WON]))
    assert (reading.score.points, reading.disputed) == ((5, 3), ())


def test_phones_that_differ_name_the_rounds_and_give_no_result():
    reading = read_cards(SINGLES, cards([WON, LOST, WON, WON], [WON, Round((0, 2), (0, 1)), WON, TIED]))
    assert (reading.rounds, reading.score, reading.disputed) == ((WON,), None, (2, 4))


def test_a_card_that_differs_from_the_result_is_a_dispute():
    assert read_cards(SINGLES, cards([LOST]), from_rounds([WON] * 4)).disputed == (1,)
    assert read_cards(SINGLES, cards([WON] * 4), Score((6, 2))).disputed
    assert not read_cards(SINGLES, cards([WON] * 4), Score((8, 0))).disputed


def test_the_timer_runs_pauses_and_begins_again():
    running = Timer().pressed(Press.START, 1000, 480)
    paused = running.pressed(Press.PAUSE, 1100)
    assert (running.left(1030), running.left(9999), paused.left(9999)) == (450, 0, 380)
    assert paused.pressed(Press.START, 2000).left(2080) == 300
    assert running.pressed(Press.START, 5000).left(5000) == paused.pressed(Press.RESET, 0).left(0) == 480
    with refused(Why.TIMER):
        Timer().pressed(Press.START, 0, 0)


def test_every_refusal_has_words():
    assert set(REFUSALS) == set(Why)
