"""Estimates a player's hand from their strokes."""

import math
from collections.abc import Sequence

import numpy as np

from game.model.board import HOLE_RADIUS, OUTER_LINE, Board
from game.model.flick import Flick
from game.model.game import LADDER, Level
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play.stroke.scale import NATURAL_SPEED
from game.players.hands import SKILLS, Hand
from game.rules.referee import targets
from game.storage.settings import Stroke

REMEMBERED = 60
ENOUGH = 10  # strokes whose strength is known to have been meant
WILD = 3.0  # a slip counts for no more than this many usual errors
STEADIEST = Hand(0.2, 0.02)
AT_THE_HOLE = math.degrees(HOLE_RADIUS / OUTER_LINE)


def twenty_speed(
    rules: RuleSet, board: Board, position: Position, lined_up: Flick, asked_for: bool = False
) -> float | None:
    """The speed that was surely meant, with nothing to hit, and a 20 asked for or lined up."""
    if targets(rules, position) or not (asked_for or abs(lined_up.aim) <= AT_THE_HOLE):
        return None
    return math.sqrt(NATURAL_SPEED**2 + 2 * (board.deceleration - Board().deceleration) * OUTER_LINE)


def stroke_of(made: Flick, aim: float, speed: float | None) -> Stroke:
    """How a shot differed from the aim, and the speed if it is known, that were meant."""
    return Stroke(round(made.aim - aim, 2), round(math.log(made.speed / speed), 3) if speed else None)


def strokes_wanted(strokes: Sequence[Stroke]) -> int:
    """How many more shots at an open 20 it will take to say."""
    return max(0, ENOUGH - sum(stroke.speed_error is not None for stroke in strokes))


def own_hand(strokes: Sequence[Stroke]) -> Hand | None:
    if strokes_wanted(strokes):
        return None
    aim = _spread([stroke.aim_error for stroke in strokes])
    speed = _spread([stroke.speed_error for stroke in strokes if stroke.speed_error is not None])
    return Hand(max(aim, STEADIEST.aim), max(speed, STEADIEST.strength))


def resembles(hand: Hand) -> Level:
    return min(LADDER, key=lambda level: abs(SKILLS[level] - hand.skill))


def _spread(errors: Sequence[float]) -> float:
    """About nought, and not about their mean: a habit of leaning misses as surely as a wobble."""
    sizes = np.abs(errors)
    usual = 1.4826 * np.median(sizes)  # the standard deviation, if there are no slips
    return float(np.sqrt(np.mean(np.minimum(sizes, WILD * usual) ** 2)))
