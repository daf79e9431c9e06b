"""Plays one shot to its end, handing each disc to the way of moving that suits it."""

import threading
from collections.abc import Callable
from math import cos, radians, sin

from game.model.board import Board
from game.model.flick import Flick, check_flick
from game.model.pose import LEVEL_Z, UPRIGHT, Pose
from game.model.position import Position, Seat, State
from game.model.shot import EventKind, ShotRecord
from game.physics import engine
from game.physics.checks import check_position, check_room
from game.physics.floors import Bound
from game.physics.impacts import Anvil, Impacts
from game.physics.piece import Piece
from game.physics.recording import make_record
from game.physics.scenery import Scenery, build_scenery
from game.physics.seating import SeatView
from game.physics.sliding import Meeting, Sliding
from game.physics.table import Table
from game.physics.tumbling import Tumbling, is_overboard

FLAT_ENOUGH = 0.35  # a disc at rest that is within this of lying flat does lie flat
TIME_LIMIT = 20.0  # a backstop: damping has stopped every disc long before

Watch = Callable[[Table], None]


class _Workshop(threading.local):
    """What is too dear to build for every shot, and carries nothing from one shot to the next."""

    def __init__(self) -> None:
        self.level_world = engine.new_world()  # nothing collides in it
        self.anvil = Anvil()
        self._sceneries: dict[Board, Scenery] = {}

    def scenery(self, board: Board) -> Scenery:
        if board not in self._sceneries:
            self._sceneries[board] = build_scenery(board)
        return self._sceneries[board]


_workshop = _Workshop()


def simulate(
    board: Board, position: Position, flick: Flick, watch: Watch | None = None, *, in_play: bool = False
) -> ShotRecord:
    """Everything that happens when the position's shooter plays this flick.

    `watch` is shown the table at the start and after every step, with the velocities that a record lacks.
    A position that is `in_play` need not balance: a game goes on even if the referee took a disc's prop away.
    """
    (check_room if in_play else check_position)(board, position)
    check_flick(position, flick)
    table = _lay_table(board, position, flick)
    pieces = list(table.pieces)
    Simulation(table).run(watch)
    seat = position.shooter.seat
    starts = [*(disc.pose for disc in position.discs), Pose(*flick.start(seat))]
    return make_record(table, pieces, starts, SeatView(seat))


def _lay_table(board: Board, position: Position, flick: Flick) -> Table:
    """The discs as the flick leaves the finger, seen from the shooter's seat."""
    view, table = SeatView(position.shooter.seat), Table(board)
    for index, disc in enumerate(position.discs):
        if disc.state is not State.TWENTY:
            piece = view.piece(index, disc.pose)
            piece.left, piece.sunk = disc.state is State.DITCH, disc.pose.sunk
            table.lay_flat(piece, FLAT_ENOUGH)
            table.pieces.append(piece)
    shooter = Piece(len(position.discs), (*flick.start(Seat.SOUTH), LEVEL_Z), UPRIGHT)
    heading = radians(flick.heading(Seat.SOUTH))
    shooter.vx, shooter.vy = flick.speed * cos(heading), flick.speed * sin(heading)
    shooter.wz, shooter.floor = radians(flick.spin), table.surface
    table.pieces.append(shooter)
    return table


class Simulation:
    """Runs a table to rest. The discs that have a velocity set off; the others wait to be touched."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.sliding = Sliding(table, _workshop.level_world)
        self.impacts = Impacts(table, _workshop.anvil)
        self.tumbling = Tumbling(table, self.sliding.sliders, _workshop.scenery(table.board))

    def run(self, watch: Watch | None = None) -> None:
        try:
            for piece in self.table.pieces:
                if piece.speed or piece.wz:
                    piece.corner(0.0)
                    (self.sliding if piece.floor else self.tumbling).add(piece)
            while True:
                if watch:
                    watch(self.table)
                if not (self.sliding.sliders or self.tumbling.tumblers) or self.table.clock > TIME_LIMIT:
                    return
                self._step()
        finally:
            self.sliding.close()
            self.tumbling.close()
            engine.forget_old_poses()

    def _step(self) -> None:
        """Moves on to the next meeting, or by one step of the sliding discs."""
        planned, meeting = self.sliding.plan(alone=not self.tumbling.tumblers)
        taken, struck = self.tumbling.advance(planned)
        stopped = self.sliding.advance(taken)
        for stand_in in struck:
            piece = stand_in.original
            if piece.moving:
                self.sliding.remove(piece)
            else:
                piece.corner(self.table.clock - min(taken, 1e-4))
                piece.moving = True
        for stand_in in struck:
            self._wake_propped(stand_in.original)
        for stand_in in struck:
            stand_in.hand_over()
            self.tumbling.add(stand_in.original, by_disc=True)
        if meeting and taken == planned:
            self._meet(meeting)
        for piece in stopped:
            if piece.floor and not (piece.speed or piece.wz):
                self.sliding.remove(piece)
                self._rest([piece])
        if self.tumbling.tumblers and taken:
            self._review_tumblers()

    def _meet(self, meeting: Meeting) -> None:
        piece, obstacle = meeting
        if piece.floor is None:
            return  # it has just been struck into the air
        struck: list[Piece] = []
        if isinstance(obstacle, Piece):
            struck = self.impacts.strike_disc(piece, obstacle) if obstacle.floor else []
        elif not isinstance(obstacle, Bound):
            struck = self.impacts.strike_peg(piece, obstacle)
        elif obstacle.wall:
            struck = self.impacts.strike_wall(piece, obstacle)
        else:
            self.sliding.remove(piece)
            self.tumbling.add(piece)
        for piece in struck:
            was_at_rest = not piece.moving
            self.sliding.redirect(piece)
            if was_at_rest:
                self._wake_propped(piece)

    def _wake_propped(self, prop: Piece) -> None:
        """Whatever rests on a disc must be free to fall when that disc moves."""
        for piece, place in self.table.propped_on(prop):
            if not piece.moving:
                if prop in self.table.pieces:
                    self.table.contact(EventKind.DISC, prop, place, 0.0, piece.index)
                self.tumbling.add(piece, by_disc=True)
                self._wake_propped(piece)

    def _review_tumblers(self) -> None:
        table, tumbling = self.table, self.tumbling
        for piece, tumbler in list(tumbling.tumblers.items()):
            if tumbling.has_landed(tumbler):
                tumbling.remove(piece)
                piece.keep_sample()  # the track eases it down from here to its first level sample
                table.lay_flat(piece)
                piece.vz = piece.wx = piece.wy = 0.0
                self.sliding.add(piece)
        still = tumbling.at_rest()
        for piece in still:
            tumbling.remove(piece)
            table.lay_flat(piece, FLAT_ENOUGH)
        self._rest(still)

    def _rest(self, pieces: list[Piece]) -> None:
        for piece in pieces:
            self.table.come_to_rest(piece)
            if is_overboard(piece):
                self.table.put_overboard(piece)
        for piece in pieces:
            if piece not in self.table.pieces:
                self._wake_propped(piece)
