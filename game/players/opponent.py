"""A computer player's turn: choose a flick, then make it with an imperfect hand."""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.model.board import Board
from game.model.flick import Flick, nearest_free_spot
from game.model.game import Level
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.hands import HANDS, seeded, unsteady
from game.rules.referee import targets


class Choice(Struct, frozen=True):
    intended: Flick
    played: Flick


def shot_seed(game_seed: int, shot_number: int) -> int:
    """The seed for one shot of a game, so that a resumed game repeats the computer's shot."""
    return int(seeded(game_seed, 2, shot_number).integers(2**63))


def choose(
    rules: RuleSet, board: Board, position: Position, level: Level, seed: int, points: Sequence[int] = ()
) -> Choice:
    """Depends on nothing but its arguments. `points` is the match score by side, if there is one."""
    flick = nearest_free_spot(position, seeded(seed, 1).uniform(-40, 40), rules.reach)
    if must_hit := targets(rules, position):
        pose = position.discs[min(must_hit)].pose
        flick = replace(flick, aim=flick.aim_at(position.shooter.seat, pose.x, pose.y), speed=1500.0)
    else:
        flick = replace(flick, speed=math.sqrt(2 * board.deceleration * 350))
    return Choice(flick, unsteady(HANDS[level], flick, seed))
