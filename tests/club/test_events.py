import pytest
from msgspec.structs import replace

from game.club.brackets import bracket
from game.club.changes import Advance, Edit, Enter, Rejoin, Seed, SetScore, ShootOut, Undraw, Withdraw, apply
from game.club.event import Event, Format, Leaving, Playoff, Pools, Rotation, Score, Surface, Ties, entrant
from game.club.places import places, shoot_outs_needed
from game.club.preview import preview
from game.club.ratings import first_rating, histories, rate
from game.club.refusal import Why
from game.club.results import Discipline, Result, event_results, game_result
from game.club.season import Season, added_up, season_table
from game.club.standings import standings
from game.model.game import Concession, Player
from game.players.ratings import measured_ratings
from game.wording.club_changes import preview_lines
from tests.club.evenings import beat, between, drawn, field, player, refused, to_form


def table(event, stage=0, pool=0):
    return [(row.rank, row.entrant) for row in standings(event, stage)[pool]]


def order(event):
    return [(each.place, int(each.entrant[1:])) for each in places(event)]


def played(event, *games):
    for game in games:
        event = apply(event, beat(event, *game))
    return event


def circle(*stages):
    """Three who beat each other in turn, and so are level in every way."""
    return played(drawn(3, *stages), (1, 2), (2, 3), (3, 1))


@pytest.mark.parametrize(("ties", "top"), [(Ties.TWENTIES, ["p2", "p1"]), (Ties.HEAD_TO_HEAD, ["p1", "p2"])])
def test_the_two_tie_rules_can_disagree(ties, top):
    event = played(drawn(3, ties=ties), (1, 2, (5, 3), (1, 9)), (1, 3, (4, 4)), (2, 3, (6, 2)))
    assert table(event) == [(1, top[0]), (2, top[1]), (3, "p3")]


def test_after_twenties_only_those_still_level_are_compared():
    event = played(drawn(3), (2, 1, (6, 2), (2, 2)), (1, 3, (6, 2), (2, 5)), (3, 2, (6, 2), (5, 2)))
    assert table(event) == [(1, "p3"), (2, "p2"), (3, "p1")]


def test_those_still_level_share_a_rank_until_a_shoot_out():
    event = circle()
    assert table(event) == [(1, "p1"), (1, "p2"), (1, "p3")]
    with refused(Why.NOT_LEVEL):
        apply(event, ShootOut(0, ("p3", "p1")))
    event = apply(event, ShootOut(0, ("p3", "p1", "p2")))
    assert table(event) == [(1, "p3"), (2, "p1"), (3, "p2")]
    assert order(apply(event, ShootOut(0, ("p2", "p1", "p3")))) == [(1, 2), (2, 1), (3, 3)]


def test_a_shoot_out_is_asked_for_only_across_a_cut():
    assert not shoot_outs_needed(circle(Pools(), Playoff(3)))
    event = circle(Pools(), Playoff(2))
    with refused(Why.SHOOT_OUT_NEEDED, "Player 1, Player 2 and Player 3"):
        apply(event, Advance())
    assert apply(event, Advance(by_seed=True)).draws[1] == (("p1", "p2"),)
    assert apply(event, ShootOut(0, ("p3", "p2", "p1")), Advance()).draws[1] == (("p3", "p2"),)


def test_seeded_pools_then_graded_pools_then_a_playoff_for_each():
    event = drawn(12, Pools(2), Pools(2, graded=True), Playoff(4, 11, third_place=True, flights=2))
    assert event.draws[0][0] == ("p1", "p4", "p5", "p8", "p9", "p12")
    event = apply(to_form(event), Advance())
    assert set(event.draws[1][0]) == {f"p{number}" for number in range(1, 7)}
    event = apply(to_form(event), Advance())
    assert [game.entrants for game in event.to_play] == [
        ("p1", "p4"),
        ("p2", "p3"),
        ("p7", "p10"),
        ("p8", "p9"),
    ]
    assert event.rules_of(event.to_play[0]).goal == 11
    event = to_form(played(event, (10, 7)))
    assert [who for _, who in order(event)] == [1, 2, 3, 4, 5, 6, 8, 10, 7, 9, 11, 12]


def test_the_top_seeds_get_the_byes_and_beaten_semi_finalists_share_third():
    event = drawn(6, Playoff(8))
    assert [game.entrants for game in event.to_play] == [("p4", "p5"), ("p3", "p6")]
    assert order(to_form(event)) == [(1, 1), (2, 2), (3, 3), (3, 4), (5, 5), (5, 6)]


