"""A game with people elsewhere, at the game's own table."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.model.flick import Flick, check_flick
from game.model.game import Ending, Level
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.net.guest import Status
from game.net.messages import Stage
from game.play.flow import Phase
from game.play.onlooker import Onlooker
from game.play.sitting import Gesture
from game.storage.gamefile import read_game
from game.storage.library import Library
from game.ui.actions import Action
from game.ui.events import Key, KeyUp, Typed
from game.ui.online.chat import ChatScreen
from game.ui.online.result import SharedResultScreen
from game.ui.online.table import SharedTableScreen
from game.ui.screens.theatre import TheatreScreen
from tests.online.test_ways_in import scanned
from tests.tables import new_game, position

pytestmark = pytest.mark.slow


@pytest.fixture
def bob(party):
    """He has the second seat at the window's table, and the game has begun."""
    bob = party.friend("Bob", party.host_here())
    party.begin(bob)
    return bob


def test_each_sees_the_other_line_up_smoothly_and_then_the_same_shot(game, party, bob):
    match = game.screen.match
    game.key("arrow_left a")
    party.until(lambda: bob.aim and bob.aim.flick == match.aim.flick)
    party.shoot()
    assert "Bob to shoot" in game.text and match.flick is None
    bob.show_aim(1, Flick(place=-20, speed=500))
    party.until(lambda: match.flick)
    bob.show_aim(1, goal := Flick(place=20, aim=5, speed=900), (0, -60))
    party.until(lambda: match.finger)
    places = [(game.send(dt=1 / 60), match.flick.place)[1] for _ in range(60)]
    assert all(0 <= after - before < 10 for before, after in pairwise([-20, *places]))
    assert match.flick == goal and 30 < match.finger < 60
    party.flick(bob)
    party.until(lambda: match.phase is not Phase.THINKING)
    assert match.phase is Phase.SHOT, "it has been seen to be lined up"
    game.until_aiming()
    assert match.game.turns == bob.game.record.turns and "Your shot" in game.text


def test_a_hand_is_never_shown_off_the_line_or_through_a_disc():
    rules = rule_set()
    board, onlooker = position(rules, (1, *Flick().start(Seat.SOUTH))), Onlooker(rules.reach)
    for told in Flick(-1e300, 1e300, 1e300, 1e300, -1e300), Flick(30, speed=500):
        for _ in range(120):
            onlooker.follow(Gesture(told, 1e9), board, 1 / 240)
            check_flick(board, onlooker.seen.flick, rules.reach)


def test_a_flick_that_the_host_refuses_is_lined_up_again(game, party, bob):
    match = game.screen.match
    match.aim.flick = replace(match.aim.flick, speed=1e6)
    game.press_on()
    party.until_told("cannot be played")
    assert match.phase is Phase.AIMING and not bob.game.log


def test_the_game_goes_on_behind_a_replay_with_a_cue_and_is_caught_up_with(game, party, bob):
    match = game.screen.match
    party.shoot()
    game.key("r")
    assert "Your shot" not in game.text and Action.PLAY_HERE not in game.controls
    bob.say("Watch this")
    party.until_told("Bob: Watch this")
    party.flick(bob)
    party.until_told("Your shot")
    assert isinstance(game.screen, TheatreScreen) and match.playhead == 1
    game.key("y")
    party.until(lambda: match.phase is Phase.LINING_UP)
    game.until_aiming()


def test_a_rap_calls_a_player_once_a_turn_and_not_over_the_shot_before(game, party, bob, monkeypatch):
    raps, match = [], game.screen.match
    monkeypatch.setattr(game.stage.sound, "rap", lambda: raps.append(match.phase))
    party.shoot()
    party.until_shown(party.flick(bob))
    game.wait(3)
    assert raps == [Phase.AIMING]
    party.shoot()
    game.click("Menu")
    party.flick(bob)
    party.until_told("To the board")
    assert raps == [Phase.AIMING, Phase.THINKING]


def test_chat_takes_every_key_while_the_game_goes_on_beneath(game, party, bob):
    match = game.screen.match
    lined_up = match.aim.flick
    for letter in "t{0} a <b>run</b>":
        name = "space" if letter == " " else letter
        game.send(Key(name), Typed(letter), KeyUp(name))
    game.key("enter")
    assert party.until(lambda: bob.chat)[0].text == "{0} a <b>run</b>"
    game.key("enter")
    assert isinstance(game.screen, SharedTableScreen) and match.aim.flick == lined_up
    party.shoot()
    game.key("t")
    party.flick(bob)
    party.until(lambda: match.phase is not Phase.THINKING)
    game.until(lambda: match.aim)
    assert isinstance(game.screen, ChatScreen)


def test_a_line_begun_in_the_lobby_is_finished_in_the_chat(game, party):
    bob = party.friend("Bob", party.host_here())
    game.click("Ready", "say")
    game.type("good ")
    bob.ready()
    party.until_on(ChatScreen)
    game.type("luck")
    game.key("enter")
    assert party.until(lambda: bob.chat)[0].text == "good luck"


def test_an_undo_needs_consent_either_way(game, party, bob):
    match = game.screen.match
    party.shoot()
    for agrees, told in (False, "did not agree"), (True, "Your shot"):
        game.key("u")
        party.until_told("Asking Bob")
        party.until(lambda: bob.table.undo)
        bob.answer(agrees)
        party.until_told(told)
        party.until(lambda: not (bob.table.undo or party.company.table.undo))
        assert len(match.game.turns) == (not agrees)
    party.shoot()
    party.until_shown(party.flick(bob))
    bob.game.undo(1)
    party.until_told("Bob asks to take back a shot")
    game.key("y")
    party.until_told("Bob took back a shot")
    assert len(match.game.turns) == 1 and "Bob to shoot" in game.text


