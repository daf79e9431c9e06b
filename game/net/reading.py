"""Reads what a host sends, trusting none of it."""

from typing import get_args

import msgspec

from game.net.flicks import can_be_shown
from game.net.messages import Game, News, Played, TableState
from game.net.requests import Aim
from game.storage.consistency import check_setup
from game.storage.files import BadFileError

KNOWN = {kind.__struct_config__.tag for kind in get_args(News)}


class Tagged(msgspec.Struct):
    type: str


def read_news(data: str | bytes) -> News | None:
    """None for a message from a later release. Raises `BadFileError` for one that makes no sense."""
    try:
        if msgspec.json.decode(data, type=Tagged).type not in KNOWN:
            return None
        news: News = msgspec.json.decode(data, type=News)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadFileError(str(error)[:120]) from error
    if isinstance(news, Game) and news.game != news.setup.id:
        raise BadFileError("the game has two ids")
    if isinstance(news, Played | Aim) and not can_be_shown(
        news.flick if isinstance(news, Aim) else news.meant
    ):
        raise BadFileError("it shows an impossible flick")
    if isinstance(news, TableState):
        _check_table(news)
    return news


def _check_table(table: TableState) -> None:
    check_setup(table.setup)
    asking = (table.undo.seat, *table.undo.awaited) if table.undo else ()
    named = (*table.you, *table.awaited, *asking, table.shooter or 0)
    if len(table.seats) != table.setup.rules.players or max(named) >= len(table.seats):
        raise BadFileError("its seats do not fit its rules")
