from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.club.changes import Edit, Enter, Withdraw, apply
from game.club.event import Pools, Rotation, entrant
from game.club.standings import standings
from tests.club.evenings import drawn, player, to_form


def first_shot_lead(games):
    lead = Counter(who for game in games for who in game.a)
    lead.subtract(who for game in games for who in game.b)
    return lead


def length(event):
    return max(game.round for game in event.fixtures)


def check_timetable(event):
    busy = Counter((game.round, what) for game in event.fixtures for what in (game.board, *game.entrants))
    assert set(busy.values()) == {1}
    assert {game.board for game in event.fixtures} <= set(range(1, event.boards + 1))


def check_round_robin(event, count):
    check_timetable(event)
    pairs = sorted(tuple(sorted(game.entrants)) for game in event.fixtures)
    assert pairs == list(combinations(sorted(each.id for each in event.entrants), 2))
    assert {abs(lead) for lead in first_shot_lead(event.fixtures).values()} == {1 - count % 2}


@given(st.integers(3, 64), st.integers(1, 40))
def test_a_round_robin_is_whole_even_and_as_short_as_it_can_be(count, boards):
    event = drawn(count, boards=boards)
    check_round_robin(event, count)
    assert length(event) == -(-len(event.fixtures) // min(boards, count // 2))


def test_eleven_on_four_boards_never_wait_long_and_move_about():
    event = drawn(11)
    for each in event.entrants:
        games = [game for game in event.fixtures if each.id in game.entrants]
        assert all(later.round - game.round <= 3 for game, later in pairwise(games))
        assert len({game.board for game in games}) >= 3


def test_a_bye_scores_nothing():
    (table,) = standings(to_form(drawn(5)), 0)
    assert [(row.games, row.points) for row in table] == [(4, 32), (4, 24), (4, 16), (4, 8), (4, 0)]


@given(st.integers(2, 5), st.integers(15, 30), st.integers(1, 16))
def test_pools_share_the_boards(pools, count, boards):
    event = drawn(count, Pools(pools), boards=boards)
    check_timetable(event)
    sizes = [len(pool) for pool in event.draws[0]]
    assert max(sizes) - min(sizes) <= 1
    largest = max(sizes) - 1 + max(sizes) % 2
    assert length(event) <= max(largest, -(-len(event.fixtures) // boards)) + 1


@given(st.integers(3, 14), st.integers(1, 8), st.integers(0, 20))
def test_a_late_arrival_plays_everybody_and_disturbs_no_game_that_has_begun(count, boards, played):
    before = to_form(drawn(count, boards=boards), played)
    after = apply(before, Enter(entrant(player(99))))
    check_round_robin(after, count + 1)
    begun = [game for game in before.fixtures if game.score or game.round == before.current_round]
    assert set(begun) <= set(after.fixtures)


def test_a_late_arrival_takes_over_the_bye():
    before = drawn(7)
    after = apply(before, Enter(entrant(player(8))))
    assert set(before.fixtures) < set(after.fixtures) and length(after) == 7


def test_a_withdrawal_moves_nothing_unless_the_draw_is_closed_up():
    before = to_form(drawn(11), 12)
    assert set(apply(before, Withdraw("p4")).fixtures) < set(before.fixtures)
    closed = apply(before, Withdraw("p4", close_up=True))
    check_timetable(closed)
    assert length(closed) < length(before)
    counted = [game for game in closed.fixtures if "p4" not in game.entrants]
    assert set(first_shot_lead(counted).values()) == {1, -1}


def test_a_board_more_shortens_what_is_left():
    before = to_form(drawn(12, boards=3), 6)
    after = apply(before, Edit(boards=6))
    check_round_robin(after, 12)
    assert length(after) <= 3 + 11 < length(before)


def rotating(count, boards=16, games=0):
    return drawn(count, Rotation(games), boards=boards, rules="doubles")


def partnerships(event):
    return Counter(frozenset(side) for game in event.fixtures for side in (game.a, game.b))


def test_eight_play_seven_games_with_each_other_once_and_against_each_other_twice():
    event = rotating(8)
    assert length(event) == 7 and list(partnerships(event).values()) == [1] * 28
    opposed = Counter(frozenset((a, b)) for game in event.fixtures for a in game.a for b in game.b)
    assert list(opposed.values()) == [2] * 28


@pytest.mark.parametrize("count", [*range(4, 18), 30, 64])
def test_any_number_rotate_with_equal_games_and_no_partner_twice(count):
    event = rotating(count, boards=3 if count < 12 else 16)
    check_timetable(event)
    games = Counter(who for game in event.fixtures for who in game.entrants)
    assert list(games.values()) == [count - (1, 1, 2, 3)[count % 4]] * count
    assert set(partnerships(event).values()) == {1}
    assert max(map(abs, first_shot_lead(event.fixtures).values())) <= (3 if count % 4 == 0 else 0)


@pytest.mark.parametrize(("count", "most", "each"), [(12, 5, 5), (13, 9, 8), (10, 4, 4)])
def test_a_rotation_can_be_cut_short(count, most, each):
    games = Counter(who for game in rotating(count, games=most).fixtures for who in game.entrants)
    assert list(games.values()) == [each] * count


@pytest.mark.parametrize("count", [7, 8, 9, 12, 13])
def test_a_rotation_goes_on_evenly_without_one_who_leaves(count):
    event = apply(rotating(count), Withdraw("p2"))
    check_timetable(event)
    games = Counter(who for game in event.fixtures for who in game.entrants)
    assert "p2" not in games and len(games) == count - 1 and len(set(games.values())) == 1
