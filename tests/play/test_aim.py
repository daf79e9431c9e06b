import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.flick import MAX_SPEED, check_flick
from game.model.pose import LEVEL_Z
from game.model.ruleset import rule_set
from game.play.aim import Aim
from game.play.slingshot import Grip, Slingshot
from game.play.strength import speed_of, strength_of
from game.players.turns import take_turn
from tests.tables import position

RULES = rule_set()
CROWDED = position(RULES, (1, 0, -285), (0, 110, -262), (1, -150, -240))
FULL_PULL = 100


class FromAbove:
    def to_board(self, px, py, z=0.0):
        return px, -py

    def to_screen(self, x, y, z=LEVEL_Z):
        return x, -y


def fresh(place=0.0, at=None):
    return Aim(RULES, RULES.board(), at or position(RULES), place)


def sling():
    return Slingshot(fresh(), FromAbove(), FULL_PULL)


@pytest.mark.parametrize("name", ["classic", "tournament"])
def test_a_turn_starts_with_a_shot_that_is_valid_but_no_gift(name):
    rules = rule_set(name)
    turn = take_turn(
        rules, rules.board(), rules.opening(0), Aim(rules, rules.board(), rules.opening(0)).flick
    )
    assert (turn.verdict.foul, turn.verdict.discs[0].value) == (None, 15)


def test_most_of_the_strength_scale_is_for_soft_shots():
    assert strength_of(1080) - strength_of(600) > 0.5
    assert (speed_of(1), speed_of(strength_of(900))) == pytest.approx((MAX_SPEED, 900))


def test_shift_steps_the_aim_by_a_tenth_and_halves_the_strength_step():
    aim = fresh()
    was = aim.strength
    aim.step_aim(1, fine=True)
    aim.step_strength(1, fine=True)
    half = aim.strength - was
    aim.step_strength(1)
    assert (aim.flick.aim, aim.strength - was) == (0.1, pytest.approx(3 * half))


def test_a_step_along_the_line_jumps_a_disc_that_is_in_the_way():
    aim = fresh(-6, CROWDED)
    for _ in range(3):
        aim.step_place(1)
    assert aim.flick.place > 4


STEPS = st.sampled_from([Aim.step_place, Aim.step_aim, Aim.step_strength, Aim.step_spin])


@given(
    st.floats(-400, 400), st.lists(st.tuples(STEPS, st.sampled_from([-1, 1]), st.integers(1, 70)), max_size=6)
)
def test_no_run_of_adjustments_makes_the_shot_illegal(place, runs):
    aim = fresh(place, CROWDED)
    for step, direction, times in runs:
        for _ in range(times):
            step(aim, direction)
    check_flick(CROWDED, aim.flick, RULES.reach)


def test_a_pull_shoots_the_opposite_way_and_harder_the_longer_it_is():
    shots = []
    for length in (30, 60):
        pull = sling()
        pull.press((0, 305))
        assert pull.release((-length, 304.8 + length))
        shots.append(pull.aim.flick)
    assert [shot.aim for shot in shots] == pytest.approx([45, 45])
    assert shots[0].speed < shots[1].speed and shots[0].place == 0


@given(st.lists(st.tuples(st.integers(-300, 300), st.integers(0, 600)), max_size=8))
def test_a_drag_gives_the_same_shot_however_many_samples_arrived(samples):
    direct, wandering = sling(), sling()
    for pull, path in ((direct, []), (wandering, samples)):
        pull.press((3, 300))
        for pixel in path:
            pull.drag(pixel)
        pull.release((10, 380))
    assert wandering.aim.flick == direct.aim.flick


@pytest.mark.parametrize(
    "let_go", [(2, 308), (80, 305), (0, 200), None], ids=["on the disc", "sideways", "forwards", "outside"]
)
def test_a_pull_that_is_cancelled_fires_nothing_and_leaves_the_aim_as_it_was(let_go):
    pull = sling()
    was = pull.aim.flick
    pull.press((0, 305))
    pull.drag((20, 380))
    assert not pull.release(let_go)
    assert pull.aim.flick == was


def test_a_drag_from_the_rim_only_moves_the_disc_even_across_it():
    move = sling()
    assert move.press((-100, 330)) and move.grip is Grip.MOVE
    move.drag((0, 305))
    assert not move.release((400, 400))
    assert (move.aim.flick.place, move.aim.flick.aim) == (pytest.approx(45), 0)


def test_shift_gears_the_pointer_down():
    pull = sling()
    pull.press((0, 305))
    pull.drag((0, 404.8))
    pull.drag((-5, 404.8), fine=True)
    assert pull.aim.flick.aim == pytest.approx(0.573, abs=0.001)
