"""Everybody whom the club knows, by the key that results give them."""

import secrets
from collections.abc import Iterable
from sqlite3 import Connection

from game.club.event import COMPUTER, player_key
from game.club.names import check_name, folded, tidy
from game.model.game import Player


def introduce(db: Connection, players: Iterable[Player]) -> None:
    """One who is known already keeps the name that the club has for them."""
    rows = [(key, each.name, folded(each.name)) for each in players if (key := player_key(each))]
    db.executemany("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", rows)


def people(db: Connection) -> list[Player]:
    rows = db.execute("SELECT id, name FROM players ORDER BY folded, rowid")
    return [Player(name, id=key) for key, name in rows if not key.startswith(COMPUTER)]


def find(db: Connection, name: str) -> Player | None:
    rows = db.execute("SELECT id, name FROM players WHERE folded = ? ORDER BY rowid", (folded(name),))
    return next((Player(name, id=key) for key, name in rows.fetchall() if not key.startswith(COMPUTER)), None)


def named(db: Connection, name: str) -> Player:
    if known := find(db, name):
        return known
    newcomer = Player(tidy(name), id=secrets.token_hex(16))
    check_name(newcomer.name)
    introduce(db, [newcomer])
    return newcomer
