"""Taps that hurry a game along, and the ways of giving one up."""

import pytest

from game.model.game import Control, Ending, Level
from game.model.ruleset import RULE_SETS, rule_set
from game.play.flow import Phase
from game.storage.gamefile import read_game
from game.storage.progress import Outcome
from game.ui import routes
from game.ui.actions import Action
from game.ui.screens.match import MatchScreen
from game.ui.screens.result import ResultScreen
from tests.driver import SHAPES
from tests.tables import new_game, played_on, position


def tap(game, how, gap, seconds):
    spot = game.pixel_of(Action.SHOOT)
    for _ in range(round(seconds / gap)):
        game.drag(spot) if how == "click" else game.key(how)
        game.profile.autosave.flush()
        game.wait(gap)


@pytest.mark.slow
@pytest.mark.parametrize("gap", [0.2, 0.6, 0.9])
@pytest.mark.parametrize("how", ["space", "click"])
def test_a_run_of_taps_shoots_once_and_a_pause_lets_the_next_press_shoot(game, how, gap):
    match = game.start(new_game())
    tap(game, how, gap, 12)
    assert (len(match.game.turns), match.phase) == (2, Phase.AIMING)
    game.wait(1.1)
    tap(game, how, gap, gap)
    assert len(match.game.turns) == 3


@pytest.mark.slow
@pytest.mark.parametrize("how", ["space", "enter", "click"])
def test_a_run_of_taps_leaves_neither_a_round_nor_a_game_result(game, finished_game, how):
    match = game.start(played_on(new_game(), 14))
    tap(game, how, 0.6, 12)
    assert match.phase is Phase.ROUND_OVER
    game.wait(1.1)
    mine = [shot for shot, turn in enumerate(finished_game.turns) if turn.before.shooter.player == 0]
    game.start(finished_game.until(mine[-1]))
    tap(game, how, 0.6, 15)
    assert isinstance(game.screen, ResultScreen)


def test_menus_take_quick_presses(game):
    game.key("enter enter")
    assert game.screen.match.setup.ladder


def ladder_game(shots):
    return played_on(new_game(level=Level.NOVICE, ladder=True), shots)


def results(game):
    return [(result.outcome, result.ending) for result in game.profile.progress.value.ladder]


@pytest.mark.parametrize("size", SHAPES[:2])
def test_resigning_is_a_loss_that_the_record_shows_with_its_control_and_hand(game, size):
    game.resize(size)
    game.profile.settings.set(hand=Level.EXPERT)
    game.start(ladder_game(0))
    game.click("Menu", "Resign", "Cancel")
    assert not results(game)
    game.click("Menu", "Resign", "yes")
    game.until(lambda: isinstance(game.screen, ResultScreen))
    assert "Player 2 wins" in game.text and "Player 1 resigned" in game.text
    assert read_game(game.profile.autosave.path).conceded and results(game) == [
        (Outcome.LOST, Ending.RESIGNED)
    ]
    game.check_layout()
    game.click("Title screen", "Ladder", "Record")
    assert "Slingshot, Expert’s hand" in game.text
    game.check_layout()


@pytest.mark.parametrize(("shots", "lost"), [(14, False), (16, True)])
def test_restarting_a_ladder_game_after_its_first_round_is_a_loss_after_a_warning(game, shots, lost):
    first = game.start(ladder_game(shots))
    game.click("Menu", "Restart")
    assert ("count as a loss" in game.text) is lost and not results(game)
    game.click("yes")
    assert len(results(game)) == lost
    assert game.screen.match.game.id != first.game.id and game.screen.match.game.turns == ()


def test_another_game_in_a_ladder_games_place_asks_first_and_continue_does_not(game):
    game.start(ladder_game(16))
    game.click("Menu", "Title screen", "Continue")
    assert isinstance(game.screen, MatchScreen)
    game.click("Menu", "Title screen", "New game", "Start", "Cancel")
    assert not results(game) and game.profile.at_stake()
    game.click("Start", "yes")
    assert [outcome for outcome, _ in results(game)] == [Outcome.LOST]


def test_deleting_a_ladder_game_warns_that_it_is_a_loss(game):
    game.start(ladder_game(16))
    game.click("Menu", "Title screen", "Replays", "Delete")
    assert "count as a loss" in game.text
    game.click("yes")
    assert [outcome for outcome, _ in results(game)] == [Outcome.LOST]


def test_a_rated_game_has_a_club_players_hand_and_no_undo_coach_or_map(game):
    game.open(routes.NewGame())
    game.click("Rated", "Start")
    match = game.screen.match
    game.wait()
    meant = match.aim.flick
    game.key("space")
    game.until(lambda: len(match.game.turns) == 2 and match.aim)
    game.key("u h m")
    assert isinstance(game.screen, MatchScreen) and len(match.game.turns) == 2
    person = match.setup.players[0]
    assert (person.control, person.hand) == (Control.SLINGSHOT, Level.CLUB)
    assert match.game.turns[0].flick.aim != meant.aim
    game.key("r")
    assert "Play here" not in game.controls


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_score_panel_says_that_a_game_is_rated(game, rules):
    game.start(new_game(rules, rated=True))
    game.check_layout()
    assert "Rated" in game.text


def test_a_resigned_round_promises_nobody_its_points(game):
    match = game.start(new_game(people=(0, 1), opening=position(rule_set(), (0, 0, 60))))
    assert "+2 now" in game.text
    match.resign(0)
    game.until(lambda: "resigned" in game.text)
    assert "+2 now" not in game.text
