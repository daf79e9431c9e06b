"""Nobody gets in who was not asked, and neither end believes the other."""

import json
import zlib

import msgspec
import pytest
from msgspec.structs import replace

from game.model.errors import RulesError
from game.model.game import Level
from game.net import limits
from game.net.guest import Status
from game.net.invite import Invite, new_secret, read_invite
from game.net.requests import Plan
from game.wording.network import REASONS, Reason, RefusedError
from tests.tables import new_game


def test_every_reason_has_its_words():
    assert set(REASONS) == set(Reason)


@pytest.mark.parametrize(
    "pasted", ["{}", "  {}\r\n", "<{}>", "Come and play: {}.", "({})", '"{}"', "\ufeff{}\u200b"]
)
def test_an_invite_is_read_as_people_paste_it(pasted):
    invite = Invite("https://[::1]:8420/club/", new_secret())
    assert read_invite(pasted.format(invite.url)) == invite and invite.secret not in repr(invite)


@pytest.mark.parametrize(
    "text", ["", "http://localhost:8420/", "ftp://localhost/#abc", "http://localhost:99999/#a", "http://[/#a"]
)
def test_what_is_not_an_invite_is_named(text):
    with pytest.raises(RefusedError, match="not an invite"):
        read_invite(text)


def test_a_wrong_invite_a_full_table_and_another_version_are_each_told(world):
    world.begin()
    ended = [world.join(secret=new_secret()).ended, world.join().ended, world.join(version=2).ended]
    assert [each.reason for each in ended] == [Reason.WRONG_INVITE, Reason.FULL, Reason.VERSION]
    assert "the host has 1, and you have 2" in ended[2].words


def test_a_spectators_link_takes_no_seat_even_with_a_seats_token(world):
    world.open()
    ann = world.join("Ann")
    watchers = [world.join(secret=world.seating.watch, token=token) for token in (None, ann.hello.token)]
    for watcher in watchers:
        watcher.ready()
        watcher.assign(1, Level.NOVICE)
        world.run(1)
        assert watcher.table.you == () and watcher.refused == [Reason.NOT_YOURS] * 2
        assert world.seating.play.encode() not in b"".join(watcher.end.other.sent)
    assert ann.status is Status.THERE and ann.table.seats[1].open


def test_a_connection_cannot_change_who_it_is(world):
    world.open()
    watcher = world.join(watch=True)
    watcher.send(type="hello", version=1, secret=world.seating.play, token=watcher.hello.token)
    assert watcher.ended.reason == Reason.BAD_MESSAGE


def test_a_second_window_takes_the_seat_from_the_first(world):
    ann, bob = world.begin()
    second = world.join(token=ann.hello.token)
    assert ann.ended.reason == Reason.REPLACED and second.table.you == (0,) and bob.table.awaited == ()


def test_one_who_knocks_sees_nothing_until_admitted_and_need_not_knock_again(world):
    world.open()
    ann, bob, eve = world.join("Ann"), *(world.join(name, world.seating.id) for name in ("Bob", "Eve"))
    ann.say("Private")
    eve.send(type="say", text="Let me in")
    eve.send(type="admit", knock=ann.table.knocks[1].knock, yes=True)
    assert eve.status is Status.KNOCKING and not (eve.table or eve.chat) and len(ann.chat) == 1
    for knock in ann.table.knocks:
        ann.admit(knock.knock, knock.name == "Bob")
    world.run(1)
    assert eve.ended.reason == Reason.TURNED_AWAY and ann.table.knocks == ()
    world.restart_host()
    world.run(3)
    assert bob.status is Status.THERE and bob.table.you == (1,)


def test_an_admitted_spectator_cannot_come_back_as_a_player(world):
    world.open()
    ann, eve = world.join("Ann"), world.join("Eve", world.seating.id, watch=True)
    ann.admit(ann.table.knocks[0].knock, True)
    world.run(1)
    again = world.join("Eve", world.seating.id, eve.hello.token)
    assert again.table.you == () and again.table.invites.play is None


def test_secrets_have_128_bits_and_stay_out_of_game_files_and_tokens_off_the_hosts_disk(world, caplog):
    ann, bob = world.begin()
    ann.shoot()
    secrets = world.seating.play, world.seating.watch, ann.hello.token
    header, blocks = world.host.game_file(world.seating.play)[0].read_bytes().split(b"\n", 1)
    shared = f"{header} {zlib.decompress(blocks)} {caplog.text} {world.seating}"
    assert all(len(bytes.fromhex(secret)) == 16 and secret not in shared for secret in secrets)
    stored = next(world.home.glob("tables/*.table")).read_bytes()
    assert ann.hello.token.encode() not in stored + b"".join(bob.end.other.sent)


@pytest.mark.parametrize(
    "junk", ["", "[]", "{", '{"type": "what"}', '{"type": "resign", "seat": 9}', "[" * 4000, b"\xff"]
)
def test_junk_is_refused_and_the_table_goes_on(world, junk):
    ann, _ = world.begin()
    ann.end.send(junk)
    ann.shoot()
    assert ann.refused == [Reason.BAD_MESSAGE]


