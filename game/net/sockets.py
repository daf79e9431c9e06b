"""A `Link` over a WebSocket, the same at both ends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import ClientWebSocketResponse, WSMsgType, web

GLANCE = 0.005
PARTING = 1.0  # seconds for the last words to leave


class SocketLink:
    def __init__(self, socket: web.WebSocketResponse | ClientWebSocketResponse) -> None:
        self.backlog = 0
        self._socket = socket
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue()
        self._over = asyncio.Event()

    def send(self, data: bytes) -> None:
        self.backlog += len(data)
        self._unsent.put_nowait(data)

    def close(self) -> None:
        self._over.set()

    async def run(self, receive: Callable[[str | bytes], None], lost: Callable[[], None]) -> None:
        """Until either end closes it."""
        reading, writing = asyncio.create_task(self._read(receive)), asyncio.create_task(self._write())
        try:
            await self._over.wait()
            lost()
            with suppress(TimeoutError):
                async with asyncio.timeout(PARTING):
                    await self._unsent.join()
                    await self._socket.close()
            if reading.done():
                reading.result()
        finally:
            reading.cancel()
            writing.cancel()

    async def _read(self, receive: Callable[[str | bytes], None]) -> None:
        try:
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    receive(message.data)
        finally:
            self.close()

    async def _write(self) -> None:
        while True:
            data = await self._unsent.get()
            try:
                await self._socket.send_frame(data, WSMsgType.TEXT)
            except OSError:
                self.close()
            self.backlog -= len(data)
            self._unsent.task_done()


async def keep_ticking(tick: Callable[[], float], news: asyncio.Event) -> None:
    """`tick` returns the seconds until it is next wanted, unless there is news first."""
    while True:
        news.clear()
        alarm = asyncio.get_running_loop().call_later(tick(), news.set)
        await asyncio.sleep(0)  # the others' turn, even if the tick itself made news
        await news.wait()
        alarm.cancel()


async def until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(GLANCE)


def from_any_thread(action: Callable[[], object]) -> Callable[[], None]:
    loop = asyncio.get_running_loop()

    def call() -> None:
        with suppress(RuntimeError):  # the loop has ended, and nobody is waiting
            loop.call_soon_threadsafe(action)

    return call
