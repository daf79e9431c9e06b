import contextlib
import json
import math
import os
import random
import threading
import zlib
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.model.pose import Pose
from game.model.position import Disc
from game.model.shot import Track
from game.play.theatre import Theatre
from game.rules.match import standing
from game.storage import gamefile
from game.storage.files import BadFileError, StorageError
from game.storage.gamefile import pack_turn, read_game, write_game
from tests.tables import poses_at

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def path(tmp_path, finished_game):
    write_game(tmp_path / "game.crokinole", finished_game.until(6))
    return tmp_path / "game.crokinole"


def test_a_version_1_game_opens_whole():
    game = read_game(SAMPLES / "game-1.crokinole")
    assert [player.name for player in game.setup.players] == ["Zoë", "Club Player"]
    assert (len(game.turns), game.starred, standing(game).rounds) == (18, (2,), ((60, 10),))
    record = game.turns[1].record
    assert (len(record.events), record.pose_at(1, 0.2).y) == (7, pytest.approx(94.926, abs=1e-3))


def test_a_game_of_64_shots_is_under_a_megabyte(tmp_path, finished_game):
    write_game(tmp_path / "whole.crokinole", finished_game)
    assert len(finished_game.turns) >= 64
    assert (tmp_path / "whole.crokinole").stat().st_size < 1_000_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:10], "cut short"),
        (lambda data: data[:200], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"x", "damaged"),
        (lambda data: data[:-40] + bytes(40), "damaged"),
        (lambda data: b"\x89PNG" + data, "not a crokinole game"),
        (lambda data: data.replace(b'"version":2', b'"version":3'), "newer Crokinole"),
        (lambda data: data.replace(b'"over":false', b'"over":true'), "inconsistent"),
        (lambda data: data.replace(b'"first":0', b'"first":1'), "shot 1 does not start where"),
        (lambda data: data.replace(b"Player 1", b"x" * 41), "name is longer"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(BadFileError, match=f"game.crokinole: .*{cause}"):
        read_game(path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_game_can_be_read_from_a_pipe(path, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=(tmp_path / "pipe").write_bytes, args=[path.read_bytes()], daemon=True).start()
    assert read_game(tmp_path / "pipe") == read_game(path)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "nothing.crokinole", tmp_path):
        with pytest.raises(StorageError, match=f"cannot read .*{path.name}"):
            read_game(path)


def test_a_file_past_the_size_limit_is_refused_unread(path):
    with path.open("ab") as file:
        file.truncate(gamefile.MAX_FILE + 1)
    with pytest.raises(BadFileError, match="larger than the limit"):
        read_game(path)


def test_a_small_file_that_unpacks_past_the_limit_is_refused(path, finished_game):
    write_game(path, finished_game.until(1), [zlib.compress(bytes(2 * gamefile.MAX_UNPACKED_TURN))])
    with pytest.raises(BadFileError, match="unpacks to more"):
        read_game(path)


@pytest.mark.parametrize(
    ("part", "fields", "cause"),
    [
        ("record", {"rest": (Pose(math.nan, 0),)}, "impossible disc"),
        ("record", {"tracks": (Track(b"123"),)}, "impossible path"),
        ("record", {"tracks": (Track.of([[0, math.inf, 0, 0, 1, 0, 0, 0]]),)}, "impossible path"),
        ("record", {"tracks": ()}, "wrong number of discs"),
        ("record", {"duration": 1e9}, "impossible duration"),
        ("verdict", {"discs": (Disc(1, Pose(0, 50), value=15),)}, "whose discs"),
        ("verdict", {"discs": (Disc(0, Pose(0, 50), value=99),)}, "impossible disc"),
        ("verdict", {"forfeited": (7,)}, "unknown disc"),
        ("flick", {"speed": math.nan}, "speed"),
    ],
)
def test_a_shot_that_cannot_have_happened_is_refused(path, finished_game, part, fields, cause):
    turn = finished_game.turns[0]
    forged = replace(turn, **{part: replace(getattr(turn, part), **fields)})
    write_game(path, finished_game.until(0).with_turn(forged))
    with pytest.raises(BadFileError, match=cause):
        read_game(path)


def test_a_stored_verdict_stands_even_if_todays_rules_would_differ(path, finished_game):
    turn = finished_game.turns[0]
    generous = replace(
        turn, verdict=replace(turn.verdict, foul=None, forfeited=(), discs=(Disc(0, Pose(0, 250), value=15),))
    )
    write_game(path, finished_game.until(0).with_turn(generous))
    assert read_game(path).turns == (generous,)


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 8))):
        at = rng.randrange(len(data))
        data[at : at + rng.choice((0, 1, 1, 1, 4))] = rng.choice(
            (rng.randbytes(1), b"9", b"-1", b"\xff\xff", b"")
        )
    return bytes(data)


def test_fuzzed_files_are_refused_or_play(path, finished_game):
    rng, game = random.Random(0), finished_game.until(3)
    write_game(path, game)
    line, body = path.read_bytes().split(b"\n", 1)
    opened = 0
    for attempt in range(1500):
        blocks = [pack_turn(turn) for turn in game.turns] if attempt % 2 else []
        if blocks:  # damage behind the checksum, as only a forger could
            shot = rng.randrange(len(blocks))
            blocks[shot] = zlib.compress(mutated(zlib.decompress(blocks[shot]), rng), 1)
            header = json.loads(line) | {"blocks": list(map(len, blocks))}
            path.write_bytes(msgspec.json.encode(header) + b"\n" + b"".join(blocks))
        else:
            path.write_bytes(mutated(line, rng) + b"\n" + body)
        with contextlib.suppress(BadFileError):
            theatre = Theatre(read_game(path), attempt % 3)
            theatre.seek(theatre.duration / 2)
            assert all(math.isfinite(pose.x) for pose in poses_at(theatre.turn.record, theatre.time))
            opened += 1
    assert 0 < opened < 1000
