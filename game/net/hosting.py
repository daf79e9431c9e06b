"""The desktop game's own host: one table, listening only while its player is there."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from game.net.addresses import EVERYWHERE, LOOPBACK, desktop_listens_on, is_loopback
from game.net.invite import address_of
from game.net.seating import Seating
from game.net.server import Berth, Server, serving
from game.net.tickets import Ticket, Wallet
from game.players.workers import Worker


@asynccontextmanager
async def hosting(home: Path, ticket: Ticket, new_table: Seating | None) -> AsyncIterator[tuple[Server, str]]:
    """Also gives the address by which this machine reaches it."""
    listen = desktop_listens_on()
    berth = Berth(listen, announce=not is_loopback(listen))
    with closing(Worker()) as worker:
        async with serving(home / "hosted", worker, berth) as server:
            host = server.host
            host.front = host.open_table(new_table) if new_table else host.find(ticket.secret)[0]
            host.opens_more = False
            for table in [table for table in host.tables.values() if table is not host.front]:
                host.close_table(table)
            wallet = Wallet(home)
            for earlier in wallet.tickets():
                if earlier.hosts and earlier.token != ticket.token:
                    wallet.discard(earlier)
            setup = host.front.room.seating.setup
            worker.warm_up(setup.rules, setup.board)
            yield server, address_of(LOOPBACK if listen == EVERYWHERE else listen, server.port)
