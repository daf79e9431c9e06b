"""`python -m tests.club.killed FOLDER`: kills an evening before each SQL write and commit in turn.

Each has a copy of FOLDER/start, and writes a dot to `acknowledged` there whenever a step has returned.
"""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from game.club.cards import Card
from game.club.changes import SetScore
from game.club.event import Round, Score
from game.storage.club import Club
from game.storage.club_import import import_results
from game.storage.database import Database

SHEET = b"a,b,a_points,b_points,a_20s,b_20s\nEve,Ann,6,2,5,1\nEve,Bea,4,4,0,0"
READING = ("SELECT", "BEGIN", "--")
STEPS = (
    lambda club: club.revision(),  # which migrates it
    lambda club: club.hand_in("night", Card(club.event("night").to_play[1].id, "a", (Round((2, 0)),) * 4)),
    lambda club: club.apply("cup", SetScore(club.event("cup").fixtures[0].id, Score((8, 0)), keep_draw=True)),
    lambda club: import_results(club, SHEET, "2027-01-13"),
)


def evening(home, fatal):
    connect, statements = Database._connect, count()

    def before(statement):
        if not statement.startswith(READING) and next(statements) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    def doomed(database):
        db = connect(database)
        db.set_trace_callback(before)
        return db

    Database._connect, club = doomed, Club(home)
    with (home / "acknowledged").open("wb", buffering=0) as log:
        for step in STEPS:
            step(club)
            log.write(b".")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for fatal in count():
        home = shutil.copytree(folder / "start", folder / f"killed-{fatal}")
        if not (child := os.fork()):
            evening(home, fatal)
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)
