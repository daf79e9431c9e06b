"""The `.crokinole` file: a line of JSON, then one compressed block for each turn. See docs/files.md."""

import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from game.model.game import GameRecord, Setup, Turn
from game.rules.match import standing
from game.storage.consistency import check_game, check_setup
from game.storage.files import BadFileError, check_version, failure, write_atomically

SUFFIX = ".crokinole"
FORMAT, VERSION = "crokinole-game", 1
MAGIC = f'{{"format":"{FORMAT}"'.encode()

MEGABYTE = 2**20
MAX_FILE = 64 * MEGABYTE
MAX_HEADER = MEGABYTE // 2
MAX_TURNS = 10_000
MAX_UNPACKED_TURN = 8 * MEGABYTE
MAX_UNPACKED_GAME = 128 * MEGABYTE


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

    @property
    def shots(self) -> int:
        return len(self.blocks)


def pack_turn(turn: Turn) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(turn))


def write_game(path: Path, game: GameRecord, blocks: Sequence[bytes] | None = None) -> None:
    """`blocks` are the turns as `pack_turn` gives them, for a caller that saves often and keeps them."""
    if blocks is None:
        blocks = [pack_turn(turn) for turn in game.turns]
    header = _header(game, tuple(map(len, blocks)))
    write_atomically(path, [msgspec.json.encode(header), b"\n", *blocks])


def read_header(path: Path) -> Header:
    with _opened(path) as file:
        return _read_header(file)


def read_game(path: Path) -> GameRecord:
    with _opened(path) as file:
        header = _read_header(file)
        game = GameRecord(header.setup, tuple(_read_turns(file, header.blocks)), header.starred)
        check_game(game)
        if _header(game, header.blocks) != header:
            raise BadFileError("it is inconsistent: its result does not follow from its shots")
        return game


def _header(game: GameRecord, blocks: tuple[int, ...]) -> Header:
    score = standing(game)
    return Header(
        FORMAT,
        VERSION,
        setup=game.setup,
        points=score.points,
        over=score.over,
        winner=score.winner,
        starred=game.starred,
        blocks=blocks,
    )


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """Opens a game, and puts its name on whatever goes wrong."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise failure("read", path, error) from error
    except BadFileError as error:
        raise BadFileError(f"cannot open {path}: {error}") from error
    except (msgspec.DecodeError, zlib.error, UnicodeDecodeError, RecursionError) as error:
        raise BadFileError(f"cannot open {path}: it is damaged ({str(error)[:120]})") from error


def _read_header(file: BinaryIO) -> Header:
    size = os.fstat(file.fileno()).st_size
    if size > MAX_FILE:
        raise BadFileError(f"it is larger than the limit of {MAX_FILE // MEGABYTE} MB")
    line = file.readline(MAX_HEADER)
    if not line:
        raise BadFileError("it is empty")
    if not MAGIC.startswith(line[: len(MAGIC)]):
        raise BadFileError("it is not a crokinole game")
    if not line.endswith(b"\n"):
        raise BadFileError("it is cut short" if len(line) == size else "its header is too long")
    check_version(msgspec.json.decode(line, type=Stamp).version, VERSION)
    header = msgspec.json.decode(line, type=Header)
    if header.shots > MAX_TURNS:
        raise BadFileError(f"it has more than the limit of {MAX_TURNS} shots")
    if len(line) + sum(header.blocks) > size:
        raise BadFileError("it is cut short")
    if len(line) + sum(header.blocks) < size or min(header.blocks, default=1) < 1:
        raise BadFileError("it is damaged (its length is not what its header says)")
    check_setup(header.setup)
    sides = header.setup.rules.sides
    if len(header.points) != sides or header.winner not in (None, *range(sides)):
        raise BadFileError("it is inconsistent: its result does not fit its sides")
    return header


def _read_turns(file: BinaryIO, blocks: Sequence[int]) -> Iterator[Turn]:
    decoder, unpacked = msgspec.msgpack.Decoder(Turn), 0
    for number, size in enumerate(blocks, 1):
        inflater = zlib.decompressobj()
        data = inflater.decompress(file.read(size), MAX_UNPACKED_TURN + 1)
        unpacked += len(data)
        if len(data) > MAX_UNPACKED_TURN or unpacked > MAX_UNPACKED_GAME:
            raise BadFileError(f"it unpacks to more than the size limit, at shot {number}")
        if not inflater.eof:
            raise BadFileError(f"it is damaged (shot {number} is incomplete)")
        yield decoder.decode(data)
