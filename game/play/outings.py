"""The shared tables that this player goes to: hosted, joined, left and taken up again."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.model.game import GameRecord
from game.net import limits, visit
from game.net.invite import Invite
from game.net.messages import Stage
from game.net.tickets import Ticket, Wallet
from game.net.visit import Visit, Who
from game.rules.match import standing
from game.storage.profile import Profile


class Outings:
    """Whatever begins a visit may raise `StorageError`."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._wallet = profile, Wallet(profile.home)
        self._parting: list[Visit] = []
        self._given_up: set[str] = set()  # tokens whose tickets may still be on the disk

    @property
    def name(self) -> str:
        """What others see, or empty."""
        return self._profile.settings.value.own_name

    def host(self, game: GameRecord, here: Collection[int]) -> Visit:
        """In place of any table that was hosted before."""
        self.wait()
        setup, who = game.setup, self._who()
        players = list(setup.players)
        for seat in here:
            players[seat] = replace(players[seat], control=who.control, hand=who.hand)
        if here and (own := players[min(here)]).id in ("", who.id):  # or it is another profile's seat
            players[min(here)] = replace(own, id=who.id, name=self.name if own.unnamed else own.name)
        for ticket in self._wallet.tickets():
            if ticket.hosts:
                self.forget(ticket)
        setup = replace(setup, players=tuple(players))
        return visit.host(self._profile.home, setup, here, self._profile.notices.append, self.name)

    def join(self, invite: Invite, watch: bool = False, also_at: Sequence[str] = (), name: str = "") -> Visit:
        """A `name` is for this table alone."""
        self.wait()
        profile, who = self._profile, replace(self._who(), name=name or self.name)
        joined = visit.join(profile.home, invite, who, profile.notices.append, watch, also_at)
        self._given_up.discard(joined.ticket.token)
        return joined

    def resume(self, ticket: Ticket) -> Visit:
        self.wait()
        return visit.resume(self._profile.home, ticket, self._who(), self._profile.notices.append)

    def leave(self, leaving: Visit) -> None:
        """A seat in a game is kept. Nothing waits here for the goodbyes."""
        if leaving.table and leaving.table.stage is not Stage.PLAYING and not leaving.ended:
            self._given_up.add(leaving.ticket.token)
        leaving.leave()
        self._parting.append(leaving)

    def wait(self) -> None:
        """Until what was left has let go of its ticket and its port."""
        while self._parting:
            self._parting.pop().wait()

    def tickets(self) -> list[Ticket]:
        """For the tables that still expect this player, the latest first."""
        return [
            ticket
            for ticket in self._wallet.tickets()
            if ticket.token not in self._given_up
            and (
                ticket.game or (ticket.table and time.time() - self._wallet.used(ticket) < limits.IDLE_TABLE)
            )
        ]

    def ticket_for(self, game: str) -> Ticket | None:
        tickets = (ticket for ticket in self.tickets() if game and ticket.game == game)
        return min(tickets, key=lambda ticket: ticket.watch, default=None)

    def latest(self) -> Ticket | None:
        """The seat to continue in, unless the game at this screen is unfinished and was played since."""
        ticket = next((ticket for ticket in self.tickets() if not ticket.watch), None)
        autosave, played = self._profile.autosave, 0.0
        if ticket and autosave.game and not standing(autosave.game).over:
            autosave.flush()
            with suppress(OSError):
                played = autosave.path.stat().st_mtime
        return ticket if ticket and self._wallet.used(ticket) >= played else None

    def forget(self, ticket: Ticket) -> None:
        """Unless another copy of the game is using it."""
        self.wait()
        if self._wallet.take(ticket):
            self._wallet.discard(ticket)
            self._wallet.put_back()

    def _who(self) -> Who:
        profile = self._profile
        return Who(self.name, profile.player_id, profile.control, profile.settings.value.hand)
