"""The host's sockets and web addresses, on loopback."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest

from game.model.errors import CrokinoleError
from game.model.game import Level
from game.net import limits
from game.net.client import open_table
from game.net.invite import Invite, address_of, new_secret
from game.net.requests import Plan
from game.net.seating import laid, planned
from game.net.server import Berth, serving
from game.players import workers
from game.players.turns import take_turn
from game.storage.gamefile import read_game
from tests.desktop import PATIENCE


class Client:
    def __init__(self, server, session):
        self.server, self.session = server, session
        self.address = address_of("127.0.0.1", server.port)

    def table(self, **plan):
        return self.server.host.open_table(laid(planned(Plan(**plan)))).room.seating

    async def join(self, secret, **options):
        link = await self.session.ws_connect(f"{self.address}socket", **options)
        await link.send_json({"type": "hello", "version": 1, "secret": secret, "token": new_secret()})
        return link

    async def flick_at_new_table(self, speed):
        seating = self.table(seats=(None, Level.CASUAL))
        link = await self.join(seating.play)
        await link.send_json({"type": "ready"})
        game = (await heard(link, "game"))["game"]
        await link.send_json({"type": "flick", "game": game, "number": 0, "flick": {"speed": speed}})
        return seating, link


async def heard(link, kind):
    while (news := await link.receive_json())["type"] != kind:
        pass
    return news


@pytest.fixture
def served(home):
    def run(test, **berth):
        async def with_a_server():
            with ThreadPoolExecutor(2) as pool:
                async with (
                    asyncio.timeout(PATIENCE),
                    serving(home, workers.Worker(pool, pool), Berth(port=0, **berth)) as server,
                    aiohttp.ClientSession() as session,
                ):
                    await test(Client(server, session))

        asyncio.run(with_a_server())

    return run


def test_only_the_hosts_own_pages_may_call_it(served):
    async def test(client):
        secret = client.table().watch
        for origin in client.address.rstrip("/"), "https://club.example", None:
            await heard(await client.join(secret, origin=origin), "table")
        for origin in "https://club.example.evil", "http://127.0.0.1:1", "null":
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.join(secret, origin=origin)
            answer = await client.session.post(f"{client.address}tables", headers={"Origin": origin})
            assert (await answer.json())["reason"] == "origin"

    served(test, public="https://club.example/crokinole/")


def test_a_message_may_be_as_long_as_the_limit_and_no_longer(served):
    async def test(client):
        link = await client.join(client.table().play)
        await link.send_str('{"type": "ready", "ref": "a"}'.ljust(limits.REQUEST_SIZE))
        await heard(link, "done")
        await link.send_str(" " * (limits.REQUEST_SIZE + 1))
        async for _ in link:
            pass
        assert link.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    served(test)


def test_sockets_are_limited_and_idle_ones_are_dropped(served, monkeypatch, caplog):
    monkeypatch.setattr(limits, "SOCKETS", 2)
    monkeypatch.setattr(limits, "SILENCE", 0.3)

    async def test(client):
        calls = []
        for _ in range(3):
            calls.append(await asyncio.open_connection("127.0.0.1", client.server.port))
            for _ in range(5):
                await asyncio.sleep(0)  # the server's turn to accept it
        assert await calls[2][0].read() == b"" and not calls[0][0].at_eof()
        calls[1][1].write(b"GET /game HTTP/1.1\r\nAuthorization: Bearer hush\0\r\n\r\n")
        assert b"400" in await calls[1][0].read() and "hush" not in caplog.text
        assert await calls[0][0].read() == b""
        for _, writer in calls:
            writer.close()

    served(test)


def test_an_invited_player_opens_another_table(served):
    async def test(client):
        seating = client.table()
        invite = Invite(client.address, seating.play)
        opened = await open_table(invite, Plan("cutthroat", 3, seats=(Level.CLUB,), shot_clock=30))
        table = await heard(await client.join(opened.play), "table")
        assert (table["you"], table["terms"]) == ([1], "Cutthroat to 50, normal wax, casual, 30 s a shot")
        with pytest.raises(CrokinoleError, match="did you mean 'doubles'"):
            await open_table(invite, Plan("dubles"))
        with pytest.raises(CrokinoleError, match="only for watching"):
            await open_table(Invite(client.address, seating.watch), Plan())
        for body in b"{", b"\xff", b" " * 5000, json.dumps({"seats": ["club", "club"]}):
            headers = {"Authorization": f"Bearer {seating.play}"}
            assert (
                await client.session.post(f"{client.address}tables", data=body, headers=headers)
            ).status == 400

    served(test)


def test_the_game_file_goes_only_to_those_with_an_invite(served, tmp_path):
    async def test(client):
        seating, link = await client.flick_at_new_table(700)
        await heard(link, "shot")
        for secret, status in ("", 403), (seating.id, 403), (client.table().play, 404), (seating.watch, 200):
            answer = await client.session.get(
                f"{client.address}game", headers={"Authorization": f"Bearer {secret}"}
            )
            assert answer.status == status
        (tmp_path / "game").write_bytes(await answer.read())
        assert read_game(tmp_path / "game").turns[0].flick.speed == 700

    served(test)


def test_one_tables_slow_shot_does_not_stall_another(served, monkeypatch):
    release = threading.Event()

    def slow_turn(rules, board, position, flick):
        assert flick.speed != 700 or release.wait(PATIENCE)
        return take_turn(rules, board, position, flick)

    monkeypatch.setattr(workers, "take_turn", slow_turn)

    async def test(client):
        (_, slow), (_, quick) = await client.flick_at_new_table(700), await client.flick_at_new_table(800)
        await heard(quick, "shot")
        release.set()
        await heard(slow, "shot")

    served(test)


def test_a_reader_who_stops_reading_does_not_stall_the_table(served, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 10**6)
    monkeypatch.setattr(limits, "CHAT_BURST", 10**6)

    async def test(client):
        seating, link = await client.flick_at_new_table(700)
        deaf = await client.join(seating.watch)
        await heard(deaf, "table")
        deaf.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        caller = client.server.host.tables[seating.id].room.callers[1]
        while not caller.backed_up:
            await deaf.send_json({"type": "pong"})
            for _ in range(50):
                await link.send_json({"type": "say", "text": "𝄞" * limits.CHAT_LENGTH})
            for _ in range(50):
                await heard(link, "said")
        await link.send_json({"type": "resign", "seat": 0})
        await heard(link, "conceded")
        assert caller.backed_up

    served(test)
