import json
import shutil
from pathlib import Path

import pytest

from game.club.event import Surface
from game.club.results import Result
from game.model.look import Place
from game.players.characters import CAST, CHAMPION
from game.storage.profile import Profile
from game.tour.calendar import BY_KEY, STOPS, Kind
from game.tour.career import Career, Honour
from game.tour.contests import PERSON, is_out, your_place
from game.tour.field import field, partners
from game.tour.length import minutes
from game.tour.stakes import InPlayoff, InPool, head_to_head, stakes
from game.wording import tour as words
from tests.tour.seasons import YOU, arriving_at, in_the_playoffs, one_game_on, played

SAMPLES = Path(__file__).parent / "samples"
OPEN = BY_KEY["lakeshore-open"]


@pytest.fixture(scope="module")
def unbeaten():
    return arriving_at(None)


def test_the_season_visits_every_place_pace_and_kind_of_game():
    assert {stop.look.place for stop in STOPS} == set(Place)
    assert len({stop.wax for stop in STOPS}) == 3
    assert {stop.kind for stop in STOPS} == set(Kind)


def test_the_fields_get_stronger_and_the_champion_waits_at_the_end():
    first, last = (field(stop, "any") for stop in (STOPS[0], STOPS[-1]))
    assert max(each.rating for each in first) < min(each.rating for each in last)
    assert CHAMPION in last
    met = {each for stop in STOPS for season in "abcde" for each in field(stop, season)}
    assert met == set(CAST)


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.key)
def test_a_short_event_fits_in_a_short_sitting(stop):
    assert 10 <= minutes(stop, short=True) <= 25
    assert minutes(stop, short=True) < minutes(stop, short=False)


def test_winning_everything_takes_every_cup_and_the_table(unbeaten):
    assert unbeaten.season_over
    assert unbeaten.your_row.points == sum(stop.first_prize for stop in STOPS)
    assert unbeaten.honours == tuple(Honour(1, key, 1) for key in (*BY_KEY, ""))


def test_losing_everything_still_finishes_the_season():
    career = arriving_at(None, wins=False)
    assert career.season_over
    assert not career.honours
    assert all(your_place(each) > each.stop.entrants // 2 for each in career.contests)


def test_the_next_season_keeps_the_cups_and_draws_afresh(unbeaten):
    following = unbeaten.next_season()
    assert (following.season, following.next_stop, following.honours) == (2, STOPS[0], unbeaten.honours)
    again = following.entered(STOPS[0], YOU, short=True)
    assert (
        again.contests[0].your_game.id != Career().entered(STOPS[0], YOU, short=True).contests[0].your_game.id
    )
    assert again.next_season() is again


def test_a_stop_cannot_be_entered_early_or_twice():
    assert Career().entered(OPEN, YOU, short=True) == Career()
    career = Career().entered(STOPS[0], YOU, short=True)
    assert career.entered(STOPS[0], YOU, short=False) is career


def test_the_chosen_partner_sits_opposite_in_a_rated_game_on_the_stops_own_board():
    stop, career = BY_KEY["cottage-doubles"], arriving_at("cottage-doubles")
    partner = partners(stop, career.name_of_season(YOU))[2]
    setup = career.entered(stop, YOU, short=True, partner=2).at(stop).your_game
    assert (setup.players[PERSON], setup.players[2].character) == (YOU, partner.key)
    assert (setup.rated, setup.look, setup.board) == (True, stop.look, stop.board(setup.rules))


def test_what_is_said_to_be_at_stake_is_what_is_paid():
    entered = arriving_at(OPEN.key).entered(OPEN, YOU, short=False)
    assert stakes(entered.at(OPEN)) == InPool(game=1, games=3, through=2, rank=1, margin=0)
    career, depths = played(entered, in_the_playoffs), []
    while not career.at(OPEN).finished:
        if isinstance(hanging := stakes(career.at(OPEN)), InPlayoff):
            depths.append(hanging.depth)
            assert OPEN.points_for(your_place(played(career, wins=False).at(OPEN))) == hanging.if_lost
            assert str(hanging.if_lost) in words.at_stake(career.at(OPEN))
        career = Career(contests=(*career.contests[:-1], one_game_on(career.at(OPEN))))
    assert sorted(set(depths)) == [0, 1, 2]


def test_somebody_who_is_out_goes_on_to_the_next_stop_without_waiting():
    career = played(arriving_at(OPEN.key).entered(OPEN, YOU, short=False), is_out, wins=False)
    assert not career.at(OPEN).finished
    assert career.next_stop.key == "highland-open"
    assert career.at(OPEN).others_games


def test_a_record_counts_games_against_a_rival_and_none_beside_them():
    def result(sides, ranks):
        return Result("", "", Surface.SCREEN, tuple(map(tuple, sides)), (), (), ranks)

    games = [(["y", "r"], (1, 2)), (["r", "y"], (1, 1)), (["yr", "ab"], (1, 2)), (["a", "r", "y"], (1, 2, 3))]
    assert head_to_head([result(*game) for game in games], "y", "r") == (1, 1, 1)


def test_a_career_is_read_back_as_it_was_stored(home, profile, unbeaten):
    profile.tour.update(lambda _: unbeaten)
    again = Profile(home)
    assert (again.tour.value, list(again.notices)) == (unbeaten, [])
    again.close()


def test_the_sample_of_version_1_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "tour-1.json", home / "tour.json")
    profile = Profile(home)
    career = profile.tour.value
    assert not profile.notices
    assert (career.season, career.next_stop, len(career.honours)) == (2, OPEN, 6)
    assert career.your_row.points == 119
    assert career.at(OPEN).your_game
    profile.close()


def test_a_damaged_stop_is_reported_and_the_file_is_kept(home):
    home.mkdir()
    stored = json.loads((SAMPLES / "tour-1.json").read_text())
    stored["contests"][-1]["event"]["entrants"].pop()
    (home / "tour.json").write_text(json.dumps(stored))
    profile = Profile(home)
    assert (profile.tour.value.next_stop, len(profile.tour.value.honours)) == (OPEN, 6)
    assert "its draw does not match its entrants" in profile.notices[0]
    assert json.loads((home / "set-aside" / "tour.json").read_text()) == stored
    profile.close()
