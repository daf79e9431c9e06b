"""Small positions for tests of the opponents and the coach."""

from game.model.pose import SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import rule_set
from game.players.opponent import choose
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.rules.rings import TWENTY, value

CLASSIC, TOURNAMENT = rule_set("classic"), rule_set("tournament")


def situation(rules, discs=(), twenties=(), left=(4, 4), player=0):
    """`discs` are (side, x, y); `twenties` is a count for each side."""
    lying = [Disc(side, Pose(x, y), value=value(rules, Pose(x, y))) for side, x, y in discs]
    sunk = [
        Disc(side, Pose(0, 0, SUNK_Z), State.TWENTY, TWENTY)
        for side, count in enumerate(twenties)
        for _ in range(count)
    ]
    return Position((*lying, *sunk), left, rules.shooter(player))


def as_meant(rules, position, level, seed=0, points=()):
    """The turn that a level's choice makes when its hand does not slip, and the position after it."""
    choice = choose(rules, rules.board(), position, level, seed, points)
    turn = take_turn(rules, rules.board(), position, choice.intended)
    return turn, position_after(rules, position, turn.verdict)
