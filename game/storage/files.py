"""The data folder, and writing to it without ever leaving half a file."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_data_path

from game.model.errors import CrokinoleError


class StorageError(CrokinoleError):
    """A file cannot be read or written."""


class BadFileError(StorageError):
    """A file was read, but is damaged, of another kind or from a newer version."""


def data_folder() -> Path:
    return Path(os.environ.get("CROKINOLE_HOME") or user_data_path("crokinole", appauthor=False))


def failure(verb: str, path: Path, error: OSError) -> StorageError:
    return StorageError(f"cannot {verb} {path}: {error.strerror or error}")


def write_atomically(path: Path, parts: Iterable[bytes]) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.writelines(parts)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise failure("write", path, error) from error


def unused_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def move(path: Path, destination: Path) -> Path:
    """Moves a file without overwriting another, and returns where it went."""
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(unused_name(destination))
    except OSError as error:
        raise failure("move", path, error) from error


def set_aside(path: Path) -> Path:
    """Keeps a file that cannot be used where nothing will overwrite it."""
    return move(path, path.parent / "set-aside" / path.name)


def check_version(version: object, newest: int) -> None:
    if type(version) is not int or version < 1:
        raise BadFileError("it has no valid format version")
    if version > newest:
        raise BadFileError(f"it is from a newer Crokinole (format {version}; this one reads up to {newest})")
