"""Keeps a host's tables in step with the club's events: opens them, enters their results, and closes them."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress

from game.club import refusal
from game.club.event import Event, Fixture, Surface
from game.model.errors import CrokinoleError
from game.net.club.shown import SeatLink, TableShown
from game.net.host import Host
from game.net.seating import Booking, booked
from game.net.table import Table
from game.rules.match import standing
from game.storage.club import Club
from game.wording import club_pages as words

ROUNDS = 0.5  # seconds between looks at the database, which any process may have changed

LINGER = 300.0  # for a player who was cut off as their game ended

Key = tuple[str, str]  # an event, and one of its games

journal = logging.getLogger(__name__)


def is_for_the_screen(event: Event, game: Fixture) -> bool:
    return event.surface is Surface.SCREEN or any(player.level for player in event.players_of(game))


class Steward:
    """It works on the host's loop, and reads and writes the database on other threads."""

    def __init__(self, host: Host, club: Club) -> None:
        self.revision = 0  # of `tables`
        self._host, self._club = host, club
        self._shown: dict[str, dict[str, TableShown]] = {}
        self._events: dict[str, Event] = {}
        self._due: list[tuple[Event, Fixture]] = []
        self._read = -1  # the revision at which `_events` were read
        self._entered: set[str] = set()  # tables whose results the club has been given
        self._busy = asyncio.Lock()
        self._complaint = ""

    def tables(self, event_id: str) -> Mapping[str, TableShown]:
        """By game. Any thread may ask."""
        return self._shown.get(event_id, {})

    async def run(self) -> None:
        while True:
            try:
                await self.look_round()
                self._complaint = ""
            except Exception as error:  # the tables play on, and their results wait on the shelf
                if str(error) != self._complaint:
                    is_bug = not isinstance(error, CrokinoleError)
                    journal.error("The club's tables wait: %s", error, exc_info=is_bug)
                self._complaint = str(error)
            await asyncio.sleep(ROUNDS)

    async def book(self, event_id: str, game_id: str, wanted: bool) -> None:
        """Opens a table for any game that is still to be played, or closes it."""
        async with self._busy:
            event = await asyncio.to_thread(self._club.event, event_id)
            game = next((each for each in event.to_play if each.id == game_id), None)
            if game is None:
                raise refusal.RefusedError(refusal.Why.NO_SUCH_GAME)
            table = self._in_use().get((event_id, game_id))
            if wanted and not table:
                self._open(event, game, asked=True)
            elif table and not wanted:
                self._host.close_table(table)
        await self.look_round()

    async def look_round(self) -> None:
        if not self._club.database.path.exists():  # a host that has no club is not given one
            return
        async with self._busy:
            for (event_id, game_id), table in self._in_use().items():
                if (game := table.room.game) and game.over and table.settled:
                    with suppress(refusal.RefusedError):  # it is no longer in the draw
                        await asyncio.to_thread(self._club.enter_played, event_id, game_id, game.live.record)
                    self._entered.add(table.room.seating.id)
            await asyncio.to_thread(self._read_events)
            self._close_unwanted()
            in_use = self._in_use()
            try:
                for event, fixture in self._due:
                    if (event.id, fixture.id) not in in_use:
                        self._open(event, fixture)
            finally:
                self._publish()

    def _in_use(self) -> dict[Key, Table]:
        return {
            (booking.event, booking.game): table
            for key, table in self._host.tables.items()
            if (booking := table.room.seating.booking) and key not in self._entered
        }

    def _read_events(self) -> None:
        if (revision := self._club.revision()) == self._read:
            return
        under_way = (each for each in self._club.events() if each.played < each.games)
        self._events = {each.id: self._club.event(each.id) for each in under_way}
        self._due = [
            (event, game)
            for event in self._events.values()
            for game in {game.board: game for game in reversed(event.to_play)}.values()
            if is_for_the_screen(event, game)
        ]
        self._read = revision

    def _close_unwanted(self) -> None:
        due = {(event.id, game.id) for event, game in self._due}
        for key, table in self._in_use().items():
            seating, event = table.room.seating, self._events.get(key[0])
            game = next((each for each in event.to_play if each.id == key[1]), None) if event else None
            stands = event and game and event.rules_of(game) == seating.setup.rules
            is_needed = (
                key in due
                or table.room.game
                or seating.members
                or (seating.booking and seating.booking.asked)
            )
            if not (stands and is_needed):
                self._host.close_table(table)
        self._entered &= self._host.tables.keys()
        for table in [self._host.tables[key] for key in self._entered]:
            if (
                self._host.now() - table.used_at > LINGER * bool(table.room.seating.members)
                and not table.room.callers
            ):
                self._host.close_table(table)

    def _open(self, event: Event, game: Fixture, asked: bool = False) -> None:
        booking = Booking(event.id, game.id, f"{event.name} · {words.game_title(event, game)}", asked)
        self._host.open_table(booked(event.setup_for(game), booking))

    def _publish(self) -> None:
        shown: dict[str, dict[str, TableShown]] = {}
        for (event_id, game_id), table in self._in_use().items():
            if table.is_stored:  # an invite that has been given out survives a kill
                shown.setdefault(event_id, {})[game_id] = _shown(table)
        if shown != self._shown:
            self._shown, self.revision = shown, self.revision + 1


def _shown(table: Table) -> TableShown:
    seating, game = table.room.seating, table.room.game
    seats = tuple(
        SeatLink(player.name, None if player.level else seating.seat_secret(seat))
        for seat, player in enumerate(seating.setup.players)
    )
    points = standing(game.live.record).points if game else None
    together = seating.play if seating.people else None
    return TableShown(seats, together, seating.watch, (points[0], points[1]) if points else None)
