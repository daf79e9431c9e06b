"""Plays a flick: the one place where the physics meets the rules."""

from game.model.board import Board
from game.model.flick import Flick, check_flick
from game.model.game import Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.physics import simulate
from game.rules.referee import judge


def take_turn(rules: RuleSet, board: Board, position: Position, flick: Flick) -> Turn:
    check_flick(position, flick, rules.reach)
    record = simulate(board, position, flick, in_play=True)
    return Turn(position, flick, record, judge(rules, board, position, record))
