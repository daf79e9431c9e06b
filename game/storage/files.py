"""The data folder, and writing to it without ever leaving half a file."""

import contextlib
import errno
import filecmp
import itertools
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from game.model.errors import CrokinoleError

# Windows will not rename a file that another program has open, as a virus scanner does for a moment.
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()


class StorageError(CrokinoleError):
    """A file cannot be read or written."""


class BadFileError(StorageError):
    """A file was read, but is damaged, of another kind or from a newer version."""


class NewerFileError(BadFileError):
    """A file is in a format that only a later release can read."""


class TooLargeError(StorageError):
    """A file was not written, because it could not have been opened again."""


def data_folder() -> Path:
    return Path(os.environ.get("CROKINOLE_HOME") or user_data_path("crokinole", appauthor=False))


def failure(verb: str, path: Path, error: OSError) -> StorageError:
    misplaced = error.errno in (errno.ENOTDIR, errno.EEXIST, errno.ENOENT) and file_in_the_way(path.parent)
    cause = f"{misplaced} is a file, not a folder" if misplaced else error.strerror or error
    return StorageError(f"cannot {verb} {path}: {cause}")


def file_in_the_way(folder: Path) -> Path | None:
    """The file that stands where this folder, or one above it, should be."""
    with contextlib.suppress(OSError):
        return next((part for part in (folder, *folder.parents) if part.is_file()), None)
    return None


def followed(path: Path) -> Path:
    """Where a link leads, whether or not a file is there yet."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def replace_file(source: Path, destination: Path) -> None:
    for pause in RETRY_PAUSES:
        with contextlib.suppress(PermissionError):
            source.replace(destination)
            return
        time.sleep(pause)
    source.replace(destination)


@contextlib.contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Gives a draft to fill, which becomes the file only if all goes well. A link is written through."""
    try:
        target = followed(path)
        if target.is_symlink() or (path.exists() and not path.is_file()):
            raise StorageError(f"cannot write {path}: it is {'a folder' if path.is_dir() else 'not a file'}")
        draft = target.with_name(f".{target.name}.{os.getpid()}.draft")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            replace_file(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise failure("write", path, error) from error


def write_atomically(path: Path, parts: Iterable[bytes]) -> None:
    with drafted(path) as draft, draft.open("wb") as file:
        file.writelines(parts)


def _names(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))


def unused_name(path: Path) -> Path:
    return next(name for name in _names(path) if not os.path.lexists(name))


def _copy(path: Path, destination: Path) -> None:
    with drafted(destination) as draft:
        shutil.copyfile(path, draft)


def move(path: Path, destination: Path) -> Path:
    """Moves a file without overwriting another, and returns where it went. A link's file is copied."""
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        destination = unused_name(destination)
        if path.is_symlink() or path.stat().st_dev != destination.parent.stat().st_dev:
            _copy(path, destination)
            path.unlink()
        else:
            replace_file(path, destination)
    except OSError as error:
        raise failure(f"move {path} to", destination, error) from error
    return destination


def set_aside(path: Path) -> Path:
    """Keeps a file that cannot be used where nothing will overwrite it."""
    return move(followed(path), path.parent / "set-aside" / path.name)


def copy_aside(path: Path) -> Path:
    """The same, but the file stays until its replacement is safe. One copy serves any number of tries."""
    names = _names(path.parent / "set-aside" / path.name)
    kept = next(name for name in names if not os.path.lexists(name) or _same_bytes(path, name))
    if not kept.exists():
        _copy(path, kept)
    return kept


def _same_bytes(one: Path, other: Path) -> bool:
    return other.is_file() and filecmp.cmp(one, other, shallow=False)


def check_version(version: object, newest: int) -> None:
    """1.0 and "1" are 1, as people type it."""
    try:
        number = msgspec.convert(version, int, strict=False)
    except msgspec.ValidationError:
        number = 0
    if number < 1:
        raise BadFileError("it has no valid format version")
    if number > newest:
        raise NewerFileError(f"it is from a newer Crokinole (format {number}; this one reads up to {newest})")
