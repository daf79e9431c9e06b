"""A host's side of one connection. It keeps its own place in the log, so a slow reader only falls behind."""

import msgspec

from game.live.game import LiveGame
from game.live.log import applied
from game.model.game import GameRecord
from game.net import limits, scenes
from game.net.invite import digest, new_secret
from game.net.limits import Allowance
from game.net.messages import Link, News, Ping, Refused
from game.net.requests import Hello

BACKED_UP = 2**16  # bytes unsent, beyond which the log waits
CHOKED = 2**18  # and beyond which chat, aim and the rest are dropped
ENTRIES_AT_ONCE = 4  # so that one who is catching up does not hold up the other tables


class Caller:
    def __init__(self, link: Link, address: str, now: float) -> None:
        self.link, self.address = link, address
        self.id = new_secret()
        self.hello = Hello(0, "", "")
        self.key = ""  # the digest of their token; none for a spectator, who holds nothing
        self.gone = False
        self.called = self.heard = self._pinged = now
        self.requests = Allowance(limits.REQUEST_RATE, limits.REQUEST_BURST, now)
        self.chat = Allowance(limits.CHAT_RATE, limits.CHAT_BURST, now)
        self.revision = 0
        self.told: object = None  # the state of the table that they were last sent
        self.receipts: list[str] = []  # the refs to acknowledge once the table is stored
        self._game: LiveGame | None = None
        self._record: GameRecord | None = None
        self._sent = 0

    @property
    def token_key(self) -> str:
        return digest(self.hello.token)

    @property
    def backed_up(self) -> bool:
        return self.link.backlog > BACKED_UP

    def greeted(self, hello: Hello) -> None:
        self.hello, self.told, self._game = hello, None, None

    def send(self, message: News) -> None:
        if not self.gone and self.link.backlog < CHOKED:
            self.link.send(msgspec.json.encode(message))

    def dismiss(self, why: Refused | None = None) -> None:
        if why:
            self.send(why)
        self.gone = True
        self.link.close()

    def ping(self, now: float) -> None:
        if now - self._pinged >= limits.PING:
            self._pinged = now
            self.send(Ping(self.revision))

    def catch_up(self, game: LiveGame | None, you: int) -> bool:
        """Sends some of what they lack, the end of the last game first. Returns whether they have it all."""
        for _ in range(ENTRIES_AT_ONCE):
            if self.backed_up:
                break
            if self._game and self._record and self._sent < len(self._game.log):
                entry = self._game.log[self._sent]
                before, self._record = self._record, applied(self._record, entry)
                self.send(scenes.told(before, entry, self._record, self._sent, you))
                self._sent += 1
            elif game and game is not self._game:
                self.open(game, you)
            else:
                return True
        return False

    def open(self, game: LiveGame, you: int) -> None:
        """Puts their place in that log after what their hello said that they have."""
        self._game, self._record, self._sent = game, game.start, 0
        if self.hello.game != game.start.id:
            self.send(scenes.announcement(game.start, you))
            return
        for entry in game.log[: self.hello.have]:
            self._record, self._sent = applied(self._record, entry), self._sent + 1
