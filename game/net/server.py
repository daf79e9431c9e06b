"""Puts a `Host` on a port, for `crokinole serve` and for the desktop game alike."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from aiohttp import web
from filelock import FileLock, Timeout
from msgspec import Struct

from game.model.errors import CrokinoleError
from game.net import limits
from game.net.addresses import LOOPBACK, reached_at
from game.net.host import Host
from game.net.invite import address_of
from game.net.routes import Routes
from game.net.shelf import Shelf
from game.net.sockets import PARTING, from_any_thread, keep_ticking
from game.net.table import IDLE_TICK
from game.players.workers import Worker
from game.storage.document import Document
from game.storage.files import failure
from game.storage.library import Library
from game.wording import network

if TYPE_CHECKING:
    from ssl import SSLContext

USUAL_PORT = 8420
WRITERS = 4

journal = logging.getLogger(__name__)
unheard = logging.Logger("http", logging.CRITICAL)  # it would quote malformed requests, secrets and all


class HostingError(CrokinoleError):
    """The host cannot start."""


class Berth(Struct, frozen=True):
    """Where and how a host listens."""

    listen: str = LOOPBACK
    port: int | None = None  # None and 0 try the port of last time first, so that old invites still work
    tls: "SSLContext | None" = None
    public: str = ""  # the address for invites, if it is not the one listened on
    announce: bool = False


class Remembered(Struct, frozen=True):
    port: int = 0


class Server(Struct, frozen=True):
    host: Host
    addresses: list[str]  # for invites, the likeliest first
    port: int
    running: asyncio.Task[None]  # ends only by an error
    last_port: int  # 0 the first time


@asynccontextmanager
async def serving(
    folder: Path,
    worker: Worker,
    berth: Berth,
    library: Library | None = None,
    annex: Callable[[Host, list[str]], Iterable[web.RouteDef]] = lambda host, addresses: (),
) -> AsyncIterator[Server]:
    """`annex` gives more routes, once the host and its addresses are known."""
    async with AsyncExitStack() as stack:
        stack.enter_context(_claimed(folder))
        remembered = Document(folder / "port.json", Remembered, journal.warning)
        last_port = remembered.value.port
        listener = stack.enter_context(_listening(berth, last_port))
        port, news = listener.getsockname()[1], asyncio.Event()
        remembered.set(port=port)
        worker.wake = from_any_thread(news.set)
        host = Host(Shelf(folder, stack.enter_context(ThreadPoolExecutor(WRITERS)), library), worker)
        own = [address_of(each, port, secure=bool(berth.tls)) for each in reached_at(berth.listen)]
        addresses = [berth.public] if berth.public else own
        runner = web.AppRunner(
            Routes(host, berth.public).application(annex(host, addresses)),
            access_log=None,
            logger=unheard,
            keepalive_timeout=limits.SILENCE,
            shutdown_timeout=PARTING,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        stack.callback(host.close)
        door = await asyncio.get_running_loop().create_server(
            lambda: _protocol(runner),
            sock=listener,
            backlog=limits.TABLES,
            ssl=berth.tls,
            ssl_handshake_timeout=limits.SILENCE if berth.tls else None,
        )
        stack.callback(door.close)

        def tick() -> float:
            host.tick()
            return IDLE_TICK

        running = asyncio.create_task(keep_ticking(tick, news))
        stack.callback(running.cancel)
        if berth.announce:
            from game.net.discovery import announcing

            await stack.enter_async_context(announcing(host, berth.listen, port, secure=bool(berth.tls)))
        yield Server(host, addresses, port, running, last_port)


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _protocol(runner: web.AppRunner) -> asyncio.BaseProtocol:
    server = runner.server
    return server() if server and len(server.connections) < limits.SOCKETS else _HangUp()


def certified(certificate: Path, key: Path) -> "SSLContext":
    try:
        import ssl  # only now: the Linux build borrows the system's OpenSSL, which may be too old
    except ImportError as error:
        raise HostingError(network.no_tls(error)) from None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise HostingError(network.bad_certificate(certificate, key)) from None
    except OSError as error:
        raise failure("read", key if certificate.is_file() else certificate, error) from error
    return context


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "host.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds secrets
        lock.acquire()
    except Timeout:
        raise HostingError(network.already_hosting(folder)) from None
    except OSError as error:
        raise failure("write to", folder, error) from error
    try:
        yield
    finally:
        lock.release()


def _listening(berth: Berth, last_port: int) -> socket.socket:
    usual = [USUAL_PORT] if berth.port is None else []
    for port in [] if berth.port else filter(None, [last_port, *usual]):
        with suppress(HostingError):
            return _bound(berth.listen, port)
    return _bound(berth.listen, berth.port or 0)


def _bound(listen: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in listen else socket.AF_INET
    try:
        return socket.create_server((listen, port), family=family, dualstack_ipv6=listen == "::")
    except (OSError, ValueError, OverflowError, TypeError) as error:
        raise HostingError(network.cannot_listen(listen, port, error)) from error
