"""What the club's commands share: a file coming in, and rows going out."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from game.cli.json_lines import open_input
from game.model.text import printable
from game.storage.files import BadFileError
from game.storage.spreadsheet import LARGEST

FIGURES = {"rank", "games", "points", "twenties", "round", "board", "entrants"}


def read_input(path: Path) -> bytes:
    with open_input(path) as file:
        return file.read(LARGEST + 1)


@contextmanager
def about(path: Path) -> Iterator[None]:
    try:
        yield
    except BadFileError as error:
        raise BadFileError(f"{path}: {error}") from error


def print_rows(columns: Sequence[str], rows: Sequence[Sequence[str | int]], as_json: bool) -> None:
    if as_json:
        print(json.dumps([dict(zip(columns, row, strict=True)) for row in rows]))
        return
    headings = (
        Column(name.capitalize(), justify="right" if name in FIGURES else "left", overflow="fold")
        for name in columns
    )
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False)
    encoding = sys.stdout.encoding
    for row in rows:
        cells = (printable(str(cell)).encode(encoding, "backslashreplace").decode(encoding) for cell in row)
        table.add_row(*map(Text, cells))
    Console(width=None if sys.stdout.isatty() else 1000).print(table)
