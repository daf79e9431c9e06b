"""The real host and guest, with a made-up clock and network. The disk and the physics are real."""

import heapq
import itertools
import json
import random
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from unittest import mock

from msgspec.structs import replace

from game.model.flick import Flick
from game.net import limits, shelf
from game.net.guest import Guest, Status
from game.net.host import Host
from game.net.invite import new_secret
from game.net.requests import Hello
from game.net.seating import laid
from game.net.shelf import Shelf
from game.net.table import IDLE_TICK
from game.players.workers import Worker
from game.storage.gamefile import read_game
from game.storage.library import Library
from tests.tables import new_game

SOFT = Flick(place=22.5, speed=700)


@dataclass
class Weather:
    """Chances for each message, and delays in seconds. With one delay, messages keep their order."""

    drop: float = 0.0
    duplicate: float = 0.0
    delays: tuple[float, ...] = (0.01,)


class Later(Executor):
    """Does its work after a moment, unless the host has been killed by then."""

    def __init__(self, world, seconds):
        self.world, self.seconds, self.waiting, self.held = world, seconds, [], False

    def submit(self, work, /, *args, **kwargs):
        self.waiting.append((future := Future(), lambda: work(*args, **kwargs)))
        self.world.after(self.seconds, self.do_next)
        return future

    def do_next(self):
        if self.held:
            self.world.after(self.seconds, self.do_next)
        elif self.waiting:
            future, work = self.waiting.pop(0)
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)


class End:
    """One end of a connection."""

    def __init__(self, world, party):
        self.world, self.party, self.open, self.backlog = world, party, True, 0
        self.other = self.receive = self.lost = None
        self.sent = []

    def send(self, data):
        world, weather = self.world, self.world.weather
        self.sent.append(data)
        if self.open and not self.party.cut_off and world.rng.random() >= weather.drop:
            for _ in range(1 + (world.rng.random() < weather.duplicate)):
                world.after(world.rng.choice(weather.delays), lambda: self.other.take(data))

    def take(self, data):
        if self.open and not self.party.cut_off:
            self.receive(data)

    def close(self):
        if self.open:
            self.open = False
            self.world.after(0, self.lost)
            if not self.party.cut_off:
                self.world.after(max(self.world.weather.delays), self.other.close)


class Party:
    """Somebody's machine. Its token and its library outlast a kill."""

    def __init__(self, world, hello):
        self.world, self.hello = world, hello
        self.cut_off, self.library, self.guest, self.end = False, {}, None, None
        self.start()

    def __getattr__(self, name):
        return getattr(self.guest, name)

    def start(self):
        guest = self.guest = Guest(
            self.hello, lambda game: self.library.update({game.id: game}), self.world.clock
        )
        guest.wake = lambda: self.world.after(0, guest.tick)

    def kill(self):
        self.guest.end()

    def heard(self, kind):
        """On the latest connection, as a browser would read it."""
        return [news for news in map(json.loads, self.end.other.sent) if news["type"] == kind]

    def send(self, **request):
        self.end.send(json.dumps(request))
        self.world.run(1)

    def shoot(self, flick=SOFT):
        number = len(self.game.log)
        self.game.flick(self.table.shooter, number, flick)
        self.world.until(lambda: self.table.entries > number)

    @property
    def refused(self):
        return [refusal.reason for refusal in self.refusals]

    def tick(self):
        guest, host = self.guest, self.world.host
        guest.tick()
        if (
            host
            and guest.status is not Status.ENDED
            and not self.cut_off
            and not (self.end and self.end.open)
        ):
            ours, theirs = self.end, _ = End(self.world, self), End(self.world, self)
            ours.other, theirs.other = theirs, ours
            ours.receive, ours.lost = guest.receive, lambda: self.end is ours and guest.lost()
            theirs.receive, theirs.lost = (
                lambda data: host.receive(caller, data),
                lambda: host.disconnect(caller),
            )
            self.world.ends.append(theirs)
            caller = host.connect(theirs, "here")
            guest.connected(ours)


class World:
    def __init__(self, home, seed=0, weather=None):
        self.home, self.rng, self.weather = home, random.Random(seed), weather or Weather()
        self.now, self.parties, self.ends, self.host = 0.0, [], [], None
        self._events, self._order = [], itertools.count()
        self.start_host()
        self._tick()

    def clock(self):
        return self.now

    def after(self, seconds, action):
        heapq.heappush(self._events, (self.now + seconds, next(self._order), action))

    def run(self, seconds):
        end = self.now + seconds
        while self._events[0][0] <= end:
            when, _, action = heapq.heappop(self._events)
            self.now = max(self.now, when)
            action()
        self.now = end

    def until(self, condition, within=60):
        """Returns the seconds that it took."""
        start = self.now
        while not condition():
            assert self.now < start + within, "it never happened"
            self.run(0.05)
        return self.now - start

    def start_host(self):
        self.disk, self.thinking, self.shooting = Later(self, 0.02), Later(self, 0.1), Later(self, 0.02)
        worker = Worker(self.thinking, self.shooting)
        host = self.host = Host(
            Shelf(self.home / "tables", self.disk, Library(self.home)), worker, self.clock
        )
        worker.wake = lambda: self.after(0, lambda: self.host is host and host.tick())

    def kill_host(self, write="lost"):
        """A write that was under way is `lost`, `half` done, or `whole` but never reported."""
        for _, work in self.disk.waiting[: write != "lost"]:
            dying = mock.Mock(side_effect=OSError)
            with (
                mock.patch.object(shelf, "write_game", shelf.write_game if write == "whole" else dying),
                suppress(OSError),
            ):
                work()
        for executor in self.disk, self.thinking, self.shooting:
            executor.waiting.clear()
        for end in self.ends:
            end.open = False
            if self.weather == Weather() or self.rng.random() < 0.5:  # a power cut closes nothing
                self.after(0, end.other.close)
        self.host, self.ends = None, []

    def restart_host(self, write="lost"):
        self.kill_host(write)
        self.start_host()

    def open(self, rules="classic", people=(0, 1), shape=None, here=(), token="", **fields):
        """`shape` changes the rule set, to make a game short."""
        setup = new_game(rules, people, **fields).setup
        setup = replace(setup, rules=replace(setup.rules, **shape or {}))
        self.seating = self.host.open_table(laid(setup, here, token)).room.seating
        self.run(0.1)
        return self.seating

    def join(self, name="", secret=None, token=None, **fields):
        hello = Hello(limits.VERSION, secret or self.seating.play, token or new_secret(), name)
        self.parties.append(party := Party(self, replace(hello, **fields)))
        self.run(0.6)
        return party

    def begin(self, rules="classic", people=(0, 1), **fields):
        self.open(rules, people, **fields)
        parties = [self.join(name) for name, _ in zip(("Ann", "Bob", "Cy", "Di"), people, strict=False)]
        for party in parties:
            party.ready()
        self.until(lambda: all(party.game for party in parties))
        return parties

    def silent_link(self):
        link = End(self, mock.Mock(cut_off=True))
        link.lost = lambda: None
        return link

    @property
    def game(self):
        return self.host.tables[self.seating.id].room.game.live

    def stored(self):
        return read_game(self.host.game_file(self.seating.watch)[0])

    def _tick(self):
        if self.host:
            self.host.tick()
        for party in self.parties:
            party.tick()
        self.after(IDLE_TICK, self._tick)
