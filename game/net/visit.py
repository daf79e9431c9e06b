"""A place at a table, hosted here or joined elsewhere, kept up by a thread of its own. Nothing here waits."""

import asyncio
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.live.keeper import Keeper
from game.model.errors import CrokinoleError
from game.model.game import MAX_NAME_LENGTH, Control, GameRecord, Level, Setup
from game.net import limits
from game.net.album import Album
from game.net.copy import Copy
from game.net.guest import Guest, Status
from game.net.invite import Invite
from game.net.messages import Stage, farewell
from game.net.requests import Hello, Leave
from game.net.seating import Seating, laid
from game.net.tickets import Ticket, Wallet
from game.storage.files import StorageError
from game.storage.library import Library
from game.wording import network
from game.wording.network import Reason, RefusedError
from game.wording.notices import Notice

GLANCE = 0.05  # seconds between looks at what the owner wants
RETURNING_PATIENCE = 30.0  # for a host that has an unfinished game of ours, and may be starting again too
VOIDING = (Reason.WRONG_INVITE, Reason.CLOSED, Reason.TURNED_AWAY, Reason.FULL)

Notify = Callable[[Notice], object]


class Who(Struct, frozen=True):
    """How a guest introduces itself."""

    name: str = ""
    id: str = ""
    control: Control | None = None  # None for a program
    hand: Level | None = None


class Visit(Guest):
    """Made by `join`, `host` or `resume`. A failure to start shows in `ended`, like any other ending."""

    def __init__(
        self,
        home: Path,
        wallet: Wallet,
        ticket: Ticket,
        who: Who,
        notify: Notify,
        new_table: Seating | None = None,
        addresses: Sequence[str] = (),
    ) -> None:
        self._home, self._wallet, self.ticket, self._new_table = home, wallet, ticket, new_table
        self.addresses = list(addresses or [ticket.address])  # the host's, the likeliest first
        self._writer = ThreadPoolExecutor(1)
        self.album = Album(Library(home), ticket.token, self._writer, notify)
        self._parting = self._leaving = self._given_up = False
        self.failure: Exception | None = None  # a bug, for the owner to raise
        hello = Hello(
            limits.VERSION,
            ticket.secret,
            ticket.token,
            ticket.name,
            ticket.watch,
            who.id,
            who.control,
            who.hand,
        )
        super().__init__(hello, self.album.keep)
        self._thread = threading.Thread(target=self._run, name="visit", daemon=True)
        self._thread.start()

    @property
    def hosting(self) -> bool:
        return self.ticket.hosts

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
        self._parting = True

    def leave(self) -> None:
        """Between games, gives up the seat or closes the table. In a game, it is `close`."""
        self._leaving = True
        self.close()

    def wait(self, seconds: float | None = limits.SILENCE) -> None:
        """For the end of the process: until the last words are sent, and the games are on the disk."""
        self._thread.join(seconds)

    def _run(self) -> None:
        try:
            asyncio.run(self._stay())
        except RefusedError as error:
            self.end(farewell(error))
        except CrokinoleError as error:
            self.end(farewell(RefusedError(Reason.CANNOT_START, str(error))))
        except Exception as error:
            self.failure = error
        self.end()
        self.album.flush()
        self._writer.shutdown()
        is_void = self.ended is not None and self.ended.reason in VOIDING
        if is_void or self._given_up or not (self.ticket.table or self.welcomed):
            self._wallet.discard(self.ticket)
        self._wallet.put_back()
        self.changed()

    async def _stay(self) -> None:
        from game.net.client import attend  # slow to import, so not on the caller's thread

        self._wallet.keep(self.ticket)  # before the token is used, so that no kill can lose a seat
        async with AsyncExitStack() as stack:
            calling, server = self.addresses, None
            if self.hosting:
                from game.net.hosting import hosting

                table = hosting(self._home, self.ticket.secret, self._new_table)
                server, own = await stack.enter_async_context(table)
                self.addresses, calling = server.addresses, [own]
            attending = asyncio.create_task(
                attend(self, calling, RETURNING_PATIENCE * bool(self.ticket.game))
            )
            stack.callback(attending.cancel)
            tasks = [attending, server.running] if server else [attending]
            while not self._parting and self.status is not Status.ENDED:
                for task in (await asyncio.wait(tasks, timeout=GLANCE))[0]:
                    task.result()
                self._note_table()
            await self._finish_errands()
            if self._leaving and self.table and self.table.stage is not Stage.PLAYING:
                if server and server.host.front:
                    self.end()
                    server.host.close_table(server.host.front)
                elif self.table.you:
                    self.ask(Leave())
                    await self._finish_errands()
                self._given_up = not self.pending
            self._note_table()
            self.end()
            await asyncio.wait([attending], timeout=GLANCE)

    async def _finish_errands(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.PING):
                while self.pending and self.status is Status.THERE:
                    await asyncio.sleep(GLANCE)

    def _note_table(self) -> None:
        if table := self.table:
            game = table.game if table.game and table.stage is Stage.PLAYING else ""
            facts = {"table": table.invites.knock, "play": table.invites.play, "game": game}
            if (ticket := replace(self.ticket, address=self.addresses[0], **facts)) != self.ticket:
                self.ticket = ticket
                self._writer.submit(self._wallet.keep, ticket)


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
    name = " ".join(who.name.encode(errors="replace").decode().split())[:MAX_NAME_LENGTH] or ticket.name
    ticket = replace(ticket, address=addresses[0], name=name)
    return Visit(home, wallet, ticket, who, notify, addresses=addresses)


def host(home: Path, setup: Setup, here: Collection[int], notify: Notify, name: str = "") -> Visit:
    """Opens a table in place of any that was hosted before. People's seats that are not `here` are open."""
    wallet, ticket = Wallet(home), Ticket("", "", name[:MAX_NAME_LENGTH], hosts=True)
    seating = laid(setup, here, ticket.token)
    wallet.take(ticket)
    return Visit(home, wallet, replace(ticket, secret=seating.play), Who(), notify, seating)


def resume(home: Path, ticket: Ticket, who: Who, notify: Notify) -> Visit:
    """Goes back to a table in `Wallet.tickets`, and if it was hosted here, hosts it again."""
    wallet = Wallet(home)
    if not wallet.take(ticket):
        raise StorageError(network.IN_USE)
    return Visit(home, wallet, ticket, who, notify)
