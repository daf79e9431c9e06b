"""The flick at the table, through the real screens."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.model.board import OUTER_LINE, polar
from game.model.display import View
from game.model.game import Colour, Control, Level, Player
from game.play import setups
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED
from game.play.practice.drills import OPEN_TWENTIES
from game.play.practice.lesson_steps import CALIBRATION, FIRST_LESSON, LANE, ONE_BLACK, RULES
from game.play.practice.sandbox import empty_board
from game.play.practice.stroke_window import COLUMNS, ROWS
from game.play.strength import strength_of
from game.play.stroke.modelled import Push, reports
from game.play.stroke.recogniser import Reading
from game.play.stroke.scale import NATURAL_SPEED, Strike
from game.players.hands import Hand
from game.storage.settings import Stroke
from game.ui import routes
from game.ui.events import FocusLost, Key, KeyUp, Move, Press, Release
from tests.driver import SHAPES
from tests.stroke.pushing import NATURAL, glide, stroke, take_hold

TAKEOUT = Push(220, 0.16)


@pytest.fixture(autouse=True)
def flicking(profile):
    profile.settings.set(control=Control.FLICK, reduced_motion=True)


def practise(game, position=None):
    game.open(routes.FreePractice(RULES, RULES.board(), tuple(Colour), position or empty_board(RULES)))
    game.wait()
    return game.screen.flow


@pytest.mark.parametrize("key", [False, True])
def test_a_natural_stroke_sinks_a_twenty_and_is_shown(game, key):
    flow = practise(game)
    made = stroke(game, Push(lean=2), key)
    game.until_aiming()
    assert flow.turn.flick == made and flow.position.twenties[0] == 1
    assert f"Last {strength_of(made.speed):.0%}" in game.text and "° R" in game.text
    assert "Green sinks the 20" in game.text
    assert flow.window[int(strength_of(made.speed) * ROWS), COLUMNS // 2] and not flow.window[:, 0].any()


def test_no_window_or_camera_changes_the_shot(game):
    flow, shots = practise(game), set()
    for size, view in zip((*SHAPES, *SHAPES), View, strict=False):
        game.resize(size)
        game.screen.camera.choose(view)
        game.wait(0.2)
        made = stroke(game, Push(lean=6), key=True)
        shots.add((round(made.speed), round(made.aim, 2)))
        flow.retry()
    assert len(shots) == 1


@pytest.mark.parametrize("view", [View.EYE, View.TOP, View.LOW])
@pytest.mark.parametrize("target", [(150, -100), (-200, 30)])
def test_a_click_aims_and_the_camera_turns_so_that_the_shot_runs_straight_up(game, view, target):
    flow = practise(game)
    game.drag(game.pixel_at(*target))
    game.screen.camera.choose(view)
    game.wait()
    assert flow.aim.flick.aim == pytest.approx(
        flow.aim.flick.aim_at(flow.position.shooter.seat, *target), abs=0.01
    )
    right, down = np.subtract(game.pixel_at(*target, 0), game.pixel_at(*flow.aim.start, 0))
    assert down < 0 and abs(right / down) < 0.005


def test_the_rim_still_places_the_disc(game):
    flow = practise(game)
    game.drag(game.pixel_at(*polar(OUTER_LINE + 30, -100), 0))
    assert flow.aim.flick.place == pytest.approx(-10, abs=1) and flow.aim.flick.aim == 0


@pytest.mark.parametrize(
    "cancel", [Release(1, None), KeyUp("s"), Key("escape"), FocusLost(), Press(3, (600, 300))]
)
def test_a_stroke_is_cancelled_before_contact(game, cancel):
    flow, table = practise(game), game.screen
    samples = reports(NATURAL, 125, origin=take_hold(game, key=isinstance(cancel, KeyUp)))
    glide(game, samples[:12])
    assert 0 < flow.finger < 26
    game.send(cancel)
    glide(game, samples[12:])
    assert (flow.phase, flow.finger, game.screen) == (Phase.AIMING, None, table)


def test_a_push_that_leaves_the_window_is_carried_on(game):
    flow = practise(game)
    whole = stroke(game)
    flow.retry()
    x, y = take_hold(game, key=True)
    game.send(Move(None))
    glide(game, [sample for sample in reports(NATURAL, 500, origin=(x, y)) if sample.y > y - 42])
    assert len(flow.strikes) == 2 and flow.strikes[-1].made.speed == pytest.approx(whole.speed, rel=0.05)


def test_nothing_shoots_a_shot_that_was_dialled_in(game):
    match = game.start(setups.against(Level.NOVICE, RULES, 1))
    for keys in ("space", "enter", "m", "space", "h", "enter", "space"):
        game.wait(1.2)
        game.key(keys)
    match.shoot()
    game.wait()
    assert match.phase is Phase.AIMING and not match.game.turns and "Shoot" not in game.controls


def test_the_coach_lines_a_shot_up_and_names_its_strength_for_the_players_own_hand(game):
    game.profile.settings.set(strokes=(Stroke(2.0, 0.1), Stroke(-2.0, -0.1)) * 5)
    flow = practise(game, ONE_BLACK)
    game.key("h")
    game.until(lambda: game.screen.advice)
    (hand,), advised = game.screen.answers, game.screen.advice[0].flick
    assert isinstance(hand, Hand) and (hand.aim, hand.strength) == pytest.approx((2, 0.1))
    game.key("enter")
    assert flow.aim.flick == advised and f"Go for {strength_of(advised.speed):.0%}" in game.text


def test_a_retry_lines_up_the_aim_without_the_lean(game):
    flow = practise(game)
    game.key("d d e")
    lined_up = flow.aim.flick
    assert stroke(game, TAKEOUT._replace(lean=10)).spin > lined_up.spin > 0
    game.until_aiming()
    game.key("t")
    assert flow.aim.flick == lined_up


def test_so_does_an_undo(game):
    match = game.start(setups.against(Level.NOVICE, RULES, 1))
    lined_up = match.aim.flick
    stroke(game, Push(lean=10))
    game.until_aiming()
    game.key("u")
    assert not match.game.turns and match.aim.flick == lined_up


def test_s_strokes_and_g_takes_its_old_job(game):
    flow = practise(game)
    game.key("s")
    assert flow.position.shooter.player == 0
    game.key("g")
    assert flow.position.shooter.player == 1


@pytest.mark.parametrize("control", Control)
def test_a_game_has_spin_with_either_control(game, control):
    game.profile.choose_control(control)
    match = game.start(setups.against(Level.NOVICE, RULES, 1))
    game.key("e e")
    stroke(game) if control is Control.FLICK else game.key("space")
    game.until(lambda: match.game.turns)
    shot = match.game.turns[0].flick
    assert shot.spin == pytest.approx(720, rel=0.05)
    game.until_aiming()
    assert f"Last {strength_of(shot.speed):.0%}" in game.text


def test_two_people_each_see_their_own_strokes_and_only_the_owners_are_kept(game):
    record = setups.against(Level.NOVICE, RULES, 1)
    match = game.start(replace(record, setup=replace(record.setup, players=(Player("A"), Player("B")))))
    for lean in (4, -8):
        assert not match.strikes
        stroke(game, Push(lean=lean))
        game.until_aiming()
    assert [round(strike.reading.lean) for strike in match.strikes] == [4]
    assert [each.aim_error > 0 for each in game.shell.settings.strokes] == [True]


def test_a_drill_keeps_a_record_for_each_control(game):
    game.profile.practice.update(lambda progress: progress.with_shot(OPEN_TWENTIES.key, True))
    game.open(routes.Drill(OPEN_TWENTIES, 1))
    game.until_aiming()
    assert "Shot 1 of 10" in game.text
    stroke(game, TAKEOUT)
    game.until(lambda: game.screen.flow.phase is JUDGED)
    progress = game.profile.practice.value
    assert [progress.shots(OPEN_TWENTIES.key, control) for control in Control] == ["1", "0"]


def test_calibration_takes_five_strokes_and_shoots_none(game):
    game.open(routes.Lesson(CALIBRATION))
    flow = game.screen.flow
    for _ in range(5):
        assert not game.shell.settings.calibrated
        stroke(game, TAKEOUT)
    assert game.shell.settings.calibrated and flow.turn is None and not game.shell.settings.strokes
    practise(game)
    assert stroke(game, TAKEOUT).speed == pytest.approx(NATURAL_SPEED, rel=0.01)


def test_the_first_lesson_ends_by_teaching_the_flick(game):
    game.profile.choose_control(Control.SLINGSHOT)
    game.open(routes.Lesson())
    game.key("n " * len(FIRST_LESSON.steps))
    game.click("Teach me")
    for strokes in ([NATURAL] * 5, [NATURAL], [TAKEOUT]):
        game.wait()
        for disc in game.screen.flow.position.in_play:
            game.drag(game.pixel_at(disc.pose.x, disc.pose.y))
        for push in strokes:
            stroke(game, push)
        game.until(lambda: game.screen.flow.phase is JUDGED)
        game.wait()
        assert "Well done" in game.text
        game.press_on()
    game.wait(1.2)
    game.click("Use the flick", "Play a friendly")
    assert game.screen.match.control is Control.FLICK and game.profile.practice.value.flick_lesson_finished


def test_in_the_first_step_of_the_lesson_the_disc_itself_can_be_dragged(game):
    game.open(routes.Lesson())
    game.wait()
    lesson = game.screen.flow
    game.drag(game.pixel_at(*lesson.aim.start), game.pixel_at(*polar(OUTER_LINE, LANE - 90)))
    assert lesson.placed and lesson.turn is None


def test_every_stroke_of_the_open_20_drill_tells_of_the_hand_however_it_was_lined_up(game):
    game.open(routes.Drill(OPEN_TWENTIES, seed=0))
    game.until_aiming()
    aim = game.screen.flow.aim
    aim.flick = replace(aim.flick, aim=6)
    stroke(game, NATURAL)
    game.until(lambda: game.profile.settings.value.strokes)
    assert game.profile.settings.value.strokes[0].speed_error == pytest.approx(0, abs=0.05)


def test_the_slingshots_guide_does_not_flash_up_while_a_stroke_waits_for_its_record(game, monkeypatch):
    flow = practise(game)
    monkeypatch.setattr(flow, "send", lambda flick: None)
    flow.strike(Strike(flow.flick, Reading(900, 0), flow.flick))
    assert flow.phase is Phase.RELEASED and not list(game.screen.marks())


def test_the_key_takes_hold_though_the_click_that_aimed_is_not_quite_over(game):
    flow, at = practise(game), game.pixel_at(60, 0)
    game.drag(at, release=False)
    lined_up = flow.flick
    game.send(Key("s"), Release(1, at))
    glide(game, reports(NATURAL, 125, origin=at))
    assert lined_up.aim and flow.strikes[-1].lined_up == lined_up
