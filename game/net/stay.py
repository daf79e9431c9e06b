"""What a visit's thread does: hosts if it is to, keeps the guest connected, and keeps its ticket true."""

import asyncio
from concurrent.futures import Executor
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from msgspec.structs import replace

from game.model.errors import CrokinoleError
from game.net import limits
from game.net.guest import Guest, Status
from game.net.host import Host
from game.net.messages import Stage, farewell
from game.net.requests import Leave
from game.net.seating import Seating
from game.net.tickets import Ticket, Wallet
from game.wording.network import Reason, RefusedError

GLANCE = 0.05  # seconds between looks at what the owner wants
RETURNING_PATIENCE = 30.0  # for a host that has an unfinished game of ours, and may be starting again too
VOIDING = (Reason.WRONG_INVITE, Reason.CLOSED, Reason.TURNED_AWAY, Reason.FULL)


class Stay:
    """The wallet has taken the ticket."""

    def __init__(
        self,
        home: Path,
        wallet: Wallet,
        ticket: Ticket,
        addresses: list[str],
        new_table: Seating | None = None,
    ) -> None:
        self.home, self.ticket, self.addresses = home, ticket, addresses
        self.parting = self.leaving = self.moved = False
        self._wallet, self._new_table = wallet, new_table
        self._given_up = False

    def run(self, guest: Guest, writer: Executor) -> None:
        try:
            asyncio.run(self._stay(guest, writer))
        except RefusedError as error:
            guest.end(farewell(error))
        except CrokinoleError as error:
            guest.end(farewell(RefusedError(Reason.CANNOT_START, str(error))))

    def hand_in_ticket(self, guest: Guest) -> None:
        is_void = guest.ended is not None and guest.ended.reason in VOIDING
        if is_void or self._given_up or not (self.ticket.table or guest.welcomed):
            self._wallet.discard(self.ticket)
        self._wallet.put_back()

    async def _stay(self, guest: Guest, writer: Executor) -> None:
        from game.net.client import attend  # slow to import, so not on the owner's thread

        self._wallet.keep(self.ticket)  # before the token is used, so that no kill can lose a seat
        async with AsyncExitStack() as stack:
            calling, server = self.addresses, None
            if self.ticket.hosts:
                from game.net.hosting import hosting

                server, own = await stack.enter_async_context(
                    hosting(self.home, self.ticket, self._new_table)
                )
                self.addresses, calling = server.addresses, [own]
                self.moved = self.ticket.address not in ("", *server.addresses)
            attending = asyncio.create_task(
                attend(guest, calling, RETURNING_PATIENCE * bool(self.ticket.game))
            )
            stack.callback(attending.cancel)
            tasks = [attending, server.running] if server else [attending]
            while not self.parting and guest.status is not Status.ENDED:
                for task in (await asyncio.wait(tasks, timeout=GLANCE))[0]:
                    task.result()
                self._note_table(guest, writer)
            await _finish_errands(guest)
            if self.leaving and guest.table and guest.table.stage is not Stage.PLAYING:
                await _give_up_place(guest, server.host if server else None)
                self._given_up = server is not None or not guest.pending
            self._note_table(guest, writer)
            guest.end()
            await asyncio.wait([attending], timeout=GLANCE)

    def _note_table(self, guest: Guest, writer: Executor) -> None:
        if table := guest.table:
            game = table.game if table.game and table.stage is Stage.PLAYING else ""
            facts = {"table": table.invites.knock, "play": table.invites.play, "game": game}
            if (
                ticket := replace(self.ticket, address=self.addresses[0], name=guest.name, **facts)
            ) != self.ticket:
                self.ticket = ticket
                writer.submit(self._wallet.keep, ticket)


async def _give_up_place(guest: Guest, host: Host | None) -> None:
    if host and host.front:
        guest.end()
        host.close_table(host.front)
    elif guest.table and guest.table.you:
        guest.ask(Leave())
        await _finish_errands(guest)


async def _finish_errands(guest: Guest) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.PING):
            while guest.pending and guest.status is Status.THERE:
                await asyncio.sleep(GLANCE)
