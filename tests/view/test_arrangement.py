import math
from itertools import combinations

import pytest

from game.model.board import DISC_HEIGHT, DISC_RADIUS, RAIL_HEIGHT, RAIL_OUTSIDE, RAIL_RADIUS, polar
from game.model.furniture import TABLE_RADIUS
from game.model.pose import LEVEL_Z, SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RULE_SETS, rule_set
from game.model.shot import Event, EventKind, ShotRecord, Track
from game.rules.referee import position_after
from game.view.arrangement import CARRY_TIME, Arrangement
from game.view.layout import Token, cup_centre, lay_out
from game.view.room import CUP_INSIDE, CUP_OUTSIDE

CLASSIC = rule_set()
TABLES = [*map(rule_set, RULE_SETS), rule_set("cutthroat", players=3)]
ON_THE_LINE = Pose(0, -304.8)
TWENTY = Disc(0, Pose(0, 0, SUNK_Z), State.TWENTY)


def showing(position, shooter=None):
    arrangement = Arrangement(CLASSIC, CLASSIC.board())
    arrangement.show(position, shooter, carry=False)
    arrangement.update(0)
    return arrangement


def apart(poses):
    return all(
        abs(one.z - other.z) > DISC_HEIGHT - 1e-6 or one.gap_to(other.x, other.y) > 2 * DISC_RADIUS
        for one, other in combinations(poses, 2)
    )


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.name}-{rules.players}")
def test_every_disc_waits_on_the_table_by_its_own_seat(rules):
    layout = lay_out(rules, rules.board(), rules.opening(0))
    assert len(layout) == rules.players * rules.discs_each
    assert apart(layout.values())
    for pose in layout.values():
        assert RAIL_OUTSIDE + DISC_RADIUS < pose.radius < TABLE_RADIUS - DISC_RADIUS
        assert all(
            pose.gap_to(*cup_centre(rules, side)) > CUP_OUTSIDE + DISC_RADIUS for side in range(rules.sides)
        )
    for shooter in map(rules.shooter, range(rules.players)):
        at_hand = [
            token.side
            for token, pose in layout.items()
            if 0 < (pose.bearing - shooter.seat.bearing) % 360 < 75
        ]
        assert at_hand == [shooter.side] * rules.discs_each


def test_twelve_twenties_fit_in_a_cup():
    rules = rule_set("traditional")
    poses = lay_out(rules, rules.board(), Position((TWENTY,) * 12, (0, 0))).values()
    assert apart(poses)
    assert all(pose.gap_to(*cup_centre(rules, 0)) < CUP_INSIDE - DISC_RADIUS for pose in poses)


def test_a_partners_discs_stay_put_when_the_other_plays():
    rules = rule_set("doubles")
    before = lay_out(rules, rules.board(), rules.opening(0))
    after = lay_out(rules, rules.board(), Position((Disc(0, Pose(50, 0)),), (11, 12), rules.shooter(1)))
    assert [token for token in before if before[token] != after[token]] == [Token(0, 0)]


def test_the_shooter_is_taken_from_the_waiting_discs():
    poses = showing(Position(), ON_THE_LINE).poses
    assert len(poses) == 16
    assert poses[Token(0, 0)] == ON_THE_LINE


def test_a_twenty_is_carried_over_the_rail_while_the_shooter_is_dragged():
    arrangement = showing(Position((Disc(0, TWENTY.pose),), (7, 8), CLASSIC.shooter(1)))
    after = Position((TWENTY,), (7, 8), CLASSIC.shooter(1))
    arrangement.show(after, Pose(0, 304.8), carry=True)
    path = []
    for frame in range(math.ceil(CARRY_TIME * 240) + 1):
        arrangement.show(after, dragged := Pose(*polar(304.8, 90 + frame / 10)), carry=frame % 2)
        assert arrangement.update(1 / 240)
        path.append(arrangement.poses[Token(0, 0)])
    over_the_rail = [
        pose for pose in path if RAIL_RADIUS - DISC_RADIUS < pose.radius < RAIL_OUTSIDE + DISC_RADIUS
    ]
    assert min(pose.z for pose in over_the_rail) > RAIL_HEIGHT + LEVEL_Z
    assert path[-1] == lay_out(CLASSIC, CLASSIC.board(), after)[Token(0, 0)]
    assert arrangement.poses[Token(1, 0)] == dragged
    assert not arrangement.update(1 / 240)


def test_a_new_round_carries_every_disc_home(finished_game):
    last = finished_game.turns[15]
    arrangement = showing(position_after(CLASSIC, last.before, last.verdict))
    arrangement.show(CLASSIC.opening(1), None, carry=True)
    arrangement.update(CARRY_TIME / 2)
    assert all(pose.z > RAIL_HEIGHT for pose in arrangement.poses.values())
    arrangement.update(CARRY_TIME)
    assert arrangement.poses == lay_out(CLASSIC, CLASSIC.board(), CLASSIC.opening(1))


def test_taking_one_disc_off_lifts_only_that_one():
    discs = Disc(0, Pose(50, 0)), Disc(0, Pose(0, 150)), Disc(0, Pose(-200, 0))
    arrangement = showing(Position(discs, (5, 8)))
    arrangement.show(Position(discs[1:], (6, 8)), None, carry=True)
    arrangement.update(CARRY_TIME / 2)
    assert sum(pose.z > RAIL_HEIGHT for pose in arrangement.poses.values()) == 1


def test_seeking_equals_playing_and_ends_on_the_stored_poses(finished_game):
    for turn in finished_game.turns[:16]:
        played, sought = showing(turn.before), showing(Position())
        for step in range(8):
            played.show_shot(turn.before, turn.record, turn.record.duration * step / 10)
            played.update(0.1)
        sought.show_shot(turn.before, turn.record, turn.record.duration * 7 / 10)
        sought.update(0)
        assert sought.poses == played.poses
        sought.show_shot(turn.before, turn.record, turn.record.duration)
        sought.update(0)
        lying = (pose for pose in turn.record.rest if not pose.sunk)
        assert set(lying) <= set(sought.poses.values())


def test_a_lifted_twenty_makes_way_for_a_disc_that_follows_it_in():
    def into_the_hole(y, arrival):
        return Track.of([(0, 0, y, LEVEL_Z, 1, 0, 0, 0), (arrival, 0, 0, SUNK_Z, 1, 0, 0, 0)])

    sunk = (Event(time, EventKind.SUNK, disc, (0, 0, SUNK_Z)) for disc, time in enumerate((0.3, 0.9)))
    record = ShotRecord(
        (into_the_hole(-40, 0.3), into_the_hole(-304, 0.9)), (TWENTY.pose,) * 2, tuple(sunk), 0.9
    )
    before = Position((Disc(1, Pose(0, -40)),), (8, 7))
    arrangement = showing(before)
    arrangement.show_shot(before, record, 0.9)
    arrangement.update(0)
    assert arrangement.poses[Token(0, 0)].sunk
    assert arrangement.poses[Token(1, 0)].gap_to(*cup_centre(CLASSIC, 1)) < CUP_INSIDE


def test_waiting_discs_keep_clear_of_the_lane_of_the_board_in_use_whatever_the_rules():
    tournament = rule_set("tournament")
    assert tournament.pegs is not CLASSIC.pegs
    on_its_own_board = lay_out(tournament, tournament.board(), tournament.opening(0))
    assert lay_out(CLASSIC, tournament.board(), CLASSIC.opening(0)) == on_its_own_board
    assert lay_out(CLASSIC, CLASSIC.board(), CLASSIC.opening(0)) != on_its_own_board
