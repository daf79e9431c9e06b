"""Positions in which the right choice is clear. Every choice is played out on Bullet."""

import pytest

from game.model.game import LADDER, Foul, Level
from game.model.position import State
from game.model.ruleset import RuleSet, rule_set
from game.players.flicks import Flicks, typical_errors
from game.players.hands import HANDS, seeded
from game.players.opponent import choose
from game.players.outcomes import foresee
from game.rules.match import round_points
from tests.players.situations import CLASSIC, TOURNAMENT, as_meant, situation

CUTTHROAT, DOUBLES = rule_set("cutthroat"), rule_set("doubles")
SEEDS = range(3)


@pytest.mark.parametrize("level", LADDER)
@pytest.mark.parametrize("rules", [CLASSIC, TOURNAMENT], ids=lambda rules: rules.name)
def test_on_an_open_board_the_last_shot_aims_for_the_20_that_alone_can_win(rules, level):
    position = situation(rules, [(0, -250, 60)], twenties=(0, 1), left=(1, 0))
    meant = choose(rules, rules.board(), position, level, 0).intended
    assert abs(meant.aim) < HANDS[level].aim / 2
    assert 780 < meant.speed < 1000


@pytest.mark.parametrize("seed", SEEDS)
def test_the_last_shot_ricochets_in_when_a_takeout_would_only_tie(seed):
    position = situation(TOURNAMENT, [(1, 50, -45), (0, -250, 60)], twenties=(0, 1), left=(1, 0))
    turn, after = as_meant(TOURNAMENT, position, Level.MASTER, seed)
    assert turn.verdict.discs[-1].state is State.TWENTY
    assert after.totals[0] > after.totals[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_last_shot_takes_out_two_when_one_would_lose(seed):
    position = situation(TOURNAMENT, [(1, -22, -160), (1, 22, -160)], twenties=(1, 1), left=(1, 0))
    ours, theirs = as_meant(TOURNAMENT, position, Level.MASTER, seed)[1].totals
    assert ours > theirs == 20


def test_a_new_rule_set_needs_no_new_tactics():
    rules = RuleSet("two points among three", players=3, sides=3)
    position = situation(rules, [(2, -250, 60)], twenties=(1, 0, 0), left=(0, 0, 1), player=2)
    totals = as_meant(rules, position, Level.MASTER)[1].totals
    assert round_points(rules, totals) == (0, 0, 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_target_hidden_behind_its_own_disc_is_still_hit(seed):
    wall = [(0, x, -190) for x in (-66, -33, 0, 33, 66)]
    turn, _ = as_meant(
        TOURNAMENT, situation(TOURNAMENT, [(1, 0, -150), *wall], left=(3, 3)), Level.MASTER, seed
    )
    assert turn.verdict.foul is None


@pytest.mark.parametrize("seed", SEEDS)
def test_it_keeps_play_outside_when_ahead_and_risks_the_middle_when_behind(seed):
    def shooter(twenties, left):
        position = situation(TOURNAMENT, [(1, 50, -45)], twenties, left)
        return as_meant(TOURNAMENT, position, Level.MASTER, seed)[0].verdict.discs[-1]

    ahead, behind = shooter((1, 0), (3, 3)), shooter((0, 1), (2, 1))
    assert ahead.state is State.BOARD
    assert ahead.pose.radius > 90
    assert behind.pose.radius < 30


def test_with_the_round_in_hand_it_does_not_leave_the_open_20_that_would_lose_it():
    position = situation(TOURNAMENT, [(1, 150, -150), (0, -250, 60)], twenties=(1, 1), left=(1, 1))
    turn, after = as_meant(TOURNAMENT, position, Level.MASTER)
    assert turn.verdict.discs[0].state is State.DITCH
    assert after.totals[0] >= 30


def test_a_novice_passes_up_the_masters_shot_for_one_that_forgives_its_hand():
    position = situation(TOURNAMENT, [(1, 45, -30), (1, -150, -200)], twenties=(0, 0), left=(2, 1))
    board, errors = TOURNAMENT.board(), typical_errors(300, seeded(0))

    def valid_for_a_novice(chooser):
        flicks = Flicks.of(choose(TOURNAMENT, board, position, chooser, seed).intended for seed in SEEDS)
        return foresee(TOURNAMENT, board, position, flicks.strayed(HANDS[Level.NOVICE], errors)).valid.mean()

    assert valid_for_a_novice(Level.NOVICE) > valid_for_a_novice(Level.MASTER) + 0.15


@pytest.mark.parametrize("player", [1, 3])
def test_in_doubles_either_partner_wins_the_round_by_sparing_the_teams_disc(player):
    near = -1 if player == 1 else 1
    position = situation(DOUBLES, [(1, near * 180, 0), (0, near * 130, 0)], (1, 1), (0, 1), player)
    turn, after = as_meant(DOUBLES, position, Level.MASTER)
    assert [disc.state for disc in turn.verdict.discs[:2]] == [State.BOARD, State.DITCH]
    assert after.totals[1] > after.totals[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_in_cutthroat_it_throws_a_disc_away_to_force_a_tie(seed):
    # Side 1 leads by the disc in front of the shooter, and would reach 50. The disc to hit is far away.
    discs = [(1, 0, -170), (3, 0, 285)]
    position = situation(CUTTHROAT, discs, twenties=(0, 3, 3, 0), left=(1, 0, 0, 0))
    turn, after = as_meant(CUTTHROAT, position, Level.CLUB, seed, points=(20, 45, 10, 0))
    assert turn.verdict.foul is Foul.NO_HIT
    assert after.totals[1] == after.totals[2]


@pytest.mark.parametrize("seed", SEEDS)
def test_in_cutthroat_it_throws_a_disc_away_to_keep_the_leader_from_the_goal(seed):
    position = situation(CUTTHROAT, [(1, -110, -150), (3, 0, 285)], twenties=(0, 3, 2, 0), left=(1, 0, 0, 0))
    turn, after = as_meant(CUTTHROAT, position, Level.MASTER, seed, points=(30, 25, 0, 0))
    assert turn.verdict.discs[0].state is State.DITCH
    assert 25 + round_points(CUTTHROAT, after.totals)[1] < CUTTHROAT.goal
