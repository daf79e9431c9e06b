"""One viewer's playhead in a game's log. It may lag or skip, and the game goes on."""

from msgspec.structs import replace

from game.live.game import allows_undo
from game.live.log import Shot, Undo, applied
from game.live.showing import LINING_UP, WATCHED_ROUND_PAUSE
from game.model.flick import Flick, nearest_free_spot
from game.model.game import Control, Player, Turn
from game.play.count import Count
from game.play.flow import LATE_SKIP, Flow, Phase
from game.play.onlooker import Onlooker
from game.play.sitting import Gesture, Sitting
from game.rules.match import current_position, standing
from game.storage.profile import Profile
from game.storage.settings import Pace
from game.wording.notices import failed

LINING_UP_TIME = {Pace.RELAXED: LINING_UP, Pace.BRISK: 0.6, Pace.INSTANT: 0.0}
LONGEST_LAG = 3  # shots; a viewer who is further behind skips the oldest
BETWEEN_SHOTS = (Phase.AIMING, Phase.THINKING, Phase.RELEASED)
WAITING_FOR_A_PERSON = (Phase.AIMING, Phase.ROUND_OVER, Phase.GAME_OVER)


class Match(Flow):
    """`game` already holds a shot while it is shown; `position` and `score` follow at the ruling."""

    def __init__(self, sitting: Sitting, profile: Profile) -> None:
        game = sitting.game.start
        super().__init__(game.setup.rules, game.setup.board, current_position(game))
        self.sitting, self.game, self.setup = sitting, game, game.setup
        self.playhead = 0  # how many entries of the log `game` holds
        self.score = standing(game)
        self.count: Count | None = None  # while the board of a finished round is on show
        self.skipping_ahead = False  # to the next turn of the one person here
        self._profile = profile
        self._coming: Shot | None = None
        self._onlooker = Onlooker(self.rules.reach)
        self._jump_to(sitting.keeper.kept)
        self.game = replace(self.game, starred=sitting.keeper.record.starred)
        self.adjusted()

    @property
    def player(self) -> Player:
        return self.setup.players[self.position.shooter.player]

    @property
    def counting(self) -> bool:
        return self.count is not None and self.count.running

    @property
    def points_shown(self) -> tuple[int, ...]:
        """A round's points are given once it has been counted."""
        return (
            standing(self.game.until(len(self.game.turns) - 1)).points if self.counting else self.score.points
        )

    @property
    def time_since_result(self) -> float:
        """Of the round or the game that is over."""
        return min(self.clock, self.count.since) if self.count else self.clock

    @property
    def people(self) -> tuple[int, ...]:
        """Those at this screen."""
        return tuple(self.sitting.here)

    @property
    def control(self) -> Control:
        if not self.people:
            return Control.SLINGSHOT
        person = self.person if self.person in self.people else min(self.people)
        return self.setup.players[person].control or Control.SLINGSHOT

    @property
    def shooter_id(self) -> str:
        return self.player.id

    @property
    def by_owner(self) -> bool:
        return self.player.id == self._profile.player_id

    @property
    def flick(self) -> Flick | None:
        if self.phase is Phase.THINKING and self._onlooker.seen:
            return self._onlooker.seen.flick
        if self.phase is not Phase.LINING_UP or not self._coming:
            return super().flick
        # It slides its disc to the spot, then swings round and draws back.
        meant, done = self._coming.meant, self.clock / max(self._lining_up_time, 1e-9)
        sliding, drawing = _eased(done / 0.4), _eased((done - 0.4) / 0.4)
        spot = (
            meant
            if sliding == 1
            else nearest_free_spot(self.position, meant.place * sliding, self.rules.reach)
        )
        return Flick(spot.place, spot.back, meant.aim * drawing, meant.speed * drawing)

    @property
    def finger(self) -> float | None:
        if self.phase is Phase.THINKING and self._onlooker.seen:
            return self._onlooker.seen.finger
        return super().finger

    @property
    def can_undo(self) -> bool:
        return self._last_to_shoot() is not None

    @property
    def alone_in_a_crowd(self) -> bool:
        """One person, with several computers' shots to wait through, and nobody else watching them."""
        return len(self.people) == 1 and self.rules.players > 2 and not self.sitting.goes_on

    @property
    def can_skip_ahead(self) -> bool:
        return self.alone_in_a_crowd and self.phase not in WAITING_FOR_A_PERSON

    def skip_ahead(self) -> None:
        """The computers' shots are played but not shown, until the person's turn or the round's count."""
        self.skipping_ahead = self.can_skip_ahead

    def undo(self) -> None:
        """Takes back the last shot that a person here played, and the replies to it."""
        if (player := self._last_to_shoot()) is not None:
            self.sitting.game.undo(player)
            self._follow_log()

    def resign(self, player: int) -> None:
        self.sitting.game.resign(player)
        self.sitting.keeper.tick()
        self._jump_to(len(self.sitting.game.log))

    def restar(self, starred: tuple[int, ...]) -> None:
        self.game = replace(self.game, starred=starred)
        self.sitting.keeper.restar(starred)

    def means_it(self) -> bool:
        """A press that was meant to skip the count may come just after it."""
        return super().means_it() and (self.count is None or self.count.since >= LATE_SKIP)

    def next_round(self) -> None:
        if self.phase is Phase.ROUND_OVER and self.means_it():
            self._next_turn()

    def send(self, flick: Flick) -> None:
        if self.sitting.game.flick(self.position.shooter.player, self.playhead, flick):
            self.give_back()

    def after_ruling(self, turn: Turn) -> None:
        self.score = standing(self.game)
        if self.position.round_over:
            self.count = Count(self.position)
            self.enter(Phase.GAME_OVER if self.score.over else Phase.ROUND_OVER)
        else:
            self._next_turn()

    def skip(self) -> None:
        if self.phase is Phase.LINING_UP and self._coming:
            self._show_next(self._coming)
        elif self.count:
            self.count.finish()
        else:
            super().skip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.count:
            self.count.update(dt)
        sitting = self.sitting
        if sitting.failure:
            self._profile.notices.append(failed(sitting.failure))
            sitting.failure = None
            self.give_back()
        if sitting.refused == self.playhead:
            self.give_back()
        sitting.refused = None
        presses_on = bool(self.people) and not sitting.goes_on
        if self.phase is Phase.LINING_UP and self.clock >= self._lining_up_time:
            self.skip()
        elif (
            self.phase is Phase.ROUND_OVER
            and not presses_on
            and self.time_since_result >= WATCHED_ROUND_PAUSE
        ):
            self._next_turn()
        self._follow_log()
        while self.skipping_ahead and self._showing_a_computer:
            self.skip()
        self.skipping_ahead &= self.can_skip_ahead
        self._share_gestures(dt)

    @property
    def _showing_a_computer(self) -> bool:
        return self.player.level is not None and self.phase in (Phase.LINING_UP, Phase.SHOT, Phase.RULING)

    @property
    def _lining_up_time(self) -> float:
        return LINING_UP_TIME[self._profile.settings.value.computer_pace]

    @property
    def _wants_lining_up(self) -> bool:
        """Whether the next shot would come out of nowhere. A shot clock allows only for a computer's."""
        if self.position.shooter.player in self.people or self._onlooker.seen:
            return False
        return self.player.level is not None or not self.setup.shot_clock

    def _share_gestures(self, dt: float) -> None:
        if self.aim:
            self.sitting.show(self.playhead, Gesture(self.aim.flick, self.aim.finger))
        told = self.sitting.gesture(self.playhead) if self.phase is Phase.THINKING else None
        self._onlooker.follow(told, self.position, dt)

    def _follow_log(self) -> None:
        log, kept = self.sitting.game.log, self.sitting.keeper.kept
        unseen = range(self.playhead, len(log))
        if undone := [number for number in unseen if isinstance(log[number], Undo)]:
            self._jump_to(undone[-1] + 1)
        elif kept - self.playhead > LONGEST_LAG:
            self._jump_to(kept - 1)
        elif self.playhead < kept and self.phase in BETWEEN_SHOTS:
            entry = log[self.playhead]
            if not isinstance(entry, Shot):
                self._jump_to(self.playhead + 1)
            elif self._wants_lining_up and self.playhead == kept - 1:
                self._coming = entry
                self.enter(Phase.LINING_UP)
            else:
                self._show_next(entry)

    def _show_next(self, shot: Shot) -> None:
        self.game, self.playhead = applied(self.game, shot), self.playhead + 1
        self.show(shot.turn)

    def _jump_to(self, number: int) -> None:
        """After an undo, the shot that was taken back is lined up again."""
        taken_back: tuple[Turn, ...] = ()
        for entry in self.sitting.game.log[self.playhead : number]:
            taken_back = self.game.turns[entry.shots :] if isinstance(entry, Undo) else ()
            self.game = applied(self.game, entry)
        self.playhead, self.score = number, standing(self.game)
        self.turn = self.game.turns[-1] if self.game.turns else None
        self._next_turn()
        if self.aim and taken_back:
            self.aim.flick = self.as_lined_up(taken_back[0].flick)

    def _next_turn(self) -> None:
        self.position = current_position(self.game)
        self.sitting.watched_to, self._onlooker.seen = self.playhead, None
        self.count = Count(self.position) if self.position.round_over else None
        if self.count:
            self.count.finish()
        if self.score.over:
            self.enter(Phase.GAME_OVER)
        elif self.position.shooter.player in self.people:
            self.offer(self.position)
        else:
            self.enter(Phase.THINKING)

    def _last_to_shoot(self) -> int | None:
        """Of the people here, if they may take that shot back."""
        shooters = (turn.before.shooter.player for turn in reversed(self.game.turns))
        if self.phase is Phase.RELEASED or not allows_undo(self.game):
            return None
        return next((player for player in shooters if player in self.people), None)


def _eased(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
