"""`python -m game.net.benchmark`: a real `crokinole serve` under load, on loopback. See docs/hosting.md."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import aiohttp
import numpy as np
from msgspec import to_builtins
from msgspec.structs import replace

from game.live.arena import Pairing, play_games
from game.live.log import Shot
from game.live.starts import dealt
from game.model.game import GameRecord, Level
from game.model.ruleset import rule_set
from game.net import limits
from game.net.invite import digest, new_secret, read_invite
from game.net.requests import Hello, Plan
from game.net.seating import Member, laid, planned
from game.net.shelf import Shelf, Shelved

AIMING = 1.0  # seconds before each flick


class Load:
    """Every table replays one game between Club Players, each from a different shot, and then a rematch."""

    def __init__(self, game: GameRecord, args: Namespace) -> None:
        self.game, self.args = game, args
        self.answers: list[float] = []
        self.refusals = 0
        self.starts_at = float("inf")
        self.begun = asyncio.Event()

    def shelve(self, shelf: Shelf, number: int) -> list[Hello]:
        seating = laid(planned(Plan()))
        setup = dealt(seating.setup)
        hellos = [Hello(limits.VERSION, seating.play, new_secret(), name) for name in ("South", "North")]
        for seat, hello in enumerate(hellos):
            seating = seating.with_member(Member(digest(hello.token), (seat,), played=setup.id))
        turns = self.game.turns[: number * len(self.game.turns) // self.args.tables]
        shelf.save(Shelved(seating, setup, tuple(Shot(turn, turn.flick) for turn in turns))).result()
        return hellos

    async def sit(self, socket: aiohttp.ClientWebSocketResponse, phase: float, seated: asyncio.Event) -> None:
        """A guest that does no checking or storing, so that the machine is left to the server."""
        arcs: list[list[float]] = []
        shooting: dict[tuple[str, int], asyncio.Task[float]] = {}
        async for frame in socket:
            arrived, news = time.perf_counter(), json.loads(frame.data)
            arcs = news["scene"]["spots"]["arcs"] if news.get("scene", {}).get("spots") else arcs
            match news["type"]:
                case "ping":
                    await socket.send_json({"type": "pong"})
                case "refused":
                    self.refusals += 1
                case "shot" if sending := shooting.pop((news["game"], news["number"]), None):
                    if (sent := await sending) >= self.starts_at:
                        self.answers.append(arrived - sent)
                case "table":
                    seated.set()
                    if news["stage"] == "over" and not news["ready"]:
                        await socket.send_json({"type": "ready"})
                    if (
                        news["shooter"] in news["you"]
                        and (key := (news["game"], news["entries"])) not in shooting
                    ):
                        shooting[key] = asyncio.create_task(self._shoot(socket, *key, arcs, phase))

    async def _shoot(
        self,
        socket: aiohttp.ClientWebSocketResponse,
        game: str,
        number: int,
        arcs: list[list[float]],
        phase: float,
    ) -> float:
        flick = self.game.turns[number % len(self.game.turns)].flick
        place = min(
            (min(max(flick.place, low), high) for low, high in arcs), key=lambda at: abs(at - flick.place)
        )
        shot = {"game": game, "number": number, "flick": to_builtins(replace(flick, place=place, back=0))}
        await self.begun.wait()
        await asyncio.sleep((phase - time.perf_counter() - AIMING) % self.args.every)
        for _ in range(self.args.aims):
            await socket.send_json({"type": "aim", **shot})
            await asyncio.sleep(AIMING / self.args.aims)
        if not self.args.aims:
            await asyncio.sleep(AIMING)
        sent = time.perf_counter()
        await socket.send_json({"type": "flick", **shot})
        return sent

    async def run(self, address: str, tables: list[list[Hello]], server: int) -> float | None:
        """Returns the server's peak memory."""
        rng, guests = np.random.default_rng(0), []
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            for hellos in tables:
                phase = rng.uniform(0, self.args.every)
                for hello in hellos:
                    socket, seated = await session.ws_connect(f"{address}socket"), asyncio.Event()
                    await socket.send_json(to_builtins(hello))
                    guests.append(asyncio.create_task(self.sit(socket, phase, seated)))
                    await asyncio.wait_for(seated.wait(), limits.SILENCE)
            self.starts_at = time.perf_counter() + self.args.every  # each table's first flick is not timed
            self.begun.set()
            dropped, _ = await asyncio.wait(guests, timeout=self.args.every + self.args.seconds)
            self.refusals += len(dropped)
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()
            return _peak_megabytes(server)


def _peak_megabytes(pid: int) -> float | None:
    """Each process's own peak, added up, with shared pages counted in each. Only Linux tells."""
    if not (folder := Path(f"/proc/{pid}")).exists():
        return None
    children = [int(child) for path in folder.glob("task/*/children") for child in path.read_text().split()]
    own = sum(map(int, re.findall(r"VmHWM:\s*(\d+)", (folder / "status").read_text()))) / 1024
    return own + sum(_peak_megabytes(child) or 0 for child in children)


def main() -> None:
    parser = ArgumentParser(description="Measures how quickly a server under load answers a flick.")
    parser.add_argument("--tables", type=int, default=200, choices=range(1, limits.TABLES + 1), metavar="N")
    parser.add_argument("--seconds", type=float, default=60, help="for which flicks are timed")
    parser.add_argument("--every", type=float, default=5, help="seconds between a table's shots")
    parser.add_argument("--aims", type=int, default=10, help="aim messages before each flick")
    args = parser.parse_args()
    ((_, game),) = play_games(Pairing((Level.CLUB, Level.CLUB), rule_set()), games=1, jobs=1)
    load = Load(game, args)
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(1) as writer:
        shelf = Shelf(Path(home) / "tables", writer)
        tables = [load.shelve(shelf, number) for number in range(args.tables)]
        command = [sys.executable, "-m", "game", "serve", "--port", "0", "--json"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"CROKINOLE_HOME": home}
        ) as server:
            try:
                assert server.stdout
                invites = [json.loads(server.stdout.readline())["invite"] for _ in tables]
                memory = asyncio.run(load.run(read_invite(invites[0]).address, tables, server.pid))
            finally:
                server.terminate()
    times = 1000 * np.array(load.answers or [np.nan])
    figures = {
        "tables": args.tables,
        "flicks": len(load.answers),
        "flicks_due": round(args.tables * args.seconds / args.every),
        "refused_or_dropped": load.refusals,
        **{f"ms_p{share}": round(float(np.percentile(times, share)), 1) for share in (50, 95, 99, 100)},
        "peak_mb": memory and round(memory),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
