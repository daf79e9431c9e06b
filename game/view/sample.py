"""A pleasant position from the middle of a round, for the title screen and for pictures."""

from game.model.pose import Pose
from game.model.position import Disc, Position

SPOTS = ((1, -38, 44), (0, 58, -22), (1, -84, -132), (0, -160, 112), (1, 172, 70), (0, 52, 168))


def sample_position() -> Position:
    return Position(tuple(Disc(owner, Pose(x, y)) for owner, x, y in SPOTS), (5, 5))
