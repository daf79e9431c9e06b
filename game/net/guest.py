"""One party's place at a table, whatever becomes of the connection. It knows no sockets, and never waits.

One thread makes the calls under "the connection". Any other may read the attributes and make the requests:
each attribute is replaced whole or only grows, and a request only leaves a note for the next `tick`.
"""

import time
from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from game.model.flick import Flick
from game.model.game import MAX_NAME_LENGTH, GameRecord, Level
from game.net import limits, messages
from game.net.copy import Copy
from game.net.messages import (
    Done,
    Game,
    Knocking,
    Link,
    Logged,
    Ping,
    Refused,
    Said,
    Stage,
    TableState,
    farewell,
)
from game.net.outbox import AIM_INTERVAL, Outbox
from game.net.reading import read_news
from game.net.requests import Admit, Aim, Answer, Assign, Errand, Hello, Pong, Ready, Say, Shoot
from game.rules.match import standing
from game.storage.files import BadFileError
from game.wording.network import Reason, RefusedError

REFUSALS_KEPT = 20
GAMES_KEPT = 3


class Status(Enum):
    CONNECTING = auto()
    KNOCKING = auto()  # until the head of the table admits them
    THERE = auto()
    RECONNECTING = auto()
    ENDED = auto()


def one_line(text: str, longest: int) -> str:
    """Half of a surrogate pair, which a command line can hold, could not be sent."""
    return " ".join(text.encode(errors="replace").decode().split())[:longest]


