"""What every kind of practice shares: a shot is judged against a task, explained, and can be tried again."""

import secrets
from abc import abstractmethod
from collections.abc import Sequence

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Colour, Control, GameRecord, Player, Setup, Turn
from game.model.look import USUAL_LOOK, Look
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play.flow import Flow, Phase
from game.play.practice.goals import Goal, Task
from game.play.practice.misses import Miss, explain
from game.play.practice.stroke_window import stroke_window
from game.play.setups import YOU
from game.play.stroke.scale import Strike
from game.players.arrays import Flags
from game.players.hands import HANDS, unsteady
from game.players.processes import WorkerError
from game.players.workers import Job, Worker
from game.storage.profile import Profile
from game.wording.notices import failed

JUDGED = Phase.ROUND_OVER  # the attempt is over, and its result is on show


class Attempts(Flow):
    steady = True  # otherwise a person shoots with the hand chosen in the settings

    def __init__(
        self, rules: RuleSet, board: Board, position: Position, profile: Profile, worker: Worker
    ) -> None:
        super().__init__(rules, board, position)
        self.profile, self.worker = profile, worker
        self.made = False  # whether the last shot did its task
        self.miss: Miss | None = None  # why not, once the worker has said
        self.helped = False
        self.window: Flags | None = None  # the strokes that would have done it, once the worker has said
        self._playing: Job[Turn] | None = None
        self._explaining: Job[Miss] | None = None
        self.swept: Task | None = None
        self._sweeping: Job[Flags] | None = None
        worker.warm_up(rules, board)

    @property
    def control(self) -> Control:
        return self.profile.control

    @property
    def asks_for_a_twenty(self) -> bool:
        return (task := self.task()) is not None and task.goal is Goal.TWENTY

    @abstractmethod
    def task(self) -> Task | None:
        """What a shot from the position on show should do, where a miss can be explained."""

    def passes(self, turn: Turn) -> bool:
        return (task := self.task()) is not None and task.met_by(turn)

    def count(self) -> None:
        """Records the shot before it is shown, so that leaving early changes nothing."""

    def go_on(self) -> None:
        """What follows a judged attempt."""
        self.retry()

    def players(self) -> tuple[Player, ...]:
        rivals = ["Rival"] if self.rules.players == 2 else [f"Player {n + 1}" for n in range(1, 4)]
        return (YOU, *map(Player, rivals))[: self.rules.players]

    def recording(self, colours: Sequence[Colour], look: Look = USUAL_LOOK) -> GameRecord:
        """The last shot as a game of its own, for the replay theatre."""
        turns = (self.turn,) if self.turn else ()
        opening = self.turn.before if self.turn else self.position
        return GameRecord(
            Setup(self.rules, self.board, self.players(), tuple(colours), opening=opening, look=look), turns
        )

    def set_up(self, position: Position, flick: Flick | None = None) -> None:
        aim = self.offer(position)
        if flick:
            aim.flick = flick

    def advise(self, position: Position, answer: Flick) -> None:
        self.offer(position).take_advice(answer)
        self.adjusted()

    def retry(self) -> None:
        """The position before the last shot, with that shot lined up as it was meant."""
        if self.phase is Phase.RELEASED:
            self.give_back()
        elif self.turn:
            self.line_up_again(self.turn.before)

    def forget(self) -> None:
        """Drops the last shot and its explanation."""
        self.leave()
        self.turn, self.miss, self.made = None, None, False

    def leave(self) -> None:
        for job in (self._explaining, self._sweeping):
            if job:
                job.cancel()
        self._explaining = self._sweeping = None

    def strike(self, strike: Strike) -> None:
        self.window = None
        super().strike(strike)

    def send(self, flick: Flick) -> None:
        level = self.profile.settings.value.hand
        if level and not self.steady and self.control is Control.SLINGSHOT:
            flick = unsteady(HANDS[level], flick, secrets.randbits(32))
        self._playing = self.worker.play(self.rules, self.board, self.position, flick)

    def show(self, turn: Turn) -> None:
        self.leave()
        self.made, self.miss = self.passes(turn), None
        if not self.made and (task := self.task()):
            self._explaining = self.worker.start(explain, task, turn)
        if self.control is Control.FLICK and (task := self.task()):
            self.swept, self._sweeping = task, self.worker.start(stroke_window, task, self.lined_up)
        super().show(turn)
        self.count()

    def after_ruling(self, turn: Turn) -> None:
        self.enter(JUDGED)

    def skip(self) -> None:
        if self.phase is not JUDGED:
            super().skip()
        elif self.means_it():
            self.go_on()

    def update(self, dt: float) -> None:
        super().update(dt)
        try:
            self._take_answers()
        except WorkerError as error:
            self.profile.notices.append(failed(error))
            self.leave()
            self.give_back()

    def _take_answers(self) -> None:
        if self.phase is Phase.RELEASED and self._playing and (turn := self._playing.poll()):
            self.show(turn)
        if self._explaining and (miss := self._explaining.poll()):
            self.miss, self._explaining = miss, None
        if self._sweeping and (window := self._sweeping.poll()) is not None:
            self.window, self._sweeping = window, None
