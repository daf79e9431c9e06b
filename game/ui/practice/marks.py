"""What practice draws on the board: a shot that has not been played, and places to aim for."""

from collections.abc import Iterator

from game.model.board import DISC_RADIUS, SURFACE_RADIUS, Board
from game.model.position import Seat
from game.model.shot import EventKind, ShotRecord
from game.play.practice.goals import HIDING_RADIUS, hiding_places
from game.ui.kit.theme import Rgba, faded
from game.view.marks import Dot, Mark, Path, Ring

WANTED: Rgba = (0.03, 0.45, 0.22, 0.9)
SHORTEST_PATH = 8.0


def plan_marks(record: ShotRecord, colour: Rgba, whole: bool = True) -> Iterator[Mark]:
    """The shooter's path; with `whole`, also the discs that it moves, and where each stops."""
    for disc in range(len(record.rest)) if whole else [record.shooter]:
        shooter, rest = disc == record.shooter, record.rest[disc]
        points = _on_the_surface(record, disc)
        if len(points) < 2 or max(rest.gap_to(*point) for point in points) < SHORTEST_PATH:
            continue
        if not whole:
            yield Ring(*points[0], DISC_RADIUS, faded(colour, 0.7), 1.6)
            yield Path(points, faded(colour, 0.75), 2.2)
            continue
        stays = rest.radius < SURFACE_RADIUS
        yield Path(points, colour, 3.4 if shooter else 2.2, dashed=not shooter, arrow=not stays)
        if stays:
            yield Dot(rest.x, rest.y, DISC_RADIUS, faded(colour, 0.35 if shooter else 0.15))
            yield Ring(rest.x, rest.y, DISC_RADIUS, colour, 2.0 if shooter else 1.2)


def wanted_marks(x: float, y: float, radius: float) -> Iterator[Mark]:
    yield Dot(x, y, radius, faded(WANTED, 0.24))
    yield Ring(x, y, radius, WANTED, 3.0)


def hiding_marks(board: Board, seat: Seat) -> Iterator[Mark]:
    for x, y in hiding_places(board, seat):
        yield from wanted_marks(x, y, HIDING_RADIUS)


def _on_the_surface(record: ShotRecord, disc: int) -> tuple[tuple[float, float], ...]:
    exits = (event.time for event in record.events if event.kind is EventKind.LEFT and event.disc == disc)
    samples = record.tracks[disc].samples
    return tuple((x, y) for x, y in samples[samples[:, 0] <= next(exits, record.duration), 1:3].tolist())
