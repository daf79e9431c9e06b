"""The state that a shot's two kinds of motion share: the discs, the clock and the log."""

from math import hypot, inf

from game.model.board import DISC_RADIUS, RAIL_HEIGHT, RAIL_RADIUS, SURFACE_RADIUS, Board
from game.model.furniture import FLOOR_Z, TABLE_Z
from game.model.pose import LEVEL_Z, Pose, Vector
from game.model.shot import Event, EventKind
from game.physics import floors
from game.physics.floors import Floor
from game.physics.geometry import BOUNDING_RADIUS, flattened, gap_between
from game.physics.piece import Piece

SAME_CONTACT = 0.012  # touches of one pair that come closer together than this are one contact
RESTING_GAP = 0.1
LAST_WOBBLE = 1.5

Key = tuple[EventKind, int, int | None]


class Table:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.pegs = board.peg_centres
        self.surface = floors.surface_of(board)
        self.ditch = floors.ditch_of(board)
        self.clock = 0.0
        self.pieces: list[Piece] = []  # those that can still be touched
        self.overboard: list[Piece] = []  # those that lie on the floor of the room
        self.events: list[Event] = []
        self._touches: dict[Key, tuple[float, float]] = {}  # when each pair last touched, and how hard

    def floor_under(self, piece: Piece) -> Floor:
        radius = hypot(piece.x, piece.y)
        if radius > SURFACE_RADIUS:
            return self.ditch
        return floors.HOLE if piece.z < 0 and radius < DISC_RADIUS else self.surface

    def lay_flat(self, piece: Piece, tolerance: float = inf) -> None:
        """Gives a disc its floor, if no part of it is further than `tolerance` from lying flat there."""
        floor = self.floor_under(piece)
        if self.board.rail.reach(piece.x, piece.y) > RAIL_RADIUS:
            _level_outside(piece)
        elif _off_level(piece, floor.z) <= tolerance:
            piece.floor, piece.z = floor, floor.z
            piece.turn_to(flattened(piece.rotation))
            for bound, side in ((floor.inner, -1), (floor.outer, 1)):
                radius = bound.shape.reach(piece.x, piece.y)
                if bound.wall and side * (radius - bound.radius) > 0:
                    piece.x, piece.y = piece.x * bound.radius / radius, piece.y * bound.radius / radius

    def put_overboard(self, piece: Piece) -> None:
        piece.moving = False
        piece.corner(self.clock)
        self.pieces.remove(piece)
        self.overboard.append(piece)

    def come_to_rest(self, piece: Piece) -> None:
        piece.halt()
        piece.moving = False
        piece.corner(self.clock)
        if not Pose(*piece.centre, piece.rotation).sunk:
            piece.sunk = False
            return
        if not piece.sunk:
            piece.sunk = True
            self.note(EventKind.SUNK, piece, piece.centre)
        if self.board.lifts_twenties:
            self.pieces.remove(piece)

    def propped_on(self, piece: Piece) -> list[tuple[Piece, Vector]]:
        """The discs at rest that lean or lie on this one, and where each touches it."""
        found = []
        for other in self.pieces:
            if (
                other.floor
                or other.moving
                or hypot(other.x - piece.x, other.y - piece.y) > 2 * BOUNDING_RADIUS
            ):
                continue
            gap, place = gap_between(piece.centre, piece.axis, other.centre, other.axis)
            if gap < RESTING_GAP:
                found.append((other, place))
        return found

    def note(self, kind: EventKind, piece: Piece, place: Vector, time: float | None = None) -> None:
        self.events.append(Event(self.clock if time is None else time, kind, piece.index, place))

    def contact(
        self, kind: EventKind, piece: Piece, place: Vector, strength: float, other: int | None = None
    ) -> bool:
        """Logs a touch and says so, unless it carries on from the pair's last and is not much harder."""
        key: Key = kind, piece.index, other
        if kind is EventKind.DISC and other is not None:
            key = _pair_key(piece.index, other)
        last, hardest = self._touches.get(key, (-1.0, 0.0))
        is_new = self.clock - last > SAME_CONTACT or strength > 2 * hardest + 50
        if is_new:
            self.events.append(Event(self.clock, kind, piece.index, place, strength, other))
            hardest = strength
        self._touches[key] = self.clock, hardest
        return is_new

    def have_touched(self, one: Piece, other: Piece) -> bool:
        return _pair_key(one.index, other.index) in self._touches

    def just_touched(self, one: Piece, other: Piece) -> bool:
        """Whether two discs are in the middle of a contact that the log already holds."""
        last, _ = self._touches.get(_pair_key(one.index, other.index), (-1.0, 0.0))
        return self.clock - last < SAME_CONTACT / 2 and not (one.floor or other.floor)

    def nearest_peg(self, x: float, y: float) -> int:
        gaps = [hypot(x - peg_x, y - peg_y) for peg_x, peg_y in self.pegs]
        return gaps.index(min(gaps))


def _off_level(piece: Piece, z: float) -> float:
    """How far any part of a disc is from where it would be, lying flat with its centre at this height."""
    return abs(piece.z - z) + DISC_RADIUS * hypot(*piece.axis[:2])


def _level_outside(piece: Piece) -> None:
    """Nothing slides by our own law beyond the ditch, so a disc gets no floor. It only ends its wobble."""
    for top in (RAIL_HEIGHT, TABLE_Z, FLOOR_Z):
        if _off_level(piece, top + LEVEL_Z) < LAST_WOBBLE:
            piece.z = top + LEVEL_Z
            piece.turn_to(flattened(piece.rotation))


def _pair_key(one: int, other: int) -> Key:
    return EventKind.DISC, min(one, other), max(one, other)
