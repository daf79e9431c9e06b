"""Practice as a player meets it, by pointer and by keyboard."""

import pytest

from game.model.board import FIFTEEN_LINE, OUTER_LINE, polar
from game.model.game import Level
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED
from game.play.practice.drills import RUN
from game.play.practice.lesson_steps import LANE, STEPS
from game.play.practice.shelf import Shelf
from game.storage.profile import Profile
from game.ui import routes
from game.ui.events import FocusLost, Press
from game.ui.practice.drills import DrillReport
from game.ui.practice.free import FreePracticeScreen
from game.ui.practice.menu import welcome
from game.ui.practice.mistake import MistakeScreen
from game.ui.screens.theatre import TheatreScreen
from game.ui.screens.title import TitleScreen
from tests.tables import new_game


@pytest.fixture
def free(game):
    game.open(routes.Practice())
    game.click("Free practice")
    game.wait()
    return game.screen.attempts


def spots(sandbox):
    return [(disc.owner, round(disc.pose.x), round(disc.pose.y)) for disc in sandbox.position.in_play]


def until_judged(game):
    game.until(lambda: game.screen.flow.phase is JUDGED)
    game.wait(0.6)


def test_the_lesson_is_offered_once_and_one_key_skips_it(game, home):
    welcome(game.shell)
    game.send()
    assert "Take the lesson" in game.controls
    game.key("escape")
    welcome(game.shell)
    assert isinstance(game.screen, TitleScreen)
    restarted = Profile(home)
    assert restarted.practice.value.lesson_offered
    restarted.close()


def test_the_lesson_can_be_played_through_by_pointer(game):
    welcome(game.shell)
    game.send()
    game.click("Take the lesson")
    game.wait()
    assert "Next" not in game.controls
    game.drag(game.pixel_at(*polar(OUTER_LINE + 30, -90 + LANE), 0))
    game.click("Next")
    for step in STEPS[1:]:
        game.wait()
        assert step.order in game.text
        game.click("Show me", "Shoot")
        until_judged(game)
        assert step.praise in game.text
        game.click("Next" if step is not STEPS[-1] else "Finish")
    game.wait()
    assert game.profile.practice.value.lesson_finished
    assert "Try the flick?" in game.text
    game.click("Not now", "Play a friendly")
    assert game.screen.match.setup.players[1].level is Level.NOVICE


def test_discs_are_put_dragged_and_removed_by_pointer(game, free):
    game.click("Discs")
    game.drag(game.pixel_at(150, 0))
    game.click("Cream")
    game.drag(game.pixel_at(-150, 0))
    game.drag(game.pixel_at(150, 0), game.pixel_at(0, 160))
    assert spots(free) == [(0, -150, 0), (1, 0, 160)]
    game.drag(game.pixel_at(0, 160), game.pixel_at(FIFTEEN_LINE, 0))
    assert "A peg is in the way" in game.text and spots(free) == [(0, -150, 0), (1, 0, 160)]
    game.drag(game.pixel_at(0, 160), game.pixel_at(0, 370))
    game.send(Press(3, game.pixel_at(-150, 0)))
    assert spots(free) == []


def test_discs_are_put_moved_and_removed_by_keyboard(game, free):
    game.key("p space")
    ((_, x, y),) = spots(free)
    game.key("space " + "arrow_down " * 5 + "space")
    assert free.position.discs[0].pose.gap_to(x, y) == pytest.approx(30, abs=1)
    game.key("1 " + "arrow_left " * 8 + "space")
    assert [owner for owner, _, _ in spots(free)] == [1, 0]
    game.key("tab delete enter")
    assert [owner for owner, _, _ in spots(free)] == [0] and isinstance(game.screen, FreePracticeScreen)


def test_a_disc_is_dragged_straight_from_the_table(game, free):
    game.click("Discs")
    game.drag(game.pixel_at(150, 0))
    game.click("Done")
    game.drag(game.pixel_at(150, 0), game.pixel_at(-50, 20))
    assert spots(free) == [(1, -50, 20)] and isinstance(game.screen, FreePracticeScreen)
    game.drag(game.pixel_at(-50, 20), game.pixel_at(150, 0), release=False)
    game.send(FocusLost())
    assert spots(free) == [(1, -50, 20)]


def test_a_miss_is_explained_replayed_and_retried(game, free):
    game.key("arrow_up " * 30 + "e space")
    flick = free.turn.flick
    game.until_aiming()
    assert flick.spin and "Too hard" in game.text
    game.key("r")
    assert isinstance(game.screen, TheatreScreen) and game.screen.theatre.turn is free.turn
    game.key("escape t")
    assert (free.flick, free.position.discs) == (flick, ())


