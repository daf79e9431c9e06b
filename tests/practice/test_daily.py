from concurrent.futures import Future
from datetime import date, timedelta
from itertools import product

import copykitten
import pytest
from msgspec.structs import replace

from game.model.board import Rail
from game.play.aim import AIM_STEP, STRENGTH_STEP
from game.play.practice.attempts import JUDGED
from game.play.practice.daily import TRIES_UNAIDED, DailyRun, puzzle_of
from game.play.strength import speed_of, strength_of
from game.players.processes import WorkerError
from game.players.workers import AtOnce, Worker
from game.storage.practice import Day, PracticeProgress
from game.ui import routes
from game.ui.practice import daily as screens
from game.ui.screens.title import TitleScreen
from game.wording.daily import to_share
from tests.practice.shooting import shoot
from tests.tables import prompt_worker

MONDAY = date(2027, 3, 1)
SOLVED, HELPED, TRIED = Day(2, solved=True), Day(7, solved=True, helped=True), Day(3)


@pytest.fixture(scope="module")
def puzzle():
    return puzzle_of(MONDAY)


@pytest.fixture
def card(game, monkeypatch):
    """On a Monday, with the two days before it solved."""
    monkeypatch.setattr(screens, "date", type("Monday", (date,), {"today": lambda: MONDAY}))
    game.profile.practice.set(daily={MONDAY - timedelta(ago): SOLVED for ago in (1, 2)})
    game.open(routes.Practice())
    game.click("Daily puzzle")
    game.wait(0.2)
    return game.screen


def play(game, flick=None):
    run = game.screen.attempts
    game.until_aiming()
    run.aim.flick = flick or run.aim.flick
    game.press_on()
    game.until(lambda: run.phase is JUDGED)
    game.wait(1.2)


@pytest.mark.slow
@pytest.mark.parametrize("days", range(7))
def test_each_days_answer_works_on_bullet_two_key_presses_out(days):
    puzzle = puzzle_of(MONDAY + timedelta(days))
    task, answer = puzzle.task, puzzle.answer
    for across, up in product((-2, 0, 2), repeat=2):
        speed = speed_of(strength_of(answer.speed) + up * STRENGTH_STEP)
        assert task.met_by(task.play(replace(answer, aim=answer.aim + across * AIM_STEP, speed=speed)))


def test_the_date_alone_decides_it(puzzle):
    assert puzzle_of(MONDAY) == puzzle
    assert puzzle_of(MONDAY + timedelta(7)).task.position != puzzle.task.position


def test_it_is_played_on_the_board_that_it_was_proved_on(puzzle, profile):
    profile.settings.set(new_game=replace(profile.settings.value.new_game, rail=Rail.OCTAGON))
    assert DailyRun(MONDAY, puzzle, profile, prompt_worker()).task() == puzzle.task


def test_tries_survive_leaving_and_stop_counting_once_it_is_solved(puzzle, profile):
    for flick in (None, None, puzzle.answer, None, puzzle.answer):
        shoot(DailyRun(MONDAY, puzzle, profile, prompt_worker()), flick)
    assert profile.practice.value == PracticeProgress(daily={MONDAY: Day(3, solved=True)})


@pytest.mark.parametrize(
    ("back_from_today", "streak"),
    [
        ((), 0),
        ((SOLVED, SOLVED, None, SOLVED), 2),
        ((None, SOLVED, SOLVED), 2),
        ((TRIED, SOLVED), 1),
        ((None, None, SOLVED), 0),
        ((HELPED, SOLVED), 0),
        ((SOLVED, HELPED, SOLVED), 1),
        ((SOLVED, TRIED, SOLVED), 1),
    ],
)
def test_a_streak_is_days_in_a_row_solved_unaided(back_from_today, streak):
    days = {MONDAY - timedelta(ago): day for ago, day in enumerate(back_from_today) if day}
    assert PracticeProgress(daily=days).streak(MONDAY) == streak


def test_a_long_struggle_still_makes_a_short_message():
    assert to_share(MONDAY, "In off", 400, True, 0).splitlines()[1:] == [
        "⚫" * 12 + "…🟡 Solved in 400 tries, with help"
    ]


@pytest.mark.slow
def test_solving_it_adds_to_the_streak_and_the_result_can_be_copied(game, card, monkeypatch):
    monkeypatch.setattr(copykitten, "copy", (copied := []).append)
    assert "Streak: 2 days" in game.text
    game.key("enter")
    play(game)
    game.click("Try again")
    play(game, card.puzzle.answer)
    game.click("Result")
    game.press_on()
    assert copied == ["Crokinole daily, 2027-03-01: Hit and stay\n⚫🟡 Solved in 2 tries\nStreak: 3 days"]


@pytest.mark.slow
def test_help_comes_late_and_only_after_a_warning(game, card):
    game.profile.practice.update(lambda progress: progress.with_day(MONDAY, TRIES_UNAIDED - 1))
    game.click("Play")
    game.until_aiming()
    table, offered = game.screen, game.screen.flow.flick
    game.key("s h m")
    assert game.screen is table and table.flow.flick == offered
    play(game)
    game.key("t s")
    game.click("Keep trying")
    assert table.flow.flick == offered and game.profile.practice.value.streak(MONDAY) == 2
    game.key("s")
    game.click("Take help")
    play(game)
    game.click("Result")
    assert "Solved in 7 tries, with help" in game.text and "Streak: 0 days" in game.text


def test_a_worker_that_is_lost_closes_the_card_with_a_notice(game):
    class Lost(AtOnce):
        def submit(self, work, /, *args):
            (future := Future()).set_exception(WorkerError("it ran out of memory"))
            return future

    game.shell.worker = Worker(Lost(), AtOnce())
    game.open(routes.Daily())
    game.wait(0.3)
    assert isinstance(game.screen, TitleScreen) and "ran out of memory" in game.text
