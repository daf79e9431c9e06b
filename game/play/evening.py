"""The club's host, as the desktop game keeps it: started when first needed, and up until the game quits."""

import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from game.net.club.desk import ClubHost
from game.net.club.folders import TABLES
from game.net.club.shown import TableShown
from game.net.shelf import is_booked
from game.wording import club_desk as words


class Evening:
    """No other machine can reach it until it is opened to phones. Any thread may call `notify`."""

    def __init__(self, root: Path, notify: Callable[[str], object]) -> None:
        self.failure = ""  # why the last host stopped; none starts again unasked
        self._root, self._notify = root, notify
        self._host: ClubHost | None = None
        self._waiting: list[Callable[[ClubHost], object]] = []

    @property
    def host(self) -> ClubHost | None:
        """None until it is ready."""
        return self._host if self._host and self._host.ready else None

    @property
    def is_open(self) -> bool:
        return bool(self._host and self._host.open_to_network)

    def tables(self, event_id: str) -> dict[str, TableShown]:
        return self._host.tables(event_id) if self._host else {}

    def start(self) -> None:
        if not self._host:
            self._replace_host(False)

    def take_up(self, table: str) -> None:
        """Starts if that is the id of an event's table, which waits on the disk."""
        if is_booked(self._root / TABLES, table):
            self.start()

    def open_to_phones(self, wanted: bool) -> None:
        if wanted != self.is_open:
            self._replace_host(wanted)

    def once_ready(self, act: Callable[[ClubHost], object]) -> None:
        self.start()
        self._waiting.append(act)

    def tick(self) -> None:
        """Once a frame."""
        if self._host and self._host.failure:
            self.failure, self._host, self._waiting = words.not_hosting(self._host.failure), None, []
            self._notify(self.failure)
        while self._waiting and self.host:
            self._waiting.pop(0)(self.host)

    def browse(self, url: str) -> None:
        """A browser that runs in the terminal would not return until it quit, hence the thread."""

        def show() -> None:
            self._notify(words.IN_THE_BROWSER if webbrowser.open(url) else words.NO_BROWSER)

        threading.Thread(target=show, daemon=True).start()

    def close(self) -> None:
        if self._host:
            self._host.close()
            self._host.wait()
        self._host = None

    def _replace_host(self, open_to_network: bool) -> None:
        self.failure, self._host = "", ClubHost(self._root, open_to_network, self._host)