def test_a_position_is_saved_and_opened_and_a_bad_file_is_named(game, free, home):
    game.key("p space s")
    game.type("Split")
    game.key("enter")
    saved = spots(free)
    (home / "positions" / "Broken.json").write_text("{")
    assert [path.stem for path in Shelf(home).paths()] == ["Broken", "Split"]
    game.key("n o enter")
    assert spots(free) == [] and "Broken.json" in " ".join([game.text, *game.profile.notices])
    game.key("arrow_down enter")
    assert spots(free) == saved


def test_a_change_of_rules_gives_four_colours(game, free):
    game.key("p space b arrow_left escape 4 " + "arrow_left " * 8 + "space")
    assert free.rules.name == "cutthroat" and [owner for owner, _, _ in spots(free)] == [1, 3]


def test_the_coach_shows_odds_for_a_chosen_hand_and_one_key_sets_a_shot_up(game, free):
    game.key("p space enter h")
    game.wait(0.2)
    coach, club = game.screen, game.screen.advice
    assert club[0].name.capitalize() in game.text and f"{club[0].win:.0%}" in game.text
    game.key("arrow_right")
    game.wait(0.2)
    assert game.shell.settings.coach_level is Level.EXPERT and coach.advice != club
    game.key(str(len(coach.advice)))
    assert free.flick == coach.advice[-1].flick and free.turn is None


def test_the_coach_serves_a_casual_game(game):
    match = game.start(new_game())
    game.key("h")
    coach = game.screen
    game.wait(0.2)
    game.click("Shot 1")
    game.wait()
    game.key("space")
    game.until(lambda: match.turn)
    assert match.turn.flick == coach.advice[0].flick


def test_a_press_on_the_shot_map_lines_up_that_shot(game, free):
    game.key("m")
    game.wait(0.3)
    plot, first = game.ui.to_pixels(game.screen.plot), game.screen.chart
    game.drag((plot.centre[0], plot.y + 0.6 * plot.height))
    assert "Yours: 20" in game.text
    game.key("arrow_left")
    game.wait(0.3)
    assert game.screen.chart is not first
    game.click("Shoot")
    game.until_aiming()
    assert free.position.twenties == (1, 0)


def test_a_drill_ends_in_a_report_beside_real_players(game):
    game.profile.practice.set(drills={"open-20s": "0" * RUN + "1" * (RUN - 1)})
    game.open(routes.Practice())
    game.click("Drills", "Open 20s")
    game.until_aiming()
    run = game.screen.attempts
    run.aim.flick = run.dealt.answer
    game.key("space")
    game.until(lambda: isinstance(game.screen, DrillReport))
    assert all(words in game.text for words in ("10 of 10", "A personal best", "streak 10", "65–68%"))
    game.key("enter")
    game.until_aiming()
    assert "Shot 1 of 10" in game.text


def test_a_solved_puzzle_leads_to_the_next(game):
    game.open(routes.Practice())
    game.key("arrow_up arrow_up enter enter")
    game.wait()
    first = game.screen.puzzle
    game.key("n")
    assert first.hint in game.text
    game.key("s space")
    until_judged(game)
    assert "Solved" in game.text and game.profile.practice.value.puzzles[first.key].helped
    game.key("space")
    assert game.screen.puzzle is not first and game.screen.flow.phase is Phase.AIMING


@pytest.mark.slow
def test_a_costly_shot_is_watched_beside_the_coachs_and_tried_again(game, finished_game):
    game.open(routes.Review(finished_game))
    game.wait(0.2)
    mistake = game.screen.review.mistakes[0]
    played = finished_game.turns[mistake.swing.shot]
    game.click("Mistake 1")
    assert isinstance(game.screen, MistakeScreen) and game.screen.theatre.turn == played
    game.click("Coach’s")
    assert game.screen.theatre.turn.record == mistake.advice.record
    game.click("Try it")
    sandbox = game.screen.attempts
    assert (sandbox.position, sandbox.flick) == (played.before, mistake.advice.flick)
    game.key("escape")
    game.click("Leave practice", "Leave", ("shot", 4))
    assert game.screen.theatre.shot == 4


def test_a_game_with_no_shots_has_nothing_to_review(game):
    game.open(routes.Review(new_game()))
    game.wait(0.2)
    assert "No shot" in game.text
