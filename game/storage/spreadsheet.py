"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct

from game.model.errors import CrokinoleError
from game.storage.files import BadFileError, failure
from game.wording.club import worded

LARGEST = 32 * 2**20
HEADER_WITHIN = 50  # rows
DELIMITERS = "\t;,"  # where they fit equally well, as with one column, the first
# Where a formula could begin. A spreadsheet that splits at semicolons pays no heed to our quotation marks.
CELL_START, FORMULA = r"(?:^|(?<=[;\t\r\n]))", r"""(?=['"\s]*[=+\-@＝＋－＠])"""
UNGUARDED, GUARD = re.compile(CELL_START + FORMULA), re.compile(f"{CELL_START}'{FORMULA}")
LARGEST_NUMBER = 9999
DATE = re.compile(r"(\d+)[-/.] ?(\d+)[-/.] ?(\d+)(?:[T ].*)?")
DATE_ORDERS = ("%Y %m %d", "%d %m %Y", "%m %d %Y")
SAVE_AS = "in the spreadsheet, choose Save As, and then CSV UTF-8"


class BadRowError(BadFileError):
    """Names the row as the spreadsheet numbers it."""


class Row(Struct, frozen=True):
    number: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def whole(self, column: str) -> int:
        with suppress(ValueError):
            number = float(self[column].replace(",", "."))
            if 0 <= number <= LARGEST_NUMBER and number.is_integer():
                return int(number)
        found = repr(self[column][:20]) if self[column] else "empty"
        raise self.bad(f"{column} is {found}, but must be a whole number from 0 to {LARGEST_NUMBER}")

    def bad(self, problem: str) -> BadRowError:
        return BadRowError(f"row {self.number}: {problem}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            with worded():
                yield
        except BadRowError:
            raise
        except CrokinoleError as error:
            raise self.bad(str(error)) from error


def read_sheet(path: Path) -> bytes:
    """No more than it takes to know that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except OSError as error:
        raise failure("read", path, error) from error


def _decoded(data: bytes) -> str:
    if len(data) > LARGEST:
        raise BadFileError(f"it is larger than {LARGEST // 2**20} MB")
    try:
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    raise BadFileError(f"it is not UTF-8 text: {SAVE_AS}")


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    lines = io.StringIO(text, newline="")
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
            yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise BadRowError(f"row {number + 1}: a quotation mark is never closed, or a cell is huge") from error


def _column(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.casefold())


def _header(text: str, needed: Sequence[str]) -> tuple[str, int, list[str]]:
    """The delimiter, number and columns of the first row that has most of what is needed."""
    rows = [
        (delimiter, number, [_column(cell) for cell in cells])
        for delimiter in DELIMITERS
        for number, cells in islice(_records(text[:100_000], delimiter), HEADER_WITHIN)
    ]
    return max(
        rows, key=lambda row: (len(set(needed) & set(row[2])), len(row[2]), -row[1]), default=(",", 0, [])
    )


def has_columns(data: bytes, needed: Sequence[str]) -> bool:
    return set(needed) <= set(_header(_decoded(data), needed)[2])


def read_rows(data: bytes, needed: Sequence[str]) -> list[Row]:
    """Those under the header. Empty rows and repeats of the header are left out, but keep their numbers."""
    text = _decoded(data)
    delimiter, start, columns = _header(text, needed)
    if missing := [column for column in needed if column not in columns]:
        if len(missing) == len(needed):
            raise BadFileError(f"it has no header row, which must name {', '.join(needed)}")
        raise BadRowError(f"row {start}: the header lacks {', '.join(missing)}")
    if twice := [column for column in needed if columns.count(column) > 1]:
        raise BadRowError(f"row {start}: the header has {twice[0]} twice")
    rows = []
    for number, cells in islice(_records(text, delimiter), start, None):
        row = Row(number, dict(zip(columns, (GUARD.sub("", cell) for cell in cells), strict=False)))
        if any(cells[len(columns) :]):
            raise row.bad(f"it has more cells than the header: put a name that has a {delimiter!r} in quotes")
        if any(cells) and any(_column(row[column]) != column for column in needed):
            rows.append(row)
    return rows


def read_dates(cells: Iterable[str]) -> dict[str, list[str]]:
    """The days that each cell could mean. One 25/01/2027 shows what 01/02/2027 means in the same file."""
    readings = {cell: _readings(cell) for cell in set(cells)}
    settled = {order for own in readings.values() if len(own) == 1 for order in own}
    return {
        cell: sorted({own[order] for order in own.keys() & settled or own}) for cell, own in readings.items()
    }


def _readings(cell: str) -> dict[str, str]:
    found = {}
    if match := DATE.fullmatch(cell):
        for order in DATE_ORDERS:
            with suppress(ValueError):
                found[order] = datetime.datetime.strptime(" ".join(match.groups()), order).date().isoformat()
    return found


def to_csv(header: Sequence[str], rows: Iterable[Iterable[str | int]]) -> bytes:
    """The byte-order mark tells Excel that it is UTF-8. An apostrophe keeps text from being a formula."""
    text = io.StringIO(newline="")
    csv.writer(text).writerow(map(_guarded, header))
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str | int) -> str | int:
    return UNGUARDED.sub("'", cell) if isinstance(cell, str) else cell