def test_a_best_of_three_has_a_third_game_only_when_it_is_needed():
    event = played(drawn(2, Playoff(2, 5, 3)), (1, 2), (2, 1))
    assert [game.a for game in event.fixtures] == [("p1",), ("p2",), ("p1",)] and not event.finished
    event = played(event, (2, 1))
    assert bracket(event, 0)[0].wins == (1, 2) and order(event)[0] == (1, 2)
    second = event.fixtures[1]
    event = apply(event, SetScore(second.id, second.score.flipped))
    assert len(event.fixtures) == 2 and order(event)[0] == (1, 1)


def test_fixed_pairs_sit_opposite_and_each_partner_takes_the_place():
    pairs = tuple(entrant(player(number), player(number + 10)) for number in (1, 2, 3))
    event = apply(Event("e", "Doubles", format=Format(rules="doubles"), entrants=pairs), Advance())
    game = event.fixtures[0]
    assert [event.setup_for(game).side_name(side) for side in (0, 1)] == list(event.names(game))
    for game in event.fixtures:
        event = apply(event, SetScore(game.id, Score((8, 0) if game.a < game.b else (0, 8))))
    rows = season_table(Season("s", "Winter"), [event])
    assert [(row.rank, row.points) for row in rows] == [(1, 50), (1, 50), (3, 47), (3, 47), (5, 45), (5, 45)]


@pytest.mark.parametrize(
    ("games", "points"),
    [
        (Leaving.STRIKE, {"p1": 0, "p2": 16, "p3": 8, "p4": 0}),
        (Leaving.KEEP, {"p1": 6, "p2": 16, "p3": 8, "p4": 2}),
        (Leaving.FORFEIT, {"p1": 6, "p2": 24, "p3": 16, "p4": 2}),
    ],
)
def test_a_withdrawal_is_scored_as_the_organiser_chooses_and_only_real_games_are_rated(games, points):
    event = to_form(apply(played(drawn(4), (1, 4, (6, 2))), Withdraw("p1", games)))
    assert {row.entrant: row.points for row in standings(event, 0)[0]} == points
    assert event.finished and len(event_results(event)) == 4
    again = apply(event, Rejoin("p1"))
    assert {frozenset(game.entrants) for game in again.to_play} == {
        frozenset(("p1", who)) for who in ("p2", "p3")
    }


def test_one_who_leaves_before_the_playoffs_makes_room_and_one_who_leaves_during_them_gives_a_walkover():
    event = apply(to_form(drawn(6, Pools(), Playoff())), Withdraw("p2"), Advance())
    assert event.draws[1] == (("p1", "p3", "p4", "p5"),)
    event = to_form(apply(event, Withdraw("p1")))
    assert bracket(event, 1)[0].walkover and order(event)[:2] == [(1, 3), (2, 5)]


@pytest.fixture
def semi_finals():
    """Played, after a round robin in which the fourth place went to the winner of 4 v 5."""
    return to_form(apply(to_form(drawn(6, Pools(), Playoff())), Advance()), 2)


def test_a_correction_that_changes_who_qualified_is_shown_first_and_can_be_taken_back(semi_finals):
    change = preview(semi_finals, beat(semi_finals, 5, 4))
    assert preview_lines(change)[1:] == [
        "Player 5 now qualifies for the playoffs.",
        "Player 4 no longer qualifies for the playoffs.",
        "1 result set aside: Player 1 v Player 4.",
        "1 game cancelled: Player 1 v Player 2.",
        "1 game added: Player 1 v Player 5.",
        "Player 5: 5th to 4th, 8 to 16 points.",
        "Player 4: 4th to 5th, 16 to 8 points.",
    ]
    assert between(change.after, 2, 3) == between(semi_finals, 2, 3)
    assert apply(change.after, beat(change.after, 4, 5)).fixtures == semi_finals.fixtures


def test_the_organiser_may_let_the_draw_stand(semi_finals):
    event = apply(semi_finals, beat(semi_finals, 5, 4, keep_draw=True))
    event = apply(event, beat(event, 1, 6, (7, 1)))
    assert event.games(1) == semi_finals.games(1)


def test_a_correction_moves_players_between_graded_pools_and_keeps_the_other_games():
    event = to_form(apply(to_form(drawn(8, Pools(2), Pools(2, graded=True))), Advance()))
    after = apply(event, beat(event, 5, 4, stage=0))
    assert set(after.draws[1][0]) == {"p1", "p2", "p3", "p5"}
    assert (len(after.to_play), len(after.shelved), len(after.games(1))) == (6, 6, 12)


def test_a_draw_that_is_taken_back_and_made_again_has_its_results(semi_finals):
    assert apply(semi_finals, Undraw(), Advance()).fixtures == semi_finals.fixtures


