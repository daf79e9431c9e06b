"""Tables on the local network, by multicast DNS. An announcement holds no secret: it lets a guest knock."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import islice

import msgspec
from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.net import limits
from game.net.addresses import nearest_first, reached_at
from game.net.host import Host
from game.net.invite import address_of
from game.net.posters import Found, Poster
from game.net.room import Room
from game.wording import network

SERVICE = "_crokinole._tcp.local."
REFRESH = 1.0  # seconds
LIFETIME = 10  # of an announced address, so that a host that was killed soon leaves the list
MOST_TABLES = 16

journal = logging.getLogger(__name__)


def _zeroconf(listen: str) -> AsyncZeroconf:
    return AsyncZeroconf(interfaces=reached_at(listen), ip_version=IPVersion.V4Only)


@asynccontextmanager
async def announcing(host: Host, listen: str, port: int, secure: bool) -> AsyncIterator[None]:
    async def announce() -> None:
        while True:  # again whenever this machine's addresses change
            try:
                await _announce(host, listen, port, secure)
            except (OSError, RuntimeError, ValueError, Error) as error:  # the invite still works
                journal.warning("The tables are not announced: %s", error)
                return

    task = asyncio.create_task(announce())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _announce(host: Host, listen: str, port: int, secure: bool) -> None:
    addresses, posted = reached_at(listen), dict[str, AsyncServiceInfo]()
    async with _zeroconf(listen) as zeroconf:
        while addresses == reached_at(listen):
            rooms = (table.room for table in host.tables.values() if _is_listed(table.room))
            wanted = {room.seating.id: _poster(room, secure) for room in islice(rooms, MOST_TABLES)}
            for key in posted.keys() - wanted.keys():
                await zeroconf.async_unregister_service(posted.pop(key))
            for key, poster in wanted.items():
                info = AsyncServiceInfo(
                    SERVICE,
                    f"{key}.{SERVICE}",
                    port,
                    properties={name: str(value) for name, value in msgspec.to_builtins(poster).items()},
                    server=f"{key}.local.",
                    host_ttl=LIFETIME,
                    parsed_addresses=addresses,
                )
                if key not in posted or posted[key].text != info.text:
                    posted[key] = info
                    await zeroconf.async_update_service(info)  # its name is random, so it need not probe
            await asyncio.sleep(REFRESH)


def _is_listed(room: Room) -> bool:
    return room.seating.invited and (room.seating.printed or room.head is not None)


def _poster(room: Room, secure: bool) -> Poster:
    seating, head = room.seating, room.head
    present = (each.hello.name for each in room.callers if head and each.key == head.key)
    name = seating.setup.players[head.seats[0]].name if head and head.seats else next(present, "")
    terms = network.terms(seating.setup)
    return Poster(limits.VERSION, name, terms, len(seating.open_seats), int(bool(room.in_play)), int(secure))


async def browse(listen: str, found: Callable[[tuple[Found, ...]], None]) -> None:
    """Until it is cancelled."""
    while True:
        addresses, names = reached_at(listen), dict[str, None]()

        def heard(
            name: str, state_change: ServiceStateChange, names: dict[str, None] = names, **_: object
        ) -> None:
            if state_change is ServiceStateChange.Removed:
                names.pop(name, None)
            else:
                names[name] = None

        async with _zeroconf(listen) as zeroconf, AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [heard]):
            while addresses == reached_at(listen):
                latest = list(names)[-4 * MOST_TABLES :]
                tables = await asyncio.gather(*(_looked_up(zeroconf, name) for name in latest))
                found(tuple(filter(None, tables)))
                await asyncio.sleep(REFRESH / 4)


async def _looked_up(zeroconf: AsyncZeroconf, name: str) -> Found | None:
    with suppress(msgspec.ValidationError, Error):
        info = AsyncServiceInfo(SERVICE, name)
        if await info.async_request(zeroconf.zeroconf, 1500 * REFRESH) and (port := info.port):
            poster = msgspec.convert(info.decoded_properties, Poster, strict=False)
            addresses = nearest_first(info.parsed_addresses(IPVersion.V4Only))
            urls = tuple(address_of(address, port, bool(poster.secure)) for address in addresses)
            return Found(name.removesuffix(f".{SERVICE}"), poster, urls) if urls else None
    return None
