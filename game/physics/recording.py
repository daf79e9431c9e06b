"""Turns a table that has come to rest into a record."""

from collections.abc import Sequence

from game.model.board import DISC_RADIUS, RAIL_HEIGHT
from game.model.pose import Pose
from game.model.shot import Event, EventKind, ShotRecord, Track
from game.physics.piece import Piece
from game.physics.seating import SeatView
from game.physics.table import Table

# Only scripts read these: they were offered when a record ended with a lost disc being carried to the ditch.
CARRY_HEIGHT = RAIL_HEIGHT + DISC_RADIUS + 8
CATCH_TIME, CARRY_TIME, LOWER_TIME = 0.12, 0.4, 0.2
CATCH_DISTANCE = 60.0


def make_record(table: Table, pieces: Sequence[Piece], starts: Sequence[Pose], view: SeatView) -> ShotRecord:
    """`starts` has every disc's pose before the shot; a 20 that was already lifted has no piece."""
    tracks, rest = [Track()] * len(starts), list(starts)
    for piece in pieces:
        if piece.samples:
            rows = view.samples_on_board(piece.samples, starts[piece.index])
            _, x, y, z, *rotation = rows[-1].tolist()
            tracks[piece.index], rest[piece.index] = Track.of(rows), Pose(x, y, z, tuple(rotation))
    events = (_on_board(event, view) for event in sorted(table.events, key=lambda event: event.time))
    return ShotRecord(tuple(tracks), tuple(rest), tuple(events), table.clock)


def _on_board(event: Event, view: SeatView) -> Event:
    """Rounded far below what can be seen or heard, to keep a saved game small."""
    x, y, z = view.point_on_board(event.place)
    other = (
        view.peg_on_board(event.other)
        if event.kind is EventKind.PEG and event.other is not None
        else event.other
    )
    place = round(x, 2), round(y, 2), round(z, 2)
    return Event(int(event.time * 1e6) / 1e6, event.kind, event.disc, place, round(event.strength, 3), other)
