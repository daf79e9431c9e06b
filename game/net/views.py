"""The state of a table, as one reader is told it."""

from collections.abc import Sequence

from game.net.caller import Caller
from game.net.messages import Chair, Invites, Knock, Stage, TableState, UndoAsked
from game.net.room import Room
from game.net.seating import Seating
from game.wording import network


def table_state(room: Room, caller: Caller) -> TableState:
    seating, game, in_play = room.seating, room.game_for(caller), room.in_play
    stage = Stage.PLAYING if in_play else Stage.OVER if game else Stage.LOBBY
    setup = in_play.setup if in_play else seating.setup
    seats = tuple(_chair(room, seat) for seat in range(setup.rules.players))
    undo = UndoAsked(in_play.asking.seat, tuple(in_play.awaited)) if in_play and in_play.asking else None
    member, is_head = seating.member(caller.key), room.is_head(caller)
    knocks = (Knock(each.id, name_of(room, each), each.hello.watch) for each in room.knocking)
    return TableState(
        revision=caller.revision,
        stage=stage,
        setup=setup,
        terms=network.terms(setup),
        seats=seats,
        you=room.seats_of(caller),
        head=is_head,
        ready=bool(member and member.ready),
        invites=invites_of(seating, plays=bool(member and member.takes_part and not seating.booking)),
        spectators=tuple(
            name_of(room, each) for each in room.callers if not (room.seats_of(each) or room.is_head(each))
        ),
        knocks=tuple(knocks) if is_head else (),
        game=game.setup.id if game else None,
        entries=len(game.live.log) if game else 0,
        shooter=in_play.shooter if in_play else None,
        clock=in_play.time_left if in_play else None,
        undo=undo,
        awaited=tuple(seat for seat, chair in enumerate(seats) if _holds_up(chair, stage)),
        words=_status(room, stage, seats, undo),
        event=seating.booking.title if seating.booking else "",
    )


def invites_of(seating: Seating, plays: bool) -> Invites:
    return Invites(seating.play if plays else None, seating.watch, seating.id)


def name_of(room: Room, caller: Caller) -> str:
    if seats := room.seats_of(caller):
        return _chair(room, seats[0]).player.name
    return " ".join(caller.hello.name.split()) or network.SPECTATOR


def _chair(room: Room, seat: int) -> Chair:
    seating = room.seating
    setup = room.in_play.setup if room.in_play else seating.setup
    player, shooter, holder = setup.players[seat], setup.rules.shooter(seat), seating.holder(seat)
    is_computer = player.level is not None
    return Chair(
        player,
        shooter.side,
        setup.colours[shooter.side],
        shooter.seat.bearing,
        open=not (is_computer or holder),
        present=is_computer or room.is_present(holder),
        ready=is_computer or room.is_ready(holder),
        stand_in=seating.stand_ins.get(seat) if room.in_play else None,
    )


def _holds_up(chair: Chair, stage: Stage) -> bool:
    return not (chair.present or chair.stand_in) if stage is Stage.PLAYING else not chair.ready


def _status(room: Room, stage: Stage, seats: Sequence[Chair], undo: UndoAsked | None) -> str:
    awaited = [chair for chair in seats if _holds_up(chair, stage)]
    if undo:
        return network.wants_undo(seats[undo.seat].player.name)
    if stage is Stage.OVER:
        keen = [chair.player.name for chair in seats if chair.ready and not chair.player.level]
        return network.wants_rematch(keen) if keen else ""
    if room.seating.booking and (expected := [chair.player.name for chair in awaited if chair.open]):
        return network.awaiting_arrival(expected)
    if vacant := sum(chair.open for chair in awaited):
        return network.awaiting_players(vacant)
    if away := [chair.player.name for chair in awaited if not chair.present]:
        return network.awaiting_return(away)
    if stage is Stage.LOBBY:
        return network.awaiting_ready([chair.player.name for chair in awaited] or [network.THE_HOST])
    stood_in = (network.standing_in(each.player.name, each.stand_in.label) for each in seats if each.stand_in)
    return next(stood_in, "")