def test_an_empty_seat_is_timed_handed_to_a_computer_and_taken_back(game, party, bob):
    match, invite = game.screen.match, party.company.visit.invites()[0]
    bob.close()
    party.until_told("Waiting for Bob to come back")
    game.wait(7.5)
    assert "0:07" in game.text
    game.key("y")
    game.click(("level", Level.NOVICE))
    party.until(lambda: party.company.table.seats[1].stand_in)
    game.wait()
    game.press_on()
    party.until(lambda: len(match.sitting.game.log) == 2)
    game.until(lambda: match.phase is Phase.LINING_UP)
    assert "Novice is playing for Bob" in game.text
    bob.wait()
    bob = party.friend("Bob", invite)
    party.until_told("Bob is back")
    party.shoot()
    party.until_shown(party.flick(bob))


def test_the_clock_ends_a_game_and_the_loser_is_told_so(game, party):
    party.begin(party.friend("Bob", party.host_here(new_game(people=(0, 1), shot_clock=1))))
    party.until_told("You ran out of time")
    assert game.screen.match.game.conceded.how is Ending.ON_TIME and "Bob wins" in game.text


def test_a_rematch_needs_both_and_each_library_has_each_game_once(game, party, bob):
    party.shoot()
    first = bob.game
    bob.game.resign(1)
    party.until_told("You win")
    game.wait(3)
    assert isinstance(game.screen, SharedResultScreen) and "Bob resigned" in game.text
    game.click("Rematch")
    party.until_told("Waiting for Bob to be ready")
    game.click("Whole replay")
    bob.ready()
    party.until_told("The game has begun")
    assert isinstance(game.screen, TheatreScreen)
    game.key("y")
    assert "Bob to shoot" in game.text
    party.until(lambda: bob.game is not first)
    party.until_shown(party.flick(bob))
    game.shell.quit()
    bob.close()
    bob.wait()
    for home in game.profile.home, party.home_of("Bob"):
        games = [read_game(entry.path) for entry in Library(home).entries()]
        assert sorted(games, key=lambda each: bool(each.conceded)) == [bob.game.record, first.record]
    assert game.profile.autosave.game is None


def test_a_result_outlasts_the_table(game, party):
    host = party.host_elsewhere()
    party.join(host.invites()[0])
    party.begin(host)
    host.game.resign(0)
    party.until(lambda: host.table.stage is Stage.OVER)
    host.leave()
    party.until(lambda: party.company.status is Status.ENDED)
    game.wait(3)
    assert "You win" in game.text and "The table has closed" in game.text and "Rematch" not in game.controls


def test_the_coach_helps_only_where_no_opponent_is_a_person_elsewhere(game, party, bob):
    assert Action.COACH not in game.controls and Action.MAP not in game.ui.controls.shortcuts
    game.click("Menu", "Resign", "yes")
    party.until_told("Bob wins")
    game.shell.go_home()
    party.begin(party.friend("Cy", party.host_here(new_game("doubles", people=(0, 2)))))
    assert Action.COACH in game.controls and Action.MAP in game.ui.controls.shortcuts


def test_a_late_spectator_starts_from_now_and_cannot_shoot(game, party):
    host = party.host_elsewhere(here=(0, 1))
    host.ready()
    party.until(lambda: host.game)
    for _ in range(3):
        party.flick(host)
    party.join(host.invites(watch=True)[0])
    match = party.until_on(SharedTableScreen).match
    assert (match.playhead, match.phase) == (3, Phase.THINKING) and "Player 2 to shoot" in game.text
    assert not {"Shoot", "Undo", "Strength"} & {*game.controls, *game.ui.words}


def test_a_television_needs_no_press_from_the_lobby_to_the_rematch(game, party):
    invite = party.host_here(new_game("cutthroat", people=range(3), options={"players": 3}), here=())
    phones = [party.friend(name, invite) for name in ("Ann", "Bob", "Cy")]
    assert "Ready" not in game.controls and "Watching" not in game.text
    match = party.begin(*phones)
    seats = []
    for number in range(sum(match.position.left)):
        game.wait(0.2)
        seats.append(game.screen.seat)
        party.until_shown(party.flick(phones[number % 3]))
    assert seats[:3] == [match.rules.shooter(player).seat for player in range(3)] and set(seats) != {
        Seat.SOUTH
    }
    assert match.phase is Phase.ROUND_OVER
    game.until(lambda: match.phase is Phase.THINKING)
    assert scanned(game) == []
    phones[0].close()
    party.until_told("Scan to take your seat")
    assert scanned(game) == [invite]
    phones[0].wait()
    phones[0] = party.friend("Ann", invite)
    party.until(lambda: phones[0].game).resign(0)
    party.until_told("Ann resigned")
    game.wait(3)
    assert isinstance(game.screen, SharedResultScreen)
    party.until(lambda: all(phone.table.stage is Stage.OVER for phone in phones))
    phones[2].leave()
    party.until_told("Waiting for 1 more player")
    game.wait(9)
    assert scanned(game) == [invite]
    phones[2] = party.friend("Di", invite)
    for phone in phones:
        phone.ready()
    assert party.until_on(SharedTableScreen).match is not match
