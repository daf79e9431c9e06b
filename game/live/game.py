"""The one turn loop. It knows no pauses, cameras or files."""

from collections.abc import Sequence
from functools import reduce

from game.live.log import Entry, Refusal, Shot, Undo, applied
from game.live.seats import Prompt, Seat, seats_for
from game.live.sharing import sharing
from game.model.errors import IllegalFlickError
from game.model.flick import Flick, check_flick
from game.model.game import Concession, Ending, GameRecord, Turn
from game.players.opponent import shot_seed
from game.players.processes import WorkerError
from game.players.workers import Job, Worker
from game.rules.match import current_position, standing


class LiveGame:
    def __init__(
        self,
        start: GameRecord,
        worker: Worker,
        seats: Sequence[Seat] | None = None,
        log: Sequence[Entry] = (),
    ) -> None:
        self.start, self.record = start, reduce(applied, log, start)
        self.log = list(log)
        self.prompt: Prompt | None = None  # None once the game is over
        self._worker = worker
        self._seats = list(seats or seats_for(start.setup, worker))
        self._under_way: tuple[Job[Turn], Flick] | None = None
        self._ask_for_a_shot()

    @property
    def shooting(self) -> bool:
        """Whether the awaited flick has come, and is being played."""
        return self._under_way is not None

    @property
    def busy(self) -> bool:
        """Whether the worker has something in hand for it."""
        return self.shooting or any(seat.thinking for seat in self._seats)

    def flick(self, player: int, number: int, flick: Flick) -> Refusal | None:
        prompt = self.prompt
        if number < len(self.log):
            return Refusal.ANSWERED
        if prompt is None:
            return Refusal.GAME_OVER
        if (player, number) != (prompt.player, prompt.number):
            return Refusal.OUT_OF_TURN
        if self.shooting:
            return Refusal.ANSWERED
        try:
            check_flick(prompt.position, flick, prompt.setup.rules.reach)
        except IllegalFlickError:
            return Refusal.ILLEGAL
        if not self._seats[player].offer(prompt, flick):
            return Refusal.OUT_OF_TURN
        self._take_answer(prompt)
        return None

    def undo(self, player: int) -> None:
        theirs = [shot for shot, turn in enumerate(self.record.turns) if turn.before.shooter.player == player]
        if theirs and allows_undo(self.record):
            self._append(Undo(theirs[-1]))

    def resign(self, player: int, how: Ending = Ending.RESIGNED) -> None:
        if self.prompt:
            self._append(Concession(player, how))

    def reseat(self, player: int, seat: Seat) -> None:
        self._seats[player].excuse()
        self._seats[player] = seat

    def tick(self) -> None:
        """After a `WorkerError` the same shot is asked for afresh."""
        try:
            self._finish_shot()
            if self.prompt and not self.shooting:
                self._take_answer(self.prompt)
        except WorkerError:
            self.close()
            raise

    def close(self) -> None:
        """Drops whatever is being thought about or played."""
        if self._under_way:
            self._under_way[0].cancel()
        self._under_way = None
        for seat in self._seats:
            seat.excuse()

    def _take_answer(self, prompt: Prompt) -> None:
        if choice := self._seats[prompt.player].poll(prompt):
            job = self._worker.play(prompt.setup.rules, prompt.setup.board, prompt.position, choice.played)
            self._under_way = job, choice.intended

    def _finish_shot(self) -> None:
        if self.prompt and self._under_way and (turn := self._under_way[0].poll()):
            self._append(Shot(sharing(turn, self.prompt.position.discs), self._under_way[1]))

    def _append(self, entry: Entry) -> None:
        self.close()
        self.log.append(entry)
        self.record = applied(self.record, entry)
        self._ask_for_a_shot()

    def _ask_for_a_shot(self) -> None:
        game, score = self.record, standing(self.record)
        seed = shot_seed(game.setup.seed, len(game.turns))
        self.prompt = (
            None
            if score.over
            else Prompt(len(self.log), game.setup, current_position(game), score.points, seed)
        )


def allows_undo(game: GameRecord) -> bool:
    return game.setup.casual and not game.conceded
