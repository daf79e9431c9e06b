"""Moves one table on. Nothing about it is sent until it is stored."""

import logging
from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from game.live.starts import dealt, for_a_rematch
from game.net import limits, views
from game.net.hosted_game import HostedGame
from game.net.messages import Done, farewell, refused
from game.net.room import Room
from game.net.scenes import NOBODY
from game.net.shelf import Shelf, Shelved
from game.players.workers import Worker
from game.wording.network import Reason, RefusedError

IDLE_TICK = 0.2  # seconds
LAST_GAME_KEPT = 60.0

journal = logging.getLogger(__name__)


class Table:
    def __init__(self, shelved: Shelved, shelf: Shelf, worker: Worker, clock: Callable[[], float]) -> None:
        game = HostedGame(shelved.game, shelved.log, worker, clock) if shelved.game else None
        self.room = Room(shelved.seating, game)
        self.due = 0.0  # when it next needs a tick
        self.used_at = clock()
        self._shelf, self._worker, self._clock = shelf, worker, clock
        self._stored: object = None
        self._storing: tuple[Future[None], object] | None = None
        self._retry_at = self._began = 0.0
        self._has_failed = False

    @property
    def unfinished(self) -> bool:
        return self.room.game is None or not self.room.game.over

    @property
    def settled(self) -> bool:
        """Whether the disk holds the table as it is."""
        return self._storing is None and self._stored == self._mark()

    @property
    def is_stored(self) -> bool:
        """Whether the disk holds it at all."""
        return self._stored is not None

    @property
    def writing(self) -> bool:
        return self._storing is not None and not self._storing[0].done()

    def found_on_disk(self, idle: float) -> None:
        self._stored, self.used_at = self._mark(), self._clock() - idle

    def close(self, why: Reason | None = None) -> None:
        for caller in (*self.room.callers, *self.room.knocking):
            caller.dismiss(farewell(RefusedError(why)) if why else None)
        if self.room.game:
            self.room.game.live.close()

    def tick(self) -> None:
        try:
            self._move_on()
        except Exception:  # a bug at one table must not end the others; its guests will call again
            self._report("Table %s failed")
            self.close()
            self.due = self._clock() + IDLE_TICK

    def _report(self, failure: str) -> None:
        if not self._has_failed:
            journal.exception(failure, self.room.seating.id)
        self._has_failed = True

    def _move_on(self) -> None:
        room, now = self.room, self._clock()
        room.sweep()
        if room.callers:
            self.used_at = now
        if now - self._began > LAST_GAME_KEPT:
            room.last_game = None
        self._collect()
        if room.game:
            self._play(room.game)
        self._start_if_ready()
        self._store()
        if self.settled and not self._publish():
            self._worker.wake()
        elif not (self._storing or (room.game and room.game.live.busy)):
            now += IDLE_TICK
        self.due = now

    def _start_if_ready(self) -> None:
        room, seating = self.room, self.room.seating
        if room.in_play or seating.open_seats or not self.settled:
            return
        needed = [each for each in seating.members if each.takes_part]
        is_wanted = room.game is None if seating.booking else bool(needed)
        if is_wanted and all(map(room.is_ready, needed)):
            setup = dealt(seating.setup)
            members = tuple(replace(member, ready=False, played=setup.id) for member in seating.members)
            room.seating = replace(seating, setup=for_a_rematch(seating.setup), members=members, stand_ins={})
            room.last_game, self._began = room.game.live if room.game else None, self._clock()
            room.game = HostedGame(setup, (), self._worker, self._clock)

    def _play(self, game: HostedGame) -> None:
        room = self.room
        game.stand_in(room.seating.stand_ins)
        if unattended := bool(room.seating.booking) and not (room.callers or room.seating.people):
            game.hurry()  # an event is waiting for these computers, and nobody is watching them
        try:
            if (asker := game.tick(watched=unattended or bool(room.callers))) is not None:
                room.tell_seat(asker, refused(RefusedError(Reason.DECLINED)))
        except Exception:  # whatever befalls one shot, it is asked for afresh
            self._report("A shot failed at table %s")
            game.live.close()
            room.tell_seat(game.shooter, refused(RefusedError(Reason.FAILED), number=len(game.live.log)))

    def _mark(self) -> object:
        game = self.room.game
        return self.room.seating, game, game and len(game.live.log)

    def _store(self) -> None:
        if self._storing or self.settled or self._clock() < self._retry_at:
            return
        seating, game = self.room.seating, self.room.game
        saving = self._shelf.save(
            Shelved(seating, game.setup, tuple(game.live.log)) if game else Shelved(seating)
        )
        saving.add_done_callback(lambda _: self._worker.wake())
        self._storing = saving, self._mark()

    def _collect(self) -> None:
        if self._storing and not self.writing:
            (saving, mark), self._storing = self._storing, None
            if error := saving.exception():
                if not self._retry_at:
                    journal.error("Table %s waits: %s", self.room.seating.id, error)
                self._stored, self._retry_at = None, self._clock() + limits.PING
                self.room.tell(refused(RefusedError(Reason.NOT_SAVING)))
            else:
                self._stored, self._retry_at = mark, 0.0
        if self.room.game and self.settled:
            self.room.game.stored()

    def _publish(self) -> bool:
        """Returns whether all who can take more have had everything."""
        room, done = self.room, True
        company = [(each.id, each.hello.name) for each in (*room.callers, *room.knocking)]
        state = self._mark(), room.game and room.game.asking, company, len(room.knocking)
        for caller in room.callers:
            if caller.told != state:
                game, seats = room.game_for(caller), room.seats_of(caller)
                if not caller.catch_up(game.live if game else None, seats[0] if len(seats) == 1 else NOBODY):
                    done &= caller.backed_up
                    continue
                caller.told, caller.revision = state, caller.revision + 1
                caller.send(views.table_state(room, caller))
                if room.aim and room.is_awaited(room.aim) and game and game.shooter not in seats:
                    caller.send(room.aim)
            while caller.receipts:
                caller.send(Done(caller.receipts.pop(0)))
        return done
