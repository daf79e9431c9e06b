import math
from itertools import combinations, pairwise

import pytest

from game.model.board import (
    DISC_HEIGHT,
    DISC_RADIUS,
    PEG_RADIUS,
    RAIL_OUTSIDE,
    RAIL_RADIUS,
    Rail,
    polar,
)
from game.model.ditch import DITCH_Z, ditch_spot
from game.model.furniture import FLOOR_Z, TABLE_RADIUS, TABLE_Z
from game.model.pose import LEVEL_Z, SUNK_Z, UPRIGHT, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RULE_SETS, rule_set
from game.model.shot import Event, EventKind, ShotRecord, Track
from game.rules.referee import position_after
from game.view.arrangement import Arrangement
from game.view.layout import Token, cup_centre, lay_out
from game.view.moves import MOVE_TIME
from game.view.room import CUP_INSIDE, CUP_OUTSIDE
from tests.tables import spinning_shot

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


def filmed(arrangement):
    """Each disc's poses and fades, until all is still."""
    frames = []
    while arrangement.update(1 / 120):
        frames.append(
            {token: (pose, arrangement.fades.get(token, 0)) for token, pose in arrangement.poses.items()}
        )
    return {token: [frame[token] for frame in frames] for token in arrangement.poses}


def check_nothing_levitates(film):
    """A disc that is not at the height of its start or its end is sliding. It jumps only unseen."""
    for path in film.values():
        for pose, _ in path:
            if pose.z not in (path[0][0].z, path[-1][0].z) and not path[0][0].leaning:
                assert (
                    pose.lowest_point[2] < 0.5 and pose.z > DITCH_Z - 1 and pose.radius < RAIL_RADIUS * 1.09
                )
        for (before, fade), (after, next_fade) in pairwise(path):
            assert before.gap_to(after.x, after.y) < 20 or min(fade, next_fade) > 0.9


@pytest.mark.slow
def test_nothing_levitates_in_a_game_nor_between_its_rounds(finished_game):
    arrangement = showing(finished_game.turns[0].before)
    for turn, following in pairwise(finished_game.turns[:18]):
        arrangement.show_shot(turn.before, turn.record, turn.record.duration)
        arrangement.update(0)
        for position, shooter in (
            (position_after(CLASSIC, turn.before, turn.verdict), None),
            (following.before, following.record.pose_at(following.record.shooter, 0)),
        ):
            arrangement.show(position, shooter, carry=True)
            check_nothing_levitates(filmed(arrangement))
            assert arrangement.poses == showing(position, shooter).poses and not any(
                arrangement.fades.values()
            )


def test_a_twenty_fades_to_its_cup_while_the_shooter_slides_in_and_is_dragged():
    arrangement = showing(Position((Disc(0, TWENTY.pose),), (7, 8), CLASSIC.shooter(1)))
    after = Position((TWENTY,), (7, 8), CLASSIC.shooter(1))
    arrangement.show(after, Pose(0, 304.8), carry=True)
    twenty, shooter = set(), []
    for frame in range(math.ceil(MOVE_TIME * 240) + 1):
        arrangement.show(after, dragged := Pose(*polar(304.8, 90 + frame / 10)), carry=frame % 2)
        assert arrangement.update(1 / 240)
        twenty.add(arrangement.poses[Token(0, 0)])
        shooter.append(arrangement.poses[Token(1, 0)])
    assert twenty == {TWENTY.pose, lay_out(CLASSIC, CLASSIC.board(), after)[Token(0, 0)]}
    assert shooter[0].radius > RAIL_OUTSIDE and shooter[-1] == dragged
    assert max(pose.bearing for pose in shooter if pose.z == LEVEL_Z) > 130
    assert not arrangement.update(1 / 240)


@pytest.mark.parametrize("rail", Rail)
def test_a_disc_is_swept_to_the_ditch_round_a_peg_and_another_disc(rail):
    board, blocker = CLASSIC.board(rail=rail), Disc(1, Pose(215, 0))
    arrangement, out = Arrangement(CLASSIC, board), Disc(0, ditch_spot(0, (), rail), State.DITCH)
    arrangement.show(Position((Disc(0, Pose(55, 0)), blocker), (7, 7)), None, carry=False)
    arrangement.show(Position((out, blocker), (7, 7)), None, carry=True)
    check_nothing_levitates(film := filmed(arrangement))
    for pose, fade in film[Token(0, 0)]:
        assert not fade and pose.gap_to(215, 0) > 2 * DISC_RADIUS - 1
        assert min(pose.gap_to(*peg) for peg in board.peg_centres) > DISC_RADIUS + PEG_RADIUS - 1


@pytest.mark.parametrize("rest", [Pose(520, 0, TABLE_Z + LEVEL_Z), Pose(900, 0, FLOOR_Z), Pose(387, 0, 24)])
def test_a_disc_that_flew_off_fades_back_into_the_ditch(rest):
    arrangement, spot = showing(Position((Disc(0, rest),), (7, 8))), ditch_spot(0, ())
    arrangement.show(Position((Disc(0, spot, State.DITCH),), (7, 8)), None, carry=True)
    check_nothing_levitates(film := filmed(arrangement))
    assert {pose for pose, _ in film[Token(0, 0)]} == {rest, spot}


def test_taking_one_disc_off_moves_only_that_one():
    discs = Disc(0, Pose(50, 0)), Disc(0, Pose(0, 150)), Disc(0, Pose(-200, 0))
    arrangement = showing(Position(discs, (5, 8)))
    arrangement.show(Position(discs[1:], (6, 8)), None, carry=True)
    assert sum(len(set(path)) > 1 for path in filmed(arrangement).values()) == 1


def test_a_disc_goes_on_turning_after_the_ruling_and_through_the_next_shot():
    record, before = spinning_shot(), CLASSIC.opening(0)
    after = Position((Disc(0, record.rest[0]),), (7, 8), CLASSIC.shooter(1))
    passing = Track.of([(0, 200, 230, LEVEL_Z, *UPRIGHT), (1, 200, 0, LEVEL_Z, *UPRIGHT)])
    reply = ShotRecord((Track(), passing), (record.rest[0], Pose(200, 0)), (), 1.0)
    arrangement = showing(before)
    arrangement.show_shot(before, record, 1.0)
    arrangement.show(after, Pose(200, 230), carry=True)
    arrangement.update(0.5)
    assert arrangement.poses[Token(0, 0)] == record.pose_at(0, 1.5) != record.rest[0]
    arrangement.show_shot(after, reply, 0.25)
    arrangement.update(0.25)
    assert arrangement.poses[Token(0, 0)] == record.pose_at(0, 1.75)
    arrangement.update(1)
    assert arrangement.poses[Token(0, 0)] == record.rest[0] and not arrangement.update(1)


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.name}-{rules.players}")
def test_waiting_discs_and_cups_clear_the_octagons_corners(rules):
    board = rules.board(rail=Rail.OCTAGON)
    for pose in lay_out(rules, board, rules.opening(0)).values():
        assert board.rail.reach(pose.x, pose.y) > RAIL_OUTSIDE + DISC_RADIUS
    for side in range(rules.sides):
        assert board.rail.reach(*cup_centre(rules, side)) > RAIL_OUTSIDE + CUP_OUTSIDE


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
