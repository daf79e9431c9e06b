"""The list of tables on the local network, kept up by a thread of its own. Nothing here waits."""

import asyncio
import threading
from contextlib import suppress

from game.net.addresses import desktop_listens_on, is_loopback
from game.net.posters import Found

GLANCE = 0.1  # seconds


class Nearby:
    """Keep it only while the list is on screen. There is none where the game is kept to this machine."""

    def __init__(self) -> None:
        self.tables: tuple[Found, ...] = ()
        self._closed = False
        if not is_loopback(listen := desktop_listens_on()):
            threading.Thread(target=lambda: asyncio.run(self._browse(listen)), daemon=True).start()

    def close(self) -> None:
        self._closed = True

    async def _browse(self, listen: str) -> None:
        from game.net.discovery import browse  # slow to import, so not on the caller's thread

        browsing = asyncio.create_task(browse(listen, self._found))
        while not (self._closed or browsing.done()):
            await asyncio.sleep(GLANCE)
        browsing.cancel()
        with suppress(asyncio.CancelledError, OSError, RuntimeError):  # with no network, the list is empty
            await browsing

    def _found(self, tables: tuple[Found, ...]) -> None:
        self.tables = tables
