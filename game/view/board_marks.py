"""What is drawn on the board itself: the aim, the targets, a foul, contacts."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial

import numpy as np

from game.model.board import DISC_RADIUS, LINE_WIDTH, SURFACE_RADIUS, polar
from game.model.flick import Flick
from game.model.game import Turn
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Seat
from game.model.shot import EventKind
from game.play.strength import strength_of
from game.play.stroke.scale import contact_point
from game.storage.settings import Guide
from game.view.marks import Dot, Mark, Path, Rgba, Ring, faded

GUIDE_LENGTHS = {Guide.SHORT: 0.0, Guide.MEDIUM: 305.0, Guide.LONG: 610.0}
PENCIL: Rgba = (0.16, 0.09, 0.04, 0.62)
TARGET: Rgba = (0.86, 0.33, 0.04, 0.85)
FOUL: Rgba = (0.82, 0.06, 0.05, 0.95)
CALL: Rgba = (0.05, 0.36, 0.62, 0.9)
EDGE: Rgba = (0.1, 0.62, 0.95, 1.0)
STRENGTH_STOPS = (0.0, 0.55, 0.75, 1.0)
STRENGTH_COLOURS = ((0.04, 0.42, 0.44), (0.04, 0.42, 0.44), (0.80, 0.36, 0.03), (0.75, 0.07, 0.05))
FLICK_GUIDE = 150.0
STROKE: Rgba = (0.04, 0.42, 0.44, 0.92)
FINGERTIP: Rgba = (0.62, 0.9, 0.88, 0.95)
FINGER_RADIUS = 7.0
HANDLE_RADIUS = SURFACE_RADIUS - 11


def aim_marks(flick: Flick, seat: Seat, guide: Guide = Guide.SHORT) -> Iterator[Mark]:
    """An arrow that grows with the strength, and a line beyond it as far as the guide allows."""
    if not flick.speed:
        return
    (x, y), (dx, dy) = _line_of(flick, seat)
    ahead, strength, tip = partial(_along, flick, seat), strength_of(flick.speed), _arrow_tip(flick.speed)
    along = x * dx + y * dy
    to_edge = -along + math.sqrt(max(0.0, along**2 + SURFACE_RADIUS**2 - x * x - y * y))
    if (end := min(GUIDE_LENGTHS[guide], to_edge)) > tip + 10:
        yield Path((ahead(tip + 4), ahead(end)), PENCIL, 1.3, dashed=True)
    yield Path((ahead(DISC_RADIUS + 3), ahead(tip)), _arrow_colour(round(100 * strength)), 4.0, arrow=True)


@cache
def _arrow_colour(percent: int) -> Rgba:
    parts = zip(*STRENGTH_COLOURS, strict=True)
    red, green, blue = (float(np.interp(percent / 100, STRENGTH_STOPS, part)) for part in parts)
    return red, green, blue, 0.92


def last_strength_marks(flick: Flick, seat: Seat, speed: float) -> Iterator[Mark]:
    """A bar where the arrow's tip stood for the last shot."""
    yield Path(tuple(_along(flick, seat, _arrow_tip(speed), side) for side in (-7, 7)), PENCIL, 1.6)


def guide_marks(flick: Flick, seat: Seat) -> Iterator[Mark]:
    """The line that a straight stroke would take, with nothing said of its strength."""
    ahead = partial(_along, flick, seat)
    yield Path((ahead(DISC_RADIUS + 3), ahead(DISC_RADIUS + 40)), STROKE, 3.0, arrow=True)
    yield Path((ahead(DISC_RADIUS + 44), ahead(FLICK_GUIDE)), PENCIL, 1.3, dashed=True)


def finger_marks(flick: Flick, seat: Seat, gap: float, pressed: bool = True) -> Iterator[Mark]:
    """A fingertip that far behind the disc, in line with the point at which it will meet it."""
    right, touching = contact_point(flick), DISC_RADIUS + FINGER_RADIUS
    tip = (*_along(flick, seat, -touching - gap, right), LEVEL_Z)
    root = (*_along(flick, seat, -touching - gap - 18, right), LEVEL_Z + 4)
    meets, alpha = (*_along(flick, seat, -DISC_RADIUS, right), LEVEL_Z), 1.0 if pressed else 0.45
    yield Path((meets, tip), faded(FINGERTIP, alpha), 1.3, dashed=True)
    yield Path((root, tip), faded(STROKE, alpha), 2 * FINGER_RADIUS)
    yield Path((root, tip), faded(FINGERTIP, alpha), 2 * FINGER_RADIUS - 3)


def sight_marks(x: float, y: float) -> Iterator[Mark]:
    """Where the disc would stand, if it went to the point that is aimed at."""
    yield Ring(x, y, DISC_RADIUS, STROKE, 2.2)


def handle_marks(flick: Flick, seat: Seat, lit: bool) -> Iterator[Mark]:
    """Arrows along the rim, where a drag moves the disc."""
    for side in (-1, 1):
        bearings = (seat.bearing + flick.place + side * degrees for degrees in (5, 7, 9, 11))
        points = tuple(polar(HANDLE_RADIUS, bearing) for bearing in bearings)
        yield Path(points, faded(PENCIL, 1.4 if lit else 0.7), 2.0, arrow=True)


def band_marks(start: tuple[float, float], hand: tuple[float, float], armed: bool) -> Iterator[Mark]:
    colour = (1.0, 0.93, 0.78, 0.9 if armed else 0.35)
    yield Path(((*start, LEVEL_Z), (*hand, LEVEL_Z)), colour, 1.8)


def ring_marks(poses: Iterable[Pose], colour: Rgba, width: float = 2.4) -> Iterator[Mark]:
    for pose in poses:
        if pose.radius < SURFACE_RADIUS:
            yield Ring(pose.x, pose.y, DISC_RADIUS + 4 + width / 2, colour, width)


def foul_marks(turn: Turn) -> Iterator[Mark]:
    poses = [turn.record.rest[index] for index in turn.verdict.forfeited]
    yield from ring_marks(poses, FOUL, 3.5)
    yield from (
        Dot(pose.x, pose.y, DISC_RADIUS + 12, faded(FOUL, 0.25))
        for pose in poses
        if pose.radius < SURFACE_RADIUS
    )


def close_call_marks(disc: Pose, reach: float, line: float) -> Iterator[Mark]:
    """Drawn over the disc, whose rounded side would hide both the line and the edge that is judged."""
    yield Ring(0, 0, line, PENCIL, LINE_WIDTH)
    yield Ring(disc.x, disc.y, reach, EDGE, 0.2)


def contact_marks(turn: Turn, time: float) -> Iterator[Mark]:
    for event in turn.record.events:
        if event.time <= time and event.kind in (EventKind.DISC, EventKind.PEG):
            yield Dot(event.place[0], event.place[1], 3.5, TARGET)


@lru_cache(4)
def _line_of(flick: Flick, seat: Seat) -> tuple[tuple[float, float], tuple[float, float]]:
    return flick.start(seat), polar(1, flick.heading(seat))


def _along(flick: Flick, seat: Seat, ahead: float, right: float = 0.0) -> tuple[float, float]:
    (x, y), (dx, dy) = _line_of(flick, seat)
    return x + dx * ahead + dy * right, y + dy * ahead - dx * right


def _arrow_tip(speed: float) -> float:
    return DISC_RADIUS + 30 + 130 * strength_of(speed)
