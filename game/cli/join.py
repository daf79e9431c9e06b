"""`crokinole join`: takes a place at a table."""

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
from game.storage.files import data_folder
from game.wording.network import Reason, RefusedError

LONGEST_WAIT = 0.2  # on Windows, Ctrl-C does not end a wait


def run(args: Namespace) -> int:
    invite = read_invite(args.invite)
    if args.by is None:
        _open_window(invite, args)
    else:
        print(json.dumps(summary(_play(data_folder(), invite, args.by, args.name or args.by.label))))
    return 0


def _open_window(invite: Invite, args: Namespace) -> None:
    raise CrokinoleError("joining in a window is not built yet: use --by LEVEL")


def _play(home: Path, invite: Invite, level: Level, name: str) -> GameRecord:
    news = threading.Event()
    guest = visit.join(home, invite, visit.Who(name), complain)
    guest.changed = news.set
    try:
        while not (game := play_on(guest, level)):
            if guest.status is Status.ENDED:
                raise guest.failure or CrokinoleError(guest.ended and guest.ended.words)
            if guest.table and not guest.table.you:
                raise RefusedError(Reason.WATCH_ONLY)
            news.wait(LONGEST_WAIT)
            news.clear()
        if guest.table and not guest.table.you:
            raise RefusedError(Reason.WATCH_ONLY)
        return game
    finally:
        guest.close()
        guest.wait()
