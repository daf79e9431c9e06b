"""Discs that lie flat: locked level, slowed by friction, and stepped from one impact to the next."""

from math import cos, hypot, inf, sin
from typing import NamedTuple

from panda3d.bullet import BulletRigidBodyNode, BulletWorld

from game.model.board import DISC_RADIUS, FIFTEEN_LINE, PEG_RADIUS, Rail
from game.physics import engine
from game.physics.engine import SCALE, Group
from game.physics.floors import Bound, Floor
from game.physics.friction import slow_down
from game.physics.geometry import time_to_leave, time_to_leave_octagon, time_to_meet
from game.physics.impacts import IMPACT_STEP, closing_speed
from game.physics.piece import Piece
from game.physics.table import Table

LONGEST_STEP = 0.025
TURNING_STEP = 0.1  # while discs only turn on the spot
LONGEST_TURN = 1.5  # radians in a step, and so between two samples
NUDGE_STEP, NUDGE_SPEED, NUDGE_DEPTH = 0.002, 5.0, 0.02
FAINTEST_IMPACT = 1e-3  # mm/s; slower than this, single precision cannot tell closing from parting
PEG_REACH = DISC_RADIUS + PEG_RADIUS


class Slider:
    """A sliding disc, its Bullet body, and its mean motion over the step that is being planned."""

    __slots__ = ("body", "floor", "piece", "spin", "vx", "vy")

    def __init__(self, piece: Piece, floor: Floor, body: BulletRigidBodyNode) -> None:
        self.piece, self.floor, self.body = piece, floor, body
        self.vx = self.vy = self.spin = 0.0


class Meeting(NamedTuple):
    piece: Piece
    obstacle: Piece | Bound | int  # a number is a peg's


