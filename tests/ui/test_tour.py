from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from game.analysis.remarks import remarks
from game.model.game import Level, Player
from game.play.flow import Phase
from game.play.touring import Touring
from game.players.characters import CAST, player_for
from game.players.workers import AtOnce
from game.rules.match import standing
from game.storage.gamefile import read_game
from game.tour.calendar import BY_KEY, STOPS
from game.ui import routes
from game.wording import tour as words
from game.wording.remarks import said
from tests.driver import SHAPES
from tests.tables import played_on
from tests.tour.seasons import arriving_at, in_the_playoffs, played

pytestmark = pytest.mark.slow
KITCHEN = STOPS[0]


class Stalled(AtOnce):
    """The other boards never finish."""

    def submit(self, work, /, *args, **kwargs):
        return Future()


@pytest.fixture
def tour(game):
    game.shell.touring = Touring(game.profile, Stalled())
    return game


def to_the_first_game(game):
    game.click("The Tour", "on", "enter", "on", "play")
    game.wait()
    return game.screen.match


def finish(game):
    """A computer stands in for the person."""
    record = played_on(game.screen.match.game, len(game.screen.match.game.turns) + 999)
    game.shell.go_home()
    game.profile.save(record.until(len(record.turns) - 1)).result()
    game.shell.resume_game(game.profile.autosave.path)
    game.until(lambda: game.screen.match.phase in (Phase.AIMING, Phase.GAME_OVER))
    if game.screen.match.phase is Phase.AIMING:
        game.wait()
        game.press_on()
    game.until(lambda: "Continue" in game.controls)


def test_a_whole_event_from_the_title_to_its_tour_points(game):
    game.shell.touring = Touring(game.profile, AtOnce())
    game.click("The Tour", "on", "enter")
    results = 0
    while "Back to the Tour" not in game.controls:
        game.until(lambda: "on" in game.controls)
        game.click("on")
        assert "AT STAKE" in game.text
        assert "Computer player" in game.text
        game.click("play")
        finish(game)
        assert "Your rating is now" in game.text
        if not results:
            game.until(lambda: "turning_point" in game.controls)
            shot = game.screen.debrief.turning_point
            game.click("turning_point")
            assert game.screen.theatre.shot == shot
            game.click("Leave", "drill")
            assert game.screen.attempts
            game.shell.close(game.screen)
            game.send()
        results += 1
        game.click("Continue")
        game.wait()
    game.until(lambda: game.shell.touring.career.at(KITCHEN).finished)
    contest = game.shell.touring.career.at(KITCHEN)
    assert results == sum(contest.you in each.entrants for each in contest.event.fixtures)
    assert "tour points" in game.text and "FINAL PLACES" in game.text
    assert (" cup and " in game.text) is bool(game.shell.touring.career.honours)

    theirs = next(each for each in contest.event.fixtures[::-1] if contest.you not in each.entrants)
    game.click("Games", ("game", theirs.id))
    assert standing(game.screen.theatre.game).points == theirs.score.points
    game.click("Leave", "Back to the Tour", "Players")
    rival = next(each.players[0] for each in contest.event.entrants if each.id != contest.you)
    game.click(("player", rival.character))
    assert "Your record: " in game.text


def test_every_flick_is_kept_and_the_game_waits_while_another_is_played(tour, home):
    match = to_the_first_game(tour)
    tour.until_aiming()
    tour.press_on()
    shots = len(match.sitting.keeper.record.turns)
    assert len(read_game(home / "current.crokinole").turns) == shots > 0
    tour.click("Menu")
    assert "Restart" not in tour.controls
    tour.click("Title screen")
    assert "The Tour, 0" in tour.text
    tour.click("Ladder", ("rung", Level.NOVICE), "Menu", "Title screen", "The Tour", "on", "on", "Play on")
    assert (tour.screen.match.game.id, len(tour.screen.match.game.turns)) == (match.game.id, shots)


def test_resigning_counts_and_the_wait_for_other_boards_is_explained(tour):
    to_the_first_game(tour)
    for number in range(3):
        tour.click("Menu", "Resign", "Resign")
        tour.until(lambda: "Continue" in tour.controls)
        tour.click("Continue")
        if number < 2:
            tour.click("on", "play")
    assert words.WAITING in tour.text
    assert "on" not in tour.controls
    contest = tour.shell.touring.career.at(KITCHEN)
    tour.click("Games", ("game", contest.event.to_play[0].id))
    assert words.NOT_BEGUN in tour.text


def test_deleting_a_game_that_is_going_badly_is_a_loss(tour):
    match = to_the_first_game(tour)
    tour.shell.go_home()
    tour.profile.save(played_on(match.game, 17)).result()
    tour.open(routes.Library())
    tour.click(("delete", 0))
    assert "loss on the Tour" in tour.text
    tour.click("Delete")
    assert tour.shell.touring.career.at(KITCHEN).your_game.id != match.game.id


@pytest.mark.parametrize("wanted", [True, False])
def test_a_remark_follows_its_shot_unless_remarks_are_off(tour, finished_game, wanted):
    tour.profile.settings.set(remarks=wanted)
    setup = replace(finished_game.setup, players=(Player("You"), player_for(CAST[0])))
    record = replace(finished_game, setup=setup)
    remark = remarks(record, 0)[0]
    match = tour.start(record.until(remark.shot))
    match.game = record.until(remark.shot + 1)
    match.show(record.turns[remark.shot])
    tour.send(dt=0.01)
    assert not tour.screen.banter.saying
    tour.until(lambda: match.phase not in (Phase.SHOT, Phase.RULING) and not match.counting)
    tour.send(dt=0.01)
    assert (said(setup, remark) in tour.text) is wanted


@pytest.mark.parametrize("shape", SHAPES[:2])
def test_the_tours_screens_fit(tour, shape):
    tour.resize(shape)
    you, last = tour.shell.touring.you, STOPS[-1]
    for key in ("cottage-doubles", "cutthroat-evening", last.key):
        career = arriving_at(key, you)
        tour.profile.tour.update(lambda _, career=career: career)
        tour.shell.go_home(routes.Tour())
        tour.send()
        for control in ("Points", "Players", "Cups", "Season", "on", "enter", "on"):
            tour.click(control)
            tour.check_layout()
    tour.profile.tour.update(lambda career: played(career, in_the_playoffs))
    tour.shell.go_home(routes.TourEvent(BY_KEY[last.key]))
    tour.send()
    for control in ("Pools", "Games", "Playoffs", "on"):
        tour.click(control)
        tour.check_layout()
    tour.profile.tour.update(played)
    tour.shell.go_home(routes.TourEvent(last))
    tour.check_layout()
    assert "You win, and take a gold cup and 100 tour points." in tour.text


def test_the_title_starts_a_game_at_one_press_and_a_card_offers_a_friendly(tour):
    tour.click("Play now")
    setup = tour.screen.match.setup
    assert (setup.ladder, setup.players[1].level) == (True, Level.NOVICE)
    tour.click("Menu", "Title screen", "The Tour", "Players", ("player", CAST[3].key), "friendly")
    setup = tour.screen.match.setup
    assert (setup.rated, setup.players[1].character) == (False, CAST[3].key)
