import json
import math
from statistics import pstdev

import numpy as np
import pytest

from game.model.board import OUTER_LINE, polar
from game.model.flick import MAX_SPEED, Flick, check_flick, widest_place
from game.model.game import LADDER, Level
from game.model.ruleset import RULE_SETS, rule_set
from game.players.benchmark import strewn
from game.players.flicks import typical_errors
from game.players.hands import HANDS, seeded, unsteady
from game.players.opponent import choose, shot_seed
from tests.desktop import crokinole
from tests.players.situations import CLASSIC, TOURNAMENT, as_meant, situation


@pytest.mark.parametrize("level", Level)
def test_a_seed_repeats_a_choice_exactly_and_another_seed_does_not(level):
    position = strewn(CLASSIC, 4, 0)
    first, other, again = (choose(CLASSIC, CLASSIC.board(), position, level, seed) for seed in (1, 2, 1))
    assert first == again
    assert first.played != other.played


@pytest.mark.slow
def test_a_choice_is_the_same_however_many_threads_numpy_has():
    requests = "\n".join(
        json.dumps(
            {
                "rules": name,
                "discs": [
                    {"owner": d.owner, "x": d.pose.x, "y": d.pose.y}
                    for d in strewn(rule_set(name), 3, seed).discs
                ],
                "shot": {"by": "club", "seed": seed},
            }
        )
        for name in ("classic", "cutthroat")
        for seed in range(4)
    )
    one, two = (crokinole("shot", stdin=requests, OPENBLAS_NUM_THREADS=threads) for threads in "12")
    assert one[0] == 0 and one == two


def test_every_shot_of_every_game_has_its_own_seed():
    assert len({shot_seed(game, shot) for game in (-1, 0, 1, 2**70) for shot in range(100)}) == 400


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_seat_of_every_rule_set_makes_a_plain_hit(name):
    rules = rule_set(name)
    for player in range(rules.players):
        target = (rules.target_side(player), *polar(170, rules.shooter(player).seat.bearing + 10))
        position = situation(rules, [target], left=(3,) * rules.sides, player=player)
        turn, _ = as_meant(rules, position, Level.EXPERT)
        assert turn.verdict.foul is None
        assert turn.flick.spin == turn.flick.back == 0


@pytest.mark.parametrize("level", [Level.MASTER, Level.CASUAL, Level.SAMPLER])
def test_it_goes_behind_the_line_only_when_the_line_is_blocked(level):
    rules = rule_set("traditional")
    radius, edge = OUTER_LINE - rules.reach - 2, widest_place(rules.reach) - 3
    wall = [(index % 2, *polar(radius, -90 - edge + index * edge / 6)) for index in range(13)]
    position = situation(rules, wall)
    flick = choose(rules, rules.board(), position, level, 0).played
    check_flick(position, flick, rules.reach)
    assert flick.back > 0


def test_a_hand_strays_in_aim_and_strength_by_its_stated_amounts_and_in_nothing_else():
    hand, meant = HANDS[Level.CLUB], Flick(place=12, aim=3, speed=1000)
    made = [unsteady(hand, meant, seed) for seed in range(1000)]
    assert pstdev((flick.aim for flick in made), 3) == pytest.approx(hand.aim, rel=0.1)
    assert pstdev((math.log(flick.speed / 1000) for flick in made), 0) == pytest.approx(
        hand.strength, rel=0.1
    )
    assert {(flick.place, flick.back, flick.spin) for flick in made} == {(12, 0, 0)}


def test_the_errors_that_the_search_allows_for_are_spread_like_the_hands_own():
    errors = typical_errors(400, seeded(0))
    assert np.cov(errors.T) == pytest.approx(np.eye(2), abs=0.03)
    assert (np.abs(errors) < 1).mean() == pytest.approx(0.683, abs=0.02)


def test_a_slip_never_takes_a_flick_over_the_speed_limit():
    speeds = [unsteady(HANDS[Level.NOVICE], Flick(speed=MAX_SPEED), seed).speed for seed in range(20)]
    assert max(speeds) == MAX_SPEED


def test_each_rung_of_the_ladder_is_steadier_than_the_last():
    aims, strengths = zip(*((HANDS[level].aim, HANDS[level].strength) for level in LADDER), strict=True)
    assert list(aims) == sorted(set(aims), reverse=True)
    assert list(strengths) == sorted(set(strengths), reverse=True)


def test_the_slip_is_added_after_the_choice():
    choice = choose(TOURNAMENT, TOURNAMENT.board(), TOURNAMENT.opening(0), Level.NOVICE, 7)
    assert choice.played == unsteady(HANDS[Level.NOVICE], choice.intended, 7) != choice.intended
