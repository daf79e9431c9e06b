"""What can be done at a shared table."""

import pytest
from msgspec.structs import replace

from game.live.log import Undo
from game.live.showing import showing_time
from game.live.starts import RATED_HAND
from game.model.game import Concession, Control, Ending, Level
from game.net import limits
from game.net.bot import play_on
from game.net.invite import new_secret
from game.net.messages import Stage
from game.net.requests import Leave
from game.storage.library import Library
from game.wording.network import Reason
from tests.net.world import SOFT


def test_a_game_starts_only_when_its_seats_are_full_present_and_ready(world):
    world.open()
    ann = world.join("Ann")
    ann.ready()
    world.run(1)
    assert ann.table.words == "Waiting for 1 more player"
    bob = world.join("Ann")
    assert ann.table.words == "Waiting for Ann 2 to be ready" and ann.table.awaited == (1,)
    ann.cut_off = True
    world.run(10)
    bob.ready()
    world.run(10)
    assert bob.table.stage is Stage.LOBBY and bob.table.words == "Waiting for Ann to come back"
    ann.cut_off = False
    world.until(lambda: bob.table.stage is Stage.PLAYING)


def test_people_here_people_elsewhere_and_a_computer_share_a_table(world):
    token = new_secret()
    world.open("cutthroat", people=(0, 1, 2), here=(0, 2), token=token)
    guest, host = world.join("You"), world.join(token=token)
    assert (host.table.you, host.table.head, guest.table.you, guest.table.head) == ((0, 2), True, (1,), False)
    assert guest.table.seats[1].player.name == "Player 2"
    guest.ready()
    host.ready()
    world.until(lambda: guest.game)
    for party in host, guest, host:
        party.shoot()
        world.run(0.1)
    world.until(lambda: len(guest.game.log) == 4)


@pytest.mark.parametrize(
    ("rated", "control", "hand"),
    [
        (True, Control.SLINGSHOT, RATED_HAND),
        (True, Control.FLICK, None),
        (False, Control.SLINGSHOT, Level.MASTER),
    ],
)
def test_the_host_adds_each_seats_hand(world, rated, control, hand):
    world.open(people=(0,), rated=rated)
    ann = world.join("Ann", id="ann-1", control=control, hand=Level.MASTER)
    ann.ready()
    world.until(lambda: ann.game)
    ann.shoot()
    player = world.stored().setup.players[0]
    assert (player.id, player.control, player.hand) == ("ann-1", control, hand)
    assert ann.game.log[0].meant == SOFT and (ann.game.log[0].turn.flick == SOFT) == (hand is None)


def test_aim_reaches_the_others_and_a_latecomer_but_only_from_the_shooter(world):
    ann, bob = world.begin()
    bob.show_aim(0, replace(SOFT, place=5))
    for step in range(200):
        ann.show_aim(0, replace(SOFT, place=step / 10), (0.0, -step))
        world.run(0.005)
    world.run(0.1)
    late = world.join(secret=world.seating.watch)
    assert bob.aim == late.aim and (bob.aim.flick.place, bob.aim.finger) == (19.9, (0, -199))
    assert ann.aim is None and 20 < len(bob.heard("aim")) < 40


@pytest.mark.parametrize("wild", [{"place": 1e300}, {"aim": 1e300}, {"speed": -1}])
def test_a_wild_flick_is_neither_shown_nor_played(world, wild):
    ann, bob = world.begin()
    ann.show_aim(0, replace(SOFT, **wild))
    ann.game.flick(0, 0, replace(SOFT, **wild))
    world.run(5)
    assert not bob.heard("aim") and ann.refused == [Reason.ILLEGAL] and bob.game.log == []


def test_only_the_shooter_may_flick(world):
    ann, bob = world.begin()
    watcher = world.join(secret=world.seating.watch)
    for party in bob, watcher:
        party.game.flick(0, 0, SOFT)
        party.game.resign(0)
    world.run(5)
    assert bob.refused == watcher.refused == [Reason.OUT_OF_TURN, Reason.NOT_YOURS] and ann.game.log == []


