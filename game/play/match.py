"""A game being played: whose turn it is, the computer's shots, rounds, undo."""

from concurrent.futures import Future

from game.model.flick import Flick, nearest_free_spot
from game.model.game import GameRecord, Player, Turn
from game.play.flow import Flow, Phase
from game.players.hands import HANDS, unsteady
from game.players.opponent import Choice, choose, shot_seed
from game.players.workers import Job, Worker
from game.rules.match import current_position, standing
from game.storage.profile import Profile
from game.storage.settings import Pace

LINING_UP_TIME = {Pace.RELAXED: 1.3, Pace.BRISK: 0.6, Pace.INSTANT: 0.0}
WATCHED_ROUND_PAUSE = 5.0  # with no person to press Continue


class Match(Flow):
    """`game` already holds a shot while it is shown; `position` and `score` follow at the ruling."""

    def __init__(self, game: GameRecord, profile: Profile, worker: Worker) -> None:
        super().__init__(game.setup.rules, game.setup.board, current_position(game))
        self.game, self.setup = game, game.setup
        self.score = standing(game)
        self._profile, self._worker = profile, worker
        self._thought: Job[Choice] | None = None
        self._choice: Choice | None = None
        self._next_turn()
        self.turn = game.turns[-1] if game.turns else None

    @property
    def player(self) -> Player:
        return self.setup.players[self.position.shooter.player]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, player in enumerate(self.setup.players) if player.level is None)

    @property
    def flick(self) -> Flick | None:
        if self.phase is not Phase.LINING_UP or not self._choice:
            return super().flick
        # It slides its disc to the spot, then swings round and draws back.
        intended, done = self._choice.intended, self.clock / max(self._lining_up_time, 1e-9)
        sliding, drawing = _eased(done / 0.4), _eased((done - 0.4) / 0.4)
        spot = (
            intended
            if sliding == 1
            else nearest_free_spot(self.position, intended.place * sliding, self.rules.reach)
        )
        return Flick(spot.place, spot.back, intended.aim * drawing, intended.speed * drawing)

    @property
    def can_undo(self) -> bool:
        return not self.setup.ladder and self._last_human_shot() is not None

    def undo(self) -> None:
        """Takes back the last shot that a person played, and the computer's replies to it."""
        if self.setup.ladder or (shot := self._last_human_shot()) is None:
            return
        undone = self.game.turns[shot]
        self._keep(self.game.until(shot))
        self.score = standing(self.game)
        self.turn = self.game.turns[-1] if shot else None
        self._next_turn()
        if self.aim:
            self.aim.flick = undone.flick

    def restar(self, starred: tuple[int, ...]) -> None:
        self._keep(GameRecord(self.setup, self.game.turns, starred))

    def next_round(self) -> None:
        if self.phase is Phase.ROUND_OVER and self.means_it():
            self._next_turn()

    def leave(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    def released(self, flick: Flick) -> Flick:
        level = self._profile.settings.value.hand
        return unsteady(HANDS[level], flick, self._seed) if level else flick

    def store(self, turn: Turn) -> Future[None]:
        return self._keep(self.game.with_turn(turn))

    def after_ruling(self, turn: Turn) -> None:
        self.score = standing(self.game)
        if self.position.round_over:
            self.enter(Phase.GAME_OVER if self.score.over else Phase.ROUND_OVER)
        else:
            self._next_turn()

    def skip(self) -> None:
        if self.phase is Phase.LINING_UP and self._choice:
            self.play(self._choice.played)
        else:
            super().skip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.phase is Phase.THINKING and self._thought and (choice := self._thought.poll()):
            self._thought, self._choice = None, choice
            self.enter(Phase.LINING_UP)
        elif self.phase is Phase.LINING_UP and self.clock >= self._lining_up_time:
            self.skip()
        elif self.phase is Phase.ROUND_OVER and not self.people and self.clock >= WATCHED_ROUND_PAUSE:
            self._next_turn()

    @property
    def _seed(self) -> int:
        return shot_seed(self.setup.seed, len(self.game.turns))

    @property
    def _lining_up_time(self) -> float:
        return LINING_UP_TIME[self._profile.settings.value.computer_pace]

    def _keep(self, game: GameRecord) -> Future[None]:
        self.game = game
        return self._profile.save(game)

    def _next_turn(self) -> None:
        self.leave()
        self.position = current_position(self.game)
        if self.score.over:
            self.enter(Phase.GAME_OVER)
        elif level := self.player.level:
            self.enter(Phase.THINKING)
            self._thought = self._worker.start(
                choose, self.rules, self.board, self.position, level, self._seed, self.score.points
            )
        else:
            self.offer(self.position)

    def _last_human_shot(self) -> int | None:
        people, turns = self.people, self.game.turns
        return next(
            (shot for shot in reversed(range(len(turns))) if turns[shot].before.shooter.player in people),
            None,
        )


def _eased(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
