"""The folder of past and unfinished games."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from game.model.game import GameRecord, Setup
from game.storage.files import StorageError, failure, move, unused_name
from game.storage.gamefile import SUFFIX, Header, read_header, write_game


class Entry(Struct, frozen=True):
    path: Path
    header: Header | None  # None for a file that cannot be read
    problem: str = ""


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home / "games"

    def entries(self, also: Iterable[Path] = ()) -> list[Entry]:
        """Newest first, with unreadable files last."""
        found = (path for path in self.folder.glob("*") if path.suffix.lower() == SUFFIX)
        entries = [_entry(path) for path in (*also, *found)]
        return sorted(
            entries, key=lambda entry: entry.header.setup.started if entry.header else "", reverse=True
        )

    def add(self, path: Path, setup: Setup) -> Path:
        """Moves a game in."""
        return move(path, self.folder / f"{file_stem(setup)}{SUFFIX}")

    def keep(self, game: GameRecord) -> Path:
        """Writes a game that came from elsewhere."""
        path = unused_name(self.folder / f"{file_stem(game.setup)}{SUFFIX}")
        write_game(path, game)
        return path

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise failure("delete", path, error) from error


def file_stem(setup: Setup) -> str:
    """Names stay out of it, so no name can make a bad path."""
    digits = "".join(letter for letter in setup.started[:19] if letter.isdigit())
    return f"{digits[:8]}-{digits[8:]}-{setup.rules.name}".lstrip("-")


def _entry(path: Path) -> Entry:
    try:
        if path.is_fifo():  # reading it would wait for a writer
            raise StorageError(f"cannot read {path}: it is a pipe, not a file")
        return Entry(path, read_header(path))
    except (StorageError, OSError) as error:
        return Entry(path, None, str(error))
