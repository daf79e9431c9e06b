"""The `.crokinole` file: a line of JSON, then one compressed block for each turn. See docs/files.md."""

import io
import os
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from game.model.game import Concession, Ending, GameRecord, RoundResult, Setup, Turn
from game.rules.match import as_played, round_results, standing
from game.storage import consistency, first_version
from game.storage.consistency import check_setup
from game.storage.files import BadFileError, TooLargeError, check_version, failure, write_atomically

SUFFIX = ".crokinole"
FORMAT, VERSION = "crokinole-game", 2
MAGIC = f'{{"format":"{FORMAT}"'.encode()

MEGABYTE = 2**20
MAX_FILE = 64 * MEGABYTE
MAX_HEADER = MEGABYTE // 2
MAX_TURNS = consistency.MAX_TURNS
MAX_UNPACKED_TURN = 8 * MEGABYTE
MAX_UNPACKED_GAME = 128 * MEGABYTE
LONG_HEADER = f"its header is too long: the limit is {MAX_HEADER // 1024} kB"


class Stamp(msgspec.Struct, frozen=True):
    """What every version of the format begins with."""

    format: str
    version: object = None


class Header(Stamp, frozen=True, kw_only=True):
    """Enough to list a game without unpacking it."""

    setup: Setup
    points: tuple[int, ...]
    over: bool
    winner: int | None
    starred: tuple[int, ...]
    blocks: tuple[int, ...]  # the size of each turn's block
    id: str = ""
    ending: Ending = Ending.PLAYED_OUT
    conceded: Concession | None = None
    rounds: tuple[RoundResult, ...] = ()  # version 1 has none
    seal: int = 0

    @property
    def shots(self) -> int:
        return len(self.blocks)


def pack_turn(turn: Turn) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(turn))


def unpack_turn(block: bytes) -> Turn:
    """Reads a stranger's block within the size limit. `check_next_turn` then says whether it fits a game."""
    with _decoding():
        return msgspec.msgpack.decode(_inflated(block, "the shot"), type=Turn)


def write_game(path: Path, game: GameRecord, blocks: Sequence[bytes] | None = None) -> None:
    """`blocks` are the turns as `pack_turn` gives them, for a caller that saves often and keeps them."""
    try:
        _check_shots(len(game.turns))
        if blocks is None:
            blocks = [pack_turn(turn) for turn in game.turns]
        line = msgspec.json.encode(_header(game, tuple(map(len, blocks)))) + b"\n"
        _check_size(len(line) + sum(map(len, blocks)))
        unpacked = [len(msgspec.msgpack.encode(turn)) for turn in game.turns]
        _check_unpacked(max(unpacked, default=0), sum(unpacked))
        if len(line) > MAX_HEADER:
            raise BadFileError(LONG_HEADER)
    except BadFileError as error:
        raise TooLargeError(f"cannot write {path}: {error}") from error
    write_atomically(path, [line, *blocks])


def read_header(path: Path) -> Header:
    with _opened(path) as (file, size):
        return _read_header(file, size)


def read_game(path: Path) -> GameRecord:
    with _opened(path) as (file, size):
        header = _read_header(file, size)
        game = GameRecord(
            header.setup, tuple(_read_turns(file, header.blocks)), header.starred, header.conceded
        )
        consistency.check_turns(game.setup, game.turns)
        game = _with_results(game, header)
        consistency.check_outcome(game)
        if game.id != header.id:  # it had none of its own, and a name has been edited since
            game = replace(game, setup=replace(game.setup, id=header.id))
        return game


def _with_results(game: GameRecord, header: Header) -> GameRecord:
    """The stored results are the authority, once they agree with each other and with the shots."""
    setup, is_first = game.setup, header.version == 1
    results = first_version.round_results(game) if is_first else header.rounds
    consistency.check_results(setup.rules, results)
    if len(results) == len(setup.earlier_rounds) + sum(turn.ends_round for turn in game.turns):
        game = as_played(game, results, header.winner)
        if game.conceded:
            consistency.check_concession(setup.rules, game.conceded)
        found = _header(game, header.blocks)
        if _outcome(found) == _outcome(header) and (is_first or found.seal == header.seal):
            return game
    raise BadFileError("it is inconsistent: its result does not follow from its shots")


def _header(game: GameRecord, blocks: tuple[int, ...]) -> Header:
    score = standing(game)
    header = Header(
        FORMAT,
        VERSION,
        setup=game.setup,
        points=score.points,
        over=score.over,
        winner=score.winner,
        starred=game.starred,
        blocks=blocks,
        id=game.id,
        ending=score.ending,
        conceded=None if score.ending is Ending.PLAYED_OUT else game.conceded,
        rounds=round_results(game),
    )
    return replace(header, seal=_seal(header, game))


