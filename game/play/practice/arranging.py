"""Putting discs on the board and taking them off. A side never has more discs than the rules give it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.model.board import DISC_RADIUS, HOLE_RADIUS, PEG_RADIUS, SURFACE_RADIUS, Board
from game.model.errors import IllegalPositionError
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RuleSet
from game.rules.clearing import clear_board
from game.rules.rings import value

SPARE_FIRST = (State.DITCH, State.TWENTY, State.BOARD)


def disc_at(position: Position, x: float, y: float, reach: float = DISC_RADIUS) -> int | None:
    """The nearest disc in play whose centre is within reach of a point."""
    gaps = {
        index: disc.pose.gap_to(x, y)
        for index, disc in enumerate(position.discs)
        if disc.state is State.BOARD
    }
    return min((index for index in gaps if gaps[index] < reach), key=gaps.__getitem__, default=None)


def obstacle(rules: RuleSet, board: Board, position: Position, pose: Pose) -> str | None:
    """Why a disc cannot lie there."""
    if pose.radius > SURFACE_RADIUS:
        return "That is off the playing surface"
    if not value(rules, pose):
        return "On or past the outer line is out"
    if pose.radius < HOLE_RADIUS:
        return "It would tip into the hole"
    if any(pose.gap_to(*peg) < DISC_RADIUS + PEG_RADIUS for peg in board.peg_centres):
        return "A peg is in the way"
    if disc_at(position, pose.x, pose.y, 2 * DISC_RADIUS) is not None:
        return "Another disc is in the way"
    return None


def refusal(rules: RuleSet, board: Board, position: Position, owner: int, pose: Pose) -> str | None:
    """Why one more disc of that side cannot be put there."""
    shooting = owner == position.shooter.side
    if sum(disc.owner == owner for disc in position.in_play) >= rules.discs_a_side - shooting:
        return "Its last disc is the one to shoot" if shooting else "That colour has no more discs"
    return obstacle(rules, board, position, pose)


def put(rules: RuleSet, board: Board, position: Position, owner: int, pose: Pose) -> Position:
    if reason := refusal(rules, board, position, owner, pose):
        raise IllegalPositionError(reason)
    disc = Disc(owner, pose, State.BOARD, value(rules, pose))
    return replace(position, discs=(*position.discs, disc))


def without(rules: RuleSet, board: Board, position: Position, index: int) -> Position:
    """Any disc that lay on the one removed is set down beside it."""
    discs = clear_board(rules, board, position.discs, dead=[index])
    return replace(position, discs=discs[:index] + discs[index + 1 :])


def stocked(rules: RuleSet, board: Board, position: Position, left: Sequence[int]) -> Position:
    """With as near to `left` waiting as each side can have, and always a disc to shoot.

    Discs come back from the ditch first, then from the cup, and only then from the board, oldest first.
    """
    waiting = []
    for side, wanted in enumerate(left):
        least = int(side == position.shooter.side)
        for state in SPARE_FIRST:
            needed = max(least, wanted) if state is State.DITCH else least
            while (
                _unplayed(rules, position, side) < needed and (spare := _oldest(position, side, state)) >= 0
            ):
                position = without(rules, board, position, spare)
        waiting.append(min(max(least, wanted), _unplayed(rules, position, side)))
    return replace(position, left=tuple(waiting))


def _unplayed(rules: RuleSet, position: Position, side: int) -> int:
    return rules.discs_a_side - sum(disc.owner == side for disc in position.discs)


def _oldest(position: Position, side: int, state: State) -> int:
    discs = enumerate(position.discs)
    return next((index for index, disc in discs if disc.owner == side and disc.state is state), -1)
