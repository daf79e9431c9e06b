import pytest

from game.model.board import DISC_HEIGHT, DISC_RADIUS, DISC_ROUNDING
from game.model.pose import LEVEL_Z, Pose
from game.rules.rings import value
from tests.rules.scripts import CLASSIC, LEANER, TOURNAMENT, on_edge, tilted


@pytest.mark.parametrize(
    ("inner_edge", "inside", "touching"), [(100.806, 15, 10), (202.406, 10, 5), (304.006, 5, 0)]
)
@pytest.mark.parametrize(
    ("rules", "reach"), [(CLASSIC, DISC_RADIUS), (TOURNAMENT, DISC_RADIUS - DISC_ROUNDING)]
)
def test_a_disc_must_be_wholly_clear_of_a_line_to_earn_its_ring(rules, reach, inner_edge, inside, touching):
    assert value(rules, Pose(inner_edge - reach - 0.01, 0)) == inside
    assert value(rules, Pose(0, -(inner_edge - reach + 0.01))) == touching


def test_a_20_must_lie_wholly_and_flat_in_the_hole():
    assert value(CLASSIC, tilted(1, 0, -1.5, 0.5)) == 20
    assert value(CLASSIC, tilted(1, 0, 1.0, 12)) == 15
    assert value(CLASSIC, LEANER) == 15


def test_a_disc_on_edge_is_judged_where_it_touches_the_board():
    assert (value(CLASSIC, Pose(0, 95)), value(CLASSIC, on_edge(0, 95))) == (10, 15)


def test_a_disc_leaning_on_another_is_judged_where_it_touches_the_board():
    leaning = tilted(92, 0, 8.9, 20)  # its centre is in the 15, its foot on the line
    assert value(TOURNAMENT, leaning, [Pose(66, 0)]) == 10


def test_a_disc_lying_on_others_takes_the_lowest_value_beneath_it():
    above = Pose(80, 0, LEVEL_Z + DISC_HEIGHT)
    assert value(CLASSIC, above, [Pose(64, 0), Pose(96, 0)]) == 10
    assert value(CLASSIC, Pose(90, 0, above.z), [Pose(80, 0), Pose(0, 250)]) == 15
