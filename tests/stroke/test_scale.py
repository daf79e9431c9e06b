"""What a stroke is worth, calibration, and what strokes say of a hand."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.board import Board, Wax
from game.model.flick import MAX_SPEED, MAX_SPIN, Flick
from game.model.game import LADDER
from game.model.ruleset import rule_set
from game.play.practice.goals import Goal, Task
from game.play.practice.lesson_steps import ONE_BLACK
from game.play.practice.sandbox import empty_board
from game.play.stroke.__main__ import open_twenties
from game.play.stroke.modelled import CARELESS, STEADY
from game.play.stroke.own_hand import ENOUGH, own_hand, resembles, stroke_of, twenty_speed
from game.play.stroke.recogniser import Reading
from game.play.stroke.scale import NATURAL_SPEED, calibrated, contact_point, struck
from game.players.hands import HANDS, unsteady
from game.storage.settings import Settings, Stroke

RULES = rule_set()
LINED_UP = Flick(22.5, speed=NATURAL_SPEED)
BOARD, USUAL = RULES.board(), Settings()


def sinks(flick, board=BOARD):
    task = Task(RULES, board, empty_board(RULES), Goal.TWENTY)
    return task.met_by(task.play(flick))


@given(st.floats(120, 50_000), st.floats(1.001, 3), st.floats(0.25, 4), st.floats(250, 8000))
def test_more_pace_is_more_speed_from_end_to_end(pace, more, sensitivity, natural):
    scale = Settings(sensitivity=sensitivity, natural_pace=natural)
    slow, fast = (struck(LINED_UP, Reading(each, 0), scale).speed for each in (pace, pace * more))
    assert 0 < slow < fast <= MAX_SPEED


@pytest.mark.parametrize("effort", [0.85, 1.0, 1.2, 1.4])
def test_a_wide_range_of_efforts_sinks_a_twenty(effort):
    assert sinks(struck(LINED_UP, Reading(effort * USUAL.natural_pace, 0), USUAL))


def test_a_lean_turns_the_aim_its_way_by_a_fraction():
    assert 12 < struck(Flick(aim=10), Reading(900, 8), USUAL).aim < 14


def test_a_contact_point_gives_more_spin_to_a_harder_stroke():
    lined_up = Flick(spin=720)
    soft, natural, hard = (struck(lined_up, Reading(pace, 0), USUAL).spin for pace in (400, 900, 40_000))
    assert soft < natural == pytest.approx(720) and hard == MAX_SPIN
    assert contact_point(lined_up) == pytest.approx(1.9, abs=0.05)


def test_calibration_makes_the_middle_stroke_sink_and_shrugs_off_a_slip():
    was = Settings(sensitivity=2.0, strokes=(Stroke(1.0),))
    now = calibrated(was, [Reading(pace, 0) for pace in (2300, 2500, 300, 2400, 2600)])
    assert struck(LINED_UP, Reading(2400, 0), now).speed == pytest.approx(NATURAL_SPEED)
    assert now.calibrated and not now.strokes


@pytest.mark.slow
@pytest.mark.parametrize(("hand", "share"), [(STEADY, 0.7), (CARELESS, 0.2)])
def test_the_modelled_hands_make_their_share_of_open_twenties(hand, share):
    assert open_twenties(hand, 250, seed=1)[0] == pytest.approx(share, abs=0.08)


@pytest.mark.parametrize("level", LADDER)
def test_a_level_s_own_shots_resemble_it(level):
    shots = (unsteady(HANDS[level], LINED_UP, seed) for seed in range(200))
    hand = own_hand([stroke_of(shot, 0, NATURAL_SPEED) for shot in shots])
    assert (hand.aim, hand.strength) == pytest.approx((HANDS[level].aim, HANDS[level].strength), rel=0.15)
    assert resembles(hand) is level


def test_a_hand_is_not_judged_on_too_few_strokes_nor_by_one_slip():
    strokes = [Stroke(float(aim), 0.1) for aim in np.resize((1, -1), ENOUGH)]
    assert own_hand([*strokes[1:], *[Stroke(1.0)] * 50]) is None
    assert own_hand([*strokes, Stroke(16.0, math.log(5))]).aim < 2


@pytest.mark.parametrize("wax", Wax)
def test_the_speed_meant_is_known_only_for_an_open_twenty(wax):
    board = Board(wax=wax)
    assert sinks(Flick(22.5, speed=twenty_speed(RULES, board, empty_board(RULES), LINED_UP)), board)
    assert twenty_speed(RULES, board, empty_board(RULES), Flick(aim=8)) is None
    assert twenty_speed(RULES, board, ONE_BLACK, LINED_UP) is None
