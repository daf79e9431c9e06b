"""Cutthroat's short game, and skipping ahead among computers."""

import pytest
from msgspec.structs import replace

from game.live.length import cutthroat_rounds, minutes_for
from game.model.ruleset import rule_set
from game.net.requests import Plan
from game.net.scenes import announcement
from game.net.seating import planned
from game.play.flow import Phase
from game.storage.gamefile import read_game
from game.ui import routes
from tests.tables import new_game, played_on


def test_the_short_game_is_chosen_by_its_length_and_stored_with_the_game(game):
    game.profile.settings.set(new_game=replace(game.shell.settings.new_game, rules="cutthroat"))
    game.open(routes.NewGame())
    assert "First to 50, about " in game.text
    game.click(("length", "left"), ("length", "left"))
    assert "Short game, about 15 min" in game.text and "The leader after 4 rounds wins." in game.text
    game.check_layout()
    game.click(("players", "right"), "Start")
    game.until_aiming()
    assert "round 1 of 3" in game.text.lower()
    game.press_on()
    game.until(lambda: game.screen.match.game.turns)
    assert read_game(game.profile.autosave.path).setup.rules == rule_set("cutthroat", 3, short=True)


def test_a_guest_or_a_page_is_told_how_far_a_short_game_has_gone():
    game = new_game(people=())
    setup = planned(Plan("cutthroat", short=True))
    for level_rounds, title in ((3, "Round 4 of 4"), (4, "Deciding round")):
        game = replace(game, setup=replace(setup, earlier_rounds=((5, 5, 0, 0),) * level_rounds))
        assert announcement(game, you=0).scene.words.round == title


def test_the_estimate_grows_with_the_goal_and_the_people_and_shrinks_with_skipping():
    rules = rule_set("cutthroat")
    rounds = [cutthroat_rounds(rule_set("cutthroat", **each)) for each in ({"short": True}, {}, {"to": 100})]
    minutes = [minutes_for(rules, 4, 1, skipping=True), minutes_for(rules, 4, 1), minutes_for(rules, 4, 4)]
    assert rounds[0] == 4 < rounds[1] < rounds[2] and minutes[0] < minutes[1] < minutes[2]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["cutthroat", "doubles"])
def test_skipping_ahead_plays_the_same_shots_unseen_and_never_fires_yours(game, rules):
    start, shown = new_game(rules, seed=4), set()
    match = game.start(start)
    game.click("Shoot")
    for _ in range(60):
        game.key("f")
        game.profile.autosave.flush()
        game.wait(0.1)
        if match.phase in (Phase.LINING_UP, Phase.SHOT):
            shown.add(match.position.shooter.player)
    assert shown == {0} and match.aim and not match.skipping_ahead
    assert match.game.turns == played_on(match.game.until(1), 3).turns
    game.key("r page_down")
    assert game.screen.theatre.turn == match.game.turns[1]


def test_skipping_ahead_stops_for_the_count(game):
    match = game.start(played_on(new_game("doubles"), 21))
    game.click("My turn")
    game.until(lambda: match.counting, seconds=2)
    game.key("f")
    game.wait(10)
    assert match.phase is Phase.ROUND_OVER and len(match.game.turns) == 24


@pytest.mark.parametrize(("rules", "people"), [("classic", (0,)), ("cutthroat", (0, 2)), ("cutthroat", ())])
def test_only_a_lone_person_among_several_computers_can_skip_ahead(game, rules, people):
    game.start(new_game(rules, people))
    assert "My turn" not in game.controls
