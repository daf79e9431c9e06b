"""The addresses of the club's pages, and their QR codes."""

from urllib.parse import urlsplit

import segno
from msgspec import Struct

from game.net.addresses import is_loopback
from game.net.club.keys import Keys, Role
from game.net.club.shown import Ranking, RoundShown
from game.net.club.views import EventView
from game.net.invite import Invite
from game.wording import club_pages as words
from game.wording.club import stage_name

PAGE = "club"


class Links(Struct, frozen=True):
    """All but `hall` and `boards` hold the organiser's secret."""

    organiser: str
    hall: str
    boards: tuple[str, ...]
    print_draw: str
    print_codes: str
    print_cards: str


class Code(Struct, frozen=True):
    url: str
    modules: tuple[str, ...]  # each row as 1 for dark and 0 for light


class Paper(Struct, frozen=True):
    """What is printed. One sheet, when it is named, comes without what only the others need."""

    name: str
    date: str
    status: str
    stage: str  # the name of the one being played
    draw: tuple[RoundShown, ...]
    rankings: tuple[Ranking, ...]
    addresses: tuple[str, ...]  # by which the host can be reached
    address: str  # the one in these codes
    warning: str
    codes: tuple[Code, ...]  # each board's, and then the hall screen's
    terms: str  # of a game in the stage being played
    rounds: int  # lines for a blank card


def page_url(address: str, secret: str) -> str:
    return Invite(address + PAGE, secret).url


def links(keys: Keys, address: str, event_id: str, boards: int) -> Links:
    organiser = f"{page_url(address, keys.secret(Role.ORGANISER))}/event/{event_id}"
    return Links(
        organiser,
        page_url(address, keys.secret(Role.HALL, event_id)),
        tuple(page_url(address, keys.secret(Role.BOARD, event_id, each)) for each in range(1, boards + 1)),
        *(f"{organiser}/print/{sheet}" for sheet in ("draw", "codes", "cards")),
    )


def paper(keys: Keys, view: EventView, addresses: list[str], address: str, sheet: str | None) -> Paper:
    event = view.event
    own, rules = links(keys, address, event.id, event.boards), event.format.rules_in(max(0, event.stage))
    return Paper(
        event.name,
        event.date,
        words.status(event),
        stage_name(event.format.stages[event.stage]) if event.draws else "",
        view.rounds(event.stage) if event.draws and sheet in (None, "draw") else (),
        view.results() if sheet in (None, "standings") else (),
        tuple(addresses),
        address,
        words.LOOPBACK_ONLY * is_loopback(urlsplit(address).hostname or ""),
        tuple(map(_code, (*own.boards, own.hall))) if sheet in (None, "codes") else (),
        words.terms(rules),
        rules.goal + 2 if rules.goal else rules.rounds + rules.tie_breaks,
    )


def _code(url: str) -> Code:
    rows = segno.make_qr(url, error="m", mask=2).matrix  # trying every mask would take five times as long
    return Code(url, tuple("".join(map(str, row)) for row in rows))
