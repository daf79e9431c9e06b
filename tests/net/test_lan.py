"""Real processes on separate machines."""

import json
import sys

import pytest

from game.rules.match import standing
from tests.desktop import eventually
from tests.net.lan import RELAY
from tests.net.processes import ending

pytestmark = pytest.mark.slow
PYTHON = [sys.executable, "-u", "-c"]
PRELUDE = """
import sys
from game.net import visit
from game.net.invite import read_invite
from game.net.nearby import Nearby
from game.storage.files import data_folder
from tests.desktop import eventually
from tests.tables import new_game
"""
WATCHER = """
watcher = visit.join(data_folder(), read_invite(sys.argv[1]), visit.Who(), print, watch=True)
eventually(lambda: watcher.game and watcher.game.log)
print("playing")
eventually(lambda: watcher.table.awaited)
print(watcher.table.words)
"""
HOST = """
host = visit.host(data_folder(), new_game("doubles", people=range(4)).setup, [0], print)
print(*eventually(host.invites))
for line in sys.stdin:
    host.admit(eventually(lambda: host.table.knocks)[0].knock, True)
"""
SEEKER = """
nearby = Nearby()
(found,) = eventually(lambda: nearby.tables)
print(found)
guest = visit.join(data_folder(), found.invite, visit.Who("Bob"), print, also_at=found.addresses[1:])
print(eventually(lambda: guest.table).you, guest.addresses[0])
eventually(lambda: nearby.tables and nearby.tables[0].poster.open == 1)
print("counted")
eventually(lambda: not nearby.tables)
print("gone")
"""


def test_a_game_goes_on_through_200_ms_of_delay_a_partition_and_a_killed_host(lan, processes):
    server_at, far = lan.machine(home="10.1.0.1"), lan.machine(home="10.1.0.2")
    arguments = "--rules", "tournament", "--port", 8420, "--url", "http://10.1.0.1:8420"
    server, printed = processes.serve(*arguments, on=server_at)
    processes.start(
        "relay", "10.1.0.1", 8420, "127.0.0.1", 0.1, command=RELAY, on=server_at
    ).stdout.readline()
    near = printed["invite"].replace("10.1.0.1", "127.0.0.1")
    watcher = processes.start("watcher", PRELUDE + WATCHER, near, command=PYTHON, on=server_at)
    bots = [
        processes.start("ann", "join", near, "--by", "casual", on=server_at),
        processes.start("bob", "join", printed["invite"], "--by", "casual", "--name", "Bob", on=far),
    ]
    assert watcher.stdout.readline() == "playing\n"
    lan.cut("10.1.0.2")
    assert watcher.stdout.readline() == "Waiting for Bob to come back\n"
    stopped_at = processes.shots("server")
    lan.mend("10.1.0.2")
    eventually(lambda: processes.shots("bob") > stopped_at + 4)
    server.kill()
    server.wait()
    assert not standing(processes.game("server")).over
    assert processes.serve(*arguments, on=server_at)[1] == printed
    (status, summary, errors), other = map(ending, bots)
    assert (status, summary, errors) == other and json.loads(summary)["shots"] == 64 and not errors
    assert processes.game("ann") == processes.game("bob") == processes.game("server")


def test_discovery_works_on_every_interface_of_a_machine_with_several(lan, processes):
    hosts = lan.machine(docker0="172.17.0.1", office="10.2.0.1", home="192.168.5.1")
    seekers = {
        "http://192.168.5.1:8420/": lan.machine(vpn="10.9.0.2", home="192.168.5.2"),
        "http://10.2.0.1:8420/": lan.machine(lab="192.168.7.3", office="10.2.0.3", virbr0="172.17.0.1"),
    }
    host = processes.start("host", PRELUDE + HOST, command=PYTHON, on=hosts, CROKINOLE_LISTEN="")
    addresses, secrets = zip(*(invite.split("#") for invite in host.stdout.readline().split()), strict=True)
    assert addresses == (*seekers, "http://172.17.0.1:8420/")
    guests = []
    for seat, (address, on) in enumerate(seekers.items(), 1):
        guest = processes.start(f"guest{seat}", PRELUDE + SEEKER, command=PYTHON, on=on, CROKINOLE_LISTEN="")
        found = guest.stdout.readline()
        assert "Player 1" in found and "Doubles" in found and secrets[0] not in found, guest.stderr.read()
        print(file=host.stdin, flush=True)
        assert guest.stdout.readline() == f"({seat},) {address}\n"
        guests.append(guest)
    assert [guest.stdout.readline() for guest in guests] == ["counted\n"] * 2
    host.kill()
    assert [guest.stdout.readline() for guest in guests] == ["gone\n"] * 2


def test_serve_is_listed_only_when_it_is_told_to_announce(lan, processes):
    machine = lan.machine(home="10.3.0.1")
    processes.start(
        "quiet", "serve", "--listen", "0.0.0.0", "--rules", "doubles", on=machine
    ).stdout.readline()
    processes.serve("--listen", "0.0.0.0", "--announce", on=machine)
    script = (
        PRELUDE
        + "nearby = Nearby(); print(*(each.poster.terms for each in eventually(lambda: nearby.tables)))"
    )
    seeker = processes.start(
        "guest", script, command=PYTHON, on=lan.machine(home="10.3.0.2"), CROKINOLE_LISTEN=""
    )
    assert ending(seeker)[1] == "Classic, normal wax, casual\n"
