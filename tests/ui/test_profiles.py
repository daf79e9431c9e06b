import pytest

from game.model.game import Control
from game.play import setups

pytestmark = pytest.mark.slow


def make(game, name):
    game.click("Profiles", "New profile")
    game.type(name)
    game.key("enter")
    game.click("Close")


def test_profiles_are_made_renamed_switched_and_removed_by_pointer(game, finished_game):
    first = game.profile.player_id
    game.start(finished_game.until(3))
    game.shell.go_home()
    game.send()
    make(game, "Ace")
    assert game.profile.name == "Ace" and "continue" not in game.controls
    game.click("Profiles", ("rename", first))
    game.type("ace")
    game.key("enter")
    assert "There is already a profile called Ace." in game.text
    game.type("r")
    game.click("Done")
    game.check_layout()
    second = game.profile.player_id
    game.click(("remove", second), "yes", "acer")
    assert game.profile.player_id == first and "continue" in game.controls
    assert [member.name for member in game.shell.profiles.members()] == ["acer"]


def test_a_second_person_plays_as_their_profile_with_its_control(game):
    first = game.profile.player_id
    game.profile.choose_control(Control.FLICK)
    game.profile.settings.set(natural_pace=2000.0, name="Flicker")
    make(game, "Ace")
    game.click("New game", (("player", 1), "left"))
    game.check_layout()
    game.click("Start")
    for _ in range(2):
        seats = [(player.name, player.id, player.control) for player in game.screen.match.setup.players]
        assert seats == [
            ("Ace", game.profile.player_id, Control.SLINGSHOT),
            ("Flicker", first, Control.FLICK),
        ]
        game.start(setups.rematch(game.screen.match.game))
    assert game.shell.settings_of(first).natural_pace == 2000 != game.shell.settings.natural_pace
