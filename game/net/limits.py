"""The protocol's limits and timings. Lengths are bytes or characters, and times are seconds."""

VERSION = 1

REQUEST_SIZE = 4096
ORDER_SIZE = 2**21  # from an organiser, whose order may be a whole file
MESSAGE_SIZE = 2**24  # from a host: the largest shot that a file may hold, as JSON
REQUEST_RATE, REQUEST_BURST = 100.0, 300
CHAT_LENGTH = 200
CHAT_RATE, CHAT_BURST = 1.0, 5
CHAT_KEPT = 30

TABLES = 500
VISITORS_TABLES = 250  # of those, so that visitors cannot crowd out the invited
OPENING_RATE, OPENING_BURST = 0.5, 20  # new tables, for each address
CONNECTIONS = 2000
SOCKETS = 3000  # of every kind, those that fetch the page among them
STRANGERS = 64  # connections from one address that are not yet at a table
SPECTATORS = 32  # at one table
KNOCKS = 8

PING = 2.0  # also how often a guest repeats what has not been acknowledged
SILENCE = 8.0
UNDO_WAIT = 30.0

HOUR = 3600.0
IDLE_TABLE = 24 * HOUR  # with nobody at it, before or after a game
IDLE_GAME = 14 * 24 * HOUR


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: int, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = float(burst), now

    def is_full(self, now: float) -> bool:
        return self._left_at(now) == self._burst

    def spend(self, now: float) -> bool:
        left = self._left_at(now)
        self._left, self._at = left - (left >= 1), now
        return left >= 1

    def _left_at(self, now: float) -> float:
        return min(self._burst, self._left + (now - self._at) * self._rate)
