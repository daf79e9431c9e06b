import pytest

from game.play.flow import Phase
from game.play.practice.lesson import Lesson
from game.play.practice.lesson_steps import STEPS
from game.play.practice.solver import window
from tests.practice.shooting import shoot
from tests.tables import prompt_worker

SHOT_STEPS = [number for number, step in enumerate(STEPS) if step.goal]


@pytest.fixture
def lesson(profile):
    return Lesson(profile, prompt_worker())


@pytest.mark.parametrize("number", SHOT_STEPS)
def test_each_steps_shot_works_with_room_for_error(lesson, number):
    for flick in window(STEPS[number].answer):
        lesson.go_to(number)
        shoot(lesson, flick)
        assert lesson.done


@pytest.mark.parametrize("number", [number for number in SHOT_STEPS if STEPS[number].title != "A foul"])
def test_a_step_is_not_done_by_pressing_shoot_and_is_offered_again(lesson, number):
    lesson.go_to(number)
    shoot(lesson)
    assert not lesson.done and (lesson.miss or lesson.step.nudge)
    lesson.go_on()
    assert (lesson.number, lesson.phase, lesson.position) == (number, Phase.AIMING, lesson.step.position)


def test_the_first_step_asks_for_a_place_and_fires_nothing(lesson):
    lesson.shoot()
    assert lesson.turn is None and not lesson.done
    lesson.aim.move_to(21)
    assert lesson.done


def test_a_pull_from_the_right_place_is_taken_as_the_second_step(lesson):
    shoot(lesson, STEPS[1].answer)
    assert lesson.number == 1 and lesson.done


def test_the_score_in_the_last_step_is_the_one_it_teaches():
    assert "{} to {}".format(*STEPS[-1].position.totals) in STEPS[-1].teaching


def test_the_hop_is_shown_slowly_even_on_long_frames(lesson):
    lesson.go_to(3)
    lesson.show_answer()
    lesson.shoot()
    airborne = 0
    while lesson.phase is not Phase.RULING:
        lesson.update(0.1)
        airborne += lesson.phase is Phase.SHOT and lesson.turn.record.pose_at(0, lesson.clock).radius < 60
    assert airborne >= 4