def test_chat_stays_text_reaches_a_latecomer_and_has_a_pace(world):
    ann, bob = world.begin()
    lines = [f"<b>{number}</b> \x1b[2J é" for number in range(limits.CHAT_BURST + 1)]
    for line in lines:
        ann.say(line)
    world.run(1)
    late = world.join("Cy", secret=world.seating.watch)
    assert [said.text for said in late.chat] == lines[:-1] and late.chat == bob.chat
    assert ann.refused == [Reason.CHATTY] and bob.table.spectators == ("Cy",)


def test_an_undo_needs_every_person(world):
    ann, bob, cy = world.begin("doubles", people=(0, 1, 2))
    ann.shoot()
    ann.game.undo(0)
    world.until(lambda: bob.table.undo)
    bob.answer(True)
    world.run(5)
    assert cy.table.undo.awaited == (2,) and cy.table.words == "Ann asks to take back a shot"
    cy.answer(True)
    world.run(1)
    assert ann.game.log[1:] == [Undo(0)] and world.stored().turns == () and ann.table.undo is None


def test_one_of_our_levels_in_a_guests_seat_agrees_to_an_undo(world):
    ann, level = world.begin()
    ann.shoot()
    ann.game.undo(0)
    world.until(lambda: level.table.undo)
    play_on(level, Level.CASUAL)
    world.run(1)
    assert ann.game.log[1:] == [Undo(0)]


@pytest.mark.parametrize("how", ["no", "shot", "silence"])
def test_an_undo_can_be_turned_down(world, how):
    ann, bob = world.begin()
    ann.shoot()
    ann.game.undo(0)
    world.until(lambda: bob.table.undo)
    {"no": lambda: bob.answer(False), "shot": bob.shoot, "silence": lambda: world.run(limits.UNDO_WAIT)}[
        how
    ]()
    world.run(1)
    assert ann.refused == [Reason.DECLINED] and bob.table.undo is None and Undo(0) not in ann.game.log


def test_a_rated_game_has_no_undo_and_no_stand_in(world):
    ann, bob = world.begin(rated=True)
    ann.shoot()
    bob.kill()
    world.run(1)
    ann.game.undo(0)
    ann.assign(1, Level.NOVICE)
    world.run(10)
    assert ann.refused == [Reason.NOT_CASUAL] * 2 and len(ann.game.log) == 1


def test_a_computer_stands_in_for_one_who_is_away_until_they_are_back(world):
    ann, bob = world.begin()
    ann.assign(1, Level.CASUAL)
    bob.assign(0, Level.CASUAL)
    ann.shoot()
    assert (ann.refused, bob.refused) == ([Reason.NOT_NOW], [Reason.NOT_YOURS])
    bob.kill()
    world.run(300)
    assert len(ann.game.log) == 1  # the table waits
    ann.assign(1, Level.CASUAL)
    world.until(lambda: ann.table.shooter == 0)
    assert ann.table.words == "Casual is playing for Bob" and ann.table.awaited == ()
    bob.start()
    ann.shoot()
    world.run(30)
    assert bob.table.shooter == 1 and bob.table.seats[1].stand_in is None
    bob.shoot()


def test_the_clock_starts_when_the_last_shot_has_been_watched_and_runs_for_one_who_is_away(world):
    ann, bob = world.begin(shot_clock=20)
    ann.shoot()
    watching = showing_time(ann.game.record.turns[0], by_computer=False)
    assert ann.time_left == 20
    bob.kill()
    world.run(watching + 15)
    assert ann.time_left == pytest.approx(5, abs=0.2)
    assert world.until(lambda: ann.table.stage is Stage.OVER) == pytest.approx(5, abs=0.5)
    assert world.stored().conceded == Concession(1, Ending.ON_TIME)


