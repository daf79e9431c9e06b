"""Hosting, joining, being refused, leaving and coming back."""

import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import copykitten
import pytest
import zxingcpp

from game.model.game import Level
from game.net import limits
from game.net.guest import Status
from game.net.invite import Invite, read_invite
from game.net.posters import Found, Poster
from game.storage.gamefile import read_game
from game.ui import routes, visiting
from game.ui.actions import Action
from game.ui.online.friends import FriendsScreen
from game.ui.online.lobby import LobbyScreen
from game.ui.online.name import NameScreen
from game.ui.online.table import SharedTableScreen
from game.wording.network import Reason
from tests.driver import SHAPES
from tests.tables import new_game, played_on

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """The real one belongs to the display that there was when it was imported."""
    copied = [""]
    monkeypatch.setattr(copykitten, "copy", copied.append)
    monkeypatch.setattr(copykitten, "paste", lambda: copied[-1])


def scanned(game, shrunk=1):
    picture = game.picture().convert("L").reduce(shrunk)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def is_listening(invite):
    with socket.socket() as probe:
        return (
            probe.connect_ex(("127.0.0.1", int(read_invite(invite).address.strip("/").rpartition(":")[2])))
            == 0
        )


def test_a_game_is_hosted_by_keyboard_and_the_name_is_asked_once(game, party):
    game.key("arrow_down arrow_down arrow_down enter arrow_up enter enter")
    game.type("Ann")
    game.key("enter")
    party.until_on(LobbyScreen)
    game.click("Copy invite")
    bob = party.friend("Bob", copykitten.paste())
    party.until_told("Waiting for Ann and Bob to be ready")
    match = party.begin(bob)
    assert [player.name for player in match.setup.players] == ["Ann", "Bob"] and "Your shot" in game.text
    assert match.setup.players[0].id == game.profile.player_id
    game.click("Menu", "Resign", "yes")
    party.until_told("Bob wins")
    game.shell.go_home(routes.NewGame((1,)))
    game.send()
    game.click("Host")
    party.until_told("Ann")
    assert isinstance(game.screen, LobbyScreen)


def test_people_here_people_elsewhere_and_computers_mix_with_a_clock_in_a_rated_game(game, party):
    game.profile.settings.set(name="Ann")
    game.click("New game")
    game.until(lambda: ("player", 3) in game.controls or game.click(("rules", "right")))
    assert "clock" not in game.controls
    game.click((("player", 1), "left"), (("player", 1), "left"), (("player", 2), "left"))
    game.click(("clock", "right"), "rated", "Host")
    party.until_on(LobbyScreen)
    match = party.begin(party.friend("Bob", party.company.visit.invites()[0]))
    assert [(player.name, player.level) for player in match.setup.players] == [
        *(("Ann", None), ("Bob", None), ("Player 3", None), ("Novice", Level.NOVICE))
    ]
    assert (match.people, match.setup.shot_clock, match.setup.rated) == ((0, 2), 15, True)
    assert "0:15" in game.text and not {"Undo", "Coach"} & set(game.controls)
    game.shell.go_home(routes.NewGame())
    game.send()
    assert "Start" in game.controls, "nobody hosts by habit"


@pytest.mark.parametrize("size", SHAPES[:2])
def test_the_codes_on_screen_read_as_the_invites(game, party, size):
    game.resize(size)
    invite = party.host_here()
    assert scanned(game) == [invite]
    party.begin(party.friend("Bob", invite))
    game.click("Menu", "Show the invite")
    assert scanned(game, shrunk=4) == [invite]
    game.click("To watch")
    assert scanned(game) == party.company.visit.invites(watch=True) != [invite]


def test_an_invite_is_pasted_with_the_words_round_it(game, party):
    host = party.host_elsewhere()
    game.click("friends")
    copykitten.copy("see you at eight")
    game.click("Paste")
    assert "no invite on the clipboard" in game.text
    copykitten.copy(f"Join me!\n<{host.invites()[0]}>.")
    game.click("Paste")
    game.key("enter")
    game.type("Ann")
    game.key("enter")
    party.until(lambda: host.table.seats[1].player.name == "Ann")


def test_one_who_comes_by_the_command_has_a_seat_before_a_name(game, party):
    host = party.host_elsewhere()
    visiting.join_at_once(game.shell, read_invite(host.invites()[0]))
    party.until_on(NameScreen)
    assert party.company.table.you == (1,)
    game.type("Ann")
    game.key("enter")
    party.until(lambda: host.table.seats[1].player.name == "Ann")
    assert game.shell.settings.name == "Ann"


def test_each_refusal_says_what_to_do_and_leads_back_to_the_invite(game, party, monkeypatch):
    host = party.host_elsewhere(here=(0, 1))
    invite = host.invites()[0]
    party.join(invite[:-2])
    party.until_told("Copy all of it")
    game.click("Back")
    assert isinstance(game.screen, FriendsScreen) and game.controls["invite"].writing.text == invite[:-2]
    with monkeypatch.context() as patch:
        patch.setattr("game.net.visit.limits", SimpleNamespace(**vars(limits) | {"VERSION": 99}))
        party.join(invite)
        party.until_told("must update it")
    party.join(invite)
    party.until_told("You can still watch")
    game.key("enter")
    party.until_on(LobbyScreen)
    party.until(lambda: host.table.spectators == ("Ann",))
    assert not {"Ready", "Copy invite"} & set(game.controls)
    host.leave()
    party.until_told("The host has closed the table")
    host.wait()
    party.join(invite)
    party.until_told("firewall")
    assert "Try again" in game.controls


