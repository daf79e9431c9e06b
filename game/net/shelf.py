"""Where a host keeps its tables. Each game is an ordinary file; secrets and seats lie beside it."""

import contextlib
import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.live.log import Entry, Shot, Undo, applied
from game.live.sharing import sharing
from game.model.game import GameRecord, Setup, Turn
from game.model.position import Disc
from game.net.seating import Seating
from game.storage.consistency import check_setup
from game.storage.files import BadFileError, StorageError, check_version, failure, set_aside, write_atomically
from game.storage.gamefile import SUFFIX, read_game, read_header, unpack_turn, write_game
from game.storage.library import Library
from game.storage.packed import Packed

VERSION = 1
TABLE = ".table"

journal = logging.getLogger(__name__)


class TakenBack(Struct, frozen=True):
    """A game file forgets these shots. They are kept so that the log has the same numbers after a restart."""

    shots: int
    blocks: tuple[bytes, ...]


class Stamp(Struct, frozen=True):
    version: object


class TableFile(Stamp, frozen=True):
    seating: Seating
    game: Setup | None
    undos: tuple[TakenBack, ...]
    undoing: bool = False  # the game's file may still hold the shots that the last undo took back


class Shelved(Struct, frozen=True):
    """A table, as it is stored."""

    seating: Seating
    game: Setup | None = None
    log: tuple[Entry, ...] = ()


class Shelf:
    """The game of a table that closes, or goes on to a rematch, moves to the `library` if there is one."""

    def __init__(self, folder: Path, writer: Executor, library: Library | None = None) -> None:
        self.folder, self._writer, self._library = folder, writer, library
        self._written: dict[str, TableFile] = {}
        self._packed: dict[str, Packed] = {}

    def tables(self) -> list[tuple[Shelved, float]]:
        """Each table, and the seconds since it last changed. The longest untouched comes first."""
        found = []
        for path in self.folder.glob(f"*{TABLE}"):
            try:
                found.append(self._read(path))
            except StorageError as error:
                journal.warning("%s. The table is kept as %s", error, set_aside(path))
        for table, _ in found:
            if self._written[table.seating.id].undoing:
                self._write(table)
        in_use = {self.game_path(table.game) for table, _ in found if table.game}
        for path in set(self.folder.glob(f"*{SUFFIX}")) - in_use:
            self._retire(path)
        for draft in self.folder.glob(".*.draft"):
            draft.unlink()
        return sorted(found, key=lambda each: -each[1])

    def save(self, table: Shelved) -> Future[None]:
        """One at a time for each table."""
        return self._writer.submit(self._write, table)

    def remove(self, seating: Seating) -> Future[None]:
        return self._writer.submit(self._remove, seating)

    def _write(self, table: Shelved) -> None:
        key, packed = table.seating.id, self._packed.setdefault(table.seating.id, Packed())
        packed.update(entry.turn for entry in table.log if isinstance(entry, Shot))
        game, undos = GameRecord(table.game or table.seating.setup), []
        for entry in table.log:
            if isinstance(entry, Undo):
                undos.append(TakenBack(entry.shots, packed.blocks(game.turns[entry.shots :])))
            game = applied(game, entry)
        before, file = self._written.get(key), TableFile(VERSION, table.seating, table.game, tuple(undos))
        undoing = bool(undos) and (before is None or before.undoing or before.undos != file.undos)
        self._write_table(replace(file, undoing=undoing))
        if before and before.game and before.game != table.game:
            self._retire(self.game_path(before.game))
        if table.game:
            write_game(self.game_path(table.game), game, packed.blocks(game.turns))
        self._write_table(file)

    def _write_table(self, file: TableFile) -> None:
        if file != self._written.get(file.seating.id):
            write_atomically(self.folder / f"{file.seating.id}{TABLE}", [msgspec.json.encode(file)])
            self._written[file.seating.id] = file

    def _read(self, path: Path) -> tuple[Shelved, float]:
        try:
            data, changed = path.read_bytes(), path.stat().st_mtime
            check_version(msgspec.json.decode(data, type=Stamp).version, VERSION)
            file = msgspec.json.decode(data, type=TableFile)
            for setup in filter(None, (file.seating.setup, file.game)):
                check_setup(setup)
            log: tuple[Entry, ...] = ()
            if file.game and (game_path := self.game_path(file.game)).exists():
                game, changed = read_game(game_path), game_path.stat().st_mtime
                log = _log_of(game.until(file.undos[-1].shots) if file.undoing else game, file.undos)
        except OSError as error:
            raise failure("read", path, error) from error
        except (msgspec.DecodeError, UnicodeError, BadFileError) as error:
            raise BadFileError(f"cannot open {path}: {error}") from error
        self._written[file.seating.id] = file
        return Shelved(file.seating, file.game, log), time.time() - changed

    def _remove(self, seating: Seating) -> None:
        self._packed.pop(seating.id, None)
        (self.folder / f"{seating.id}{TABLE}").unlink(missing_ok=True)
        if (file := self._written.pop(seating.id, None)) and file.game:
            self._retire(self.game_path(file.game))

    def _retire(self, path: Path) -> None:
        with contextlib.suppress(StorageError, OSError):  # the next start tries again
            if self._library and (header := read_header(path)).shots:
                self._library.add(path, header.setup)
            path.unlink(missing_ok=True)

    def game_path(self, setup: Setup) -> Path:
        return self.folder / f"{setup.id}{SUFFIX}"


def is_booked(folder: Path, table: str) -> bool:
    """Whether a table with this id is on that shelf, and is an event's."""
    with contextlib.suppress(OSError, msgspec.DecodeError, UnicodeError):
        own = (path for path in folder.glob(f"*{TABLE}") if path.stem == table)
        return any(msgspec.json.decode(path.read_bytes(), type=TableFile).seating.booking for path in own)
    return False


def _log_of(game: GameRecord, undos: Sequence[TakenBack]) -> tuple[Entry, ...]:
    turns, log = game.turns, list[Entry]([game.conceded] if game.conceded else [])
    for undo in reversed(undos):
        if len(turns) >= undo.shots:  # otherwise the game's file is an older one, put back by hand
            log[:0] = Undo(undo.shots), *_shots(turns[undo.shots :])
            turns = (*turns[: undo.shots], *map(unpack_turn, undo.blocks))
    return (*_shots(turns), *log)


def _shots(turns: Sequence[Turn]) -> Iterator[Shot]:
    discs: Sequence[Disc] = ()
    for turn in turns:
        shot = Shot(sharing(turn, discs), turn.flick)
        discs = shot.turn.verdict.discs
        yield shot