def _outcome(header: Header) -> tuple[object, ...]:
    return (
        header.points,
        header.over,
        header.winner,
        header.ending,
        header.conceded and header.conceded.player,
    )


def _seal(header: Header, game: GameRecord) -> int:
    """Ties the results to the discs. No rule may be asked whether a result is right, so this shows damage."""
    rounds = [(result.totals, result.points) for result in header.rounds]
    discs = [
        [(disc.owner, disc.value) for disc in turn.verdict.discs] for turn in game.turns if turn.ends_round
    ]
    return zlib.crc32(msgspec.json.encode((_outcome(header), rounds, game.setup.earlier_rounds, discs)))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BinaryIO, int]]:
    """Opens a game and gives its size, and puts its name on whatever goes wrong."""
    try:
        with path.open("rb") as file, _decoding():
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode):
                yield file, status.st_size
            else:  # a pipe has no size until it has been read
                data = file.read(MAX_FILE + 1)
                yield io.BytesIO(data), len(data)
    except OSError as error:
        raise failure("read", path, error) from error
    except BadFileError as error:
        raise BadFileError(f"cannot open {path}: {error}") from error


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, zlib.error, UnicodeDecodeError, RecursionError) as error:
        raise BadFileError(f"it is damaged ({str(error)[:120]})") from error


def _read_header(file: BinaryIO, size: int) -> Header:
    _check_size(size)
    line = file.readline(MAX_HEADER)
    if not line:
        raise BadFileError("it is empty")
    if not MAGIC.startswith(line[: len(MAGIC)]):
        raise BadFileError("it is not a crokinole game")
    if not line.endswith(b"\n"):
        raise BadFileError("it is cut short" if len(line) == size else LONG_HEADER)
    check_version(msgspec.json.decode(line, type=Stamp).version, VERSION)
    header = msgspec.json.decode(line, type=Header)
    _check_shots(header.shots)
    if len(line) + sum(header.blocks) > size:
        raise BadFileError("it is cut short")
    if len(line) + sum(header.blocks) < size or min(header.blocks, default=1) < 1:
        raise BadFileError("it is damaged (its length is not what its header says)")
    setup = header.setup
    check_setup(setup)
    if len(header.points) != setup.rules.sides or header.winner not in (None, *range(setup.rules.sides)):
        raise BadFileError("it is inconsistent: its result does not fit its sides")
    if header.conceded:
        consistency.check_concession(setup.rules, header.conceded)
    if (header.ending is Ending.PLAYED_OUT) != (header.conceded is None):
        raise BadFileError("it is inconsistent: how it ended does not fit who conceded")
    consistency.check_id(header.id, "its id")
    if setup.id and header.id not in ("", setup.id):
        raise BadFileError("it is inconsistent: it has two ids")
    version = msgspec.convert(header.version, int, strict=False)
    return replace(header, version=version, id=header.id or GameRecord(setup).id)


def _read_turns(file: BinaryIO, blocks: Sequence[int]) -> Iterator[Turn]:
    decoder, unpacked = msgspec.msgpack.Decoder(Turn), 0
    for number, size in enumerate(blocks, 1):
        data = _inflated(file.read(size), f"shot {number}")
        unpacked += len(data)
        _check_unpacked(len(data), unpacked)
        yield decoder.decode(data)


def _inflated(block: bytes, shot: str) -> bytes:
    inflater = zlib.decompressobj()
    data = inflater.decompress(block, MAX_UNPACKED_TURN + 1)
    _check_unpacked(len(data), len(data))
    if not inflater.eof:
        raise BadFileError(f"it is damaged ({shot} is incomplete)")
    return data


def _check_shots(shots: int) -> None:
    if shots > MAX_TURNS:
        raise BadFileError(f"it has more than the limit of {MAX_TURNS} shots")


def _check_size(size: int) -> None:
    if size > MAX_FILE:
        raise BadFileError(f"it is larger than the limit of {MAX_FILE // MEGABYTE} MB")


def _check_unpacked(turn: int, game: int) -> None:
    if turn > MAX_UNPACKED_TURN or game > MAX_UNPACKED_GAME:
        raise BadFileError(
            f"it unpacks to more than the limit of {MAX_UNPACKED_TURN // MEGABYTE} MB for a shot "
            f"or {MAX_UNPACKED_GAME // MEGABYTE} MB for a game"
        )
