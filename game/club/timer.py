"""The hall's round timer. It holds a time of day, so every screen can count down by itself."""

from enum import StrEnum

from msgspec import Struct

from game.club.refusal import RefusedError, Why

LONGEST = 3 * 3600


class Press(StrEnum):
    START = "start"  # or go on after a pause
    PAUSE = "pause"
    RESET = "reset"


class Timer(Struct, frozen=True):
    length: int = 600  # seconds
    ends: float | None = None  # while it runs; seconds since 1970
    paused: float | None = None  # the seconds that are left

    def left(self, now: float) -> float:
        if self.ends is not None:
            return max(0.0, self.ends - now)
        return self.length if self.paused is None else self.paused

    def pressed(self, press: Press, now: float, length: int | None = None) -> "Timer":
        """A new length begins afresh, and so does a start when time is up."""
        if length is not None and not 1 <= length <= LONGEST:
            raise RefusedError(Why.TIMER, LONGEST // 60)
        left = length or self.left(now)
        length = length or self.length
        if press is Press.START:
            return Timer(length, ends=now + (left or length))
        return Timer(length, paused=left if press is Press.PAUSE else None)
