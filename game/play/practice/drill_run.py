"""A drill being played."""

import secrets

from game.model.flick import Flick
from game.model.game import Turn
from game.play.flow import Phase
from game.play.practice.attempts import JUDGED, Attempts
from game.play.practice.drills import RULES, Deal, Drill, Record, deal
from game.play.practice.goals import Task
from game.play.practice.sandbox import empty_board
from game.players.workers import Worker
from game.storage.profile import Profile

APPLAUSE = 0.9  # seconds before the next position, after a shot that is made


class DrillRun(Attempts):
    """Only the first shot at a position counts, and only if it had no help."""

    steady = False

    def __init__(self, drill: Drill, profile: Profile, worker: Worker, seed: int | None = None) -> None:
        board = RULES.board(rail=profile.settings.value.new_game.rail)
        super().__init__(RULES, board, empty_board(RULES), profile, worker)
        self.drill = drill
        self.dealt: Deal | None = None
        self.counted = False  # whether the last shot did
        self.run_over = False
        self.record = self._stored_record()  # as shown: it changes only once a shot has been ruled on
        self._seed = secrets.randbits(32) if seed is None else seed
        self._dealing = worker.start(deal, drill, self._seed, board.rail)
        self.enter(Phase.THINKING)

    @property
    def counts(self) -> bool:
        """Whether the shot being lined up will."""
        return not self.helped and self.turn is None

    def task(self) -> Task | None:
        return self.dealt.task if self.dealt else None

    def send(self, flick: Flick) -> None:
        self.counted = self.counts
        super().send(flick)

    def count(self) -> None:
        key, made, control = self.drill.key, self.made, self.control
        if self.counted:
            self.profile.practice.update(lambda progress: progress.with_shot(key, made, control))

    def after_ruling(self, turn: Turn) -> None:
        self._catch_up()
        super().after_ruling(turn)

    def retry(self) -> None:
        self._catch_up()
        super().retry()

    def show_answer(self) -> None:
        if self.dealt:
            self._catch_up()
            self.helped = True
            self.advise(self.dealt.task.position, self.dealt.answer)

    def go_on(self) -> None:
        self.forget()
        self.helped = False
        self.enter(Phase.GAME_OVER if self.run_over else Phase.THINKING)

    def next_run(self) -> None:
        self.run_over = False
        self.go_on()

    def close(self) -> None:
        self.leave()
        self._dealing.cancel()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.phase is JUDGED and self.made and self.clock >= APPLAUSE:
            self.go_on()
        if self.phase is Phase.THINKING and (dealt := self._dealing.poll()):
            self.dealt = dealt
            self.set_up(dealt.task.position, dealt.start)
            self.guard()
            self._seed += 1
            self._dealing = self.worker.start(deal, self.drill, self._seed, self.board.rail)

    def _stored_record(self) -> Record:
        return Record(self.profile.practice.value.shots(self.drill.key, self.control))

    def _catch_up(self) -> None:
        was, self.record = self.record, self._stored_record()
        self.run_over |= len(self.record.runs) > len(was.runs)
