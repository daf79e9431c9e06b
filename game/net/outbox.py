"""What a guest has to say. A flick or an errand stays here, and is repeated, until it has been answered."""

from collections import deque
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from game.net import limits
from game.net.invite import new_secret
from game.net.messages import Link
from game.net.requests import Aim, Errand, Message, Shoot

AIM_INTERVAL = 1 / 25


class Outbox:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.shot: Shoot | None = None
        self.aim: Aim | None = None
        self.errands: deque[Errand] = deque()  # one goes at a time, so they are done in order
        self._clock = clock
        self._sent: dict[type, tuple[Message, float]] = {}  # the last of each kind, and when

    def add(self, request: Shoot | Errand) -> None:
        if isinstance(request, Shoot):
            self.shot = request
        else:
            self.errands.append(replace(request, ref=new_secret()[:16]))

    def settle(self, ref: str) -> bool:
        """Returns whether that errand was still awaiting its answer."""
        if is_awaited := bool(self.errands) and self.errands[0].ref == ref:
            self.errands.popleft()
        return is_awaited

    def start_afresh(self) -> None:
        self._sent.clear()

    def send_requests(self, link: Link, with_shot: bool) -> bool:
        """Returns whether an aim is waiting for its turn."""
        for request in self.shot if with_shot else None, self.errands[0] if self.errands else None:
            if request:
                self.send(link, request, at_once=request is not self._last(type(request))[0])
        aim, (last_aim, age) = self.aim, self._last(Aim)
        if aim and aim is not last_aim:
            if age < AIM_INTERVAL:
                return True
            self.send(link, aim, at_once=True)
        return False

    def send(self, link: Link, request: Message, at_once: bool = False) -> None:
        """Otherwise only if none of its kind has gone lately."""
        if at_once or self._last(type(request))[1] >= limits.PING:
            self._sent[type(request)] = request, self._clock()
            link.send(msgspec.json.encode(request))

    def _last(self, kind: type) -> tuple[Message | None, float]:
        request, when = self._sent.get(kind, (None, -float("inf")))
        return request, self._clock() - when
