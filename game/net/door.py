"""Who comes in to a table, and as what. Each refusal here is a `RefusedError`."""

from enum import Enum, auto

from game.net import limits
from game.net.caller import Caller
from game.net.messages import Knocking, farewell
from game.net.room import Room
from game.net.scenes import NOBODY
from game.net.seating import Member
from game.wording import network
from game.wording.network import Reason, RefusedError


class Access(Enum):
    PLAY = auto()
    WATCH = auto()
    KNOCK = auto()  # they have only the table's public id


def greet(room: Room, caller: Caller, access: Access) -> None:
    """Answers a hello, the first on its connection or a later one."""
    hello, game = caller.hello, room.game
    if game and hello.game == game.setup.id and hello.have > len(game.live.log):
        raise RefusedError(Reason.OUT_OF_STEP)
    if caller in room.callers:
        _welcome(room, caller)
    elif access is Access.KNOCK and not room.seating.member(caller.token_key):
        _knock(room, caller)
    else:
        member = room.seating.member(caller.token_key)
        only_watches = access is Access.KNOCK and member is not None and not member.takes_part
        _enter(room, caller, hello.watch or access is Access.WATCH or only_watches)


def answer_knock(room: Room, knock: str, yes: bool) -> None:
    caller = next((each for each in room.knocking if each.id == knock), None)
    if caller is None:
        raise RefusedError(Reason.NOT_NOW)
    room.knocking.remove(caller)
    try:
        if not yes:
            raise RefusedError(Reason.TURNED_AWAY)
        _enter(room, caller, caller.hello.watch)
    except RefusedError as error:
        caller.dismiss(farewell(error))
        return
    if caller.hello.watch and len(room.seating.members) < limits.SPECTATORS:
        room.seating = room.seating.with_member(Member(caller.token_key))  # so that they need knock only once


def _knock(room: Room, caller: Caller) -> None:
    if caller not in room.knocking:
        _displace(room, caller, [each for each in room.knocking if each.token_key == caller.token_key])
        if not (caller.hello.watch or room.seating.open_seats):
            raise RefusedError(Reason.FULL)
        if len(room.knocking) >= limits.KNOCKS:
            raise RefusedError(Reason.BUSY, network.limit(limits.KNOCKS, "waiting guest"))
        room.knocking.append(caller)
    caller.send(Knocking(network.KNOCKING if room.head else network.NOBODY_TO_ADMIT))


def _enter(room: Room, caller: Caller, to_watch: bool) -> None:
    key, seating = caller.token_key, room.seating
    if to_watch:
        _displace(room, caller, [each for each in room.callers if not each.key and each.token_key == key])
        if sum(not each.key for each in room.callers) >= limits.SPECTATORS:
            raise RefusedError(Reason.BUSY, network.limit(limits.SPECTATORS, "spectator"))
    else:
        member = seating.member(key)
        if not (member and member.takes_part):
            member = Member(key, _free_seats(room, caller), played=_played(room))
            for seat in member.seats:
                seating = seating.vacated(seat).with_person(seat, caller.hello)
            seating = seating.with_member(member)
        for seat in member.seats:
            seating = seating.with_stand_in(seat, None)
        _displace(room, caller, [each for each in room.callers if each.key == key])
        room.seating, caller.key = seating, key
    room.callers.append(caller)
    _welcome(room, caller)


def _free_seats(room: Room, caller: Caller) -> tuple[int, ...]:
    """A booked seat goes with its invite, so a player whose phone has died can go on from another."""
    seating = room.seating
    seats = seating.reserved.get(caller.hello.secret, ()) if seating.booking else seating.open_seats[:1]
    if not seats or any(room.is_present(seating.holder(seat)) for seat in seats):
        raise RefusedError(Reason.FULL, network.SEAT_TAKEN if seating.booking else "")
    return tuple(seats)


def _played(room: Room) -> str:
    game = room.game if room.seating.booking else room.in_play
    return game.setup.id if game else ""


def _welcome(room: Room, caller: Caller) -> None:
    member = room.seating.member(caller.key)
    if member and not member.hosts:  # a change of name or control counts from the next game
        for seat in member.seats:
            room.seating = room.seating.with_person(seat, caller.hello)
    if room.last_game and caller.hello.game == room.last_game.start.id:
        caller.open(room.last_game, NOBODY)
    for line in room.chat:
        caller.send(line)


def _displace(room: Room, caller: Caller, namesakes: list[Caller]) -> None:
    """The newer connection stays, even if the older one's hello was held up and came last."""
    if any(other.called > caller.called for other in namesakes):
        raise RefusedError(Reason.REPLACED)
    for other in namesakes:
        other.dismiss(farewell(RefusedError(Reason.REPLACED)))
    room.sweep()
