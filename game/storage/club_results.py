"""The table of results, which every source feeds: events, games on screen, and imports."""

from collections.abc import Iterable
from itertools import product, starmap
from sqlite3 import Connection

from msgspec import json

from game.club.event import Event, Surface
from game.club.results import IMPORTED, Discipline, Result

LAST = "\U0010ffff"  # sorts after every turn

decode = json.Decoder(Result).decode


def text(value: object) -> str:
    return json.encode(value).decode()


def list_name(surface: Surface, discipline: Discipline) -> str:
    """Each has ratings of its own."""
    return f"{surface} {discipline}"


def add(db: Connection, result: Result) -> bool:
    """False, and nothing changes, if that game is there already."""
    name = list_name(result.surface, result.discipline) if result.rated else ""
    row = result.id, result.event, name, result.turn, text(result)
    if not db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?)", row).rowcount:
        return False
    players = {player for side in result.sides for player in side if player}
    db.executemany("INSERT INTO appearances VALUES (?, ?)", [(result.id, player) for player in players])
    outdate(db, name, result.turn)
    return True


def remove(db: Connection, result_id: str) -> None:
    if found := db.execute("SELECT list, turn FROM results WHERE id = ?", (result_id,)).fetchone():
        db.execute("DELETE FROM results WHERE id = ?", (result_id,))
        outdate(db, *found)


def outdate(db: Connection, name: str, turn: str) -> None:
    """Marks a list's ratings as wrong from that result on."""
    if name:
        db.execute(
            "INSERT INTO outdated VALUES (?, ?) ON CONFLICT DO UPDATE SET turn = min(turn, excluded.turn)",
            (name, turn),
        )


def set_for_event(db: Connection, event: Event, results: Iterable[Result]) -> None:
    """Touches only those that differ, so that only the ratings after them are worked out again.

    A game that had been imported on its own gives way to the event's record of it.
    """
    stored = dict(db.execute("SELECT id, body FROM results WHERE event = ?", (event.id,)))
    imported = by_likeness(db, event.date + IMPORTED)
    for result in results:
        if stored.pop(result.id, None) != text(result):
            if twins := imported.get(result.likeness):
                remove(db, twins.pop())
            remove(db, result.id)
            add(db, result)
    for result_id in stored:
        remove(db, result_id)


def find(db: Connection, result_id: str) -> Result | None:
    row = db.execute("SELECT body FROM results WHERE id = ?", (result_id,)).fetchone()
    return decode(row[0]) if row else None


def by_likeness(db: Connection, start: str) -> dict[str, list[str]]:
    """The ids of the results whose time begins like that."""
    query = "SELECT body FROM results WHERE list = ? AND turn >= ? AND turn < ?"
    found: dict[str, list[str]] = {}
    for name in "", *starmap(list_name, product(Surface, Discipline)):
        for (body,) in db.execute(query, (name, start, start + LAST)):
            result = decode(body)
            found.setdefault(result.likeness, []).append(result.id)
    return found


def of_player(db: Connection, player: str) -> list[Result]:
    query = "SELECT body FROM appearances JOIN results ON id = result WHERE player = ? ORDER BY turn"
    return [decode(body) for (body,) in db.execute(query, (player,))]


def everything(db: Connection) -> list[Result]:
    return [decode(body) for (body,) in db.execute("SELECT body FROM results ORDER BY turn")]
