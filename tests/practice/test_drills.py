import pytest

from game.play.flow import Phase
from game.play.practice.drill_run import DrillRun
from game.play.practice.drills import DRILLS, OPEN_TWENTIES, RUN, deal
from game.play.practice.solver import has_window
from tests.practice.shooting import shoot
from tests.tables import prompt_worker


def dealt(run):
    run.update(0)
    assert run.phase is Phase.AIMING
    return run


def stored(profile):
    return profile.practice.value.drills.get(OPEN_TWENTIES.key, "")


@pytest.fixture
def run(profile):
    return dealt(DrillRun(OPEN_TWENTIES, profile, prompt_worker(), seed=1))


@pytest.mark.slow
@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.key)
def test_positions_vary_and_are_possible_but_not_lined_up(drill):
    deals = [deal(drill, seed) for seed in range(4)]
    assert len({(each.task.position, each.start.place) for each in deals}) == len(deals)
    for each in deals:
        assert has_window(each.task, each.answer)
        assert not each.task.met_by(each.task.play(each.start))


def test_a_run_ends_after_ten_counted_shots(run, profile):
    for number in range(RUN):
        assert not run.run_over
        shoot(dealt(run), run.dealt.answer if number >= 3 else None)
        run.go_on()
    assert run.phase is Phase.GAME_OVER and stored(profile) == "0001111111"
    assert (run.record.runs, run.record.streak) == ([7], 7)


def test_a_retry_does_not_count(run, profile):
    shoot(run)
    run.retry()
    shoot(run, run.dealt.answer)
    assert run.made and stored(profile) == "0"


def test_a_shot_with_help_does_not_count_but_the_next_does(run, profile):
    run.show_answer()
    shoot(run)
    assert run.made and stored(profile) == ""
    run.go_on()
    shoot(dealt(run))
    assert stored(profile) == "0"


def test_leaving_during_a_miss_does_not_save_the_streak(run, profile):
    run.adjusted()
    run.shoot()
    run.update(0)
    assert run.phase is Phase.SHOT
    run.close()
    assert stored(profile) == "0"
    assert DrillRun(OPEN_TWENTIES, profile, prompt_worker()).record.this_run == [False]


def test_the_score_on_show_waits_for_the_ruling(run):
    run.adjusted()
    run.shoot()
    run.update(0.01)
    assert run.record.shots == ""
