from functools import partial

import numpy as np
import pytest

from game.model.game import Level
from game.model.ruleset import rule_set
from game.players import training
from game.players.duel import LOSS, WIN, Stakes, forecast
from game.players.evaluation import round_chances
from game.players.hands import HANDS, seeded
from game.players.network import Adam, Network
from tests.players.situations import TOURNAMENT, situation


def chances(position, rules=TOURNAMENT, levels=(Level.MASTER,) * 4):
    return round_chances(rules, rules.board(), position, [HANDS[level] for level in levels[: rules.sides]])


@pytest.mark.parametrize(("twenties", "expected"), [((2, 1), (1, 0)), ((1, 2), (0, 1)), ((2, 2), (0, 0))])
def test_a_finished_round_is_certain(twenties, expected):
    assert chances(situation(TOURNAMENT, twenties=twenties, left=(0, 0))) == expected


def test_a_finished_round_of_cutthroat_is_certain():
    rules = rule_set("cutthroat", players=3)
    assert chances(situation(rules, twenties=(1, 3, 2), left=(0, 0, 0)), rules) == (0, 1, 0)


def test_a_cutthroat_lead_is_safe_only_from_rivals_with_no_discs_left():
    rules = rule_set("cutthroat", players=3)
    ahead = situation(rules, twenties=(3, 0, 0), left=(1, 0, 0))
    hunted = situation(rules, twenties=(3, 0, 0), left=(0, 1, 1), player=1)
    assert chances(ahead, rules)[0] == 1
    assert 0.75 < chances(hunted, rules)[0] < 0.95


def test_each_20_raises_the_chance_of_winning():
    ours = [chances(situation(TOURNAMENT, twenties=(count, 2), left=(4, 4)))[0] for count in range(5)]
    assert ours == sorted(ours)
    assert ours[0] < 0.15 < 0.8 < ours[-1]


def test_a_lead_is_safer_with_fewer_discs_left():
    early, late = (chances(situation(TOURNAMENT, twenties=(1, 0), left=(left, left)))[0] for left in (7, 1))
    assert early < late


def test_the_hammer_is_an_advantage():
    first, hammer = chances(situation(TOURNAMENT, left=(3, 3)), levels=(Level.CLUB,) * 2)
    assert hammer > first


def test_a_disc_beside_the_hole_is_a_gift_to_the_next_shooter():
    beside, far_side = (
        chances(situation(TOURNAMENT, [(1, *spot)], left=(2, 2)))[0] for spot in ((35, 0), (0, 170))
    )
    assert beside > far_side + 0.05


def test_a_steadier_hand_is_favoured():
    master, novice = chances(TOURNAMENT.opening(0), levels=(Level.MASTER, Level.NOVICE))
    assert master > 0.9 > 0.1 > novice


@pytest.mark.parametrize("seed", range(3))
def test_the_network_learns_a_curve(seed):
    network, x = Network.untrained((1, 64, 1), seeded(seed)), np.linspace(-1, 1, 64, dtype=np.float32)[None]
    adam = Adam(network)
    for rate in np.linspace(0.02, 0, 1000).tolist():
        adam.step(x, lambda outputs: outputs - x**2, rate)
    assert np.abs(network(x) - x**2).max() < 0.05


@pytest.mark.slow
def test_training_from_nothing_learns_that_a_lead_wins(monkeypatch):
    monkeypatch.setattr(training, "SWEEPS", 50)
    lessons = training.gather_lessons(3, seeded(0))
    judge = partial(forecast, lessons.features.T[:, :1], network=training.fit_duel(lessons, seeded(0)))
    ahead, behind = (judge(Stakes(*np.array([[lead], [1], [0], [0]]))) for lead in (40, -60))
    assert ahead[WIN] > 0.8
    assert behind[LOSS] > 0.8
