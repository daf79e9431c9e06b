"""A table that is kept for one game of an event."""

import pytest
from msgspec.structs import replace

from game.net.requests import Assign, Leave, Resign
from game.net.seating import Booking, booked
from game.wording.network import Reason
from tests.tables import new_game

BOOKING = Booking("event", "game", "Tuesday, round 2, board 3")


def book(world, people=(0, 1), rules="tournament", **fields):
    setup = new_game(rules, people, **fields).setup
    named = (replace(each, name=f"Entrant {seat}", id=f"id{seat}") for seat, each in enumerate(setup.players))
    setup = replace(setup, players=tuple(named), rules=replace(setup.rules, rounds=1, discs_each=2))
    world.seating = world.host.open_table(booked(setup, BOOKING)).room.seating
    return world.seating


def begin(world, **fields):
    seating = book(world, **fields)
    second, first = (world.join("Whoever", seating.seat_secret(seat), id="other") for seat in (1, 0))
    for party in first, second:
        party.ready()
    world.until(lambda: first.game and second.game)
    return first, second


def test_each_invite_takes_its_own_seat_under_the_entrants_name(world):
    first, second = begin(world, first=1)
    assert (first.table.you, second.table.you, first.table.shooter) == ((0,), (1,), 1)
    assert [(each.name, each.id) for each in first.table.setup.players] == [
        ("Entrant 0", "id0"),
        ("Entrant 1", "id1"),
    ]
    assert (first.table.event, first.table.invites.play, second.table.head) == (BOOKING.title, None, False)


def test_one_screen_can_take_every_seat(world):
    both = world.join(secret=book(world).play)
    both.ready()
    world.until(lambda: both.game)
    assert both.table.you == (0, 1)


def test_a_seat_goes_to_another_device_only_once_the_first_has_gone(world):
    first, _ = begin(world)
    secret = world.seating.seat_secret(0)
    assert world.join(secret=secret).ended.reason == Reason.FULL
    first.kill()
    world.run(10)
    again = world.join(secret=secret)
    again.shoot()
    assert again.table.you == (0,)


def test_nobody_changes_who_plays(world):
    party = world.join(secret=book(world).seat_secret(0))
    party.ask(Assign(1))
    party.ask(Leave())
    world.run(1)
    assert party.refused == [Reason.NOT_YOURS]
    assert party.table.words == "Waiting for Entrant 0 and Entrant 1 to sit down"


def test_there_is_no_rematch_even_after_a_restart(world):
    first, second = begin(world)
    game = first.game.record.id
    first.ask(Resign(0))
    world.run(1)
    world.restart_host()
    world.run(5)
    for party in first, second:
        party.ready()
    world.run(5)
    assert (first.refused, world.game.record.id) == ([Reason.GAME_OVER], game)


@pytest.mark.slow
def test_computers_play_each_other_with_nobody_there(world):
    finished = []
    world.host.finished = lambda seating, game: finished.append((seating.booking, len(game.turns)))
    book(world, people=())
    assert world.until(lambda: finished) < 4  # less than it takes to watch one shot and the next
    world.run(5)
    assert finished == [(BOOKING, 4)]
