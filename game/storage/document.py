"""A small versioned JSON file, such as the settings, that two running copies may share."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock

from game.storage.files import (
    BadFileError,
    StorageError,
    check_version,
    failure,
    set_aside,
    write_atomically,
)
from game.storage.typed_json import InputError, convert, parse_object

VERSION = 1
MAX_SIZE = 2**24
LOCK_WAIT = 2.0

T = TypeVar("T", bound=msgspec.Struct)


class Document(Generic[T]):
    """Holds `value`, a struct whose fields all have defaults. Trouble goes to `notify`, and play goes on."""

    def __init__(self, path: Path, kind: type[T], notify: Callable[[str], None]) -> None:
        self._path, self._kind, self._notify = path, kind, notify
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
            self._notify(str(failure("save", self._path, error)))
        except StorageError as error:
            self._notify(str(error))

    def _rewrite(self) -> None:
        value, problems = self._read()
        if problems:
            kept = set_aside(self._path)
            self._notify(f"{self._path.name}: {'; '.join(problems[:3])}. The original is kept as {kept}")
        for change in self._unsaved:
            value = change(value)
        text = msgspec.json.encode({"version": VERSION, **msgspec.to_builtins(value)})
        write_atomically(self._path, [msgspec.json.format(text), b"\n"])
        self.value, self._unsaved = value, []

    def _read(self) -> tuple[T, list[str]]:
        """What the file holds, and what was wrong with it. A bad field, or entry of one, is dropped alone."""
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_SIZE + 1)
            raw = parse_object(data.decode(json.detect_encoding(data)), MAX_SIZE)
            check_version(raw.pop("version", VERSION), VERSION)
        except (FileNotFoundError, NotADirectoryError):
            return self._kind(), []
        except (InputError, BadFileError, UnicodeError) as error:
            return self._kind(), [str(error)]
        problems: list[str] = []

        def good(name: str, field: object) -> bool:
            try:
                convert({name: field}, self._kind)
            except InputError as error:
                problems.append(str(error))
                return False
            return True

        kept = {}
        for name, field in raw.items():
            if isinstance(field, list):
                field = [item for item in field if good(name, [item])]
            elif isinstance(field, dict):
                field = {key: item for key, item in field.items() if good(name, {key: item})}
            if good(name, field):
                kept[name.strip().lower()] = field
        return convert(kept, self._kind), problems
