"""`crokinole serve`: hosts tables, with no window."""

import asyncio
import gc
import json
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress

from game.endings import Stopped, complain, on_stop
from game.model.errors import CrokinoleError
from game.net import limits
from game.net.club.keys import Role
from game.net.club.links import page_url
from game.net.club.venue import opened
from game.net.invite import Invite
from game.net.requests import Plan
from game.net.seating import laid, planned
from game.net.server import Berth, Server, certified
from game.net.sockets import from_any_thread, until
from game.net.table import Table
from game.players.processes import ProcessPool
from game.players.workers import SHOT_PATIENCE, THINKING_PATIENCE, Worker
from game.storage.files import data_folder
from game.storage.library import Library
from game.wording import network

CORES = min(os.cpu_count() or 1, 8)
SHOOTERS = CORES + 1  # so that one slow shot leaves every core free for the rest


def run(args: Namespace) -> int:
    if bool(args.cert) != bool(args.key):
        raise CrokinoleError("--cert and --key go together: give both")
    if not args.listen.strip():  # a socket would take that for every network
        raise CrokinoleError("--listen is empty: give an address, such as 127.0.0.1 or 0.0.0.0")
    tls = certified(args.cert, args.key) if args.cert else None
    logging.basicConfig(format="crokinole: %(message)s")
    _allow_connections()
    gc.freeze()  # or each full collection walks all the loaded code, and some request waits for it
    raise asyncio.run(_serve(Berth(args.listen, args.port, tls, args.url or "", args.announce), args))


async def _serve(berth: Berth, args: Namespace) -> Stopped:
    home, stops, stopped = data_folder(), list[Stopped](), asyncio.Event()
    wake = from_any_thread(stopped.set)

    def stop(request: Stopped) -> None:
        stops.append(request)
        wake()

    worker = Worker(ProcessPool(CORES, THINKING_PATIENCE), ProcessPool(SHOOTERS, SHOT_PATIENCE))
    with on_stop(stop), closing(worker):
        async with opened(home, worker, berth, Library(home)) as venue:
            server, host, setup = venue.server, venue.server.host, planned(Plan(args.rules))
            friendly = (table for table in host.tables.values() if not table.room.seating.booking)
            unfinished = [table for table in friendly if table.unfinished]
            # The table whose invite was printed last time is the one that people will come back to.
            unfinished.sort(key=lambda table: not table.room.seating.printed)
            if unfinished and not berth.port and server.last_port not in (0, server.port):
                complain(network.port_taken(server.last_port))
            tables = unfinished or [host.open_table(laid(setup, printed=True))]
            host.front, host.visitors = tables[0], args.visitors
            for _ in range(SHOOTERS):
                worker.warm_up(setup.rules, setup.board)
            await until(lambda: not tables[0].writing)  # an invite that has been printed survives a kill
            organiser = page_url(server.addresses[0], venue.keys.secret(Role.ORGANISER))
            print("\n".join(_described(server, tables, organiser, args.json)), flush=True)
            server.running.add_done_callback(lambda _: stopped.set())
            await stopped.wait()
            if server.running.done():
                server.running.result()
    return stops[0]


def _described(server: Server, tables: list[Table], organiser: str, as_json: bool) -> Iterator[str]:
    for table in tables:
        seating = table.room.seating
        play, watch = (Invite(server.addresses[0], secret).url for secret in (seating.play, seating.watch))
        facts = {"invite": play, "watch": watch, "rules": seating.setup.rules.name}
        if table is tables[0]:
            facts["organiser"] = organiser
        yield json.dumps(facts) if as_json else network.served(seating.setup, play, watch)
    if not as_json:
        yield network.organising(organiser)


def _allow_connections() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 2 * limits.SOCKETS if most < 0 else min(2 * limits.SOCKETS, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
