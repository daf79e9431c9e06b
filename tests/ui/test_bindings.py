import pytest

from game.storage.profile import Profile
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.keymap import Keymap
from tests.tables import new_game

AIM_RIGHT = (Action.AIM_RIGHT, False)


@pytest.fixture
def bind(game):
    def bind(cell, key):
        game.click(cell)
        game.key(key)

    game.click("Settings", "Controls", "bindings")
    return bind


def test_a_chosen_key_and_button_work_are_shown_and_are_stored(game, bind, home):
    bind(AIM_RIGHT, "x")
    bind((Action.SPIN_MORE, True), "rtrigger")
    match = game.start(new_game())
    game.key("d x x rtrigger")
    assert (match.aim.flick.aim, match.aim.flick.spin) == (1.0, 360)
    game.key("f1")
    assert "Aim A X" in game.text
    restarted = Profile(home)
    assert restarted.settings.value == game.shell.settings
    restarted.close()


def test_a_conflict_is_named_the_choice_wins_and_clearing_or_a_reset_ends_it(game, bind):
    bind(AIM_RIGHT, "a")
    assert "Also used for “Aim: left”" in game.text and game.ui.words.count("A !") == 2
    assert game.ui.keymap.action("a", Context.GAME) is Action.AIM_RIGHT
    game.key("arrow_up delete")
    assert "!" not in game.text and not game.ui.keymap.keys(Action.AIM_LEFT)
    game.click("Reset all", "Reset")
    assert game.ui.keymap.action("a", Context.GAME) is Action.AIM_LEFT


@pytest.mark.parametrize("key", ["escape", "face_a"])
def test_waiting_for_a_key_can_be_cancelled_from_either_device(game, bind, key):
    screen = game.screen
    bind(AIM_RIGHT, key)
    assert game.screen is screen and not game.shell.settings.keys and "Press…" not in game.text


def test_a_conflict_that_only_the_flick_brings_is_shown_too():
    assert Keymap(own_keys={"retry": "g"}).rivals(Action.RETRY, False) == [Action.ANSWER, Action.SEAT]
    assert not Keymap(own_keys={"loop": "d"}).rivals(Action.AIM_RIGHT, False)


def test_an_edited_file_cannot_take_the_menus_keys_away():
    keymap = Keymap(own_keys={"back": "", "confirm": "x", "view": "ESCAPE", "no such action": "v"})
    assert keymap.action("escape", Context.COACH) is Action.BACK
    assert keymap.action("enter", Context.MENU) is Action.CONFIRM


def test_left_handed_the_keys_and_the_panels_change_sides(game):
    game.profile.settings.set(left_handed=True)
    match = game.start(new_game())
    game.key("l l j")
    assert match.aim.flick.aim == 0.5 and game.pixel_of("Shoot")[0] < game.size[0] / 4
    for route in (routes.Coach(game.screen), routes.ShotMap(game.screen)):
        game.open(route)
        game.wait(0.3)
        game.check_layout()
        assert game.pixel_of(Action.CONFIRM if "Set up" in game.controls else Action.VIEW)[0] < 300
        game.key("escape")


def test_a_button_does_not_show_a_key_that_another_action_has_won(game):
    game.start(new_game())
    assert "Coach H" in game.text
    game.profile.settings.set(keys=(("aim_left", "h"),))
    game.key("d h")
    assert "Coach" in game.text and "Coach H" not in game.text
