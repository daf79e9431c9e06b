"""A place at a table, hosted here or joined elsewhere, kept up by a thread of its own. Nothing here waits."""

import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.live.keeper import Keeper
from game.model.game import MAX_NAME_LENGTH, Control, GameRecord, Level, Setup
from game.net import limits
from game.net.album import Album
from game.net.copy import Copy
from game.net.guest import Guest, one_line
from game.net.invite import Invite
from game.net.requests import Hello
from game.net.seating import laid
from game.net.stay import Stay
from game.net.tickets import Ticket, Wallet
from game.storage.files import StorageError
from game.storage.library import Library
from game.wording import network
from game.wording.notices import Notice

Notify = Callable[[Notice], object]


class Who(Struct, frozen=True):
    """How a guest introduces itself."""

    name: str = ""
    id: str = ""
    control: Control | None = None  # None for a program
    hand: Level | None = None


class Visit(Guest):
    """Made by `join`, `host` or `resume`. A failure to start shows in `ended`, like any other ending."""

    def __init__(self, stay: Stay, who: Who, notify: Notify) -> None:
        ticket, self._stay, self._writer = stay.ticket, stay, ThreadPoolExecutor(1)
        self.album = Album(Library(stay.home), ticket.token, self._writer, notify)
        self.failure: Exception | None = None  # a bug, for the owner to raise
        hello = Hello(limits.VERSION, ticket.secret, ticket.token, ticket.name, ticket.watch)
        super().__init__(replace(hello, id=who.id, control=who.control, hand=who.hand), self.album.keep)
        self._thread = threading.Thread(target=self._run, name="visit", daemon=True)
        self._thread.start()

    @property
    def ticket(self) -> Ticket:
        return self._stay.ticket

    @property
    def addresses(self) -> list[str]:
        """The host's, the likeliest first."""
        return list(self._stay.addresses)

    @property
    def hosting(self) -> bool:
        return self.ticket.hosts

    @property
    def moved(self) -> bool:
        """Whether a table that is hosted again lost its port or its address, and so its invite."""
        return self._stay.moved

    def invites(self, watch: bool = False) -> list[str]:
        """One for each of the host's addresses, the likeliest first. None until the table is known."""
        secret = self.table and (self.table.invites.watch if watch else self.table.invites.play)
        return [Invite(address, secret).url for address in self.addresses] if secret else []

    def keeper(self, game: Copy) -> Keeper:
        """For a `Sitting`. The host has stored each entry, so a viewer need not wait for this disk too."""
        stars: tuple[int, ...] = ()

        def save(record: GameRecord) -> Future[None]:
            nonlocal stars
            if record.starred != stars:
                stars = record.starred
                self.album.restar(game.record, stars)
            saved = Future[None]()
            saved.set_result(None)
            return saved

        return Keeper(game, save)

    def close(self) -> None:
        """Goes away, keeping the seat. A table that is hosted here can be resumed."""
        self._stay.parting = True

    def leave(self) -> None:
        """Between games, gives up the seat or closes the table. In a game, it is `close`."""
        self._stay.leaving = True
        self.close()

    def wait(self, seconds: float | None = limits.SILENCE) -> None:
        """For the end of the process: until the last words are sent, and the games are on the disk."""
        self._thread.join(seconds)

    def _run(self) -> None:
        try:
            self._stay.run(self, self._writer)
        except Exception as error:
            self.failure = error
        self.end()
        self.album.flush()
        self._writer.shutdown()
        self._stay.hand_in_ticket(self)
        self.changed()


def join(
    home: Path, invite: Invite, who: Who, notify: Notify, watch: bool = False, also_at: Sequence[str] = ()
) -> Visit:
    """Takes the seat that this data folder held there before, or a free one. Raises `StorageError`."""
    wallet, addresses = Wallet(home), [invite.address, *also_at]
    held = (
        t for t in wallet.tickets() if any(t.is_for(Invite(at, invite.secret), watch) for at in addresses)
    )
    ticket = next(filter(wallet.take, held), None)
    if ticket is None:
        wallet.take(ticket := Ticket(invite.address, invite.secret, watch=watch))
    elif invite.secret == ticket.table:
        addresses = [ticket.address]
    ticket = replace(ticket, address=addresses[0], name=one_line(who.name, MAX_NAME_LENGTH) or ticket.name)
    return Visit(Stay(home, wallet, ticket, addresses), who, notify)


def host(home: Path, setup: Setup, here: Collection[int], notify: Notify, name: str = "") -> Visit:
    """Opens a table in place of any that was hosted before. People's seats that are not `here` are open."""
    wallet, ticket = Wallet(home), Ticket("", "", one_line(name, MAX_NAME_LENGTH), hosts=True)
    seating = laid(setup, here, ticket.token)
    wallet.take(ticket)
    return Visit(Stay(home, wallet, replace(ticket, secret=seating.play), [], seating), Who(), notify)


def resume(home: Path, ticket: Ticket, who: Who, notify: Notify) -> Visit:
    """Goes back to a table in `Wallet.tickets`, and if it was hosted here, hosts it again."""
    wallet = Wallet(home)
    if not wallet.take(ticket):
        raise StorageError(network.IN_USE)
    return Visit(Stay(home, wallet, ticket, [ticket.address]), who, notify)
