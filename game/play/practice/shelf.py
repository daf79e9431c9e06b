"""The folder of saved positions. Each is a `crokinole shot` request."""

import re
from pathlib import Path

from game.model.board import Board
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.storage.files import failure, unused_name
from game.storage.requests import write_request

SUFFIXES = (".json", ".jsonl")
LONGEST_NAME = 32
DEVICE_NAMES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # Windows reserves these


class Shelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / "positions"

    def paths(self) -> list[Path]:
        found = (path for path in self.folder.glob("*") if path.suffix.lower() in SUFFIXES)
        return sorted(found, key=lambda path: path.name.casefold())

    def save(self, name: str, rules: RuleSet, board: Board, position: Position) -> Path:
        """Never overwrites, and keeps only what is safe in a file's name."""
        stem = " ".join(re.sub(r"[^\w -]", " ", name[:LONGEST_NAME]).split()) or "Position"
        path = self.folder / f"{stem}{' position' if DEVICE_NAMES.fullmatch(stem) else ''}.json"
        try:
            path = unused_name(path)
        except OSError as error:
            raise failure("write", path, error) from error
        write_request(path, rules, board, position)
        return path

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise failure("delete", path, error) from error
