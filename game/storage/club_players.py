"""Everybody whom the club knows, by the key that results give them."""

import secrets
from collections.abc import Iterable
from sqlite3 import Connection

from game.club.event import COMPUTER, player_key
from game.club.names import PARTNERS, check_name, folded, tidy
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


class Roster:
    """Gives names their players. A new one is not stored, so a file that is refused leaves nobody behind."""

    def __init__(self, db: Connection) -> None:
        self._db, self._met = db, dict[str, Player]()

    def player(self, name: str) -> Player:
        if (key := folded(name)) not in self._met:
            check_name(tidy(name))
            self._met[key] = find(self._db, name) or Player(tidy(name), id=secrets.token_hex(16))
        return self._met[key]

    def team(self, name: str, size: int | None = None) -> tuple[Player, ...]:
        """A side's players. Where it is known to be one, an ampersand is only part of their name."""
        return tuple(map(self.player, [name] if size == 1 else name.split(PARTNERS, 1)))
