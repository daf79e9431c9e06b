"""Tidies the board after a shot: 20s are lifted, and dead discs go to the ditch."""

from collections.abc import Collection, Sequence

from game.model.board import DISC_RADIUS, HOLE_RADIUS, PEG_RADIUS, Board, polar
from game.model.ditch import ditch_spot, lies_in_ditch
from game.model.pose import Pose
from game.model.position import Disc, State
from game.model.ruleset import RuleSet
from game.rules.rings import FLAT_TILT, TWENTY, is_raised, value


def clear_board(
    rules: RuleSet, board: Board, discs: Sequence[Disc], dead: Collection[int] = ()
) -> tuple[Disc, ...]:
    """Gives each disc its state and value. Those in `dead` are out wherever they lie."""
    lying = [disc.pose for disc in discs if disc.state is not State.TWENTY]
    cleared = [_ruled(rules, disc, lying, index in dead) for index, disc in enumerate(discs)]
    for index, disc in enumerate(cleared):
        if disc.state is State.DITCH and not lies_in_ditch(disc.pose, board.rail):
            taken = (
                other.pose
                for other in cleared
                if other.state is State.DITCH and lies_in_ditch(other.pose, board.rail)
            )
            cleared[index] = Disc(disc.owner, ditch_spot(disc.pose.bearing, taken, board.rail), State.DITCH)
    removed = [
        was.pose
        for was, now in zip(discs, cleared, strict=True)
        if was.state is State.BOARD and now.state is not State.BOARD
    ]
    for index, disc in enumerate(cleared):
        if disc.state is State.BOARD and _lost_its_prop(disc.pose, removed):
            others = [other.pose for other in cleared if other.state is State.BOARD and other is not disc]
            cleared[index] = Disc(disc.owner, set_down(board, disc.pose, others), State.BOARD, disc.value)
    return tuple(cleared)


def _ruled(rules: RuleSet, disc: Disc, lying: Sequence[Pose], dead: bool) -> Disc:
    if disc.state is State.TWENTY:
        return Disc(disc.owner, disc.pose, State.TWENTY, TWENTY)
    worth = 0 if dead or disc.state is State.DITCH else value(rules, disc.pose, lying)
    state = {0: State.DITCH, TWENTY: State.TWENTY}.get(worth, State.BOARD)
    return Disc(disc.owner, disc.pose, state, worth)


def _lost_its_prop(pose: Pose, removed: Sequence[Pose]) -> bool:
    propped = is_raised(pose) or (pose.tilt > FLAT_TILT and not pose.leaning)
    return propped and any(
        pose.z > gone.z and pose.gap_to(gone.x, gone.y) < 2 * DISC_RADIUS for gone in removed
    )


def set_down(board: Board, pose: Pose, others: Sequence[Pose]) -> Pose:
    """The nearest spot where the disc can lie flat."""
    for distance in range(int(8 * DISC_RADIUS)):
        for turn in range(0, 360, 15):
            dx, dy = polar(distance, pose.bearing + 180 + turn)
            spot = Pose(pose.x + dx, pose.y + dy)
            if (
                spot.radius > HOLE_RADIUS
                and all(spot.gap_to(other.x, other.y) > 2 * DISC_RADIUS for other in others)
                and all(spot.gap_to(*peg) > DISC_RADIUS + PEG_RADIUS for peg in board.peg_centres)
            ):
                return spot
    return pose
