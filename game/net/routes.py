"""A host's web addresses."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from game.model.errors import RulesError
from game.model.ruleset import rule_set
from game.net import limits, page
from game.net.addresses import is_loopback
from game.net.host import Host
from game.net.messages import farewell
from game.net.requests import Plan
from game.net.sockets import SocketLink, until
from game.net.views import invites_of
from game.wording import network
from game.wording.network import Reason, RefusedError

STATUSES = {
    Reason.BAD_MESSAGE: HTTPStatus.BAD_REQUEST,
    Reason.BUSY: HTTPStatus.TOO_MANY_REQUESTS,
    Reason.NOT_NOW: HTTPStatus.NOT_FOUND,
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

journal = logging.getLogger(__name__)


class Routes:
    """`public` is the address that a proxy gives this host, if one does."""

    def __init__(self, host: Host, public: str = "") -> None:
        self.host, self._public = host, public

    def application(self, more: Iterable[web.RouteDef] = ()) -> web.Application:
        application = web.Application(middlewares=[self._guarded], client_max_size=limits.REQUEST_SIZE)
        application.add_routes(
            [web.get("/socket", self._socket), web.post("/tables", self._open), web.get("/game", self._game)]
        )
        application.add_routes(
            [*page.routes(), web.get("/about", self._about), web.get("/rules", self._rules), *more]
        )
        return application

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            origin = request.headers.get("Origin", "").lower()
            public = urlsplit(self._public.lower())
            ours = f"http://{request.host}", f"https://{request.host}", f"{public.scheme}://{public.netloc}"
            if origin and origin not in map(str.lower, ours):
                raise RefusedError(Reason.ORIGIN)
            return await handler(request)
        except RefusedError as error:
            return as_json(farewell(error), STATUSES.get(error.reason, HTTPStatus.FORBIDDEN))
        except (web.HTTPException, OSError):
            raise
        except Exception:
            journal.exception("A request failed")
            raise

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(max_msg_size=limits.REQUEST_SIZE + 1, compress=False)
        await socket.prepare(request)
        link = SocketLink(socket)
        caller = self.host.connect(link, self._address(request))
        try:
            await link.run(lambda data: self.host.receive(caller, data), lambda: self.host.disconnect(caller))
        finally:
            if link.backlog and request.transport:  # a plain close would wait for it to be read
                request.transport.abort()
        return socket

    async def _open(self, request: web.Request) -> web.StreamResponse:
        try:
            plan = msgspec.json.decode(
                await asyncio.wait_for(request.read(), limits.SILENCE) or b"{}", type=Plan
            )
            table = self.host.open_for(secret_of(request), self._address(request), plan)
        except (msgspec.DecodeError, UnicodeError, RecursionError, RulesError) as error:
            raise RefusedError(Reason.BAD_MESSAGE, str(error)[:200]) from None
        except web.HTTPRequestEntityTooLarge:
            raise RefusedError(Reason.BAD_MESSAGE, network.limit(limits.REQUEST_SIZE, "byte")) from None
        await until(lambda: not table.writing)  # an invite that has been given out survives a kill
        return as_json(invites_of(table.room.seating, plays=True), HTTPStatus.CREATED)

    async def _game(self, request: web.Request) -> web.StreamResponse:
        path, name = self.host.game_file(secret_of(request))
        headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        return web.FileResponse(path, headers=headers)

    async def _about(self, _: web.Request) -> web.StreamResponse:
        return as_json(page.About(limits.VERSION, self.host.visitors), HTTPStatus.OK)

    async def _rules(self, request: web.Request) -> web.StreamResponse:
        secret = secret_of(request)
        rules = self.host.find(secret)[0].room.seating.setup.rules if secret else rule_set()
        return as_json(page.rulebook(rules), HTTPStatus.OK)

    def _address(self, request: web.Request) -> str:
        """Only a proxy on this machine is believed about whom it speaks for."""
        address = request.remote or ""
        if self._public and is_loopback(address):
            return request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
        return address


def secret_of(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ").encode(errors="replace").decode()


def as_json(value: object, status: HTTPStatus) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")
