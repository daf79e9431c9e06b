"""The places that a data folder holds at tables, so that it can go back to them."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct, field

from game.net import limits
from game.net.invite import Invite, digest, new_secret
from game.net.requests import Name, Token
from game.storage.files import failure, write_atomically

VERSION = 1
LIFETIME = 2 * limits.IDLE_GAME


class Ticket(Struct, frozen=True):
    address: str
    secret: str
    name: Name = ""
    watch: bool = False
    hosts: bool = False
    token: Token = field(default_factory=new_secret)
    # The rest is learnt at the table.
    table: str = ""  # its public id
    play: str | None = None  # its players' secret, which one who knocked did not come with
    game: str = ""  # the id of the game that is unfinished there
    version: int = VERSION

    def __repr__(self) -> str:
        return f"Ticket({self.address!r})"

    def is_for(self, invite: Invite, watch: bool) -> bool:
        """Anybody can announce a table's id, so that alone does not make the token go to a new address."""
        if invite.secret == self.table:
            return watch == self.watch and invite.address == self.address
        return watch == self.watch and invite.secret in (self.secret, self.play) and not self.hosts


class Wallet:
    """A ticket is locked while it is in use, so a second copy of the game takes a seat of its own."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "tickets"
        self._lock: FileLock | None = None

    def tickets(self) -> list[Ticket]:
        """The latest first."""
        return [ticket for _, ticket in sorted(self._read(), key=lambda each: -each[0])]

    def used(self, ticket: Ticket) -> float:
        """When it last changed, as `time.time` counts, or 0 if it is gone."""
        try:
            return self._path(ticket).stat().st_mtime
        except OSError:
            return 0.0

    def take(self, ticket: Ticket) -> bool:
        lock = FileLock(self._path(ticket).with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds secrets
            lock.acquire()
        except TimeoutError:
            return False
        except OSError as error:
            raise failure("write to", self._folder, error) from error
        self._lock = lock
        return True

    def keep(self, ticket: Ticket) -> None:
        write_atomically(self._path(ticket), [msgspec.json.encode(ticket)])

    def discard(self, ticket: Ticket) -> None:
        for path in self._path(ticket), self._path(ticket).with_suffix(".lock"):
            with suppress(OSError):
                path.unlink()

    def put_back(self) -> None:
        if self._lock:
            self._lock.release()

    def _path(self, ticket: Ticket) -> Path:
        return self._folder / f"{digest(ticket.token)[:16]}.json"

    def _read(self) -> Iterator[tuple[float, Ticket]]:
        for path in self._folder.glob("*.json"):
            with suppress(
                OSError, msgspec.DecodeError, UnicodeError
            ):  # it stays, for a release that can read it
                ticket, used = msgspec.json.decode(path.read_bytes(), type=Ticket), path.stat().st_mtime
                if time.time() - used > LIFETIME:
                    self.discard(ticket)
                elif ticket.version == VERSION:
                    yield used, ticket