class Sliding:
    def __init__(self, table: Table, world: BulletWorld) -> None:
        self.table, self.world = table, world
        self.sliders: dict[Piece, Slider] = {}

    def add(self, piece: Piece) -> None:
        assert piece.floor is not None
        piece.moving = True
        body = engine.new_puck()
        body.set_transform(engine.placement(piece.x, piece.y, 0))
        engine.attach(self.world, body, Group.NOTHING)
        self.sliders[piece] = Slider(piece, piece.floor, body)

    def remove(self, piece: Piece) -> None:
        self.world.remove(self.sliders.pop(piece).body)

    def close(self) -> None:
        """Empties the world, for the next shot."""
        for piece in list(self.sliders):
            self.remove(piece)

    def plan(self, alone: bool = False) -> tuple[float, Meeting | None]:
        """The next step's length, and the meeting on which it ends, if any. `alone`: no disc tumbles."""
        travelling = any(piece.vx or piece.vy for piece in self.sliders)
        step = TURNING_STEP if alone and not travelling else LONGEST_STEP
        for piece in self.sliders:
            if abs(piece.wz) * step > LONGEST_TURN:
                step = LONGEST_TURN / abs(piece.wz)
        self._average_over(step)
        wait, meeting = self._first_meeting(step)
        if 0 < wait < step:  # over a shorter step the mean speeds are higher, so look again
            self._average_over(wait)
            return self._first_meeting(wait * 1.01)
        return wait, meeting

    def advance(self, step: float) -> list[Piece]:
        """Moves every sliding disc on to the table's clock. Returns those that have stopped."""
        if not self.sliders or not step:
            return []
        for slider in self.sliders.values():
            slider.body.set_linear_velocity((slider.vx * SCALE, slider.vy * SCALE, 0))
        self.world.do_physics(step, 0)
        stopped = []
        for piece, slider in self.sliders.items():
            at = slider.body.get_transform().get_pos()
            piece.x, piece.y = at[0] / SCALE, at[1] / SCALE
            if slider.spin:
                w, x, y, z = piece.rotation
                c, s = cos(slider.spin * step / 2), sin(slider.spin * step / 2)
                piece.rotation = c * w - s * z, c * x - s * y, c * y + s * x, c * z + s * w
            speed = hypot(piece.vx, piece.vy)
            slower, piece.wz, _ = slow_down(speed, piece.wz, slider.floor.deceleration, step)
            if speed:
                piece.vx *= slower / speed
                piece.vy *= slower / speed
            spacing = LONGEST_STEP if speed else TURNING_STEP
            piece.sample(self.table.clock, min(spacing, LONGEST_TURN / (abs(slider.spin) + 1)))
            if speed and not slower:
                piece.keep_sample()
            if not slower and not piece.wz:
                stopped.append(piece)
        return stopped

    def redirect(self, piece: Piece) -> None:
        """Takes up a disc's motion after an impact, which may have been its first."""
        piece.corner(self.table.clock)
        if piece.moving:
            self.sliders[piece].body.set_transform(engine.placement(piece.x, piece.y, 0))
        else:
            self.add(piece)

    def _average_over(self, step: float) -> None:
        """Bullet moves a body at one speed for a whole step, so it is given the mean."""
        for piece, slider in self.sliders.items():
            speed = hypot(piece.vx, piece.vy)
            slower, spin, share = slow_down(speed, piece.wz, slider.floor.deceleration, step)
            mean = (speed + slower) / (2 * speed) * share if speed else 0.0
            slider.vx, slider.vy, slider.spin = piece.vx * mean, piece.vy * mean, (piece.wz + spin) / 2

    def _first_meeting(self, step: float) -> tuple[float, Meeting | None]:
        first, meeting = step, None
        for piece, slider in self.sliders.items():
            wait, obstacle = self._first_fixture(slider, first)
            if wait < first:
                first, meeting = wait, None if obstacle is None else Meeting(piece, obstacle)
            x, y, floor = piece.x, piece.y, slider.floor
            # Of two sliding discs, the faster is sure to find the other within twice its own travel.
            reach = 2 * DISC_RADIUS + 2 * hypot(slider.vx, slider.vy) * first
            for other in self.table.pieces:
                if -reach < other.x - x < reach and -reach < other.y - y < reach and other.floor is floor:
                    if other is piece:
                        continue
                    dx, dy, vx, vy = x - other.x, y - other.y, slider.vx, slider.vy
                    if other.moving:
                        vx, vy = vx - self.sliders[other].vx, vy - self.sliders[other].vy
                    wait = time_to_meet(dx, dy, vx, vy, 2 * DISC_RADIUS)
                    if wait < first and self._is_a_nudge(piece, other, wait):
                        if first > NUDGE_STEP:
                            first, meeting = NUDGE_STEP, None
                    elif wait < first:
                        first, meeting = wait, Meeting(piece, other)
        return (first if first >= IMPACT_STEP else 0.0), meeting

    def _is_a_nudge(self, piece: Piece, other: Piece, wait: float) -> bool:
        """Whether two discs are only pressing on each other, which can wait for the end of a short step."""
        if wait >= NUDGE_STEP:
            return False
        closing = closing_speed(piece, other)
        if wait < IMPACT_STEP and closing < FAINTEST_IMPACT:
            return True
        pressed = 2 * DISC_RADIUS - hypot(piece.x - other.x, piece.y - other.y)
        return closing < NUDGE_SPEED and pressed < NUDGE_DEPTH and self.table.have_touched(piece, other)

    def _first_fixture(self, slider: Slider, step: float) -> tuple[float, Bound | int | None]:
        piece, floor, vx, vy = slider.piece, slider.floor, slider.vx, slider.vy
        x, y = piece.x, piece.y
        radius, travel = hypot(x, y), hypot(vx, vy) * step
        inner, outer = floor.inner, floor.outer
        first = inf
        found: Bound | int | None = None
        if outer.shape is Rail.OCTAGON:
            first, found = time_to_leave_octagon(x, y, vx, vy, outer.radius, FAINTEST_IMPACT), outer
        elif radius + travel >= outer.radius:
            if radius >= outer.radius and not outer.wall:
                return 0.0, outer
            first, found = time_to_leave(x, y, vx, vy, outer.radius), outer
            if first < IMPACT_STEP and outer.wall and not _closing(-x, -y, piece.vx, piece.vy):
                first, found = NUDGE_STEP, None
        if radius - travel <= inner.radius and inner.radius:
            if radius <= inner.radius and not inner.wall:
                return 0.0, inner
            wait = time_to_meet(x, y, vx, vy, inner.radius)
            if wait < first and _closing(x, y, piece.vx, piece.vy):
                first, found = wait, inner
        if abs(radius - FIFTEEN_LINE) <= PEG_REACH + travel:
            for peg, (peg_x, peg_y) in enumerate(self.table.pegs):
                wait = time_to_meet(x - peg_x, y - peg_y, vx, vy, PEG_REACH)
                if wait < first and _closing(x - peg_x, y - peg_y, piece.vx, piece.vy):
                    first, found = wait, peg
        return first, found


def _closing(x: float, y: float, vx: float, vy: float) -> bool:
    return x * vx + y * vy < -FAINTEST_IMPACT * hypot(x, y)
