"""Those at a shared table, as one viewer follows them: who is there, what was said, and the game in hand."""

import math
from collections.abc import Callable
from contextlib import suppress

from game.live.log import GameInPlay, Undo
from game.model.board import DISC_RADIUS
from game.net.copy import Copy
from game.net.guest import Status
from game.net.messages import Said, Stage, TableState
from game.net.visit import Visit
from game.play.sitting import Gesture, Sitting
from game.play.stroke.scale import contact_point
from game.storage.files import StorageError
from game.storage.gamefile import read_header
from game.wording import network

LONGEST_WORDS = 400  # of a host's, which may be anybody's program


def plain(words: str) -> str:
    return " ".join(words[:LONGEST_WORDS].split())


class SharedSitting(Sitting):
    def __init__(self, visit: Visit, game: Copy, here: tuple[int, ...]) -> None:
        super().__init__(game, visit.keeper(game), here, goes_on=True)
        self._visit, self._id = visit, game.id
        self.you = here[0] if len(here) == 1 else None
        self.tick()
        with suppress(StorageError):  # there is no file before the first shot
            self.keeper.restar(read_header(visit.album.path(game.record)).starred)

    def gesture(self, number: int) -> Gesture | None:
        if (aim := self._visit.aim) and (aim.game, aim.number) == (self._id, number):
            return Gesture(aim.flick, None if aim.finger is None else -aim.finger[1] - DISC_RADIUS)
        return None

    def show(self, number: int, gesture: Gesture) -> None:
        flick, gap = gesture
        self._visit.show_aim(
            number, flick, None if gap is None else (contact_point(flick), -gap - DISC_RADIUS)
        )


class Company:
    """The visit changes under another thread. This changes only in `tick`, so a frame sees one state."""

    def __init__(self, visit: Visit, notify: Callable[[str], object]) -> None:
        self.visit, self._notify = visit, notify
        self.status, self.table = visit.status, visit.table
        self._move_told = False
        self.sitting: SharedSitting | None = None  # a new one for each game
        self.chat: tuple[Said, ...] = ()
        self.draft = ""  # a line of chat that is being typed
        self.seconds_left: int | None = None  # on the shot clock
        self._now = 0.0
        self._heard: dict[str, float] = {}
        self._missed: dict[int | None, float] = {}  # since when, by seat; None is the host
        self._undos = 0
        self._asker: int | None = None
        self._seen: object = None

    @property
    def playing(self) -> bool:
        return self.table is not None and self.table.stage is Stage.PLAYING

    @property
    def has_a_say(self) -> bool:
        """In whether the next game begins."""
        table = self.table
        if table is None or self.playing or self.status is Status.ENDED:
            return False
        return bool(table.you) or (self.visit.hosting and not self._only_hosts(table))

    @property
    def others(self) -> list[int]:
        """The seats of the people elsewhere."""
        table = self.table
        seats = enumerate(table.seats) if table else ()
        here = table.you if table else ()
        return [seat for seat, chair in seats if not (chair.open or chair.player.level or seat in here)]

    def missed_for(self, seat: int | None = None) -> int:
        """Seconds for which that seat has been empty, or with none, for which the host has been lost."""
        return int(self._now - self._missed.get(seat, self._now))

    def lately_said(self, seconds: float) -> list[Said]:
        return [line for line in self.chat if self._now - self._heard[line.id] < seconds]

    def send_draft(self) -> None:
        self.visit.say(self.draft)
        self.draft = ""

    def tick(self, dt: float) -> bool:
        """Returns whether there is anything new to show."""
        visit, self._now = self.visit, self._now + dt
        if visit.failure:
            raise visit.failure
        game, table, self.status = visit.game, visit.table, visit.status
        self._hear(visit.chat, earlier=self.table is None)
        if visit.moved and not self._move_told:
            self._move_told = True
            self._notify(network.MOVED)
        if table:
            if game and not (self.sitting and self.sitting.game is game):
                self.sitting, self._undos = SharedSitting(visit, game, table.you), _undos(game)
            self._follow(table)
        if self.sitting:
            self.sitting.tick()
        while visit.refusals and table:
            refusal = visit.refusals.popleft()
            self._notify(plain(refusal.words))
            if self.sitting and refusal.number is not None:
                self.sitting.refused = refusal.number
        left = visit.time_left if self.status is Status.THERE else None
        self.seconds_left = None if left is None else math.ceil(left)
        ticking = self.seconds_left, *map(self.missed_for, self._missed)
        seen, self._seen = (
            self._seen,
            (self.status, id(table), self.sitting, self.chat, visit.pending, ticking),
        )
        return seen != self._seen

    def _hear(self, chat: tuple[Said, ...], earlier: bool) -> None:
        if chat is not self.chat:
            when = -math.inf if earlier else self._now
            self.chat, self._heard = chat, {line.id: self._heard.get(line.id, when) for line in chat}

    def _follow(self, table: TableState) -> None:
        was, self.table = self.table, table
        missed: list[int | None] = [seat for seat, chair in enumerate(table.seats) if not chair.present]
        missed += [None] * (self.status is Status.RECONNECTING)
        self._missed = {seat: self._missed.get(seat, self._now) for seat in missed}
        if was and was is not table:
            self._tell_changes(was, table)
        is_settled = table.ready or self.playing or self.visit.pending
        needs_no_press = self._only_hosts(table) or _is_all_here(table)
        if self.status is Status.THERE and needs_no_press and not is_settled:
            self.visit.ready()

    def _only_hosts(self, table: TableState) -> bool:
        """A screen with no player of its own is always ready, so that nobody need leave the sofa."""
        for_people = any(chair.player.level is None for chair in table.seats)
        return self.visit.hosting and for_people and not table.you

    def _tell_changes(self, was: TableState, table: TableState) -> None:
        if was.undo:
            self._asker = was.undo.seat
        if self.sitting and (undos := _undos(self.sitting.game)) > self._undos:
            self._undos, asker, self._asker = undos, self._asker, None
            if asker is not None and asker not in table.you:
                self._notify(network.took_back(plain(table.seats[asker].player.name)))
        if was.stage is not Stage.LOBBY:
            for before, now in zip(was.seats, table.seats, strict=False):
                if now.present and not before.present and not now.player.level:
                    self._notify(network.arrived(plain(now.player.name), again=not before.open))
            for name in sorted(set(table.spectators) - set(was.spectators)):
                self._notify(network.looks_on(plain(name)))


def _is_all_here(table: TableState) -> bool:
    """An event's game, about to begin, with nobody to wait for."""
    people = {seat for seat, chair in enumerate(table.seats) if not chair.player.level}
    return bool(table.event and table.you) and table.stage is Stage.LOBBY and people == set(table.you)


def _undos(game: GameInPlay) -> int:
    return sum(isinstance(entry, Undo) for entry in game.log)
