import random

import pytest
from msgspec.structs import replace

from game.club.cards import MOST_CARDS, Card
from game.club.changes import Advance, Edit, Enter, SetScore, Withdraw
from game.club.event import Playoff, Pools, Score, Surface, entrant
from game.club.ratings import histories
from game.club.refusal import Why
from game.club.results import Discipline
from game.club.season import Season, season_table
from game.storage import club_ratings
from tests.club.evenings import LOST, WON, beat, drawn, player, random_score, refused, to_form
from tests.desktop import eventually

REAL_SINGLES = Surface.REAL, Discipline.SINGLES


def stored_ratings(club, *kind):
    return {row.player: club.ratings.history(row.player, *kind) for row in club.ratings.table(*kind).rows}


def weeks(club, count):
    for week in range(count):
        club.add_event(replace(to_form(drawn(5)), id=f"week {week}", date=f"2027-01-{week + 10}"))


@pytest.mark.parametrize("at_once", [3, 1000])
def test_stored_ratings_are_always_those_that_the_results_give(club, monkeypatch, at_once):
    monkeypatch.setattr(club_ratings, "AT_ONCE", at_once)
    chance = random.Random(at_once)
    weeks(club, 4)
    for _ in range(20):
        event = club.event(chance.choice(club.events()).id)
        game = chance.choice(event.fixtures)
        changes = [
            *[SetScore(game.id, random_score(event.rules_of(game), chance))] * 3,
            SetScore(game.id, None),
            Edit(date=f"2027-01-{chance.randint(10, 14)}"),
            Edit(rated=not event.rated),
            Edit(surface=chance.choice(list(Surface))),
        ]
        club.apply(event.id, chance.choice(changes))
        club.ratings.catch_up()
        for kind in REAL_SINGLES, (Surface.SCREEN, Discipline.SINGLES):
            assert stored_ratings(club, *kind) == histories(club.results(), *kind)


def test_an_old_correction_is_rated_in_the_background_and_the_list_says_so(club, monkeypatch):
    weeks(club, 3)
    before = stored_ratings(club, *REAL_SINGLES)
    monkeypatch.setattr(club_ratings, "AT_ONCE", 4)
    club.apply("week 0", beat(club.event("week 0"), 5, 1))
    with club.writing():  # which holds the thread up
        waiting = club.ratings.table(*REAL_SINGLES)
    assert waiting.pending > 20 and waiting.rows[0].rating == before["p1"][-1]
    eventually(lambda: not club.ratings.table(*REAL_SINGLES).pending)
    assert before != stored_ratings(club, *REAL_SINGLES) == histories(club.results(), *REAL_SINGLES)


def test_a_deleted_event_takes_its_results_and_ratings_with_it(club):
    weeks(club, 1)
    assert stored_ratings(club, *REAL_SINGLES)
    club.delete_event("week 0")
    assert (club.events(), club.results(), stored_ratings(club, *REAL_SINGLES)) == ([], [], {})


def test_a_preview_changes_nothing_and_lapses_when_a_score_comes_in(club):
    club.add_event(event := to_form(drawn(6), 4))
    changes, revision = (Withdraw("p2"), Enter(entrant(player(7)))), club.revision()
    seen = club.preview(event.id, *changes)
    assert (club.event(event.id), club.revision()) == (event, revision)
    club.hand_in(event.id, Card(event.to_play[0].id, "phone", (WON,) * 4))
    with refused(Why.OUT_OF_DATE):
        club.apply(event.id, *changes, revision=seen.before.revision)
    seen = club.preview(event.id, *changes)
    club.apply(event.id, *changes, revision=seen.before.revision)
    assert club.event(event.id) == seen.after


def test_a_correction_reaches_the_season(club):
    season = club.save_season(Season("", "Winter"))
    club.add_event(event := replace(to_form(drawn(4)), season=season.id))
    club.add_event(replace(to_form(drawn(5), 9), id="unfinished", season=season.id))
    event = club.apply(event.id, beat(event, 2, 1))
    table = club.season_table(season)
    assert [(row.player, row.points) for row in table] == [("p2", 50), ("p1", 47), ("p3", 45), ("p4", 43)]
    assert table == season_table(season, [event])
    club.delete_season(season.id)
    assert club.event(event.id).season == "" and not club.seasons()


def test_a_card_never_overwrites_a_result_and_a_dispute_holds_up_the_next_draw(club):
    club.add_event(event := to_form(drawn(3, Pools(), Playoff(2)), 2))
    (game,) = event.to_play
    club.hand_in(event.id, Card(game.id, "one", (WON,) * 4))
    assert club.hand_in(event.id, Card(game.id, "other", (WON, WON, WON, LOST))).disputed == (4,)
    assert club.event(event.id).fixture(game.id).score.points == (8, 0)
    with refused(Why.DISPUTED):
        club.apply(event.id, Advance())
    club.apply(event.id, SetScore(game.id, Score((6, 2))))
    assert club.apply(event.id, Advance(by_seed=True)).stage == 1


def test_a_game_takes_only_so_many_cards(club):
    club.add_event(event := drawn(3))
    with refused(Why.TOO_MANY_CARDS):
        for phone in range(MOST_CARDS + 1):
            club.hand_in(event.id, Card(event.fixtures[0].id, str(phone), (WON,)))
    assert len(club.readings(event)[event.fixtures[0].id].cards) == MOST_CARDS


@pytest.mark.parametrize("recorded_first", [True, False])
def test_a_game_on_screen_counts_once_from_its_table_and_its_file(club, finished_game, recorded_first):
    club.add_event(event := drawn(3, rules="classic"))
    fixture = event.fixtures[0]
    game = replace(finished_game, setup=replace(event.setup_for(fixture), id="on-screen"))
    assert not recorded_first or club.record_game(game)
    assert club.enter_played(event.id, fixture.id, game) and not club.record_game(game)
    assert [(each.event, each.surface) for each in club.results()] == [(event.id, Surface.SCREEN)]
    club.apply(event.id, SetScore(fixture.id, None))
    assert not club.enter_played(event.id, fixture.id, game) and not club.record_game(game)


def test_a_new_name_shows_everywhere_unless_it_is_taken(club):
    weeks(club, 2)
    name = "Rob'); DROP TABLE players; --"
    club.rename_player("p1", name)
    assert {club.event(each.id).entrant("p1").name for each in club.events()} == {name}
    assert (
        club.ratings.table(*REAL_SINGLES).rows[0].name == name and club.player_named(name.upper()).id == "p1"
    )
    with refused(Why.NAME_TAKEN):
        club.rename_player("p2", "player 3")
