"""The authority over any number of tables. It knows no sockets, and never waits."""

import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.model.game import GameRecord
from game.net import door, errands, limits
from game.net.caller import Caller
from game.net.door import Access
from game.net.invite import digest
from game.net.limits import Allowance
from game.net.messages import Link, farewell, refused
from game.net.requests import Aim, Errand, Hello, Plan, Pong, Request, Shoot
from game.net.seating import Seating, laid, planned
from game.net.shelf import Shelf, Shelved
from game.net.table import IDLE_TICK, Table
from game.players.workers import Worker
from game.storage.gamefile import SUFFIX
from game.storage.library import file_stem
from game.wording import network
from game.wording.network import Reason, RefusedError

LONGEST_TICK = 2.0  # seconds; a longer gap means that this machine slept, and nobody's clock ran


class Versioned(msgspec.Struct):
    """What a hello has in every version of the protocol."""

    version: int | None = None


class Host:
    def __init__(self, shelf: Shelf, worker: Worker, clock: Callable[[], float] = time.perf_counter) -> None:
        self.tables: dict[str, Table] = {}
        self.front: Table | None = None  # the one whose invite was given out, which never expires
        self.opens_more = True  # whether a player may open another table
        self.visitors = False  # whether anybody may open a table to play the computer
        self.finished: Callable[[Seating, GameRecord], object] = lambda seating, game: None  # once stored
        self._shelf, self._worker = shelf, worker
        self._doors: dict[str, tuple[Table, Access]] = {}  # by the digest of each secret
        self._callers: dict[Caller, Table | None] = {}
        self._openings: dict[str, Allowance] = {}
        self._reported: dict[str, str] = {}
        self._closing: list[Table] = []
        self._clock, self._read_at, self._now, self._rounds_due = clock, clock(), 0.0, 0.0
        for shelved, idle in shelf.tables():
            # Those who are coming back have an hour, however long the host was down.
            self._add(shelved).found_on_disk(min(idle, self._lifetime(bool(shelved.log)) - limits.HOUR))

    def now(self) -> float:
        reading = self._clock()
        self._now, self._read_at = self._now + min(reading - self._read_at, LONGEST_TICK), reading
        return self._now

    def open_table(self, seating: Seating) -> Table:
        if len(self.tables) >= limits.TABLES:
            raise RefusedError(Reason.BUSY, network.limit(limits.TABLES, "table"))
        table = self._add(Shelved(seating))
        table.tick()
        return table

    def open_for(self, secret: str, address: str, plan: Plan) -> Table:
        """For anybody with a player's invite to a table here."""
        setup = planned(plan)
        people = sum(player.level is None for player in setup.players)
        table, access = self.find(secret) if secret else (None, Access.PLAY)
        if access is not Access.PLAY:
            raise RefusedError(Reason.WATCH_ONLY)
        invited = table is not None and table.room.seating.invited
        if not (invited or (self.visitors and people == 1)):
            raise RefusedError(Reason.WRONG_INVITE)
        if not self.opens_more:
            raise RefusedError(Reason.BUSY, network.limit(len(self.tables), "table"))
        visitors = sum(not each.room.seating.invited for each in self.tables.values())
        if not invited and visitors >= limits.VISITORS_TABLES:
            raise RefusedError(Reason.BUSY, network.limit(limits.VISITORS_TABLES, "table"))
        if not people:
            raise RefusedError(Reason.BAD_MESSAGE, network.NO_PEOPLE)
        allowance = Allowance(limits.OPENING_RATE, limits.OPENING_BURST, self.now())
        if not self._openings.setdefault(address, allowance).spend(self.now()):
            raise RefusedError(Reason.BUSY, network.limit(limits.OPENING_BURST, "new table"))
        return self.open_table(replace(laid(setup), invited=invited))

    def close_table(self, table: Table) -> None:
        del self.tables[table.room.seating.id]
        self._reported.pop(table.room.seating.id, None)
        self._doors = {key: way for key, way in self._doors.items() if way[0] is not table}
        table.close(Reason.CLOSED)
        self._closing.append(table)

    def find(self, secret: str) -> tuple[Table, Access]:
        if found := self._doors.get(digest(secret)):
            return found
        raise RefusedError(Reason.WRONG_INVITE)

    def game_file(self, secret: str) -> tuple[Path, str]:
        """Where a table's game is stored, and a name to save it under."""
        table, access = self.find(secret)
        if access is Access.KNOCK:
            raise RefusedError(Reason.WRONG_INVITE)
        if (game := table.room.game) is None:
            raise RefusedError(Reason.NOT_NOW)
        return self._shelf.game_path(game.setup), f"{file_stem(game.setup)}{SUFFIX}"

    def connect(self, link: Link, address: str) -> Caller:
        caller = Caller(link, address, self.now())
        strangers = sum(table is None and each.address == address for each, table in self._callers.items())
        if len(self._callers) >= limits.CONNECTIONS or strangers >= limits.STRANGERS:
            most = limits.STRANGERS if strangers >= limits.STRANGERS else limits.CONNECTIONS
            caller.dismiss(refused(RefusedError(Reason.BUSY, network.limit(most, "connection"))))
        else:
            self._callers[caller] = None
        return caller

    def receive(self, caller: Caller, data: str | bytes) -> None:
        if caller.gone:
            return
        try:
            if not caller.requests.spend(self.now()):
                raise RefusedError(Reason.TOO_FAST, network.limit(int(limits.REQUEST_RATE), "message"))
            self._obey(caller, data)
        except RefusedError as error:
            caller.dismiss(farewell(error))

    def disconnect(self, caller: Caller) -> None:
        caller.gone = True
        if table := self._callers.pop(caller, None):
            table.tick()

    def tick(self) -> None:
        """Call it when the worker wakes, and otherwise every `IDLE_TICK`."""
        now = self.now()
        if now >= self._rounds_due:
            self._rounds_due = now + IDLE_TICK
            self._do_the_rounds(now)
        for table in [table for table in self.tables.values() if table.due <= now]:
            table.tick()
            self._report(table)
        for table in [table for table in self._closing if not table.writing]:
            self._closing.remove(table)
            self._shelf.remove(table.room.seating)

    def close(self) -> None:
        """The tables stay on the shelf, and the guests will keep trying to come back."""
        for table in self.tables.values():
            table.close()
        for caller in self._callers:
            caller.dismiss()
        for table in self._closing:
            self._shelf.remove(table.room.seating)
        self._closing.clear()
        self._callers.clear()
        self._doors.clear()
        self.tables.clear()

    def _add(self, shelved: Shelved) -> Table:
        seating = shelved.seating
        table = self.tables[seating.id] = Table(shelved, self._shelf, self._worker, self.now)
        for secret, access in (
            *((secret, Access.PLAY) for secret in (seating.play, *seating.reserved)),
            (seating.watch, Access.WATCH),
            (seating.id, Access.KNOCK),
        ):
            self._doors[digest(secret)] = table, access
        return table

    def _obey(self, caller: Caller, data: str | bytes) -> None:
        table = self._callers[caller]
        if table is None:
            _check_version(data)
        try:
            request: Request = msgspec.json.decode(data, type=Request)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            if table is None:
                raise RefusedError(Reason.BAD_MESSAGE, str(error)[:200]) from None
            caller.send(refused(RefusedError(Reason.BAD_MESSAGE, str(error)[:200])))
            return
        if isinstance(request, Hello):
            table = self._greet(caller, request, table)
        elif table is None:
            return  # its hello was lost or overtaken; if none comes, it is dropped as silent
        caller.heard = self.now()
        if caller in table.room.callers:
            match request:
                case Aim():
                    errands.pass_on(table.room, caller, request)
                case Shoot():
                    errands.shoot(table.room, caller, request)
                case Errand():
                    errands.carry_out(table.room, caller, request, self.now())
        if not isinstance(request, Pong | Aim):
            table.tick()

    def _greet(self, caller: Caller, hello: Hello, at: Table | None) -> Table:
        first = caller.hello if at else hello
        if (hello.secret, hello.token, hello.watch) != (first.secret, first.token, first.watch):
            raise RefusedError(Reason.BAD_MESSAGE, network.ONE_HELLO)
        table, access = self.find(hello.secret)
        caller.greeted(hello)
        table.room.sweep()
        door.greet(table.room, caller, access)
        self._callers[caller] = table
        return table

    def _report(self, table: Table) -> None:
        seating, game = table.room.seating, table.room.game
        if game and game.over and table.settled and self._reported.get(seating.id) != game.setup.id:
            self._reported[seating.id] = game.setup.id
            self.finished(seating, game.live.record)

    def _do_the_rounds(self, now: float) -> None:
        for caller, at in list(self._callers.items()):
            if now - caller.heard > limits.SILENCE:
                caller.dismiss()
                self.disconnect(caller)
            elif at:
                caller.ping(now)
        self._openings = {address: each for address, each in self._openings.items() if not each.is_full(now)}
        for table in list(self.tables.values()):
            idle = now - table.used_at
            if table is not self.front and idle > self._lifetime(table.room.in_play is not None):
                self.close_table(table)

    @staticmethod
    def _lifetime(in_play: bool) -> float:
        return limits.IDLE_GAME if in_play else limits.IDLE_TABLE


def _check_version(data: str | bytes) -> None:
    try:
        version = msgspec.json.decode(data, type=Versioned).version
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return
    if version not in (None, limits.VERSION):
        raise RefusedError(Reason.VERSION, network.versions(limits.VERSION, version))
