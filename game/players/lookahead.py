"""Slides thousands of shots at once in two dimensions, jumping from each event straight to the next.

Between events a disc runs in a straight line and slows evenly, so no time steps are needed.
"""

from typing import NamedTuple

import numpy as np

from game.model.board import (
    DISC_HEIGHT,
    DISC_RADIUS,
    DISC_ROUNDING,
    GRAVITY,
    PEG_HEIGHT,
    PEG_RADIUS,
    SURFACE_RADIUS,
    Board,
)
from game.model.position import Position
from game.physics.geometry import TIPPING_RADIUS
from game.physics.materials import DISC, PEG
from game.players.arrays import Flags, Indices, Points, Reals, towards
from game.players.endings import Askew, Contacts, Endings, is_askew
from game.players.flicks import Flicks
from game.players.hole import Fate, crossing
from game.players.spin import SPIN_DECAY, stretch

NOWHERE = 1e5  # where a disc is put so that nothing can run into it
NEVER = 1e9
MAX_EVENTS = 60  # a shot still going by then is a cluster trading nudges, and is left as it lies
CREEP = 5.0  # mm/s: slower than this, a disc stops within a hundredth of a millimetre
LEANER_OFFSET = 5.0
UNSETTLED = 0.15  # seconds for which a disc bounces and wobbles after a hop
STRAIGHT_SIDE = DISC_HEIGHT - 2 * DISC_ROUNDING
STOP, EDGE, HOLE, OBSTACLE = range(4)


class Foresight(NamedTuple):
    endings: Endings
    wild: Flags  # by shot: a disc hit something while hopping or tipped, which two dimensions only guess at
    flew: Flags  # by shot: a disc hopped high enough to clear another, though in tumbling it might not


def lying(position: Position) -> Points:
    """Where the discs in play are."""
    return np.array([complex(disc.pose.x, disc.pose.y) for disc in position.in_play], dtype=complex)


def peg_points(board: Board) -> Points:
    return np.array([complex(*centre) for centre in board.peg_centres])


def look_ahead(board: Board, position: Position, flicks: Flicks) -> Foresight:
    slide = _Slide(board, position, flicks)
    for _ in range(MAX_EVENTS):
        if not slide.step():
            break
    return slide.foresight(position)


