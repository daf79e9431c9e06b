"""CSV, in from a file that the organiser finds, and out to the folder of exports."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.net.club import sheets
from game.play.folders import show_folder
from game.storage.club_import import import_results
from game.storage.files import BadFileError, StorageError, unused_name, write_atomically
from game.storage.spreadsheet import read_sheet
from game.ui import routes
from game.ui.shell import Shell
from game.wording import club_desk as words

SUFFIXES = (".csv", ".tsv", ".txt")


def into_event(shell: Shell, event_id: str, sheet: str) -> routes.Route:
    """`sheet` is "entrants" or "results". The organiser sees what it would do first."""

    def take(path: Path) -> routes.Route:
        with _named(path):
            receipt = sheets.taken_in(shell.registrar.club, event_id, sheet, read_sheet(path))
        return routes.Changes(event_id, f"Import {sheet}", "Import", receipt.steps)

    return _finder(f"Import {sheet}", take)


def loose_results(shell: Shell) -> routes.Route:
    """Games from no event. There may be years of them, so no frame waits."""

    def read(path: Path) -> str:
        with _named(path):
            counts = import_results(shell.registrar.club, read_sheet(path))
        return words.imported(counts.added, counts.corrected, counts.known)

    return _finder("Import results", lambda path: shell.registrar.run_errand(partial(read, path)))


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


def _finder(title: str, take: Callable[[Path], routes.Route | None]) -> routes.Route:
    return routes.OpenFile(title, SUFFIXES, take)


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except BadFileError as error:
        raise BadFileError(words.unreadable(path, error)) from error
