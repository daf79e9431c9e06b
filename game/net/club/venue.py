"""A host with the club's pages and tables, for `crokinole serve` and for the desktop game alike."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing
from pathlib import Path

from aiohttp import web

from game.net.club.folders import TABLES
from game.net.club.keys import Keys
from game.net.club.routes import ClubRoutes
from game.net.club.steward import Steward
from game.net.host import Host
from game.net.server import Berth, Server, serving
from game.players.workers import Worker
from game.storage.club import Club
from game.storage.library import Library


class Venue:
    server: Server
    keys: Keys
    steward: Steward


@asynccontextmanager
async def opened(home: Path, worker: Worker, berth: Berth, library: Library) -> AsyncIterator[Venue]:
    """Both use one folder, so a printed code works with either."""
    venue, folder = Venue(), home / TABLES
    with closing(Club(home)) as club:

        def annex(host: Host, addresses: list[str]) -> Iterable[web.RouteDef]:
            venue.keys, venue.steward = Keys(folder), Steward(host, club)
            return ClubRoutes(club, venue.keys, venue.steward, addresses).routes()

        async with serving(folder, worker, berth, library, annex) as venue.server:
            stewarding = asyncio.create_task(venue.steward.run())
            try:
                yield venue
            finally:
                stewarding.cancel()
