"""`crokinole join`: takes a place at a table."""

import asyncio
import json
import threading
from argparse import Namespace
from pathlib import Path

from game.cli.replay import summary
from game.endings import complain
from game.model.errors import CrokinoleError
from game.model.game import GameRecord, Level
from game.net import visit
from game.net.bot import play_on
from game.net.guest import Status
from game.net.invite import Invite, read_invite
from game.net.requests import Plan
from game.net.seating import planned
from game.storage.files import data_folder
from game.wording.network import served

LONGEST_WAIT = 0.2  # on Windows, Ctrl-C does not end a wait


def run(args: Namespace) -> int:
    invite = read_invite(args.invite)
    if args.new:
        _open_table(invite, Plan(args.new))
    elif args.by is None:
        _open_window(invite, args)
    else:
        print(json.dumps(summary(_play(data_folder(), invite, args.by, args.name or args.by.label))))
    return 0


def _open_window(invite: Invite, args: Namespace) -> None:
    from game.app import run_game  # `--by` loads no graphics
    from game.ui import visiting

    run_game(lambda shell: visiting.join_at_once(shell, invite, args.watch, name=args.name))


def _open_table(invite: Invite, plan: Plan) -> None:
    from game.net.client import open_table  # slow to import

    secrets = asyncio.run(open_table(invite, plan))
    play, watch = (Invite(invite.address, secret or "").url for secret in (secrets.play, secrets.watch))
    print(served(planned(plan), play, watch))


def _play(home: Path, invite: Invite, level: Level, name: str) -> GameRecord:
    news = threading.Event()
    guest = visit.join(home, invite, visit.Who(name), complain)
    guest.changed = news.set
    try:
        while not (game := play_on(guest, level)):
            if guest.status is Status.ENDED:
                raise guest.failure or CrokinoleError(guest.ended and guest.ended.words)
            news.wait(LONGEST_WAIT)
            news.clear()
        return game
    finally:
        guest.leave()  # between games, or a seat that nobody will come back to would block the table
        guest.wait()
