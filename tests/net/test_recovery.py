"""Nothing is lost, and nothing happens twice."""

from collections import Counter
from unittest import mock

import msgspec
import pytest

from game.live.log import Shot, Undo
from game.model.game import Level
from game.net import limits, scenes, shelf
from game.net.guest import Status
from game.players.processes import WorkerError
from game.storage.files import StorageError
from game.wording.network import Reason
from tests.net.soak import facts, soak
from tests.net.world import SOFT, Weather


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(10), range(10, 20)])
def test_no_copy_differs_through_drops_duplicates_delays_and_kills(tmp_path, seeds):
    tally = Counter()
    for seed in seeds:
        soak(tmp_path / str(seed), seed, tally)
    assert min(tally[fault] for fault in ("host kills", "guest kills", "partitions", "undos")) > 0


def test_both_sides_do_not_wait_after_a_reconnect(world):
    ann, bob = world.begin()
    bob.cut_off = True
    ann.shoot()
    world.run(20)
    bob.cut_off = False
    world.until(lambda: bob.status is Status.THERE)
    assert bob.table.shooter == ann.table.shooter == 1 and bob.game.record == ann.game.record
    bob.shoot()


@pytest.mark.parametrize("noticed", [False, True])
def test_a_flick_sent_during_a_reconnect_does_not_vanish(world, noticed):
    ann, bob = world.begin()
    ann.cut_off = True
    world.run(10 * noticed)
    ann.game.flick(0, 0, SOFT)
    world.run(10)
    ann.cut_off = False
    world.run(10)
    assert [entry.meant for entry in bob.game.log] == [SOFT]


@pytest.mark.parametrize("write", ["lost", "half", "whole"])
def test_a_turn_does_not_start_twice_when_the_host_dies_storing_it(world, write):
    ann, bob = world.begin()
    world.disk.held = True
    ann.game.flick(0, 0, SOFT)
    world.run(5)
    assert len(world.game.log) == 1 and ann.game.log == bob.game.log == []  # not stored, so not sent
    world.restart_host(write)
    world.run(10)
    assert len(ann.game.log) == 1 and world.stored() == ann.game.record == bob.game.record


def test_a_turn_does_not_start_twice_when_every_message_comes_twice(world):
    world.weather = Weather(duplicate=1)
    ann, bob = world.begin()
    ann.shoot()
    ann.say("Once")
    world.run(10)
    assert len(bob.game.log) == len(bob.chat) == 1 and not ann.refusals


@pytest.mark.parametrize("rules", ["doubles", "cutthroat"])
def test_an_empty_seat_does_not_put_copies_out_of_step(world, rules):
    ann, bob, cy = world.begin(rules, people=(0, 1, 3))
    ann.shoot()
    bob.kill()
    world.until(lambda: ann.table.awaited == (1,))
    ann.assign(1, None)
    world.run(30)
    assert cy.table.seats[1].open and cy.table.shooter == 1 and len(cy.game.log) == 1
    di = world.join("Di")
    di.shoot()
    world.until(lambda: cy.table.shooter == 3)
    assert di.table.you == (1,) and world.stored() == ann.game.record == cy.game.record == di.game.record


def test_a_silent_link_is_noticed_at_both_ends_within_ten_seconds(world):
    ann, bob = world.begin()
    watcher = world.join(secret=world.seating.watch)
    bob.cut_off = True
    assert world.until(lambda: bob.status is Status.RECONNECTING and watcher.table.awaited == (1,)) < 10
    assert ann.table.words == "Waiting for Bob to come back" and not ann.table.seats[1].present


def test_a_killed_guest_gets_its_seat_back_and_never_stores_less_than_it_had(world):
    ann, bob = world.begin()
    for party in (ann, bob) * 4:
        party.shoot()
    bob.kill()
    ann.shoot()
    stored = bob.library = mock.Mock()
    bob.start()
    world.until(lambda: bob.game)
    assert bob.table.you == (1,) and stored.update.mock_calls == [mock.call({bob.game.id: world.stored()})]


def test_one_who_comes_back_is_sent_only_what_they_lack(world):
    ann, bob = world.begin()
    ann.shoot()
    bob.shoot()
    bob.cut_off = True
    ann.shoot()
    world.run(10)
    bob.cut_off = False
    world.run(1)
    assert [news["number"] for news in bob.heard("shot")] == [2] and not bob.heard("game")


