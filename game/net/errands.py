"""What those at a table may ask of it. Each refusal here is a `RefusedError`."""

from msgspec.structs import replace

from game.net import door, views
from game.net.caller import Caller
from game.net.flicks import can_be_shown
from game.net.hosted_game import HostedGame
from game.net.invite import digest, new_secret
from game.net.messages import Said, farewell, refused
from game.net.requests import Admit, Aim, Answer, AskUndo, Assign, Errand, Leave, Ready, Resign, Say, Shoot
from game.net.room import Room
from game.net.seating import Member
from game.wording.network import Reason, RefusedError


def shoot(room: Room, caller: Caller, shot: Shoot) -> None:
    try:
        if room.game is None:
            raise RefusedError(Reason.NOT_NOW)
        room.game.flick(room.seats_of(caller), shot)
    except RefusedError as error:
        caller.send(refused(error, number=shot.number))


def pass_on(room: Room, caller: Caller, aim: Aim) -> None:
    is_shooter = room.game and room.game.shooter in room.seats_of(caller)
    if is_shooter and room.is_awaited(aim) and can_be_shown(aim.flick):
        room.aim = aim
        room.tell(aim, but=caller)


def carry_out(room: Room, caller: Caller, errand: Errand, now: float) -> None:
    key = digest(caller.hello.token + (errand.ref or new_secret()))[:32]  # two guests may choose the same ref
    try:
        if key not in room.refs:
            _carry_out(room, caller, errand, key, now)
    except RefusedError as error:
        caller.send(refused(error, ref=errand.ref))
        return
    if errand.ref:
        room.refs.append(key)
        caller.receipts.append(errand.ref)


def _carry_out(room: Room, caller: Caller, errand: Errand, key: str, now: float) -> None:
    seats = room.seats_of(caller)
    match errand:
        case Say(text):
            if not caller.chat.spend(now):
                raise RefusedError(Reason.CHATTY)
            line = Said(key, views.name_of(room, caller), next(iter(seats), None), text)
            room.chat.append(line)
            room.tell(line)
        case Ready(ready):
            _require(not (room.seating.booking and room.game and room.game.over), Reason.GAME_OVER)
            if not room.in_play:
                room.seating = room.seating.with_member(replace(_member(room, caller), ready=ready))
        case Resign(seat):
            _require(seat in seats, Reason.NOT_YOURS)
            _in_play(room).live.resign(seat)
        case AskUndo(seat, have):
            _require(seat in seats, Reason.NOT_YOURS)
            _in_play(room).ask_undo(seat, seats, have)
        case Answer(yes):
            _require(bool(seats), Reason.NOT_YOURS)
            _in_play(room).answer(seats, yes)
        case Admit(knock, yes):
            _require(room.is_head(caller), Reason.NOT_YOURS)
            door.answer_knock(room, knock, yes)
        case Assign():
            _require(room.is_head(caller), Reason.NOT_YOURS)
            _assign(room, caller, errand)
        case Leave():
            _require(not _member(room, caller).hosts, Reason.NOT_YOURS)
            _require(not room.in_play, Reason.NOT_NOW)
            room.seating = room.seating.vacated(seats[0])
            caller.key = ""


def _assign(room: Room, caller: Caller, order: Assign) -> None:
    seat, level, seating = order.seat, order.level, room.seating
    _require(seat < seating.setup.rules.players and seat not in room.seats_of(caller), Reason.NOT_NOW)
    _require(order.game in ("", room.in_play and room.in_play.setup.id), Reason.GAME_OVER)
    holder = seating.holder(seat)
    if game := room.in_play:
        _require(game.setup.casual, Reason.NOT_CASUAL)
        _require(game.setup.players[seat].level is None and not room.is_present(holder), Reason.NOT_NOW)
        room.seating = seating.with_stand_in(seat, level) if level else seating.vacated(seat)
        return
    room.seating = seating.with_computer(seat, level) if level else seating.vacated(seat)
    for other in room.callers:
        if holder and other.key == holder.key:
            other.dismiss(farewell(RefusedError(Reason.TURNED_AWAY)))


def _member(room: Room, caller: Caller) -> Member:
    if member := room.seating.member(caller.key):
        return member
    raise RefusedError(Reason.NOT_YOURS)


def _in_play(room: Room) -> HostedGame:
    if game := room.in_play:
        return game
    raise RefusedError(Reason.GAME_OVER if room.game else Reason.NOT_NOW)


def _require(holds: bool, otherwise: Reason) -> None:
    if not holds:
        raise RefusedError(otherwise)
