import pytest

from game.ui import routes
from game.ui.actions import Action, Context, Page
from game.ui.events import Key, KeyUp, Layout, Start, Stop
from game.ui.keymap import Keymap
from game.ui.router import SCREENS
from tests.tables import new_game


@pytest.mark.parametrize("mac", [False, True])
@pytest.mark.parametrize("left_handed", [False, True])
def test_no_key_or_button_means_two_things_on_one_screen(left_handed, mac):
    keymap = Keymap(left_handed=left_handed, mac=mac)
    assert not [action for action in Action for on_pad in (False, True) if keymap.rivals(action, on_pad)]


def test_practice_gives_up_s_only_while_the_flick_is_on():
    assert Keymap().action("s", Context.DRILL) is Action.ANSWER
    flicking = Keymap(flicking=True)
    assert flicking.action("s", Context.DRILL) is Action.STROKE
    assert flicking.fill("{answer} shows it") == "G shows it"
    assert flicking.action("s", Context.REPLAY) is Action.SLOW_MOTION


def test_every_route_has_a_screen():
    def beneath(kind):
        return {route for each in kind.__subclasses__() for route in (each, *beneath(each))}

    assert set(SCREENS) == beneath(routes.Route)


def test_the_help_shows_every_action(game):
    game.key("f1")
    for page in Page:
        game.click(("tab", page))
        for action in Action:
            if action.value.topic.page is page:
                line = game.ui.words[game.ui.words.index(action.value.topic.wording) :][:5]
                assert game.ui.keymap.cap(action) in line


def test_a_held_action_starts_once_and_stops_at_the_times_of_its_key(game, monkeypatch):
    game.start(new_game())
    seen = []
    monkeypatch.setattr(type(game.screen), "flicking", True)
    monkeypatch.setattr(game.screen, "handle", lambda event: seen.append((event, event.time)))
    game.key("v")
    events = Key("s", time=7.0), Key("s", repeated=True, time=7.4), KeyUp("s", time=7.5)
    game.shell.step(0.0, game.size, events)
    assert seen[-2:] == [(Start(Action.STROKE), 7.0), (Stop(Action.STROKE), 7.5)]


def test_keys_are_shown_as_the_layout_prints_them_where_the_font_can(game):
    game.start(new_game())
    game.send(Layout({"r": "к", "v": "ה", "-": "ß"}))
    assert game.ui.keymap.fill("{replay} {view} {zoom_out}") == "К V ß"
    game.send(Layout({"c": "ψ"}))
    assert "Camera Ψ" in game.text
