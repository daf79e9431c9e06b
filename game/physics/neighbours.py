"""Finds the discs that could meet in 3D during a step."""

from collections.abc import Collection, Mapping
from math import hypot

from game.model.board import GRAVITY
from game.physics import floors
from game.physics.bodies import StandIn
from game.physics.geometry import BOUNDING_RADIUS, FACE_RADIUS
from game.physics.piece import Piece
from game.physics.sliding import Slider


class Pair:
    __slots__ = ("clear_until", "one", "other")

    def __init__(self, one: Piece, other: Piece) -> None:
        self.one, self.other = one, other
        self.clear_until = 0.0  # they cannot touch before this, unless something knocks one of them


def pairs_within_reach(
    pieces: list[Piece], tumblers: Collection[Piece], sliders: Mapping[Piece, Slider], span: float
) -> tuple[list[Pair], list[StandIn]]:
    """A disc that is not tumbling appears in its pairs as a stand-in."""
    askew = [piece for piece in pieces if piece.floor is None or piece.floor is floors.HOLE]
    if not askew:
        return [], []
    # A blow can turn a disc's spin into speed.
    speeds = {piece: piece.speed + FACE_RADIUS * hypot(piece.wx, piece.wy, piece.wz) for piece in tumblers}
    speeds.update((piece, piece.speed) for piece in sliders)
    reach = 2 * BOUNDING_RADIUS + (2 * max(speeds.values(), default=0.0) + GRAVITY * span) * span
    near, is_askew = [], set(askew)
    for one in askew:
        left, right, low, high = one.x - reach, one.x + reach, one.y - reach, one.y + reach
        near += [
            (one, other)
            for other in (pieces if one.moving else speeds)
            if left < other.x < right
            and low < other.y < high
            and (other.index > one.index or other not in is_askew)
            and not (one.floor and other.floor and other.floor.z < 0)
        ]

    def can_meet(one: Piece, other: Piece) -> bool:
        closing = speeds.get(one, 0.0) + speeds.get(other, 0.0) + GRAVITY * span
        return distance(one, other) < 2 * BOUNDING_RADIUS + closing * span

    # A blow to a stand-in ends the step, but tumbling discs can hand their speed on within it.
    for one, other in near:
        if one in tumblers and other in tumblers and can_meet(one, other):
            speeds[one] = speeds[other] = max(speeds[one], speeds[other])
    near = [pair for pair in near if can_meet(*pair)]
    standing = dict.fromkeys(piece for pair in near for piece in pair if piece not in tumblers)
    stand_ins = [StandIn(piece, sliders.get(piece)) for piece in standing]
    copies = {stand_in.original: stand_in.piece for stand_in in stand_ins}
    return [Pair(copies.get(one, one), copies.get(other, other)) for one, other in near], stand_ins


def distance(one: Piece, other: Piece) -> float:
    return hypot(one.x - other.x, one.y - other.y, one.z - other.z)
