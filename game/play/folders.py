"""The player's own folders: looking through them for a file, and showing one on the desktop."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.storage.files import failure


class Listed(NamedTuple):
    path: Path
    is_folder: bool
    changed: float


def usual_folders() -> dict[str, Path]:
    """Where a file that somebody sent is likely to be, the likeliest first."""
    folders = {
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
    }
    return {name: path for name, path in folders.items() if os.path.isdir(path)} | {"Home": Path.home()}  # noqa: PTH112


def listing(folder: Path, suffixes: Sequence[str]) -> list[Listed]:
    """Its files of those kinds, newest first, and then its folders by name."""
    found = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):  # one that cannot be looked at could not be opened either
                    # A download may have gained another suffix.
                    if entry.is_file() and any(suffix in entry.name.lower() for suffix in suffixes):
                        found.append(Listed(Path(entry.path), False, entry.stat().st_mtime))
                    elif entry.is_dir() and not entry.name.startswith("."):
                        found.append(Listed(Path(entry.path), True, 0.0))
    except OSError as error:
        raise failure("read", folder, error) from error
    return sorted(found, key=lambda each: (each.is_folder, -each.changed, each.path.name.casefold()))


def show_folder(folder: Path) -> None:
    """In the desktop's file manager, without waiting for it."""
    program = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    try:
        process = subprocess.Popen(
            [program, str(folder.absolute())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise failure(f"run {program} to show", folder, error) from error
    threading.Thread(target=process.wait, daemon=True).start()
