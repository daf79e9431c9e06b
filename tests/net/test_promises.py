"""Version 1 of the protocol and of each stored file keeps working. The samples are never made again."""

import json
import shutil
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from game.live.log import Shot, Undo
from game.net.messages import News
from game.net.requests import Request
from game.net.server import Remembered
from game.net.tickets import Wallet
from game.storage.document import Document
from tests.net.world import World

SAMPLES = Path(__file__).parent / "samples"


def holds(new, old):
    """Whether all that was there is still there, and the same."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(("name", "union"), [("requests", Request), ("news", News)])
def test_every_message_of_version_1_still_reads_and_writes_the_same(name, union):
    lines = (SAMPLES / f"{name}-1.jsonl").read_bytes().splitlines()
    messages = [msgspec.json.decode(line, type=union) for line in lines]
    assert set(map(type, messages)) == set(get_args(union))
    for message, line in zip(messages, lines, strict=True):
        assert holds(json.loads(msgspec.json.encode(message)), json.loads(line))


def test_a_stored_ticket_still_gets_its_seat_at_a_stored_table(home):
    shutil.copytree(SAMPLES / "tables-1", home / "tables")
    (home / "tickets").mkdir()
    shutil.copyfile(SAMPLES / "ticket-1.json", home / "tickets" / "sample.json")
    (ticket,) = Wallet(home).tickets()
    bob = World(home).join(ticket.name, ticket.secret, ticket.token)
    assert (bob.table.you, bob.game.id) == ((1,), ticket.game)
    assert [type(entry) for entry in bob.game.log] == [Shot, Shot, Undo, Shot]
    assert Document(home / "tables" / "port.json", Remembered, pytest.fail).value.port == 8420
