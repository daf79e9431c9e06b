import pytest

from game.model.board import DISC_RADIUS, FIFTEEN_LINE
from game.model.ditch import lies_in_ditch
from game.model.game import Foul
from game.model.pose import LEVEL_Z, SUNK_Z, Pose
from game.model.position import Seat
from game.model.ruleset import Essential, rule_set
from game.rules.referee import position_after, shooting_order, targets
from tests.rules.scripts import (
    CLASSIC,
    CUTTHROAT,
    DITCH,
    DOUBLES,
    FIFTEEN,
    FIVE,
    HOLE,
    LEANER,
    SHOOTER,
    TEN,
    TOURNAMENT,
    hits,
    leaves,
    off_peg,
    rule_on,
    states,
    values,
)
from tests.tables import position

EMPTY = position(CLASSIC)
THEIRS = position(CLASSIC, (1, 0, -150))
OURS_THEN_THEIRS = position(CLASSIC, (0, 0, -200), (1, 0, -150))


class TestHitRule:
    def test_a_shot_that_touches_no_target_is_a_foul_even_in_the_hole(self):
        verdict = rule_on(CLASSIC, THEIRS, shooter=HOLE)
        assert (verdict.foul, states(verdict), values(verdict)) == (Foul.NO_HIT, ["board", "ditch"], [10, 0])

    def test_a_target_may_be_touched_off_a_peg(self):
        assert rule_on(CLASSIC, THEIRS, off_peg(SHOOTER), hits(SHOOTER, 0), shooter=FIVE).foul is None

    def test_a_target_may_be_touched_through_ones_own_disc(self):
        events = hits(SHOOTER, 0), hits(1, 0)
        assert (
            rule_on(CLASSIC, OURS_THEN_THEIRS, *events, shooter=FIVE, moved={0: TEN, 1: FIFTEEN}).foul is None
        )

    def test_a_later_contact_does_not_erase_the_hit(self):
        events = hits(SHOOTER, 1), hits(SHOOTER, 0), off_peg(SHOOTER)
        assert rule_on(CLASSIC, OURS_THEN_THEIRS, *events, shooter=FIVE, moved={0: TEN}).foul is None

    def test_a_valid_shot_stays_valid_when_the_shooter_goes_off(self):
        verdict = rule_on(CLASSIC, THEIRS, hits(SHOOTER, 0), leaves(SHOOTER), shooter=DITCH, moved={0: FIVE})
        assert (verdict.foul, values(verdict)) == (None, [5, 0])

    def test_a_leaner_is_a_target_and_discs_in_the_ditch_or_the_cup_are_not(self):
        assert targets(CLASSIC, position(CLASSIC, (1, LEANER), (1, DITCH))) == {0}
        assert targets(CLASSIC, position(CLASSIC, (1, HOLE), (0, TEN))) == set()


class TestOpenBoard:
    @pytest.mark.parametrize(
        ("rest", "foul", "worth"), [(HOLE, None, 20), (FIFTEEN, None, 15), (TEN, "short", 0)]
    )
    def test_the_shot_must_reach_the_15(self, rest, foul, worth):
        verdict = rule_on(CLASSIC, EMPTY, shooter=rest)
        assert (verdict.foul, values(verdict)) == (foul, [worth])

    def test_a_disc_on_the_15_line_is_valid_but_worth_10(self):
        verdict = rule_on(CLASSIC, EMPTY, shooter=Pose(0, FIFTEEN_LINE + DISC_RADIUS))
        assert (verdict.foul, values(verdict)) == (None, [10])

    def test_an_overhang_alone_does_not_touch_the_line_in_a_tournament(self):
        assert rule_on(TOURNAMENT, EMPTY, shooter=Pose(0, FIFTEEN_LINE + DISC_RADIUS)).foul is Foul.SHORT

    @pytest.mark.parametrize(("rules", "foul"), [(CLASSIC, Foul.SHORT), (TOURNAMENT, None)])
    def test_an_own_disc_bumped_into_the_15_makes_the_shot_except_in_classic(self, rules, foul):
        before = position(rules, (0, 0, -150))
        assert rule_on(rules, before, hits(SHOOTER, 0), shooter=TEN, moved={0: FIFTEEN}).foul is foul

    def test_an_idle_disc_in_the_15_makes_nothing_valid(self):
        before = position(TOURNAMENT, (0, FIFTEEN), (0, 0, -200))
        verdict = rule_on(TOURNAMENT, before, hits(SHOOTER, 1), shooter=FIVE, moved={1: TEN})
        assert (verdict.foul, states(verdict)) == (Foul.SHORT, ["board", "ditch", "ditch"])


class TestFoul:
    def test_every_own_disc_that_was_moved_goes_and_its_20_is_void(self):
        before = position(CLASSIC, (0, 0, -60), (0, TEN), (1, FIVE))
        verdict = rule_on(CLASSIC, before, hits(SHOOTER, 0), shooter=FIFTEEN, moved={0: HOLE})
        assert (verdict.forfeited, values(verdict)) == ((0, 3), [0, 10, 5, 0])

    def test_removed_discs_lie_apart_in_the_ditch(self):
        before = position(CLASSIC, (0, 0, 120), (1, DITCH), (1, FIVE))
        verdict = rule_on(CLASSIC, before, hits(SHOOTER, 0), shooter=FIFTEEN, moved={0: Pose(0, 200)})
        first, second, _, third = (disc.pose for disc in verdict.discs)
        assert all(map(lies_in_ditch, (first, second, third)))
        assert (
            min(a.gap_to(b.x, b.y) for a, b in ((first, second), (first, third), (second, third)))
            > 2 * DISC_RADIUS
        )


