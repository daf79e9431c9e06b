"""A small versioned JSON file, such as the settings, that two running copies may share."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock

from game.model.errors import CrokinoleError
from game.storage.files import (
    BadFileError,
    NewerFileError,
    StorageError,
    check_version,
    copy_aside,
    failure,
    write_atomically,
)
from game.storage.salvage import salvage, spoiling_repeats, without_slips
from game.storage.typed_json import InputError, parse_object
from game.wording.notices import Notice, NoticeKind

VERSION = 1  # of a kind that names no `VERSION` of its own
MAX_SIZE = 2**24
LOCK_WAIT = 2.0

T = TypeVar("T", bound=msgspec.Struct)


class Document(Generic[T]):
    """Holds `value`, a struct whose fields all have defaults. Trouble goes to `notify`, and play goes on.

    An older version has fewer fields, which the defaults fill.
    """

    def __init__(self, path: Path, kind: type[T], notify: Callable[[Notice], None]) -> None:
        self._path, self._kind, self._notify = path, kind, notify
        self._version: int = getattr(kind, "VERSION", VERSION)
        self._unsaved: list[Callable[[T], T]] = []
        self.value = kind()
        self._synchronise()

    def update(self, change: Callable[[T], T]) -> None:
        """Applies a change to the file as it is now, so that another copy's changes survive."""
        self.value = change(self.value)
        self._unsaved.append(change)
        self._synchronise()

    def set(self, **fields: object) -> None:
        self.update(lambda value: msgspec.structs.replace(value, **fields))

    def close(self) -> None:
        """A last try at any change that the disk missed."""
        if self._unsaved:
            self._synchronise()

    def _synchronise(self) -> None:
        try:
            value, problems = self._read()
            if not self._unsaved:
                self.value = value
                if not problems:
                    return
            with FileLock(self._path.with_suffix(".lock"), LOCK_WAIT):
                self._rewrite()
        except OSError as error:
            self._notify(Notice(NoticeKind.FAILED, self._path, (failure("save", self._path, error),)))
        except StorageError as error:
            self._notify(Notice(NoticeKind.FAILED, self._path, (error,)))

    def _rewrite(self) -> None:
        value, problems = self._read()
        for change in self._unsaved:
            value = change(value)
        text = msgspec.json.encode({"version": self._version, **msgspec.to_builtins(value)})
        content = msgspec.json.format(text) + b"\n"
        if len(content) > MAX_SIZE:
            raise StorageError(
                f"cannot write {self._path}: it would pass the limit of {MAX_SIZE // 2**20} MB"
            )
        kept = copy_aside(self._path) if problems else None
        write_atomically(self._path, [content])
        self.value, self._unsaved = value, []
        if problems:
            self._notify(Notice(NoticeKind.REPAIRED, self._path, tuple(problems), kept))

    def _read(self) -> tuple[T, list[CrokinoleError]]:
        """What the file holds, and what was wrong with it. A bad value falls back alone."""
        problems: list[CrokinoleError] = []
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_SIZE + 1)
            if len(data) > MAX_SIZE:
                raise InputError(f"it is larger than the limit of {MAX_SIZE // 2**20} MB")
            text = data.decode(json.detect_encoding(data), "surrogateescape")
            raw = parse_object(without_slips(text, problems.append), MAX_SIZE, spoiling_repeats)
        except (FileNotFoundError, NotADirectoryError):
            return self._kind(), []
        except InputError as error:
            return self._kind(), [error]
        except UnicodeError:
            return self._kind(), [InputError("it is not text: save it as UTF-8")]
        try:
            check_version(raw.pop("version", self._version), self._version)
        except NewerFileError as error:
            return self._kind(), [error]
        except BadFileError as error:
            problems.append(error)
        return salvage(raw, self._kind, problems.append), problems
