"""A pleasant position from the middle of a classic round, for the title screen and for pictures."""

from msgspec.structs import replace

from game.model.board import polar
from game.model.ditch import DITCH_Z
from game.model.flick import Flick
from game.model.pose import SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RuleSet

SAMPLE_FLICK = Flick(place=7, aim=-13, speed=1400)  # at the nearest black disc


def sample_position() -> Position:
    discs = (
        Disc(0, Pose(0, 0, SUNK_Z), State.TWENTY, 20),
        Disc(1, Pose(0, 0, SUNK_Z), State.TWENTY, 20),
        Disc(0, Pose(52, 14), value=15),
        Disc(1, Pose(-36, 44), value=15),
        Disc(0, Pose(-152, 72), value=10),
        Disc(1, Pose(-62, -139), value=10),
        Disc(0, Pose(*polar(363, 24), DITCH_Z), State.DITCH),
        Disc(1, Pose(132, 108), value=10),
    )
    return Position(discs, (4, 4))


def sample_for(rules: RuleSet) -> Position:
    """The same discs, shared out among the sides of any game."""
    discs = tuple(
        replace(disc, owner=number % rules.sides) for number, disc in enumerate(sample_position().discs)
    )
    played = [disc.owner for disc in discs]
    return Position(discs, tuple(rules.discs_a_side - played.count(side) for side in range(rules.sides)))
