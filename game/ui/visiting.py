"""The ways to a shared table, each after any question that it needs."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.model.game import GameRecord
from game.net.invite import Invite
from game.net.tickets import Ticket
from game.net.visit import Visit
from game.storage.files import StorageError
from game.ui import routes
from game.ui.kit.controls import Callback
from game.ui.shell import Shell


def host(shell: Shell, game: GameRecord, here: Collection[int]) -> None:
    start: Callback = partial(_go, shell, partial(shell.outings.host, game, here))
    if any(ticket.hosts and ticket.game for ticket in shell.outings.tickets()):
        text = "Its game is not finished. Its invite will stop working, and its shots stay under Replays."
        start = shell.link(routes.Invitation("Close your other table?", text, "Cancel", "Close it", start))
    if here and game.setup.players[min(here)].unnamed:
        _once_named(shell, start)
    else:
        start()


def join(shell: Shell, invite: Invite, watch: bool = False, also_at: Sequence[str] = ()) -> None:
    _once_named(shell, partial(join_at_once, shell, invite, watch, also_at))


def join_at_once(
    shell: Shell, invite: Invite, watch: bool = False, also_at: Sequence[str] = (), name: str = ""
) -> None:
    _go(shell, partial(shell.outings.join, invite, watch, also_at, name))


def go_back(shell: Shell, ticket: Ticket) -> None:
    shell.evening.take_up(ticket.table)
    _go(shell, partial(shell.outings.resume, ticket))


def _once_named(shell: Shell, then: Callback) -> None:
    if shell.outings.name:
        then()
    else:
        shell.open(routes.YourName(then))


def _go(shell: Shell, begin: Callable[[], Visit]) -> None:
    try:
        shell.open(routes.Doorstep(begin()))
    except StorageError as error:
        shell.complain(error)
