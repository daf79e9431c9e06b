"""What a practice shot sets out to do. One judge serves the look-ahead and Bullet alike."""

from enum import StrEnum

import numpy as np
from msgspec import Struct

from game.model.board import FIFTEEN_LINE, Board, polar
from game.model.flick import Flick
from game.model.game import Turn
from game.model.position import Position, Seat
from game.model.ruleset import RuleSet
from game.players.arrays import Flags
from game.players.outcomes import Outcomes, as_played
from game.players.turns import take_turn

HIDING_DEPTH, HIDING_RADIUS = 32.0, 22.0  # a hiding place: how far behind its peg, and how wide


class Goal(StrEnum):
    VALID = "valid"
    TWENTY = "twenty"
    TAKEOUT = "takeout"
    STAY = "stay"
    DOUBLE = "double"
    TRIPLE = "triple"
    HIDE = "hide"
    WIN = "win"

    @property
    def order(self) -> str:
        return ORDERS[self]


ORDERS = {
    Goal.VALID: "Make a valid shot",
    Goal.TWENTY: "Sink a 20",
    Goal.TAKEOUT: "Make a takeout",
    Goal.STAY: "Take it out, and stay",
    Goal.DOUBLE: "Take out two",
    Goal.TRIPLE: "Take out three",
    Goal.HIDE: "Hit, and stop in a ring",
    Goal.WIN: "Win the round",
}
TAKEOUTS = {Goal.VALID: 0, Goal.TAKEOUT: 1, Goal.DOUBLE: 2, Goal.TRIPLE: 3}


class Task(Struct, frozen=True):
    rules: RuleSet
    board: Board
    position: Position
    goal: Goal

    def play(self, flick: Flick) -> Turn:
        return take_turn(self.rules, self.board, self.position, flick)

    def met_by(self, turn: Turn) -> bool:
        return bool(self.achieved(as_played([turn]))[0])

    def achieved(self, outcomes: Outcomes) -> Flags:
        shooter = self.position.shooter
        taken = (outcomes.values[:, outcomes.owners != shooter.side] == 0).sum(axis=1)
        stayed = outcomes.in_play[:, -1]
        match self.goal:
            case Goal.WIN:
                others = np.delete(outcomes.totals, shooter.side, axis=1)
                return np.asarray(outcomes.total(shooter.side) > others.max(axis=1))
            case Goal.TWENTY:
                done = outcomes.twenty
            case Goal.STAY:
                done = (taken > 0) & stayed
            case Goal.HIDE:
                places = np.array([complex(*place) for place in hiding_places(self.board, shooter.seat)])
                done = stayed & (np.abs(outcomes.at[:, -1:] - places).min(axis=1) <= HIDING_RADIUS)
            case _:
                done = taken >= TAKEOUTS[self.goal]
        return np.asarray(outcomes.valid & done)


def hiding_places(board: Board, seat: Seat) -> list[tuple[float, float]]:
    """Just this side of the nearer pegs, which then stand between a disc and the player opposite."""
    dx, dy = polar(1, seat.bearing)
    nearer = ((x, y) for x, y in board.peg_centres if x * dx + y * dy > FIFTEEN_LINE / 2)
    return [(x + HIDING_DEPTH * dx, y + HIDING_DEPTH * dy) for x, y in nearer]
