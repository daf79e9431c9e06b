"""The real commands, each with a data folder of its own."""

import json
import os
import subprocess
from contextlib import ExitStack

from game.storage.gamefile import read_game, read_header
from tests.desktop import COMMAND, PATIENCE, ROOT


class Processes(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self, name, *arguments, command=COMMAND, on=(), **environment):
        """`on` is the start of a command that runs it on one of a `Lan`'s machines."""
        env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        process = subprocess.Popen(
            [*on, *command, *map(str, arguments)],
            cwd=ROOT,
            env=env | {"CROKINOLE_HOME": str(self.folder / name)} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def serve(self, *arguments, **options):
        """Returns the process, and the first line that it printed."""
        server = self.start("server", "serve", "--port", 0, "--json", *arguments, **options)
        line = server.stdout.readline()
        assert line, server.stderr.read()
        return server, json.loads(line)

    def shots(self, name):
        return sum(read_header(path).shots for path in (self.folder / name).rglob("*.crokinole"))

    def game(self, name):
        (path,) = (self.folder / name).rglob("*.crokinole")
        return read_game(path)


def ending(process, patience=PATIENCE):
    out, err = process.communicate(timeout=patience)
    return process.returncode, out, err
