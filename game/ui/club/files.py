"""CSV, in from a file that the organiser finds, and out to the folder of exports."""

import datetime
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.club.setup import check_date
from game.model.errors import CrokinoleError
from game.net.club import sheets
from game.play.folders import show_folder
from game.storage.files import StorageError, unused_name, write_atomically
from game.storage.spreadsheet import has_columns, read_sheet
from game.ui import club_routes, routes
from game.ui.club.desk import said
from game.ui.shell import Shell
from game.wording import club_desk as words
from game.wording.club import worded

SUFFIXES = (".csv", ".tsv", ".txt")


def into_event(shell: Shell, event_id: str, sheet: str) -> routes.Route:
    """`sheet` is "entrants" or "results". The organiser sees what it would do first."""

    def take(path: Path) -> routes.Route:
        try:
            receipt = sheets.taken_in(shell.registrar.club, event_id, sheet, read_sheet(path))
        except CrokinoleError as error:
            raise CrokinoleError(said(error)) from error
        return club_routes.Changes(event_id, f"Import {sheet}", "Import", receipt.steps)

    return routes.OpenFile(f"Import {sheet}", SUFFIXES, take)


def loose_results(shell: Shell) -> routes.Route:
    """Games from no event. There may be years of them, so no frame waits."""

    def read(data: bytes, date: str) -> str:
        try:
            return sheets.taken_loose(shell.registrar.club, data, date)
        except sheets.BadSheetError as error:
            return str(error)

    def take_dated(data: bytes, date: str) -> None:
        with worded():
            check_date(date)
        shell.registrar.run_errand(partial(read, data, date))

    def take(path: Path) -> routes.Route | None:
        if not has_columns(data := read_sheet(path), ("date",)):
            today, accept = datetime.date.today().isoformat(), partial(take_dated, data)
            return routes.Ask("When were they played?", words.UNDATED, today, len(today), accept, "Import")
        shell.registrar.run_errand(partial(read, data, ""))
        return None

    return routes.OpenFile("Import results", SUFFIXES, take)


def exports(shell: Shell, files: Mapping[str, list[str]]) -> routes.Menu:
    """`files` gives each label the path by which the organiser's pages know that file."""
    folder = shell.profile.home / "exports"

    def write(path: list[str]) -> str:
        name, data = sheets.exported(shell.registrar.club, path)
        write_atomically(saved := unused_name(folder / f"{name}.csv"), [data])
        return words.exported(saved)

    def show() -> None:
        try:
            show_folder(folder)
        except StorageError as error:
            shell.complain(error)

    items = [
        routes.Item(label, label, partial(shell.registrar.run_errand, partial(write, path)))
        for label, path in files.items()
    ]
    return routes.Menu(
        "Export as CSV", items + [routes.Item("show", "Show the folder", show)] * folder.is_dir()
    )
