"""Turns a table that has come to rest into a record."""

from collections.abc import Sequence
from math import cos, hypot, pi

from game.model.board import DISC_RADIUS, RAIL_HEIGHT
from game.model.ditch import ditch_spot
from game.model.pose import Pose
from game.model.shot import Event, EventKind, ShotRecord, Track
from game.physics.geometry import flattened
from game.physics.piece import Piece, Sample
from game.physics.seating import SeatView
from game.physics.table import Table

CARRY_HEIGHT = RAIL_HEIGHT + DISC_RADIUS + 8
CATCH_TIME, CARRY_TIME, LOWER_TIME = 0.12, 0.4, 0.2
CATCH_DISTANCE = 60.0


def make_record(table: Table, pieces: Sequence[Piece], starts: Sequence[Pose], view: SeatView) -> ShotRecord:
    """`starts` has every disc's pose before the shot; a 20 that was already lifted has no piece."""
    duration = table.clock
    for piece in table.overboard:
        duration = max(duration, _carry_to_ditch(table, piece))
    tracks, rest = [Track()] * len(starts), list(starts)
    for piece in pieces:
        if piece.samples:
            rows = view.samples_on_board(piece.samples, starts[piece.index])
            _, x, y, z, *rotation = rows[-1].tolist()
            tracks[piece.index], rest[piece.index] = Track.of(rows), Pose(x, y, z, tuple(rotation))
    events = (_on_board(event, view) for event in sorted(table.events, key=lambda event: event.time))
    return ShotRecord(tuple(tracks), tuple(rest), tuple(events), duration)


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


def _carry_to_ditch(table: Table, piece: Piece) -> float:
    """A hand catches a disc that flies off the board and, once all is still, puts it in the ditch.

    Returns the time at which it lets go.
    """
    spot = ditch_spot(Pose(piece.x, piece.y).bearing, (Pose(*other.centre) for other in table.pieces))
    caught = piece.samples[-1]
    run_on = min(CATCH_TIME / 2, CATCH_DISTANCE / (hypot(piece.vx, piece.vy) + 1))
    height, flat = max(CARRY_HEIGHT, spot.z + DISC_RADIUS), flattened(piece.rotation)
    held = (
        caught[0] + 2 * run_on,
        piece.x + piece.vx * run_on,
        piece.y + piece.vy * run_on,
        max(piece.z, height),
        *flat,
    )
    over = (max(held[0] + CARRY_TIME, table.clock), spot.x, spot.y, height, *flat)
    down = (over[0] + LOWER_TIME, spot.x, spot.y, spot.z, *flat)
    piece.samples += _between(caught, held, [1 - (1 - part / 6) ** 2 for part in range(1, 7)])
    for start, end in ((held, over), (over, down)):
        piece.samples += _between(start, end, [(1 - cos(pi * part / 8)) / 2 for part in range(1, 9)])
    piece.x, piece.y, piece.z = spot.x, spot.y, spot.z
    table.pieces.append(piece)
    return down[0]


def _between(start: Sample, end: Sample, shares: Sequence[float]) -> list[Sample]:
    """Samples at even times, each a given share of the way."""
    return [
        (
            start[0] + (end[0] - start[0]) * count / len(shares),
            *(a * (1 - share) + b * share for a, b in zip(start[1:], end[1:], strict=True)),
        )
        for count, share in enumerate(shares, 1)
    ]