def test_the_playoffs_can_be_changed_until_they_are_drawn(semi_finals):
    shorter = Edit(format=Format((Pools(), Playoff(4, 5))))
    with refused(Why.ALREADY_DRAWN):
        apply(semi_finals, shorter)
    change = preview(apply(semi_finals, Undraw()), shorter, Advance())
    assert len(change.after.to_play) == 2


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ([Enter(entrant(player(1)))], Why.ALREADY_IN),
        ([Enter(entrant(Player("PLAYER  1", id="other")))], Why.NAME_TAKEN),
        ([Enter(entrant(Player("two\nlines", id="other")))], Why.BAD_NAME),
        ([Enter(entrant(player(8), player(9)))], Why.ENTERS_ALONE),
        ([Edit(format=Format(rules="doubles"))], Why.NEEDS_PARTNER),
        ([Edit(format=Format(rules="cutthroat"))], Why.RULES),
        ([Edit(format=Format((Playoff(), Pools())))], Why.STAGES),
        ([Edit(format=Format((Playoff(best_of=2),)))], Why.PLAYOFF),
        ([Edit(format=Format((Rotation(),)))], Why.ROTATION),
        ([Edit(boards=0)], Why.BOARDS),
        ([Edit(date="5/1/27")], Why.BAD_DATE),
        ([Edit(format=Format((Pools(2),))), Advance()], Why.TOO_FEW),
        ([Enter(entrant(player(number))) for number in range(5, 66)], Why.TOO_MANY),
        ([Advance(), Advance()], Why.GAMES_TO_PLAY),
        ([Advance(), Seed(("p2",))], Why.ALREADY_DRAWN),
        ([Advance(), SetScore("nonsense", None)], Why.NO_SUCH_GAME),
        ([Advance(), Withdraw("p1"), Withdraw("p1")], Why.ALREADY_LEFT),
        ([Withdraw("nobody")], Why.NO_SUCH_ENTRANT),
    ],
    ids=lambda value: value if isinstance(value, Why) else "",
)
def test_what_cannot_be_done_is_refused(changes, why):
    with refused(why):
        apply(Event("e", "Club night", entrants=field(4)), *changes)


def test_a_season_gives_points_by_place_and_counts_the_best_four():
    season = Season("s", "Winter")
    assert [season.points_for(place) for place in (1, 2, 3, 4, 5, 6, 7, 25, 26, 64)] == [
        50,
        47,
        45,
        43,
        41,
        40,
        39,
        21,
        20,
        20,
    ]
    finishes = [(f"e{night}", "p", "Keen", place) for night, place in enumerate((9, 1, 2, 30, 3, 4))]
    keen, once = added_up(season, [("e0", "q", "Once", 1), *finishes])
    assert (keen.points, once.points, once.rank) == (50 + 47 + 45 + 43, 50, 2)
    assert [finish.counts for finish in keen.finishes] == [False, True, True, False, True, True]
    assert season_table(season, [drawn(4)]) == ()


def test_ratings_follow_the_results_and_keep_real_boards_apart():
    results = event_results(to_form(drawn(6)))
    history = histories(results, Surface.REAL, Discipline.SINGLES)
    assert sorted(history, key=lambda who: -history[who][-1].shown) == [f"p{n}" for n in range(1, 7)]
    assert [rating.games for rating in history["p1"]] == [1, 2, 3, 4, 5]
    assert histories(reversed(results), Surface.REAL, Discipline.SINGLES) == history
    assert not histories(results, Surface.SCREEN, Discipline.SINGLES)
    assert not histories(results, Surface.REAL, Discipline.DOUBLES)


@pytest.mark.parametrize(
    ("sides", "ranks", "signs"),
    [("ab cd", (2, 1), [-1, -1, 1, 1]), ("a b", (1, 1), [0, 0]), ("a b c", (1, 3, 1), [1, -1, 1])],
)
def test_doubles_draws_and_cutthroat_are_rated(sides, ranks, signs):
    rated = rate({}, Result("r", "", Surface.REAL, tuple(map(tuple, sides.split())), (), (), ranks))
    assert [(each.shown > 1500) - (each.shown < 1500) for each in rated.values()] == signs


def test_a_computer_starts_at_its_measured_rating():
    assert first_rating("computer-master").shown == measured_ratings()["master"].rating


def test_a_game_on_screen_is_rated_only_without_undo_and_between_known_players(finished_game):
    def result(*players, **fields):
        return game_result(
            replace(finished_game, setup=replace(finished_game.setup, players=players, **fields))
        )

    assert result(player(1), player(2), rated=True).rated
    assert not result(player(1), player(2)).rated
    assert not result(player(1), Player("Guest"), rated=True).rated
    assert not result(player(1), player(1), rated=True).rated
    assert game_result(finished_game.until(40)) is None
    for side in (0, 1):
        assert game_result(replace(finished_game.until(40), conceded=Concession(side))).ranks[side] == 2
