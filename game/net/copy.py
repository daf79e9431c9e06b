"""A guest's copy of a game's log. It checks each entry as it would a stranger's file."""

from collections.abc import Callable

from game.live.game import allows_undo
from game.live.log import Entry, Refusal, Shot, Undo, applied
from game.model.flick import Flick
from game.model.game import GameRecord, Setup
from game.net import messages
from game.net.messages import Conceded, Played, Undone
from game.net.requests import AskUndo, Errand, Resign, Shoot
from game.rules.match import standing
from game.storage import consistency
from game.storage.files import BadFileError

MOST_ENTRIES = 2 * consistency.MAX_TURNS


class Copy:
    """A `GameInPlay`. What it is asked to do goes to the host, and comes back as an entry or a refusal."""

    def __init__(self, setup: Setup, ask: Callable[[Shoot | Errand], None]) -> None:
        consistency.check_setup(setup)
        if setup.ladder or not setup.id:
            raise BadFileError("it is not a game for a shared table")
        self.start = GameRecord(setup)
        consistency.check_outcome(self.start)
        self.log: list[Entry] = []
        self.so_far = 0, self.start  # the log's length and its game, as one value for another thread
        self._ask = ask

    @property
    def record(self) -> GameRecord:
        return self.so_far[1]

    @property
    def id(self) -> str:
        return self.start.setup.id

    def flick(self, player: int, number: int, flick: Flick) -> Refusal | None:
        if number < len(self.log):
            return Refusal.ANSWERED
        self._ask(Shoot(self.id, number, flick))
        return None

    def undo(self, player: int) -> None:
        """Asks the others."""
        self._ask(AskUndo(player, len(self.log)))

    def resign(self, player: int) -> None:
        self._ask(Resign(player))

    def tick(self) -> None:
        """The log grows by itself."""

    def close(self) -> None:
        """The seat outlasts a game, so it is the guest that leaves."""

    def extend(self, message: messages.Entry) -> None:
        """Raises `BadFileError` for an entry that does not fit. One that is not the next is ignored."""
        if message.number != len(self.log):
            return
        if standing(self.record).over or len(self.log) >= MOST_ENTRIES:
            raise BadFileError("it goes on after the game ended")
        entry = self._checked(message)
        record = applied(self.record, entry)
        consistency.check_outcome(record)
        self.log.append(entry)
        self.so_far = len(self.log), record

    def _checked(self, message: messages.Entry) -> Entry:
        game = self.record
        match message:
            case Played(turn, meant):
                consistency.check_next_turn(game, turn)
                return Shot(turn, meant)
            case Undone(shots):
                if shots >= len(game.turns) or not allows_undo(game):
                    raise BadFileError("it takes back a shot that cannot be taken back")
                return Undo(shots)
            case Conceded(concession):
                consistency.check_concession(game.setup.rules, concession)
                return concession
