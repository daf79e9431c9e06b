"""The look-ahead is only any use while it agrees with Bullet."""

from statistics import fmean

import numpy as np
import pytest

from game.analysis.audit import agreement_by_round
from game.model.board import Wax
from game.model.flick import Flick
from game.model.ruleset import rule_set
from game.physics import simulate
from game.physics.scenes import over_the_hole
from game.players.benchmark import strewn
from game.players.candidates import Plan, candidates, scattered
from game.players.fitted import Fitted, load
from game.players.flicks import Flicks
from game.players.hands import seeded
from game.players.hole import OFFSET_STEP, OFFSETS, PACES
from game.players.hole_survey import probe
from game.players.outcomes import as_played, foresee
from game.players.turns import take_turn
from tests.players.situations import TOURNAMENT, situation


@pytest.mark.slow
def test_it_gives_bullets_verdict_and_score_on_nine_in_ten_shots_from_real_rounds():
    assert fmean(agreement_by_round(seed=0, shots=4)) >= 0.9


@pytest.mark.parametrize("wax", Wax)
@pytest.mark.parametrize("side", [-1, 1])
def test_the_hole_turns_and_slows_a_grazing_disc_as_it_does_on_bullet(wax, side):
    board, position = TOURNAMENT.board(wax=wax), TOURNAMENT.opening(0)
    scenes = [
        over_the_hole(speed, side * offset, board=board)
        for speed in range(600, 750, 30)
        for offset in (10.2, 11.2, 12.2)
    ]
    foreseen = foresee(TOURNAMENT, board, position, Flicks.of(scene.flick for scene in scenes)).at.mean()
    played = [simulate(*scene).rest[0] for scene in scenes]
    assert foreseen.real == pytest.approx(fmean(pose.x for pose in played), abs=2)
    assert foreseen.imag == pytest.approx(fmean(pose.y for pose in played), rel=0.15)


@pytest.mark.parametrize("wax", Wax)
def test_a_centred_shot_drops_up_to_the_same_speed_as_on_bullet(wax):
    board, position = TOURNAMENT.board(wax=wax), TOURNAMENT.opening(0)
    flicks = [over_the_hole(speed, board=board).flick for speed in (810, 920)]
    foreseen = foresee(TOURNAMENT, board, position, Flicks.of(flicks))
    played = as_played([take_turn(TOURNAMENT, board, position, flick) for flick in flicks])
    assert foreseen.twenty.tolist() == played.twenty.tolist() == [True, False]


@pytest.mark.parametrize("wax", Wax)
@pytest.mark.parametrize("player", range(4))
def test_a_cut_and_a_peg_leave_the_discs_where_bullet_does_from_any_seat_on_any_wax(wax, player):
    rules = rule_set("doubles")
    board, target = rules.board(wax=wax), complex(10, -190) * (-1j) ** player
    position = situation(rules, [(rules.target_side(player), target.real, target.imag)], player=player)
    flicks = [Flick(aim=-2, speed=700), Flick(place=24, speed=800)]
    foreseen = foresee(rules, board, position, Flicks.of(flicks))
    played = as_played([take_turn(rules, board, position, flick) for flick in flicks])
    assert foreseen.valid.tolist() == played.valid.tolist() == [True, False]
    assert np.abs(foreseen.at - played.at)[played.in_play].max() < 3


def test_the_table_of_the_hole_is_still_what_bullet_does():
    """If this fails after a change to the physics, run `python -m game.players.hole_survey`."""
    fate = load(Fitted.HOLE)["fate"]
    assert fate.shape == (len(OFFSETS), len(PACES))
    cells = [(row, column) for row in range(1, len(OFFSETS), 3) for column in range(row % 5, 60, 6)]
    same = [
        probe(OFFSETS[row] + OFFSET_STEP / 2, PACES[column : column + 2].mean())[0] == fate[row, column]
        for row, column in cells
    ]
    assert fmean(same) >= 0.93


def test_a_shot_comes_out_the_same_whatever_else_is_in_its_batch():
    position = strewn(TOURNAMENT, 12, 1)
    flicks = scattered(TOURNAMENT, position, 200, seeded(0))
    together = foresee(TOURNAMENT, TOURNAMENT.board(), position, flicks)
    apart = foresee(TOURNAMENT, TOURNAMENT.board(), position, flicks[::9])
    assert (together.values[::9] == apart.values).all()


def test_discs_on_a_crowded_board_never_end_up_inside_each_other():
    rules = rule_set("cutthroat")
    position = strewn(rules, 40, 2)
    outcomes = foresee(rules, rules.board(), position, scattered(rules, position, 300, seeded(0)))
    gaps = np.abs(outcomes.at[:, :, None] - outcomes.at[:, None, :])
    pairs = outcomes.in_play[:, :, None] & outcomes.in_play[:, None, :] & ~np.eye(41, dtype=bool)
    assert gaps[pairs].min() > 28


@pytest.mark.parametrize(
    ("plan", "discs", "did_it"),
    [
        (Plan.TWENTY, [], lambda out: out.twenty),
        (Plan.TAKEOUT, [(1, 60, -160)], lambda out: out.valid),
        (Plan.RICOCHET, [(1, 45, -25)], lambda out: out.twenty),
        (Plan.PEG, [(1, 20, 10)], lambda out: out.valid),
        (
            Plan.DOUBLE,
            [(1, -25, -160), (1, 30, -130)],
            lambda out: (np.abs(out.at[:, :2] - [-25 - 160j, 30 - 130j]) > 1).all(axis=1),
        ),
        (Plan.COMBINATION, [(1, 0, -140), (0, 0, -200)], lambda out: out.valid),
        (Plan.COMBINATION, [(0, 0, -50)], lambda out: out.twenty),
    ],
)
def test_a_plans_geometry_does_what_it_is_for_even_before_refining(plan, discs, did_it):
    position, board = situation(TOURNAMENT, discs), TOURNAMENT.board()
    flicks, plans = candidates(TOURNAMENT, board, position, 640, seeded(0))
    assert did_it(foresee(TOURNAMENT, board, position, flicks[plans == plan])).mean() > 0.4