@pytest.mark.parametrize("fields", [{"name": "n" * 41}, {"token": "short"}, {"id": "../x"}, {"id": "x\n"}])
def test_a_bad_hello_is_refused(world, fields):
    world.open()
    assert world.join(**fields).ended.reason == Reason.BAD_MESSAGE


def test_a_flood_is_cut_off_at_once(world):
    ann, bob = world.begin()
    for _ in range(limits.REQUEST_BURST + 1):
        bob.end.send('{"type": "pong"}')
    world.run(0.1)
    assert bob.ended.reason == Reason.TOO_FAST
    ann.shoot()


@pytest.mark.parametrize(
    ("limit", "secret"), [("SPECTATORS", "watch"), ("KNOCKS", "id"), ("CONNECTIONS", "watch")]
)
def test_past_a_limit_on_callers_the_next_is_refused(world, monkeypatch, limit, secret):
    monkeypatch.setattr(limits, limit, 2)
    world.open()
    *within, past = (world.join(secret=getattr(world.seating, secret)) for _ in range(3))
    refusal = past.ended or past.refusals[0]
    assert all(each.welcomed for each in within) and "the limit is 2" in refusal.words


def test_callers_who_say_nothing_are_limited_and_dropped(world, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 2)
    links = [world.silent_link() for _ in range(4)]
    callers = [world.host.connect(link, address) for link, address in zip(links, "aaab", strict=True)]
    assert [caller.gone for caller in callers] == [False, False, True, False]
    world.run(10)
    assert not any(link.open for link in links)


def test_only_a_players_invite_opens_more_tables_and_only_so_many(world, monkeypatch):
    seating, host = world.open(), world.host

    def refusal(secret, plan=None, address="a"):
        with pytest.raises(RefusedError) as caught:
            host.open_for(secret, address, plan or Plan())
        return caught.value.reason

    alone = Plan(seats=(None, Level.NOVICE))
    assert [refusal("", alone), refusal(seating.watch), refusal(seating.id)] == [
        Reason.WRONG_INVITE,
        *[Reason.WATCH_ONLY] * 2,
    ]
    with pytest.raises(RulesError, match="2 seats"):
        host.open_for(seating.play, "a", Plan(seats=(None,) * 3))
    for _ in range(limits.OPENING_BURST):
        host.open_for(seating.play, "a", Plan("doubles"))
    assert refusal(seating.play) == Reason.BUSY
    host.visitors = True
    visitors = host.open_for("", "b", alone).room.seating
    assert refusal("", address="b") == refusal(visitors.play, address="b") == Reason.WRONG_INVITE
    monkeypatch.setattr(limits, "VISITORS_TABLES", 1)
    assert refusal("", alone, "b") == Reason.BUSY and host.open_for(seating.play, "b", alone)
    monkeypatch.setattr(limits, "TABLES", len(host.tables))
    assert refusal(seating.play, address="c") == Reason.BUSY


def changed(news, path, value):
    *parents, last = path
    inner = news
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return json.dumps(news)


@pytest.mark.parametrize(
    ("kind", "path", "value"),
    [
        ("shot", ["turn", "before", "left"], [1, 8]),
        ("shot", ["turn", "record", "tracks", 0], ["AAAA"]),
        ("shot", ["turn", "verdict", "discs", 0, 3], 99),
        ("shot", ["meant", "aim"], 1e300),
        ("shot", ["turn"], None),
        ("game", ["setup", "players"], []),
        ("game", ["setup", "ladder"], True),
        ("game", ["setup", "id"], "other"),
        ("table", ["you"], [3]),
    ],
)
def test_a_guest_checks_what_it_receives_as_it_would_a_file(world, kind, path, value):
    ann, _ = world.begin()
    ann.shoot()
    victim = world.join(secret=world.seating.watch)
    victim.start()
    victim.library.clear()
    victim.connected(world.silent_link())
    if kind != "game":
        victim.receive(json.dumps(ann.heard("game")[0]))
    victim.receive(changed(ann.heard(kind)[-1], path, value))
    assert victim.ended.reason == Reason.BAD_HOST and not victim.library


def test_a_guest_leaves_a_table_whose_seats_are_not_those_of_its_game(world):
    ann, _ = world.begin()
    table = ann.table
    doubled = {"setup": new_game("doubles").setup, "seats": table.seats * 2, "you": (3,)}
    ann.receive(msgspec.json.encode(replace(table, revision=table.revision + 1, **doubled)))
    assert ann.ended.reason == Reason.BAD_HOST and ann.table is table


def test_a_guest_ignores_what_a_later_release_adds(world):
    ann, _ = world.begin()
    ann.receive('{"type": "fireworks", "colour": 3}')
    ann.receive('{"type": "refused", "reason": "new", "words": "No.", "more": 1}')
    ann.shoot()
    assert ann.refused == ["new"]
