"""A real `crokinole serve`, on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

from tests.desktop import ROOT

# Its computers do not wait for anybody to watch the last shot.
UNPACED = "import game.net.hosted_game as h; h.showing_time = lambda *_, **__: 0; h.FIRST_LOOK = 0"


class Server:
    def __init__(self, home, arguments, first):
        self._command = [sys.executable, "-c", f"{first}\nfrom game.cli.main import main\nmain()"]
        self._command += ["serve", "--json", "--listen", "127.0.0.1", "--port", "0", *arguments]
        self._env = os.environ | {"CROKINOLE_HOME": str(home)}
        self.start()

    def start(self):
        """On the port of last time."""
        self._process = subprocess.Popen(self._command, cwd=ROOT, env=self._env, stdout=subprocess.PIPE)
        printed = json.loads(self._process.stdout.readline())
        self.invite, self.organiser = printed["invite"], printed["organiser"]
        self.address, _, self.secret = self.invite.partition("#")

    def stop(self):
        self._process.terminate()
        self._process.communicate()

    def ask(self, path, body=None, **headers):
        data = None if body is None else json.dumps(body).encode()
        return build_opener(ProxyHandler({})).open(Request(self.address + path, data, headers))

    def table(self, **plan):
        """Opens one, and gives its invites to play and to watch."""
        with self.ask("tables", plan, Authorization=f"Bearer {self.secret}") as answer:
            secrets = json.load(answer)
        return f"{self.address}#{secrets['play']}", f"{self.address}#{secrets['watch']}"


@contextmanager
def serving(home, *arguments, first=UNPACED):
    server = Server(home, arguments, first)
    try:
        yield server
    finally:
        server.stop()