class Guest:
    def __init__(
        self,
        hello: Hello,
        keep: Callable[[GameRecord], object],
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.status = Status.CONNECTING
        self.ended: Refused | None = None  # why, unless the guest chose to go
        self.table: TableState | None = None
        self.game: Copy | None = None  # a new one for each game, from when it has caught up
        self.chat: tuple[Said, ...] = ()
        self.refusals: deque[Refused] = deque(maxlen=REFUSALS_KEPT)  # for the reader to take
        self.welcomed = False  # whether the latest connection came to a table
        self.changed: Callable[[], object] = lambda: None  # called after each piece of news
        self.wake: Callable[[], object] = lambda: None  # called when a tick is wanted
        self._hello, self._keep, self._clock = hello, keep, clock
        self._link: Link | None = None
        self._copies: dict[str, Copy] = {}
        self._latest: TableState | None = None  # it becomes `table` once its entries are here too
        self._kept: GameRecord | None = None
        self._outbox, self._introduced = Outbox(clock), hello
        self._their_aim: Aim | None = None
        self._revision, self._answered = 0, False
        self._heard = self._table_at = clock()

    @property
    def name(self) -> str:
        return self._hello.name

    @property
    def aim(self) -> Aim | None:
        """The shot that somebody else is lining up. Its `number` is the entry that it will become."""
        aim, game = self._their_aim, self.game
        return aim if aim and game and aim.game == game.id else None

    @property
    def time_left(self) -> float | None:
        """On the shot clock."""
        table = self.table
        if table is None or table.clock is None or table.setup.shot_clock is None:
            return None
        return max(0.0, min(table.setup.shot_clock, table.clock - (self._clock() - self._table_at)))

    @property
    def pending(self) -> bool:
        """Whether an errand has still to be acknowledged."""
        return bool(self._outbox.errands)

    def has_flicked(self, number: int) -> bool:
        """Whether a flick for that entry of this game has been made, and not refused."""
        shot, game = self._outbox.shot, self.game
        return shot is not None and game is not None and (shot.game, shot.number) == (game.id, number)

    def ready(self, ready: bool = True) -> None:
        """For the first game, or after it for a rematch."""
        self.ask(Ready(ready))

    def rename(self, name: str) -> None:
        """A game that has begun keeps the old one."""
        self._hello = replace(self._hello, name=one_line(name, MAX_NAME_LENGTH))
        self.wake()

    def say(self, text: str) -> None:
        if line := one_line(text, limits.CHAT_LENGTH):
            self.ask(Say(line))

    def answer(self, yes: bool) -> None:
        """To `table.undo`."""
        self.ask(Answer(yes))

    def admit(self, knock: str, yes: bool) -> None:
        self.ask(Admit(knock, yes))

    def assign(self, seat: int, level: Level | None) -> None:
        """Gives a seat to a computer, or opens it. In a game, the seat of somebody who is away."""
        table = self.table
        self.ask(Assign(seat, level, table.game or "" if table and table.stage is Stage.PLAYING else ""))

    def show_aim(self, number: int, flick: Flick, finger: tuple[float, float] | None = None) -> None:
        """Call it as often as you like."""
        if (game := self.game) and (aim := Aim(game.id, number, flick, finger)) != self._outbox.aim:
            self._outbox.aim = aim
            self.wake()

    def ask(self, request: Shoot | Errand) -> None:
        self._outbox.add(request)
        self.wake()

    # The connection.

    def connected(self, link: Link) -> None:
        self._link, self._heard = link, self._clock()
        self._revision, self._answered, self.welcomed = 0, False, False
        self._outbox.start_afresh()
        self.tick()

    def lost(self) -> None:
        if link := self._link:
            self._link = None
            link.close()
        if self.status is Status.THERE:
            self.status = Status.RECONNECTING

    def end(self, why: Refused | None = None) -> None:
        if self.status is not Status.ENDED:
            self.ended, self.status = why, Status.ENDED
        self.lost()

    def receive(self, data: str | bytes) -> None:
        if self._link is None:
            return
        self._heard = self._clock()
        try:
            if news := read_news(data):
                self._take(news)
        except BadFileError as error:
            self.end(farewell(RefusedError(Reason.BAD_HOST, str(error))))
        self.tick()
        self.changed()

    def tick(self) -> float:
        """Sends what is due, and returns the seconds that the next tick can wait."""
        if self._clock() - self._heard > limits.SILENCE:
            self.lost()
        if link := self._link:
            hello, outbox = self._hello, self._outbox
            if not self._answered or hello is not self._introduced:
                outbox.send(link, self._greeting(hello), at_once=hello is not self._introduced)
                self._introduced = hello
            outbox.send(link, Pong())
            is_due = self.game is not None and self.has_flicked(len(self.game.log))
            if self._caught_up and outbox.send_requests(link, with_shot=is_due):
                return AIM_INTERVAL
        return limits.PING / 4

    @property
    def _caught_up(self) -> bool:
        return bool(self._revision) and not self._lacks_entries()

    def _greeting(self, hello: Hello) -> Hello:
        named = self._latest.game if self._latest and self._revision else None
        copy = self._copies.get(named or "") or next(reversed(self._copies.values()), None)
        return replace(hello, game=copy.id, have=len(copy.log)) if copy else hello

    def _take(self, news: messages.News) -> None:
        self.welcomed |= not isinstance(news, Refused)
        match news:
            case Game(game, setup) if game not in self._copies:
                self._copies = dict([*self._copies.items(), (game, Copy(setup, self.ask))][-GAMES_KEPT:])
            case Logged() if copy := self._copies.get(news.game):
                copy.extend(news)
                if standing(copy.record).over:
                    self._store(copy)
            case TableState() if news.revision > self._revision:
                self._revision, self._answered = news.revision, True
                self._table_at, self._latest = self._clock(), news
            case Ping(revision):  # on a link that can lose messages, another hello brings what is missing
                self._answered = revision <= self._revision and not self._lacks_entries()
            case Knocking() if not self._revision:
                self.status = Status.KNOCKING
            case Aim():
                self._their_aim = news
            case Said() if all(line.id != news.id for line in self.chat):
                self.chat = (*self.chat, news)[-2 * limits.CHAT_KEPT :]
            case Done(ref):
                self._outbox.settle(ref)
            case Refused():
                self._take_refusal(news)
        if self._latest and self._link and self._caught_up:
            named = self._copies.get(self._latest.game or "")
            if named and named.start.setup.rules != self._latest.setup.rules:
                raise BadFileError("its table and its game have different rules")
            self.game = named
            self.table, self.status = self._latest, Status.THERE
            if self.game:
                self._store(self.game)

    def _lacks_entries(self) -> bool:
        if not self._revision or self._latest is None or self._latest.game is None:
            return False
        copy = self._copies.get(self._latest.game)
        return copy is None or len(copy.log) < self._latest.entries

    def _take_refusal(self, refusal: Refused) -> None:
        if refusal.final:
            self.end(refusal)
        elif not refusal.ref or self._outbox.settle(refusal.ref):
            if self._outbox.shot and refusal.number == self._outbox.shot.number:
                self._outbox.shot = None
            self.refusals.append(refusal)

    def _store(self, copy: Copy) -> None:
        if copy.record is not self._kept:
            self._kept = copy.record
            self._keep(copy.record)
