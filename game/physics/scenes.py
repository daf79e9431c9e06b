"""Seeded shots that the tests and the benchmarks share."""

import math
from random import Random
from typing import NamedTuple

from game.model.board import (
    DISC_RADIUS,
    HOLE_RADIUS,
    OUTER_LINE,
    PEG_RADIUS,
    Board,
    Pegs,
    polar,
)
from game.model.flick import MAX_SPEED, MAX_SPIN, Flick, nearest_free_spot
from game.model.pose import Pose
from game.model.position import Disc, Position, Seat
from game.physics.geometry import TIPPING_RADIUS

OPEN_LANE = Board(Pegs.OPEN)


class Scene(NamedTuple):
    """The arguments of `simulate`."""

    board: Board
    position: Position
    flick: Flick


def scatter(random: Random, board: Board, count: int, reach: float, gap: float = 1.0) -> tuple[Disc, ...]:
    """Flat discs within `reach` of the middle, at least `gap` clear of each other, the pegs and the hole."""
    poses: list[Pose] = []
    while len(poses) < count:
        pose = Pose(*polar(reach * math.sqrt(random.random()), random.uniform(0, 360)))
        if (
            pose.radius > HOLE_RADIUS + gap
            and all(pose.gap_to(other.x, other.y) > 2 * DISC_RADIUS + gap for other in poses)
            and all(pose.gap_to(*peg) > DISC_RADIUS + PEG_RADIUS + gap for peg in board.peg_centres)
        ):
            poses.append(pose)
    return tuple(Disc(index % 2, pose) for index, pose in enumerate(poses))


def seven_discs(seed: int) -> Scene:
    """An everyday takeout: six discs about the middle, and a firm shot at one of them."""
    random, board = Random(seed), Board()
    discs = scatter(random, board, 6, 205, gap=4)
    aim = Flick().aim_at(Seat.SOUTH, discs[0].pose.x, discs[0].pose.y) + random.gauss(0, 1.7)
    return Scene(board, Position(discs), Flick(aim=aim, speed=random.uniform(760, 2500)))


def full_board(seed: int) -> Scene:
    """The last shot of a round of cutthroat in which every disc has stayed on, at up to full strength."""
    random = Random(seed)
    position = Position(scatter(random, OPEN_LANE, 47, OUTER_LINE - 2 * DISC_RADIUS - 1))
    flick = Flick(random.uniform(-45, 45), aim=random.uniform(-20, 20), speed=random.uniform(760, MAX_SPEED))
    return Scene(OPEN_LANE, position, flick)


def tight_pack(seed: int) -> Scene:
    """The dearest kind of shot, which only a set-up position offers: full strength into 47 touching discs."""
    random = Random(seed)
    middle = complex(*polar(random.uniform(0, 200), random.uniform(0, 180)))
    along = complex(*polar(2 * DISC_RADIUS + random.choice((0.0, 0.1, 0.5)), random.uniform(0, 60)))
    steps = range(-12, 13)
    spots = (middle + along * (row + column * complex(*polar(1, 60))) for row in steps for column in steps)
    poses = [
        Pose(spot.real, spot.imag)
        for spot in sorted(spots, key=lambda spot: abs(spot - middle))
        if HOLE_RADIUS < abs(spot) < OUTER_LINE - 2 * DISC_RADIUS
        and all(abs(spot - complex(*peg)) > DISC_RADIUS + PEG_RADIUS for peg in OPEN_LANE.peg_centres)
    ]
    position = Position(tuple(Disc(index % 2, pose) for index, pose in enumerate(poses[:47])))
    return Scene(
        OPEN_LANE, position, Flick(random.uniform(-20, 20), aim=random.uniform(-12, 12), speed=MAX_SPEED)
    )


def over_the_hole(speed: float, offset: float = 0.0, place: float = 0.0, board: Board = OPEN_LANE) -> Scene:
    """A lone disc that would pass `offset` to the right of the centre, at `speed`, if there were no hole.

    A negative speed is one that the disc lacks: it would stop as far short as that speed would carry it.
    """
    run = math.sqrt(OUTER_LINE**2 - offset**2)
    aim = math.degrees(math.asin(offset / OUTER_LINE))
    flick = Flick(place, aim=aim, speed=math.sqrt(speed * abs(speed) + 2 * board.deceleration * run))
    return Scene(board, Position(), flick)


def any_flick(random: Random, board: Board, position: Position) -> Flick:
    """A legal flick, often hard or spinning, at a disc, at the hole or at nothing."""
    spot = nearest_free_spot(position, random.uniform(-45, 45), DISC_RADIUS)
    marks = [(disc.pose.x, disc.pose.y) for disc in position.in_play]
    x, y = random.choice(marks) if marks and random.random() < 0.55 else (0.0, 0.0)
    aim = spot.aim_at(position.shooter.seat, x, y) + random.gauss(0, random.choice((1, 1, 3, 25)))
    to_the_hole = math.sqrt(2 * board.deceleration * (OUTER_LINE + spot.back - TIPPING_RADIUS))
    if random.random() < 0.15:  # only just there, for a leaner
        return Flick(spot.place, spot.back, random.gauss(0, 0.3), to_the_hole * random.uniform(1, 1.003))
    soft, hard = to_the_hole * random.uniform(1, 1.25), random.uniform(1000, MAX_SPEED)
    speed = random.choice((soft, hard, random.uniform(1, 2000), MAX_SPEED))
    spin = random.choice((0, random.uniform(-MAX_SPIN, MAX_SPIN)))
    return Flick(spot.place, spot.back, aim, speed, spin)
