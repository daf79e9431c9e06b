import pytest

from game.club.event import Format, Pools, Surface
from game.club.results import Discipline
from game.play.flow import Phase
from game.ui import club_routes
from game.ui.club.event import EventScreen
from game.ui.online.lobby import LobbyScreen
from game.ui.online.table import SharedTableScreen
from game.ui.screens.theatre import TheatreScreen
from tests.ui.club_night import NAMES, entered, soon

pytestmark = pytest.mark.slow


def sit_down(game, *choice):
    soon(game, lambda: "sit" in game.controls)
    game.click("Play here", *choice)
    soon(game, lambda: isinstance(game.screen, SharedTableScreen))


def shoot(game):
    match = game.screen.match
    soon(game, lambda: game.wait(0.5) or match.phase is Phase.AIMING)
    shots = len(match.game.turns)
    game.wait()
    game.click("Shoot")
    soon(game, lambda: game.wait(0.5) or len(match.game.turns) > shots)


def resign(game):
    soon(game, lambda: game.wait(0.5) or game.screen.match.phase is Phase.AIMING)
    game.click("Menu", "Resign", "yes")
    soon(game, lambda: game.wait(0.5) or "Result" in game.controls or "Done" in game.controls)
    game.wait(1.5)  # a press that comes at once is taken for a skip
    game.click(*{"Result"} & set(game.controls))


def test_a_profile_plays_a_computer_and_the_result_enters_itself_once(game):
    shell, club = game.shell, game.shell.registrar.club
    shell.profiles.rename(shell.profiles.me, "Ann")
    game.open(club_routes.Club())
    soon(game, lambda: not shell.registrar.busy)
    event = entered(club, ["ann", "Bea"], drawn=False, boards=1, format=Format((Pools(rounds=1),)))
    game.open(club_routes.Event(event.id))
    game.click("add", "Computers", ("offered", 0), "Done", "next", "yes")
    event = club.event(event.id)
    ours = next(each for each in event.fixtures if set(event.names(each)) == {"Ann", "Novice"})
    game.open(club_routes.EventTable(event.id, ours.id))
    sit_down(game)
    shoot(game)
    resign(game)
    assert "Rematch" not in game.controls
    soon(game, lambda: club.event(event.id).fixture(ours.id).score)
    game.click("Done")
    score = club.event(event.id).fixture(ours.id).score
    assert isinstance(game.screen, EventScreen) and event.names(ours)[score.winner] == "Novice"
    soon(game, lambda: not shell.registrar.busy)
    lists = {on: club.ratings.history(game.profile.player_id, on, Discipline.SINGLES) for on in Surface}
    assert [len(lists[Surface.SCREEN]), len(lists[Surface.REAL]), len(club.results())] == [1, 0, 1]
    game.open(club_routes.Scoring(event.id, ours.id))
    soon(game, lambda: not shell.registrar.busy)
    game.click("Replay")
    assert isinstance(game.screen, TheatreScreen)


def test_two_share_this_screen_and_continue_takes_up_their_table(game):
    shell, club = game.shell, game.shell.registrar.club
    event = entered(club, NAMES[:3], boards=1, surface=Surface.SCREEN, rated=False)
    game.open(club_routes.Event(event.id))
    game.key("enter")
    sit_down(game, "Everybody at this screen")
    shoot(game)
    shell.go_home()
    shell.outings.wait()
    shell.evening.close()
    game.open(club_routes.Club())
    game.click("Close", "Continue")
    soon(game, lambda: isinstance(game.screen, SharedTableScreen))
    assert len(game.screen.match.game.turns) == 1
    resign(game)
    soon(game, lambda: club.event(event.id).fixtures[0].score and not shell.registrar.busy)
    assert [each.rated for each in club.results()] == [False] and "1500" not in game.text


def test_one_plays_here_and_waits_in_the_lobby_for_the_other_elsewhere(game, party):
    event = entered(game.shell.registrar.club, NAMES[:3], boards=1)
    first, (here, away) = event.fixtures[0], event.names(event.fixtures[0])
    game.open(club_routes.Scoring(event.id, first.id))
    game.click("Play it on screen")
    soon(game, lambda: "sit" in game.controls)
    game.click("Play here", f"Only {here}")
    soon(game, lambda: isinstance(game.screen, LobbyScreen))
    game.check_layout()
    assert f"Waiting for {away} to sit down" in game.text and "code" not in game.controls
    party.begin(party.friend("Anybody", game.shell.evening.host.table(event.id, first.id).seats[1]))
    assert [player.name for player in game.screen.match.setup.players] == [here, away]
