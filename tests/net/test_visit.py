"""The desktop's way in, over real sockets on loopback."""

import socket
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from game.live.log import Shot
from game.model.flick import Flick
from game.model.game import Control, Level
from game.net import visit
from game.net.guest import Status
from game.net.invite import Invite, read_invite
from game.net.messages import Stage
from game.net.tickets import Wallet
from game.play.match import Match
from game.play.sitting import Sitting
from game.storage.gamefile import read_game
from game.storage.library import Library
from game.wording.network import Reason
from tests.desktop import eventually
from tests.tables import new_game

pytestmark = pytest.mark.slow
SOFT = Flick(place=22.5, speed=700)
ANN = visit.Who("Ann", "ann", Control.SLINGSHOT)


@pytest.fixture
def visiting():
    with ExitStack() as stack:

        def kept(started):
            stack.callback(started.wait)
            stack.callback(started.close)
            return started

        yield kept


@pytest.fixture
def pair(visiting, tmp_path):
    host = visiting(visit.host(tmp_path / "host", new_game(people=(0, 1)).setup, [0], pytest.fail))
    invite = read_invite(eventually(host.invites)[0])
    guest = visiting(visit.join(tmp_path / "guest", invite, ANN, pytest.fail))
    eventually(lambda: guest.table)
    return host, guest, invite


def begin(*visits):
    for each in visits:
        each.ready()
    eventually(lambda: all(each.game for each in visits))


def games_in(home):
    return [read_game(entry.path) for entry in Library(home).entries()]


def test_a_table_shows_a_game_that_runs_elsewhere_and_both_libraries_keep_it(pair, profile, tmp_path):
    host, guest, _ = pair
    begin(host, guest)
    match = Match(Sitting(guest.game, guest.keeper(guest.game), guest.table.you, goes_on=True), profile)
    host.show_aim(0, SOFT, (1.0, -20.0))
    assert eventually(lambda: guest.aim).finger == (1.0, -20.0)
    host.game.flick(0, 0, SOFT)
    eventually(lambda: (match.sitting.tick(), match.update(0.5), match.aim)[-1])
    match.restar((0,))
    match.send(SOFT)
    eventually(lambda: len(host.game.log) == 2)
    guest.game.resign(1)
    guest.say("Well  played\n")
    eventually(lambda: host.table.stage is guest.table.stage is Stage.OVER and host.chat)
    assert [(line.name, line.text) for line in host.chat] == [("Ann", "Well played")]
    assert [type(entry) for entry in guest.game.log[:2]] == [Shot, Shot]
    for each in host, guest:
        each.close()
        each.wait()
    assert games_in(tmp_path / "host") == [host.game.record]
    assert games_in(tmp_path / "guest") == [replace(host.game.record, starred=(0,))]


def test_a_host_that_quits_stops_listening_and_comes_back_with_the_same_invite(pair, visiting, tmp_path):
    host, guest, invite = pair
    begin(host, guest)
    host.game.flick(0, 0, SOFT)
    eventually(lambda: guest.game.log)
    host.close()
    host.wait()
    eventually(lambda: guest.status is Status.RECONNECTING)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(invite.address.strip("/").rpartition(":")[2])))
    guest.game.flick(1, 1, SOFT)
    (ticket,) = Wallet(tmp_path / "host").tickets()
    host = visiting(visit.resume(tmp_path / "host", ticket, visit.Who(), pytest.fail))
    eventually(lambda: host.game and len(host.game.log) == len(guest.game.log) == 2)
    assert host.invites() == [invite.url] and host.game.record == guest.game.record


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_a_host_who_leaves_closes_it(
    pair, visiting, tmp_path
):
    host, guest, invite = pair
    guest.rename(" Ann\tLee ")
    eventually(lambda: host.table.seats[1].player.name == guest.ticket.name == "Ann Lee")
    guest.leave()
    eventually(lambda: host.table.seats[1].open)
    other = visiting(visit.join(tmp_path / "other", invite, ANN, pytest.fail))
    eventually(lambda: other.table)
    host.leave()
    assert eventually(lambda: other.ended).reason == Reason.CLOSED
    for each in host, guest, other:
        each.wait()
    assert not [*tmp_path.glob("*/tickets/*.json"), *tmp_path.glob("host/hosted/*.table")]


def test_two_copies_in_one_data_folder_take_two_seats_and_each_comes_back_to_one(visiting, tmp_path):
    setup = new_game("doubles", people=(0, 1, 2), level=Level.NOVICE).setup
    host = visiting(visit.host(tmp_path, setup, [0], pytest.fail))
    invite = read_invite(eventually(host.invites)[0])
    for _ in range(2):
        copies = [visiting(visit.join(tmp_path, invite, ANN, pytest.fail)) for _ in range(2)]
        eventually(lambda copies=copies: all(each.table for each in copies))
        assert sorted(each.table.you for each in copies) == [(1,), (2,)]
        for each in copies:
            each.close()
            each.wait()


def test_one_who_knocked_and_one_who_was_invited_keep_their_seat_by_either_way_in(pair, visiting, tmp_path):
    host, guest, invite = pair
    guest.close()
    guest.wait()
    by_list = Invite(invite.address, host.table.invites.knock)
    again = visiting(visit.join(tmp_path / "guest", by_list, ANN, pytest.fail))
    assert eventually(lambda: again.table).you == (1,)
    stranger = visiting(visit.join(tmp_path / "stranger", by_list, ANN, pytest.fail, watch=True))
    host.admit(eventually(lambda: host.table.knocks)[0].knock, True)
    assert eventually(lambda: stranger.table).you == () and stranger.invites() == []