class TestTwenty:
    def test_it_counts_for_its_owner_whoever_knocked_it_in(self):
        verdict = rule_on(CLASSIC, THEIRS, hits(SHOOTER, 0), shooter=FIVE, moved={0: HOLE})
        assert position_after(CLASSIC, THEIRS, verdict).totals == (5, 20)

    def test_it_outlasts_a_later_foul_by_its_owner(self):
        before = position(CLASSIC, (0, HOLE))
        assert position_after(CLASSIC, before, rule_on(CLASSIC, before, shooter=FIVE)).twenties == (1, 0)

    def test_a_leaner_counts_15_and_stays_as_it_lies(self):
        (disc,) = rule_on(CLASSIC, EMPTY, shooter=LEANER).discs
        assert (disc.state, disc.value, disc.pose) == ("board", 15, LEANER)

    def test_a_disc_on_top_of_a_20_counts_15_and_is_set_down_when_the_20_is_lifted(self):
        before = position(TOURNAMENT, (1, 0, -60))
        on_top = Pose(3, 0, SUNK_Z + 2 * LEVEL_Z)
        verdict = rule_on(TOURNAMENT, before, hits(SHOOTER, 0), shooter=on_top, moved={0: HOLE})
        assert (values(verdict), verdict.discs[1].pose.z) == ([20, 15], LEVEL_Z)


class TestLeavingTheSurface:
    def test_a_disc_that_bounces_back_is_out(self):
        verdict = rule_on(CLASSIC, EMPTY, leaves(SHOOTER), shooter=FIFTEEN)
        assert (verdict.foul, states(verdict)) == (Foul.SHORT, ["ditch"])

    def test_its_contacts_make_no_shot_valid_but_what_it_moves_stays_moved(self):
        verdict = rule_on(CLASSIC, THEIRS, leaves(SHOOTER), hits(SHOOTER, 0), shooter=FIVE, moved={0: HOLE})
        assert (verdict.foul, values(verdict)) == (Foul.NO_HIT, [20, 0])

    def test_its_contacts_get_no_disc_removed_and_relay_nothing(self):
        events = leaves(SHOOTER), hits(SHOOTER, 0), hits(0, 1)
        verdict = rule_on(CLASSIC, OURS_THEN_THEIRS, *events, shooter=FIVE, moved={0: HOLE, 1: TEN})
        assert (verdict.foul, values(verdict)) == (Foul.NO_HIT, [20, 10, 0])

    def test_a_disc_that_only_crosses_the_outer_line_and_comes_back_is_in_play(self):
        assert values(rule_on(CLASSIC, THEIRS, hits(SHOOTER, 0), shooter=TEN, moved={0: FIVE})) == [5, 10]


class TestCutthroat:
    @pytest.mark.parametrize(
        ("options", "essential"),
        [({}, [3, 0, 1, 2]), ({"players": 3}, [2, 0, 1]), ({"essential": Essential.OPPOSITE}, [2, 3, 0, 1])],
    )
    def test_the_essential_opponent(self, options, essential):
        rules = rule_set("cutthroat", **options)
        assert [rules.target_side(player) for player in range(rules.players)] == essential

    def test_the_board_is_open_when_the_essential_opponent_has_nothing_on_it(self):
        assert rule_on(CUTTHROAT, position(CUTTHROAT, (1, TEN), (2, FIVE)), shooter=FIFTEEN).foul is None

    def test_the_essential_opponent_may_be_reached_through_anyone(self):
        before = position(CUTTHROAT, (1, 0, -200), (3, 0, -150))
        assert (
            rule_on(CUTTHROAT, before, hits(SHOOTER, 0), hits(0, 1), shooter=FIVE, moved={0: TEN}).foul
            is None
        )

    def test_a_throw_away_removes_only_ones_own_and_leaves_the_others_where_they_end(self):
        before = position(CUTTHROAT, (1, FIFTEEN), (2, 0, -60), (3, TEN))
        events = hits(SHOOTER, 1), hits(SHOOTER, 0), leaves(0)
        verdict = rule_on(CUTTHROAT, before, *events, shooter=FIVE, moved={0: DITCH, 1: HOLE})
        assert (verdict.foul, states(verdict)) == (Foul.NO_HIT, ["ditch", "twenty", "board", "ditch"])

    def test_another_players_disc_never_makes_an_open_shot_valid(self):
        before = position(CUTTHROAT, (1, 0, -150))
        verdict = rule_on(CUTTHROAT, before, hits(SHOOTER, 0), shooter=TEN, moved={0: FIFTEEN})
        assert (verdict.foul, values(verdict)) == (Foul.SHORT, [15, 0])


class TestOrder:
    def test_partners_sit_opposite_share_a_colour_and_shoot_six_each_clockwise(self):
        order = shooting_order(DOUBLES, DOUBLES.opening(1))
        assert [(shooter.seat, shooter.side) for shooter in order] == 6 * [
            (Seat.WEST, 1),
            (Seat.NORTH, 0),
            (Seat.EAST, 1),
            (Seat.SOUTH, 0),
        ]

    def test_a_partners_disc_is_ones_own(self):
        assert targets(DOUBLES, position(DOUBLES, (0, TEN), (1, FIVE), player=2)) == {1}

    def test_two_players_sit_south_and_north_and_the_second_has_the_hammer(self):
        assert [shooter.seat for shooter in shooting_order(CLASSIC, CLASSIC.opening(0))] == 8 * [
            Seat.SOUTH,
            Seat.NORTH,
        ]

    def test_a_side_with_no_discs_left_is_passed_over(self):
        assert [shooter.player for shooter in shooting_order(CLASSIC, position(CLASSIC, left=(3, 1)))] == [
            0,
            1,
            0,
            0,
        ]
