"""Time and memory at a usual size and at ten times it: `python -m tests.scaling`."""

import contextlib
import io
import json
import shutil
import tempfile
import time
import tracemalloc
from pathlib import Path

from game.cli.main import main
from game.model.game import Level
from game.storage.gamefile import pack_turn, read_game, write_game
from game.storage.library import Library
from tests.tables import new_game, played_on

REQUEST = {"discs": [{"owner": 1, "x": 40, "y": -150}], "shot": {"place": 10, "aim": -2.5, "speed": 1400}}


def report(what, work, *arguments):
    with contextlib.redirect_stdout(Discard()):
        started = time.process_time()
        work(*arguments)
        seconds = time.process_time() - started
        tracemalloc.start()
        work(*arguments)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    print(f"{what}: {1000 * seconds:.1f} ms, {peak / 2**20:.2f} MB")


class Discard(io.TextIOBase):
    def write(self, text):
        return len(text)


def measure(folder):
    long_game = played_on(new_game("traditional", options={"to": 1000}), 640, Level.CLUB)
    for shots in (640, 64):
        game, path = long_game.until(shots), folder / "game.crokinole"
        report(
            f"save after flick {len(game.turns)}",
            write_game,
            path,
            game,
            [pack_turn(turn) for turn in game.turns],
        )
        report(f"open {len(game.turns)} shots, {path.stat().st_size / 1000:.0f} kB", read_game, path)
    library = Library(folder)
    library.folder.mkdir()
    for games in (100, 1000):
        for number in range(games):
            shutil.copy(path, library.folder / f"{number}.crokinole")
        report(f"list {games} games", library.entries)
    for requests in (1, 100, 1000):
        (folder / "batch").write_text(f"{json.dumps(REQUEST)}\n" * requests)
        report(f"answer {requests} shot requests", main, ["shot", str(folder / "batch")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