class _Slide:
    """Each array has an entry for every disc and peg of every shot, one shot after another."""

    def __init__(self, board: Board, position: Position, flicks: Flicks) -> None:
        self.board = board
        resting, pegs, seat = lying(position), peg_points(board), position.shooter.seat
        self.shots, self.discs = len(flicks), len(resting) + 1
        self.width = self.discs + len(pegs)
        self.reach = np.full(self.width, 2 * DISC_RADIUS, np.float32)
        self.reach[self.discs :] = DISC_RADIUS + PEG_RADIUS
        self.tops = np.where(np.arange(self.width) < self.discs, DISC_HEIGHT, PEG_HEIGHT)

        self.at = np.tile(np.concatenate([resting, [0], pegs]).astype(np.complex64), self.shots)
        self.obstacles = self.at.copy()  # the same, but for whatever is moving or gone
        self.heading = np.ones_like(self.at)
        self.speed, self.spin = np.zeros((2, len(self.at)), np.float32)  # spin as the speed of the rim
        self.drag = np.ones_like(self.speed)  # each disc's deceleration
        self.rise, self.aloft = np.zeros(
            (2, len(self.at)), np.float32
        )  # of its last hop: speed up, time since
        self.moving, self.moved, self.sunk, self.crossed = np.zeros((4, len(self.at)), bool)
        self.plugged, self.wild = np.zeros((2, self.shots), bool)
        self.steps, self.left = (
            0,
            np.full_like(self.speed, np.inf),
        )  # the referee's times are counted in steps
        self.touches = [np.zeros((3, 0), np.intp)]  # rows of one disc, the other and the step

        shooters = np.arange(self.shots) * self.width + len(resting)
        self.at[shooters] = flicks.start(seat)
        self.spin[shooters] = np.radians(flicks.spin) * DISC_RADIUS
        self._launch(shooters, flicks.heading(seat) * flicks.speed)

    def foresight(self, position: Position) -> Foresight:
        discs = np.arange(len(self.at)).reshape(self.shots, self.width)[:, : self.discs]
        moved = self.moved[discs]
        one, other, step = np.hstack(self.touches)
        contacts = Contacts(one // self.width, one % self.width, other % self.width, step.astype(np.float32))
        askew = [  # whatever is struck slides flat, and the rest stay as they lay
            Askew(np.flatnonzero(~moved[:, column]), column, disc.pose)
            for column, disc in enumerate(position.in_play)
            if is_askew(disc.pose)
        ]
        flew = np.asarray((self.rise[discs] ** 2 > 2 * GRAVITY * DISC_HEIGHT).any(axis=1))
        endings = Endings(self.at[discs], moved, self.sunk[discs], self.left[discs], contacts, askew)
        return Foresight(endings, self.wild, flew)

    def step(self) -> bool:
        """Takes every unfinished shot to its next event. False once all have finished."""
        movers = np.flatnonzero(self.moving)
        if not len(movers):
            return False
        shot = movers // self.width
        time, event, other = self._next_events(movers, shot)
        wait = np.full(self.shots, NEVER, np.float32)
        np.minimum.at(wait, shot, time)
        first, second, meeting = self._meetings(movers, shot, wait)
        np.minimum.at(wait, first // self.width, meeting)

        self._advance(movers, wait[shot])
        due = time <= wait[shot]
        self._stop(movers[due & (event == STOP)])
        self._fall(movers[due & (event == EDGE)])
        self._cross_hole(movers[due & (event == HOLE)])
        struck, met = due & (event == OBSTACLE), meeting <= wait[first // self.width]
        self._collide(np.append(movers[struck], first[met]), np.append(other[struck], second[met]))
        self.steps += 1
        return True

    def _next_events(self, movers: Indices, shot: Indices) -> tuple[Reals, Indices, Indices]:
        """When and how each mover's run would end if nothing else were moving, and what it would strike."""
        at, facing, speed = self.at[movers], self.heading[movers].conj(), self.speed[movers]
        drag = self.drag[movers]
        run = speed * speed / (2 * drag)
        middle = -at * facing  # as the mover sees it: how far ahead, and how far to the left
        ahead, aside = middle.real, middle.imag
        to_edge = ahead + np.sqrt(np.maximum(SURFACE_RADIUS**2 - aside * aside, 0))
        passes = (ahead > 0) & (ahead < run) & (np.abs(aside) < TIPPING_RADIUS)
        meets_hole = (passes | (np.abs(middle - run) < TIPPING_RADIUS)) & ~self.crossed[movers]
        meets_hole &= ~self.plugged[shot]
        distance = np.where(meets_hole & passes, ahead, np.minimum(run, to_edge))
        event = np.where(meets_hole, HOLE, np.where(to_edge < run, EDGE, STOP))

        seen = self.obstacles.reshape(self.shots, self.width).take(shot, axis=0)
        seen -= at[:, None]
        seen *= facing[:, None]
        in_line = np.flatnonzero((np.abs(seen.imag) < self.reach) & (seen.real > 0))
        mover, column = np.divmod(in_line, self.width)
        near = seen.ravel()[in_line]
        gap = np.maximum(near.real - np.sqrt(self.reach[column] ** 2 - near.imag**2), 0)
        gap[self._height(movers[mover], gap / speed[mover]) > self.tops[column]] = NEVER
        np.minimum.at(distance, mover, gap)
        nearest = gap <= distance[mover]
        mover, column = mover[nearest], column[nearest]
        event[mover] = OBSTACLE
        other = np.zeros_like(movers)
        other[mover] = shot[mover] * self.width + column

        arriving = np.sqrt(2 * drag * np.maximum(run - distance, 0))
        return 2 * np.maximum(distance, 0) / (speed + arriving), event, other

    def _meetings(self, movers: Indices, shot: Indices, wait: Reals) -> tuple[Indices, Indices, Reals]:
        """The pairs of movers that touch before their shot's next event, and when."""
        firsts, seconds = [movers[:0]], [movers[:0]]
        for apart in range(1, self.discs):
            if not len(together := np.flatnonzero(shot[apart:] == shot[:-apart])):
                break
            firsts.append(movers[together])
            seconds.append(movers[together + apart])
        first, second = np.concatenate(firsts), np.concatenate(seconds)
        time = limit = wait[first // self.width]
        # Both slow down, so one's path is a curve as the other sees it. Chords of it close in on the touch.
        for _ in range(3):
            if not len(first):
                break
            closing = self.heading[first] * (self.speed[first] - self.drag[first] / 2 * time)
            closing -= self.heading[second] * (self.speed[second] - self.drag[second] / 2 * time)
            rate = np.abs(closing) + 1e-3
            seen = (self.at[second] - self.at[first]) * closing.conj() / rate
            room = (2 * DISC_RADIUS) ** 2 - seen.imag**2
            time = np.maximum(seen.real - np.sqrt(np.abs(room)), 0) / rate
            touch = np.flatnonzero((room > 0) & (seen.real > 0.5) & (time < limit) & (rate > CREEP))
            first, second, time, limit = first[touch], second[touch], time[touch], limit[touch]
        return first, second, time

    def _advance(self, movers: Indices, time: Reals) -> None:
        before = self.speed[movers]
        after = np.maximum(before - self.drag[movers] * time, 1e-3)
        self.at[movers] += self.heading[movers] * ((before + after) / 2 * time)
        self.speed[movers] = after
        self.aloft[movers] += time
        self.spin[movers] *= (after / before) ** SPIN_DECAY

    def _height(self, discs: Indices, later: Reals | float = 0.0) -> Reals:
        """How far off the surface the hole has thrown them. Negative once they have landed."""
        time = self.aloft[discs] + later
        return np.asarray(time * (self.rise[discs] - GRAVITY / 2 * time))

    def _launch(self, discs: Indices, velocity: Points) -> None:
        speed = np.abs(velocity) + 1e-3
        self.heading[discs], self.speed[discs] = velocity / speed, speed
        self.drag[discs] = self.board.deceleration / stretch(self.spin[discs], speed)
        self.moving[discs] = self.moved[discs] = True
        self.crossed[discs] = False
        self.obstacles[discs] = NOWHERE * (1 + 1j)
        self._stop(discs[speed < CREEP])

    def _stop(self, discs: Indices) -> None:
        self.moving[discs] = False
        self.speed[discs] = 0  # it turns on, and can throw a disc that strikes it
        self.obstacles[discs] = self.at[discs]

    def _fall(self, discs: Indices) -> None:
        self.moving[discs], self.left[discs] = False, self.steps

    def _cross_hole(self, discs: Indices) -> None:
        if not len(discs):
            return
        heading, speed = self.heading[discs], self.speed[discs]
        middle = -self.at[discs] * heading.conj()
        overrun = speed * speed / (2 * self.drag[discs]) - middle.real
        fate, carry, turn, hop = crossing(self.board, middle.imag, overrun)
        self.heading[discs], self.speed[discs] = heading * turn, speed * np.sqrt(carry) + 1e-3
        self.rise[discs], self.aloft[discs] = np.sqrt(2 * GRAVITY * hop), 0
        self.crossed[discs] = True

        sinking, leaning = discs[fate == Fate.SINKS], discs[fate == Fate.LEANS]
        self.at[leaning] = LEANER_OFFSET * towards(0, self.at[leaning])
        self._stop(leaning)
        self.at[sinking], self.moving[sinking], self.sunk[sinking] = 0, False, True
        self.plugged[sinking // self.width] = not self.board.lifts_twenties

    def _collide(self, discs: Indices, others: Indices) -> None:
        """Trades impulses, per unit of a disc's mass, between each disc and the disc or peg it touches."""
        if not len(discs):
            return
        loose = others % self.width < self.discs
        normal = towards(self.at[discs], self.at[others])
        velocity = self.heading[discs] * self.speed[discs]
        other_velocity = self.heading[others] * self.speed[others]
        closing = (velocity - other_velocity) * normal.conj()
        push = np.maximum(closing.real, 0) * np.where(loose, (1 + DISC.restitution) / 2, 1 + PEG.restitution)
        tipped = np.minimum(np.abs(self.at[discs]), np.abs(self.at[others])) < TIPPING_RADIUS
        self.wild[discs[tipped | (self.rise[discs] > 0) & (self.aloft[discs] < UNSETTLED)] // self.width] = (
            True
        )
        # A disc in the air meets another's rounded edge, and glances over it.
        slope = np.clip((self._height(discs) - STRAIGHT_SIDE) / (2 * DISC_ROUNDING), 0, 0.95) * loose
        push *= 1 - slope * slope
        # A rub along a disc's rim changes the rim's speed three times over: once by slide, twice by spin.
        to_grip = (closing.imag + self.spin[discs] + self.spin[others]) / np.where(loose, 6, 3)
        most = push * np.where(loose, DISC.friction, PEG.friction)
        rub = np.minimum(np.maximum(to_grip, -most), most)
        impulse = (push + CREEP / 10 + 1j * rub) * normal

        struck = others[loose]
        self.touches.append(np.array([discs[loose], struck, np.full_like(struck, self.steps)]))
        bodies = np.append(discs, struck)
        self.spin[bodies] -= 2 * np.append(rub, rub[loose])
        self._launch(bodies, np.append(velocity - impulse, (other_velocity + impulse)[loose]))
