"""The shot that a person is lining up. Whatever they do to it, it stays legal."""

import math

from msgspec.structs import replace

from game.model.board import FIFTEEN_LINE, OUTER_LINE, Board, Pegs
from game.model.flick import MAX_SPIN, Flick, nearest_free_spot, widest_place
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.play.strength import speed_of, strength_of

MAX_AIM = 90.0
PLACE_STEP, FINE_PLACE_STEP = 1.5, 0.25
AIM_STEP, FINE_AIM_STEP = 0.5, 0.1
STRENGTH_STEP = 0.02
SPIN_STEP = 360.0


def clear_lane(board: Board) -> float:
    """A place from which the hole can be seen between two pegs."""
    return 22.5 if board.pegs is Pegs.CENTRE else 0.0


class Aim:
    """Starts pointing at the hole, just hard enough to stop in the 15."""

    def __init__(self, rules: RuleSet, board: Board, position: Position, place: float | None = None) -> None:
        self.position = position
        self.go_for: float | None = None  # a speed that was chosen or advised, for a stroke to match
        self.finger: float | None = None  # during a stroke, how far behind the disc the fingertip is
        self.placing_only = False  # nothing can be shot yet, so the disc itself may be dragged
        self._reach = rules.reach
        self.flick = Flick(speed=math.sqrt(2 * board.deceleration * (OUTER_LINE - FIFTEEN_LINE / 2)))
        self.move_to(clear_lane(board) if place is None else place)

    @property
    def strength(self) -> float:
        return strength_of(self.flick.speed)

    @property
    def start(self) -> tuple[float, float]:
        return self.flick.start(self.position.shooter.seat)

    @property
    def widest(self) -> float:
        return widest_place(self._reach)

    def move_to(self, place: float) -> None:
        spot = nearest_free_spot(self.position, place, self._reach)
        self.flick = replace(self.flick, place=spot.place, back=spot.back)

    def point(self, aim: float, strength: float) -> None:
        self.flick = replace(self.flick, aim=_within(aim, MAX_AIM), speed=speed_of(strength))
        self.go_for = self.flick.speed

    def point_at(self, x: float, y: float) -> None:
        aim = self.flick.aim_at(self.position.shooter.seat, x, y)
        self.flick = replace(self.flick, aim=_within(aim, MAX_AIM))

    def take_advice(self, flick: Flick) -> None:
        self.flick, self.go_for = flick, flick.speed

    def step_place(self, direction: int, fine: bool = False) -> None:
        """One step along the line, or past any disc that is in the way."""
        was = wanted = self.flick.place
        while direction * (self.flick.place - was) < 1e-6 and direction * wanted < self.widest:
            wanted += direction * (FINE_PLACE_STEP if fine else PLACE_STEP)
            self.move_to(wanted)

    def step_aim(self, direction: int, fine: bool = False) -> None:
        aim = round(self.flick.aim + direction * (FINE_AIM_STEP if fine else AIM_STEP), 6)
        self.flick = replace(self.flick, aim=_within(aim, MAX_AIM))

    def step_strength(self, direction: int, fine: bool = False) -> None:
        self.point(self.flick.aim, self.strength + direction * STRENGTH_STEP / (2 if fine else 1))

    def step_spin(self, direction: int, fine: bool = False) -> None:
        spin = self.flick.spin + direction * SPIN_STEP / (4 if fine else 1)
        self.flick = replace(self.flick, spin=_within(spin, MAX_SPIN))


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
