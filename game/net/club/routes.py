"""The club's web addresses. Whatever reads or writes the database does so off the host's loop."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from game.club import refusal
from game.club.cards import Card
from game.club.event import Round, Surface
from game.club.refusal import Why
from game.club.results import Discipline
from game.club.season import Season
from game.club.setup import check_date
from game.net import limits, page
from game.net.club import office, records, sheets
from game.net.club.keys import Keys, Pass, Role
from game.net.club.links import PAGE, paper
from game.net.club.orders import Book, Order, Receipt, carry_out
from game.net.club.scorecards import board_shown
from game.net.club.steward import Steward
from game.net.club.views import EventView
from game.net.invite import new_secret
from game.net.requests import Token
from game.net.routes import Handler, as_json, secret_of
from game.storage.club import Club
from game.storage.files import StorageError
from game.wording import club_pages as words
from game.wording.club import refusal_text
from game.wording.network import Reason, RefusedError

REVISION = "Club-Revision"
ABOUT_A_ROUND = {
    Why.NOT_A_ROUND,
    Why.ROUND_TWENTIES,
    Why.MUST_HAVE_WON,
    Why.MUST_BE_TIED,
    Why.CANNOT_HAVE_WON,
    Why.AFTER_THE_END,
}

T = TypeVar("T")
Action = Callable[[web.Request, Pass], Awaitable[web.StreamResponse]]
Look = Callable[[web.Request, Pass], object]


class HandedIn(Struct, frozen=True):
    phone: Token
    rounds: Annotated[tuple[Round, ...], Meta(max_length=100)]


class Declined(Struct, frozen=True):
    reason: str
    words: str
    round: int | None = None  # of a card, from 1


class ClubRoutes:
    def __init__(self, club: Club, keys: Keys, steward: Steward, addresses: list[str]) -> None:
        self._club, self._keys, self._steward, self._addresses = club, keys, steward, addresses
        self._run = new_secret()[:8]  # so that no revision from before a restart is taken for the same

    def routes(self) -> Iterable[web.RouteDef]:
        organiser = Role.ORGANISER
        looks: dict[str, tuple[Role, Look]] = {
            "hall": (Role.HALL, lambda _, held: self._view(held.event).hall()),
            "board": (Role.BOARD, self._board),
            "events": (organiser, lambda *_: records.event_lines(self._club)),
            "choices": (organiser, lambda *_: records.choices(self._club)),
            "event/{event}": (organiser, self._event),
            "event/{event}/paper": (organiser, self._paper),
            "ratings/{surface:real|screen}/{kind:singles|doubles|cutthroat}": (organiser, self._ratings),
            "season/{season:[^./]+}": (  # with a dot, it is a file
                organiser,
                lambda asked, _: records.season_page(self._club, self._season(asked)),
            ),
        }
        yield web.get(f"/{PAGE}", page.file_named("club/index.html"))
        for path, (role, look) in looks.items():
            yield web.get(f"/{PAGE}/{path}", self._for(role, self._watched(look)))
        yield web.post(f"/{PAGE}/card", self._for(Role.CARD, self._hand_in))
        yield web.post(f"/{PAGE}/order", self._for(organiser, self._order))
        yield web.post(
            f"/{PAGE}/event/{{event}}/{{sheet:entrants|results}}", self._for(organiser, self._take_in)
        )
        yield web.post(f"/{PAGE}/results", self._for(organiser, self._take_loose))
        yield web.get(f"/{PAGE}/{{of:.+}}.csv", self._for(organiser, self._export))

    def _for(self, role: Role, action: Action) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            if (held := self._keys.read(secret_of(request))) is None or held.role is not role:
                return as_json(Declined(Reason.WRONG_INVITE, words.WRONG_LINK), HTTPStatus.FORBIDDEN)
            try:
                answer = await action(request, held)
            except refusal.RefusedError as error:
                why, numbers = error.refusal.why, error.refusal.numbers
                declined = Declined(
                    why, refusal_text(error.refusal), numbers[0] if why in ABOUT_A_ROUND else None
                )
                answer = as_json(
                    declined, HTTPStatus.NOT_FOUND if why is Why.NO_SUCH_EVENT else HTTPStatus.BAD_REQUEST
                )
            except sheets.BadSheetError as error:
                answer = as_json(Declined("bad-file", str(error)), HTTPStatus.BAD_REQUEST)
            except records.MissingError as error:
                answer = as_json(Declined("not-found", str(error)), HTTPStatus.NOT_FOUND)
            except StorageError as error:  # only the organiser is told where the host keeps its files
                said = str(error) if role is Role.ORGANISER else words.NOT_STORING
                answer = as_json(Declined(Reason.NOT_SAVING, said), HTTPStatus.SERVICE_UNAVAILABLE)
            answer.headers["Cache-Control"] = "no-store"
            return answer

        return handle

    def _watched(self, look: Look) -> Action:
        """A page that is up to date is told only that."""

        def answer(request: web.Request, held: Pass) -> web.Response:
            revision = f"{self._run}.{self._steward.revision}.{self._club.revision()}"
            if request.headers.get(REVISION) == revision:
                return web.Response(status=HTTPStatus.NO_CONTENT)
            response = as_json(look(request, held), HTTPStatus.OK)
            response.headers[REVISION] = revision
            return response

        return lambda request, held: asyncio.to_thread(answer, request, held)

    def _view(self, event_id: str) -> EventView:
        return EventView(self._club, event_id, self._steward.tables(event_id))

    def _board(self, request: web.Request, held: Pass) -> object:
        card = self._keys.read(request.headers.get("Club-Card", ""))
        asked = card.subject if card and (card.role, card.event) == (Role.CARD, held.event) else None
        phone = request.headers.get("Club-Phone", "")
        return board_shown(self._view(held.event), self._keys, int(held.subject), asked, phone)

    def _event(self, request: web.Request, _: Pass) -> object:
        view = self._view(request.match_info["event"])
        return office.event_page(view, self._keys.secret(Role.HALL, view.event.id))

    def _paper(self, request: web.Request, _: Pass) -> object:
        """The codes carry the address that was asked for, or else the one by which the organiser came."""
        wanted = request.query.get("address"), f"{request.scheme}://{request.host}/"
        address = next((each for each in wanted if each and each in self._addresses), self._addresses[0])
        view = self._view(request.match_info["event"])
        return paper(self._keys, view, self._addresses, address, request.query.get("sheet"))

    def _ratings(self, request: web.Request, _: Pass) -> object:
        asked = request.match_info
        return records.ratings_page(self._club, Surface(asked["surface"]), Discipline(asked["kind"]))

    def _season(self, request: web.Request) -> Season:
        return records.season(self._club, request.match_info["season"])

    async def _hand_in(self, request: web.Request, held: Pass) -> web.StreamResponse:
        card = _decoded(await _body(request, limits.REQUEST_SIZE), msgspec.json.Decoder(HandedIn))
        await asyncio.to_thread(self._club.hand_in, held.event, Card(held.subject, card.phone, card.rounds))
        return web.Response(status=HTTPStatus.NO_CONTENT)

    async def _order(self, request: web.Request, _: Pass) -> web.StreamResponse:
        order: Order = _decoded(await _body(request, limits.ORDER_SIZE), msgspec.json.Decoder(Order))
        if isinstance(order, Book):
            await self._steward.book(order.event, order.fixture, order.wanted)
            return as_json(Receipt(), HTTPStatus.OK)
        return as_json(await asyncio.to_thread(carry_out, self._club, order), HTTPStatus.OK)

    async def _take_in(self, request: web.Request, _: Pass) -> web.StreamResponse:
        asked, data = request.match_info, await _body(request, limits.ORDER_SIZE)
        receipt = await asyncio.to_thread(sheets.taken_in, self._club, asked["event"], asked["sheet"], data)
        return as_json(receipt, HTTPStatus.OK)

    async def _take_loose(self, request: web.Request, _: Pass) -> web.StreamResponse:
        date, data = request.query.get("date", ""), await _body(request, limits.ORDER_SIZE)
        if date:
            check_date(date)
        news = await asyncio.to_thread(sheets.taken_loose, self._club, data, date)
        return as_json(Receipt(lines=(news,)), HTTPStatus.OK)

    async def _export(self, request: web.Request, _: Pass) -> web.StreamResponse:
        name, data = await asyncio.to_thread(sheets.exported, self._club, request.match_info["of"].split("/"))
        headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
        return web.Response(body=data, content_type="text/csv", charset="utf-8", headers=headers)


async def _body(request: web.Request, limit: int) -> bytes:
    try:
        return await asyncio.wait_for(request.clone(client_max_size=limit).read(), 3 * limits.SILENCE)
    except web.HTTPRequestEntityTooLarge:
        raise RefusedError(Reason.BAD_MESSAGE, words.too_large(limit)) from None


def _decoded(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RefusedError(Reason.BAD_MESSAGE, str(error)[:200]) from None