def test_no_clock_runs_while_the_host_sleeps_or_nobody_can_reach_it(world):
    ann, bob = world.begin(shot_clock=20)
    world.now += 3600
    ann.cut_off = bob.cut_off = True
    world.run(100)
    ann.cut_off = bob.cut_off = False
    world.run(2)
    assert ann.table.stage is Stage.PLAYING and 0 < ann.time_left < 20


def test_computers_shoot_no_faster_than_a_viewer_can_follow(world):
    (ann,) = world.begin("cutthroat", people=(0,))
    ann.shoot()
    for number in 0, 1, 2:
        took = world.until(lambda number=number: len(ann.game.log) > number + 1)
        watching = showing_time(ann.game.record.turns[number], by_computer=number > 0)
        assert watching <= took < watching + 1


def test_a_rematch_needs_everyone_and_the_next_player_starts(world):
    ann, bob = world.begin()
    first, finished = ann.game, []
    world.host.finished = lambda seating, game: finished.append(game)
    ann.shoot()
    bob.game.resign(1)
    world.until(lambda: ann.table.stage is Stage.OVER)
    ann.ready()
    world.run(5)
    assert bob.table.words == "Ann would like a rematch" and finished == [first.record]
    bob.ready()
    world.until(lambda: ann.game is not first)
    assert ann.table.shooter == 1 and ann.game.id != first.id and ann.game.log == []
    assert [entry.header.id for entry in Library(world.home).entries()] == [first.id]


def test_one_who_sits_down_after_a_game_is_in_the_lobby(world):
    ann, bob = world.begin()
    bob.ask(Leave())
    bob.game.resign(1)
    bob.ask(Leave())
    world.run(1)
    cy = world.join("Cy")
    assert bob.refused == [Reason.NOT_NOW] and (cy.table.stage, cy.game) == (Stage.LOBBY, None)
    ann.ready()
    cy.ready()
    world.until(lambda: cy.game)
    assert [player.name for player in cy.game.record.setup.players] == ["Ann", "Cy"]


def test_the_head_can_give_a_seat_in_the_lobby_to_a_computer(world):
    world.open()
    ann, bob = world.join("Ann"), world.join("Bob")
    ann.assign(1, Level.EXPERT)
    ann.ready()
    world.until(lambda: ann.game)
    assert bob.ended.reason == Reason.TURNED_AWAY and ann.table.setup.players[1].level is Level.EXPERT


def test_dead_tables_expire_and_their_games_go_to_the_library(world, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_TABLE", 30)
    monkeypatch.setattr(limits, "IDLE_GAME", 60)
    front, _, busy = world.open(), world.open(), world.open()
    world.host.front = world.host.tables[front.id]
    world.join()
    ann, bob = world.begin()
    ann.shoot()
    ann.kill()
    bob.kill()
    world.run(45)
    assert set(world.host.tables) == {front.id, busy.id, world.seating.id}
    world.run(30)
    assert {path.stem for path in world.home.glob("tables/*")} == {front.id, busy.id}
    assert [entry.header.shots for entry in Library(world.home).entries()] == [1]
    assert world.join().ended.reason == Reason.WRONG_INVITE


def test_two_guests_may_choose_the_same_ref(world):
    ann, bob = world.begin()
    for party in ann, bob, ann:
        party.send(type="say", text=f"I am {party.name}", ref="1")
    assert [line.text for line in ann.chat] == ["I am Ann", "I am Bob"]


def test_a_stand_in_that_is_asked_for_as_the_game_ends_unseats_nobody(world):
    ann, bob = world.begin()
    bob.kill()
    world.run(1)
    ann.game.resign(0)
    ann.assign(1, Level.CASUAL)
    world.run(1)
    bob.start()
    world.run(1)
    assert ann.refused == [Reason.GAME_OVER] and bob.table.you == (1,) and bob.game.record == ann.game.record
