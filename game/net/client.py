"""Keeps a `Guest` connected to its host."""

import asyncio
import random
import time

import aiohttp
import msgspec

from game.model.errors import CrokinoleError
from game.net import limits
from game.net.guest import Guest, Status
from game.net.invite import Invite
from game.net.messages import Invites, Refused, farewell
from game.net.requests import Plan
from game.net.sockets import SocketLink, from_any_thread, keep_ticking
from game.wording.network import Reason, RefusedError

CALL_TIMEOUT = 4.0
CALL_FAILURES = aiohttp.ClientError, OSError, ValueError, RuntimeError
PAUSES = (0.1, 0.3, 0.6, 1.0, 1.5)  # between tries; the last is repeated


async def attend(guest: Guest, addresses: list[str], patience: float = 0.0) -> None:
    """Until the guest has ended. `addresses` are tried in turn, for `patience` seconds or once each.

    The first that answers becomes the only one, and is called for as long as it takes.
    """
    news, give_up_at = asyncio.Event(), time.perf_counter() + patience
    guest.wake = from_any_thread(news.set)
    ticking, misses, answered = asyncio.create_task(keep_ticking(guest.tick, news)), 0, False
    try:
        async with aiohttp.ClientSession() as session:
            while guest.status is not Status.ENDED:
                address = addresses[0]
                if trouble := await _call(session, address, guest):
                    addresses[:], misses = [*addresses[1:], address], misses + 1
                    if not answered and misses >= len(addresses) and time.perf_counter() >= give_up_at:
                        guest.end(trouble)
                else:
                    addresses[:], misses, answered = [address], 0, True
                await asyncio.sleep(PAUSES[min(misses, len(PAUSES) - 1)] * random.uniform(0.5, 1.0))
    finally:
        ticking.cancel()


async def _call(session: aiohttp.ClientSession, address: str, guest: Guest) -> Refused | None:
    """One connection, to its end. Returns why not, if it never came to a table."""
    try:
        async with asyncio.timeout(CALL_TIMEOUT):
            socket = await session.ws_connect(f"{address}socket", max_msg_size=limits.MESSAGE_SIZE)
    except CALL_FAILURES as error:
        return farewell(_explained(error, address))
    link = SocketLink(socket)
    guest.connected(link)
    await link.run(guest.receive, guest.lost)
    if guest.welcomed:
        return None
    return guest.refusals.pop() if guest.refusals else farewell(RefusedError(Reason.NOT_A_HOST, address))


async def open_table(invite: Invite, plan: Plan) -> Invites:
    """Another table on the same server. A refusal is raised in the host's own words."""
    try:
        async with (
            asyncio.timeout(CALL_TIMEOUT),
            aiohttp.ClientSession(headers={"Authorization": f"Bearer {invite.secret}"}) as session,
            session.post(f"{invite.address}tables", data=msgspec.json.encode(plan)) as answer,
        ):
            body = await answer.content.read(limits.REQUEST_SIZE)
        if answer.ok:
            return msgspec.json.decode(body, type=Invites)
        raise CrokinoleError(msgspec.json.decode(body, type=Refused).words)
    except (*CALL_FAILURES, msgspec.DecodeError) as error:
        raise _explained(error, invite.address) from error


def _explained(error: Exception, address: str) -> RefusedError:
    match error:
        case RuntimeError() if address.startswith("https"):  # how aiohttp says that `ssl` would not load
            return RefusedError(Reason.NO_TLS)
        case aiohttp.ClientConnectorCertificateError():
            return RefusedError(
                Reason.CERTIFICATE, getattr(error.certificate_error, "verify_message", address)
            )
        case aiohttp.ClientResponseError() if error.status >= 500:  # a proxy, with nothing behind it
            return RefusedError(Reason.UNREACHABLE, address)
        case aiohttp.ClientResponseError() | aiohttp.ClientSSLError() | msgspec.DecodeError():
            return RefusedError(Reason.NOT_A_HOST, address)
    return RefusedError(Reason.UNREACHABLE, address)