@pytest.mark.parametrize("write", ["lost", "half", "whole"])
def test_the_log_keeps_its_numbers_over_undos_and_a_restart(world, write):
    ann, bob = world.begin()
    for _ in range(2):
        ann.shoot()
        bob.shoot()
        world.disk.held = bool(len(ann.game.log) > 2)
        bob.game.undo(1)
        world.until(lambda: ann.table.undo)
        ann.answer(True)
        world.run(1)
        if not world.disk.held:
            bob.shoot()
    world.restart_host(write)
    late = world.join(secret=world.seating.watch)
    world.run(10)
    last_undo = [] if write == "lost" else [Undo]
    assert [type(entry) for entry in late.game.log] == [Shot, Shot, Undo, Shot, Shot, Shot, *last_undo]
    assert world.stored() == late.game.record
    assert [*map(facts, ann.game.log)] == [*map(facts, late.game.log)] == [*map(facts, world.game.log)]
    bob.send(type="flick", game=bob.game.id, number=1, flick=msgspec.to_builtins(SOFT))
    bob.send(type="undo", seat=1, have=2)
    assert len(world.game.log) == len(late.game.log) and ann.table.undo is None


def test_a_lobby_outlasts_its_host(world):
    world.open("doubles", people=range(4))
    ann, _ = world.join("Ann"), world.join("Bob")
    ann.ready()
    ann.assign(3, Level.EXPERT)
    world.run(1)
    before = ann.table
    world.restart_host()
    world.run(3)
    assert (ann.table.seats, ann.table.invites) == (before.seats, before.invites) and ann.table is not before
    assert world.join("Cy").table.you == (2,)


def test_a_spectator_who_was_away_for_the_rematch_still_gets_the_end_of_the_game(world):
    ann, bob = world.begin()
    watcher, first = world.join(secret=world.seating.watch), ann.game
    watcher.cut_off = True
    ann.shoot()
    first.resign(0)
    for party in ann, bob:
        world.run(1)
        party.ready()
    world.run(10)
    watcher.cut_off = False
    world.until(lambda: watcher.game.id == ann.game.id != first.id)
    assert watcher.library[first.id] == first.record


def test_a_table_waits_for_a_failing_disk_and_says_so(world):
    ann, bob = world.begin()
    with mock.patch.object(shelf, "write_game", side_effect=StorageError("the disk is full")):
        ann.game.flick(0, 0, SOFT)
        world.run(30)
        assert bob.game.log == [] and Reason.NOT_SAVING in bob.refused and bob.status is Status.THERE
    world.until(lambda: bob.game.log, within=2 * limits.PING)
    assert world.stored() == bob.game.record


def test_a_shot_whose_worker_dies_can_be_flicked_again(world):
    ann, _ = world.begin()
    with mock.patch("game.players.workers.take_turn", side_effect=WorkerError("killed")):
        ann.game.flick(0, 0, SOFT)
        world.run(1)
    assert [(each.reason, each.number) for each in ann.refusals] == [(Reason.FAILED, 0)]
    ann.shoot()


def test_a_guest_is_told_when_the_host_was_put_back_from_an_older_copy(world):
    ann, _ = world.begin()
    path = world.host.game_file(world.seating.play)[0]
    older = path.read_bytes()
    ann.shoot()
    world.kill_host()
    path.write_bytes(older)
    world.start_host()
    world.until(lambda: ann.ended)
    assert ann.ended.reason == Reason.OUT_OF_STEP


def test_a_damaged_table_is_set_aside_and_the_others_open(world, caplog):
    damaged, sound = world.open(), world.open()
    world.kill_host()
    (world.home / "tables" / f"{damaged.id}.table").write_text("{")
    world.start_host()
    assert list(world.host.tables) == [sound.id] and damaged.id in caplog.text
    assert (world.home / "tables" / "set-aside" / f"{damaged.id}.table").read_text() == "{"


def test_a_slow_reader_falls_behind_alone_and_is_not_buffered_for(world):
    ann, bob = world.begin()
    slow = world.join(secret=world.seating.watch)
    slow.end.other.backlog = 10**6
    sent = len(slow.end.other.sent)
    ann.shoot()
    bob.shoot()
    assert len(slow.end.other.sent) == sent
    slow.end.other.backlog = 0
    world.run(1)
    assert slow.game.record == bob.game.record


def test_a_hello_that_was_held_up_does_not_displace_the_newer_connection(world):
    ann, _ = world.begin()
    stale = world.host.connect(world.silent_link(), "here")
    world.run(0.1)
    ann.lost()
    world.run(1)
    world.host.receive(stale, msgspec.json.encode(ann.hello))
    ann.shoot()
    assert stale.gone and ann.ended is None


def test_a_bug_at_one_table_leaves_the_others_playing(world, caplog):
    broken = world.begin("tournament")
    ann, _ = world.begin()
    real = scenes.scene_of

    def scene_of(game, you):
        if game.setup.rules.name == "tournament":
            raise WorkerError("any error will do")
        return real(game, you)

    with mock.patch.object(scenes, "scene_of", scene_of):
        broken[0].game.flick(0, 0, SOFT)
        world.run(5)
        ann.shoot()
    assert len(caplog.records) == 1 and broken[1].game.log == []
    world.until(lambda: broken[1].game.log)