def test_a_nearby_guest_waits_to_be_let_in(game, party, monkeypatch):
    host = party.host_elsewhere()
    found = Found(
        host.table.invites.knock, Poster(1, "Hal", "Classic", 1), (read_invite(host.invites()[0]).address,)
    )
    monkeypatch.setattr("game.ui.online.friends.Nearby", lambda: SimpleNamespace(tables=(found,), close=list))
    game.profile.settings.set(name="Ann")
    game.click("friends")
    for is_welcome, answer in (False, "Ask them for an invite"), (True, "Lobby"):
        party.until_told("Hal’s table")
        game.click(("join", found.id))
        party.until_told("Waiting for the host to let you in")
        host.admit(party.until(lambda: host.table.knocks)[0].knock, is_welcome)
        party.until_told(answer)
        game.key("escape")


def test_the_host_answers_each_knock_from_any_screen(game, party):
    invite = party.host_here()
    knock = Invite(read_invite(invite).address, party.company.table.invites.knock).url
    game.click("How to play")
    for name, key in ("Eve", "n"), ("Bob", "y"):
        guest = party.friend(name, knock, arrives=False)
        party.until_told(f"{name} asks to play")
        game.key(key)
        party.until(lambda guest=guest: guest.ended or guest.table)
        assert (guest.ended and guest.ended.reason) == (Reason.TURNED_AWAY if key == "n" else None)


def test_leaving_a_lobby_warns_closes_the_table_and_stops_listening(game, party):
    invite = party.host_here()
    bob = party.friend("Bob", invite)
    party.until_told("Bob")
    game.key("escape")
    assert "closes for everyone" in game.text and is_listening(invite)
    game.click("yes")
    assert "continue" not in game.controls
    assert party.until(lambda: bob.ended).reason == Reason.CLOSED
    game.shell.outings.wait()
    assert not is_listening(invite)


def test_continue_takes_a_host_back_and_a_new_table_asks_first(game, party):
    invite = party.host_here()
    party.begin(bob := party.friend("Bob", invite))
    party.shoot()
    game.click("Menu", "Title screen")
    assert "stops for everyone" in game.text
    game.click("yes")
    party.until(lambda: bob.status is Status.RECONNECTING)
    visiting.host(game.shell, new_game(people=(0, 1)), [0])
    party.until_told("Close your other table?")
    game.click("Cancel", "Continue")
    match = party.until_on(SharedTableScreen).match
    assert party.company.visit.invites() == [invite] and len(match.game.turns) == 1
    assert "send the invite again" not in game.text
    party.until_shown(party.flick(bob))
    assert "Your shot" in game.text


def test_a_host_whose_port_was_taken_is_told_and_the_new_invite_leads_to_the_old_seat(game, party):
    invite = party.host_here()
    party.begin(bob := party.friend("Bob", invite))
    bob.close()
    bob.wait()
    game.shell.go_home()
    game.shell.outings.wait()
    with socket.create_server(("127.0.0.1", urlsplit(invite).port)):
        game.send()
        game.click("Continue")
        party.until_on(SharedTableScreen)
    assert "send the invite again" in game.text
    assert party.friend("Bob", party.company.visit.invites()[0]).table.you == (1,)


def test_a_guest_keeps_a_game_at_home_and_a_seat_elsewhere(game, party):
    at_home = game.start(played_on(new_game(), 2)).game
    host = party.host_elsewhere()
    party.join(host.invites()[0])
    party.begin(host)
    party.until_shown(party.flick(host))
    game.key("r f escape")
    game.click("Menu", "Title screen", "yes")
    assert "A friend’s table" in game.text
    game.shell.outings.wait()
    game.start(at_home)
    game.click("Menu", "Title screen")
    assert "Classic, 0 – 0" in game.text
    game.click("Replays")
    entries = game.profile.games()
    (row,) = (row for row, entry in enumerate(entries) if entry.header.id == host.game.id)
    assert read_game(entries[row].path).turns == host.game.record.turns
    game.click(("watch", row))
    assert Action.PLAY_HERE not in game.controls, "no coach by the back door"
    game.click("Leave", ("continue", row))
    match = party.until_on(SharedTableScreen).match
    assert match.aim and match.people == (1,) and match.game.starred == (0,)


def test_a_table_whose_host_is_gone_for_good_is_forgotten_and_its_game_goes_on_unrated(
    game, party, monkeypatch
):
    monkeypatch.setattr("game.net.stay.RETURNING_PATIENCE", 0.0)
    host = party.host_elsewhere(new_game(people=(0, 1), rated=True, shot_clock=60))
    party.join(host.invites()[0])
    party.begin(host)
    party.until_shown(party.flick(host))
    host.close()
    party.until_told("The connection is lost")
    game.click("Menu", "Title screen", "yes", "Continue")
    party.until_told("cannot be reached")
    game.click("Forget it")
    assert "continue" not in game.controls and not game.shell.outings.tickets()
    game.click("Replays", ("continue", 0))
    assert "not a rated one" in game.text
    game.click("Finish it here")
    (entry,) = game.profile.games()
    for here in game.screen.match.game, read_game(entry.path):
        assert here.setup.casual and here.setup.shot_clock is None
        assert here.turns == host.game.record.turns and here.id != host.game.id
