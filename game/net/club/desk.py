"""The club's host inside the desktop game, on a thread of its own. Nothing here waits."""

import asyncio
import threading
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from game.model.errors import CrokinoleError
from game.net import limits
from game.net.addresses import EVERYWHERE, LOOPBACK, desktop_listens_on
from game.net.club.folders import EVENT_GAMES
from game.net.club.links import Links, links
from game.net.club.shown import TableShown
from game.net.invite import Invite, address_of
from game.players.workers import Worker
from game.storage.library import Library

if TYPE_CHECKING:
    from game.net.club.venue import Venue

GLANCE = 0.1  # seconds between looks at whether it is still wanted


class TableLinks(Struct, frozen=True):
    seats: tuple[str | None, ...]  # None for a computer's
    together: str | None  # takes every person's seat, at one screen
    watch: str


class ClubHost:
    """Unless it is open to the network, only this machine can reach it.

    `after` is one that it replaces: it starts once that has stopped, with the same port and tables.
    """

    def __init__(self, home: Path, open_to_network: bool, after: "ClubHost | None" = None) -> None:
        self.open_to_network = open_to_network
        self.failure = ""  # why it has stopped, in words
        self._listen = desktop_listens_on() if open_to_network else LOOPBACK
        self._venue: Venue | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(home, after), name="club", daemon=True)
        self._thread.start()

    @property
    def ready(self) -> bool:
        return self._venue is not None

    def links(self, event_id: str, boards: int) -> Links | None:
        """For other devices. None until it is ready."""
        venue = self._venue
        return links(venue.keys, venue.server.addresses[0], event_id, boards) if venue else None

    def tables(self, event_id: str) -> dict[str, TableShown]:
        """By game, for an `EventView`."""
        venue = self._venue
        return dict(venue.steward.tables(event_id)) if venue else {}

    def table(self, event_id: str, game_id: str, here: bool = False) -> TableLinks | None:
        """None while it is not open. With `here`, the invites are for this machine."""
        venue, shown = self._venue, self.tables(event_id).get(game_id)
        if not (venue and shown):
            return None
        own = address_of(LOOPBACK if self._listen == EVERYWHERE else self._listen, venue.server.port)
        address = own if here else venue.server.addresses[0]
        seats = tuple(seat.secret and Invite(address, seat.secret).url for seat in shown.seats)
        together = shown.together and Invite(address, shown.together).url
        return TableLinks(seats, together, Invite(address, shown.watch).url)

    def book(self, event_id: str, game_id: str, wanted: bool = True) -> None:
        """Opens a table that would not open by itself, or closes it. Ask once it is ready."""
        if (venue := self._venue) and self._loop:
            asyncio.run_coroutine_threadsafe(venue.steward.book(event_id, game_id, wanted), self._loop)

    def close(self) -> None:
        """It stops listening. Its tables wait on the disk."""
        self._closing.set()

    def wait(self, seconds: float | None = limits.SILENCE) -> None:
        self._thread.join(seconds)

    def _run(self, home: Path, after: "ClubHost | None") -> None:
        if after:
            after.close()
            after.wait()
        try:
            asyncio.run(self._serve(home))
        except CrokinoleError as error:
            self.failure = str(error)
        except Exception as error:
            self.failure = repr(error)
            raise

    async def _serve(self, home: Path) -> None:
        from game.net.club.venue import opened  # late, since the web server would slow every start
        from game.net.server import Berth

        # Whoever plays a game here keeps a copy of their own, so the host's go to a folder apart.
        library, self._loop = Library(home / EVENT_GAMES), asyncio.get_running_loop()
        with closing(Worker()) as worker:
            async with opened(home, worker, Berth(self._listen), library) as venue:
                venue.server.host.opens_more = False
                self._venue = venue
                try:
                    while not self._closing.is_set():
                        for task in (await asyncio.wait([venue.server.running], timeout=GLANCE))[0]:
                            task.result()
                finally:
                    self._venue = None
