"""Free practice: any position, any seat, for as long as you like."""

from contextlib import suppress

from msgspec.structs import replace

from game.analysis.naming import twenties
from game.model.board import Board
from game.model.errors import IllegalFlickError
from game.model.flick import Flick, check_flick
from game.model.game import Player, Turn
from game.model.position import Position, State
from game.model.ruleset import RuleSet
from game.play.practice import arranging
from game.play.practice.attempts import Attempts
from game.play.practice.goals import Goal, Task
from game.players.workers import Worker
from game.rules.clearing import clear_board
from game.rules.referee import targets
from game.storage.profile import Profile
from game.storage.requests import USUAL_LEFT


def empty_board(rules: RuleSet) -> Position:
    return replace(rules.opening(0), left=(USUAL_LEFT,) * rules.sides)


class Sandbox(Attempts):
    """The same seat shoots again after each shot, and the round never runs out."""

    steady = False

    def __init__(
        self, rules: RuleSet, board: Board, position: Position, profile: Profile, worker: Worker
    ) -> None:
        super().__init__(rules, board, position, profile, worker)
        self.open(rules, board, position)

    def task(self) -> Task:
        goal = Goal.STAY if targets(self.rules, self.position) else Goal.TWENTY
        return Task(self.rules, self.board, self.position, goal)

    def passes(self, turn: Turn) -> bool:
        return twenties(turn) > 0 or super().passes(turn)

    def players(self) -> tuple[Player, ...]:
        seats = (self.rules.shooter(player).seat for player in range(self.rules.players))
        return tuple(Player(seat.name.capitalize()) for seat in seats)

    def after_ruling(self, turn: Turn) -> None:
        self.offer(self._stocked(replace(self.position, shooter=turn.before.shooter)))

    def open(self, rules: RuleSet, board: Board, position: Position, flick: Flick | None = None) -> None:
        self.rules, self.board = rules, board
        self.left = empty_board(rules).left if position.round_over else position.left
        self.forget()
        self._line_up(self._stocked(position), flick)

    def arrange(self, position: Position) -> None:
        """Changes the discs, and keeps the shot that is lined up if it is still legal."""
        self.forget()
        self._line_up(self._stocked(position), self.flick)

    def finish_shot(self) -> None:
        self.give_back()
        while self.aim is None:
            self.skip()

    def next_seat(self) -> None:
        player = (self.position.shooter.player + 1) % self.rules.players
        self.forget()
        self._line_up(self._stocked(replace(self.position, shooter=self.rules.shooter(player))), None)

    def set_left(self, side: int, count: int) -> None:
        self.left = tuple(count if each == side else left for each, left in enumerate(self.left))
        self.arrange(self.position)

    def change_table(self, rules: RuleSet, board: Board, was: Position) -> int:
        """Sets out every disc in play that the new table has room for. Returns how many it had none for."""
        left = self.left if len(self.left) == rules.sides else empty_board(rules).left
        position = Position(
            tuple(disc for disc in was.discs if disc.state is State.TWENTY and disc.owner < rules.sides),
            tuple(min(count, rules.discs_a_side) for count in left),
            rules.shooter(was.shooter.player % rules.players),
        )
        for disc in was.in_play:
            fits = disc.pose.leaning or not arranging.refusal(rules, board, position, disc.owner, disc.pose)
            if fits and disc.owner < rules.sides:
                position = replace(position, discs=(*position.discs, disc))
        self.open(rules, board, replace(position, discs=clear_board(rules, board, position.discs)))
        return len(was.in_play) - len(self.position.in_play)

    def _stocked(self, position: Position) -> Position:
        return arranging.stocked(self.rules, self.board, position, self.left)

    def _line_up(self, position: Position, flick: Flick | None) -> None:
        """The flick from its own spot if that is legal, or else from the usual one; failing both, none."""
        aim = self.offer(position)
        self.adjusted()
        for each in (flick, replace(flick, place=aim.flick.place, back=aim.flick.back)) if flick else ():
            with suppress(IllegalFlickError):
                check_flick(position, each, self.rules.reach)
                aim.flick = each
                return
