"""How long a guest's own disc takes to move: the real window and frame loop, at a real server, on loopback.

python -m tests.online.latency [ROUND_TRIP_MS [SHOTS]]
"""

import json
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np

from game.model.game import Level
from game.play.flow import Phase
from game.players.opponent import choose
from tests.desktop import virtual_display
from tests.net.lan import RELAY
from tests.net.processes import Processes

SIZE = (1280, 720)
STILL_FRAMES = 10  # before each release, so that the camera's last frames are not counted
WATCHED = 0.3  # seconds of each shot, before it is skipped
WARMING_UP = 1  # shots, while the server's workers start


class Player:
    """Is given each frame. Times run from a release, to the frame in which the disc moves and to its end."""

    def __init__(self, shots):
        self.shots, self.moved, self.drawn = shots + WARMING_UP, [], []
        self._released, self._still = None, 0

    def before(self, shell):
        if len(self.drawn) < len(self.moved):
            self.drawn.append(time.perf_counter() - self._released)
            self._released = None
        match, company = getattr(shell.top, "match", None), getattr(shell.screens[1], "company", None)
        if len(self.drawn) == self.shots:
            shell.quit()
        elif company.has_a_say and not (company.table.ready or company.visit.pending):
            company.visit.ready()
        elif match and match.aim and not match.aim.go_for:
            flick = choose(match.rules, match.board, match.position, Level.CASUAL, len(self.moved)).played
            match.aim.take_advice(flick)
        elif match and match.aim and match.means_it() and self._still > STILL_FRAMES:
            self._released = time.perf_counter()
            match.shoot()
        elif match and match.phase is Phase.ROUND_OVER:
            match.next_round()
        elif match and match.phase is not Phase.RELEASED and match.clock > WATCHED:
            match.skip()

    def after(self, shell, changed):
        self._still = 0 if changed else self._still + 1
        if self._released and shell.top.match.phase is Phase.SHOT:
            self.moved.append(time.perf_counter() - self._released)


def measure(round_trip=200, shots=30):
    player = Player(shots)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["CROKINOLE_HOME"] = str(folder / "guest")
        if "DISPLAY" not in os.environ:
            os.environ["DISPLAY"] = stack.enter_context(virtual_display(SIZE, outlive_process=True))
        processes = stack.enter_context(Processes(folder))
        invite = processes.serve("--rules", "tournament")[1]["invite"]
        relay = "127.0.0.2", urlsplit(invite).port, "127.0.0.1", round_trip / 2000
        processes.start("relay", *relay, command=RELAY).stdout.readline()
        processes.start("rival", "join", invite, "--by", "casual")
        _play(player, invite.replace("127.0.0.1", "127.0.0.2"))
    figures = {"round_trip_ms": round_trip, "shots": shots}
    for name, times in ("moved", player.moved), ("drawn", player.drawn):
        median, slow = np.percentile(1000 * np.array(times[WARMING_UP:]) - round_trip, (50, 95))
        figures[f"{name}_ms_over_it"] = {"median": round(median), "p95": round(slow)}
    return figures


def _play(player, invite):
    from game.app import run_game
    from game.model.display import Quality
    from game.net.invite import read_invite
    from game.ui import visiting

    def begin(shell):
        step = shell.step

        def played_step(*arguments):
            player.before(shell)
            changed = step(*arguments)
            player.after(shell, changed)
            return changed

        shell.step = played_step
        visiting.join_at_once(shell, read_invite(invite), name="Guest")

    run_game(begin, SIZE, Quality.LOW)


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:]))))
