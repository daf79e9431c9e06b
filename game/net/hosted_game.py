"""A live game with what a shared table adds to it: a pace, a shot clock, and undo by consent."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.live.game import LiveGame
from game.live.log import Entry, Refusal, Shot, Undo
from game.live.seats import Computer, Person, Prompt, seats_for
from game.live.showing import showing_time
from game.model.errors import IllegalFlickError
from game.model.game import Ending, GameRecord, Level, Setup
from game.net import limits
from game.net.flicks import check_sent
from game.net.requests import Shoot
from game.players.characters import CHARACTERS
from game.players.workers import Worker
from game.wording.network import Reason, RefusedError

FIRST_LOOK = 3.0  # seconds for a viewer to find the table, at the start of a game and after a restart


class Asking(Struct, frozen=True):
    """An undo that is being asked for."""

    seat: int
    agreed: frozenset[int]
    until: float


class HostedGame:
    def __init__(
        self, setup: Setup, log: Sequence[Entry], worker: Worker, clock: Callable[[], float]
    ) -> None:
        self.setup, self._worker, self._clock = setup, worker, clock
        self.live = LiveGame(GameRecord(setup), worker, seats_for(setup, worker, self._may_think), log)
        self.asking: Asking | None = None
        self._watched, self._ticked = False, clock()
        self._stand_ins: dict[int, Level] = {}
        self._shown = len(log)  # entries that are stored, and so on their way to the viewers
        self._seen_at = clock() + FIRST_LOOK  # when they will have watched them all

    @property
    def over(self) -> bool:
        return self.live.prompt is None

    @property
    def shooter(self) -> int | None:
        return self.live.prompt.player if self.live.prompt else None

    @property
    def time_left(self) -> float | None:
        """The clock starts once the last shot has been watched, so at first this is above the limit."""
        shooter, limit = self.shooter, self.setup.shot_clock
        if not limit or shooter is None or not self.is_person(shooter):
            return None
        return max(0.0, self._seen_at + limit - self._clock())

    @property
    def awaited(self) -> list[int]:
        """Those who have still to agree to the undo."""
        agreed = self.asking.agreed if self.asking else range(len(self.setup.players))
        return [
            seat for seat in range(len(self.setup.players)) if self.is_person(seat) and seat not in agreed
        ]

    def is_person(self, seat: int) -> bool:
        return self.setup.players[seat].level is None and seat not in self._stand_ins

    def flick(self, seats: Sequence[int], shot: Shoot) -> None:
        prompt = self.live.prompt
        if shot.game != self.setup.id or shot.number < len(self.live.log):
            return  # it came twice, or late
        if prompt is None:
            raise RefusedError(Reason.GAME_OVER)
        if prompt.player not in seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        try:
            check_sent(shot.flick, prompt.position, self.setup.rules.reach)
        except IllegalFlickError as error:
            raise RefusedError(Reason.ILLEGAL, str(error)) from None
        if self.live.flick(prompt.player, shot.number, shot.flick) is Refusal.OUT_OF_TURN:
            raise RefusedError(Reason.OUT_OF_TURN)

    def ask_undo(self, seat: int, seats: Sequence[int], have: int) -> None:
        """`have` is the log as the asker saw it, so that one wish cannot be granted twice."""
        if not self.setup.casual:
            raise RefusedError(Reason.NOT_CASUAL)
        has_shot = any(turn.before.shooter.player == seat for turn in self.live.record.turns)
        if self.over or self.asking or not has_shot or any(isinstance(e, Undo) for e in self.live.log[have:]):
            raise RefusedError(Reason.NOT_NOW)
        self.asking = Asking(seat, frozenset(seats), self._clock() + limits.UNDO_WAIT)

    def answer(self, seats: Sequence[int], yes: bool) -> None:
        if asking := self.asking:
            self.asking = (
                replace(asking, agreed=asking.agreed | set(seats)) if yes else replace(asking, until=0)
            )

    def stand_in(self, stand_ins: dict[int, Level]) -> None:
        for seat, player in enumerate(self.setup.players):
            if (level := stand_ins.get(seat)) == self._stand_ins.get(seat):
                continue
            computer = level and Computer(CHARACTERS[level], self._worker, self._may_think)
            self.live.reseat(seat, computer or Person(player))
            if seat == self.shooter:
                self._seen_at = max(self._seen_at, self._clock())
        self._stand_ins = stand_ins

    def stored(self) -> None:
        """The whole log is on its way to the viewers."""
        for entry in self.live.log[self._shown :]:
            self._seen_at = self._clock()
            if isinstance(entry, Shot):
                by_person = self.is_person(entry.turn.before.shooter.player)
                self._seen_at += showing_time(entry.turn, by_computer=not by_person)
                if by_person and self.asking:  # to play on is to say no
                    self.asking = replace(self.asking, until=0)
        self._shown = len(self.live.log)

    def hurry(self) -> None:
        self._seen_at = self._ticked = self._clock()

    def tick(self, watched: bool) -> int | None:
        """Returns the seat of an asker whose undo has just been turned down."""
        now = self._clock()
        if not self._watched:  # in an empty room no clock runs, and no computer plays
            self._seen_at += now - self._ticked
        self._watched, self._ticked = watched, now
        self.live.tick()
        if self._shown < len(self.live.log):
            return None
        if self.time_left == 0 and not self.live.shooting and self.shooter is not None:
            self.live.resign(self.shooter, Ending.ON_TIME)
        if asking := self.asking:
            if self.over or self._clock() >= asking.until:
                self.asking = None
                return asking.seat
            if not self.awaited:
                self.asking = None
                self.live.undo(asking.seat)
        return None

    def _may_think(self, prompt: Prompt) -> bool:
        caught_up = prompt.number == self._shown and self._clock() >= self._seen_at
        return caught_up and self._watched and not self.asking
