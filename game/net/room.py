"""Who is at a table just now, and what is going on there."""

from collections import deque

from game.live.game import LiveGame
from game.net import limits
from game.net.caller import Caller
from game.net.hosted_game import HostedGame
from game.net.messages import News, Said
from game.net.requests import Aim
from game.net.seating import Member, Seating

REFS_KEPT = 128


class Room:
    def __init__(self, seating: Seating, game: HostedGame | None) -> None:
        self.seating, self.game = seating, game
        self.last_game: LiveGame | None = None  # for a spectator who was away as the rematch began
        self.callers: list[Caller] = []
        self.knocking: list[Caller] = []
        self.chat: deque[Said] = deque(maxlen=limits.CHAT_KEPT)
        self.refs: deque[str] = deque(maxlen=REFS_KEPT)  # of the errands lately done
        self.aim: Aim | None = None

    @property
    def in_play(self) -> HostedGame | None:
        return self.game if self.game and not self.game.over else None

    @property
    def head(self) -> Member | None:
        """Whoever hosts. On a server, the first to have sat down of those who are here. An event has none."""
        if self.seating.booking:
            return None
        members = self.seating.members
        seated = (member for member in members if member.seats and self.is_present(member))
        return next((member for member in members if member.hosts), None) or next(seated, None)

    def is_head(self, caller: Caller) -> bool:
        return (head := self.head) is not None and head.key == caller.key

    def is_present(self, member: Member | None) -> bool:
        return member is not None and any(caller.key == member.key for caller in self.callers)

    def is_ready(self, member: Member | None) -> bool:
        return member is not None and member.ready and self.is_present(member)

    def is_awaited(self, aim: Aim) -> bool:
        game = self.in_play
        return game is not None and (aim.game, aim.number) == (game.setup.id, len(game.live.log))

    def seats_of(self, caller: Caller) -> tuple[int, ...]:
        member = self.seating.member(caller.key)
        return member.seats if member else ()

    def game_for(self, caller: Caller) -> HostedGame | None:
        """One who sits down after a game is in the lobby for the next."""
        member, game = self.seating.member(caller.key), self.game
        is_newcomer = game and member and member.seats and member.played != game.setup.id
        return None if is_newcomer else game

    def tell(self, message: News, but: Caller | None = None) -> None:
        for caller in self.callers:
            if caller is not but:
                caller.send(message)

    def tell_seat(self, seat: int | None, message: News) -> None:
        for caller in self.callers:
            if seat in self.seats_of(caller):
                caller.send(message)

    def sweep(self) -> None:
        self.callers = [caller for caller in self.callers if not caller.gone]
        self.knocking = [caller for caller in self.knocking if not caller.gone]
