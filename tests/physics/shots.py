"""Ways to set up a shot, and to read one."""

import math

import numpy as np

from game.model.board import polar
from game.model.flick import Flick
from game.model.pose import LEVEL_Z, UPRIGHT, Pose
from game.model.position import Disc, Position, Seat
from game.physics import simulate
from game.physics.geometry import TIPPING_RADIUS
from game.physics.recording import make_record
from game.physics.scenes import OPEN_LANE, Scene, over_the_hole
from game.physics.seating import SeatView
from game.physics.simulation import Simulation
from game.physics.table import Table


def lying(*poses):
    """A position of the opponent's discs, from poses or from points."""
    return Position(tuple(Disc(1, pose if isinstance(pose, Pose) else Pose(*pose)) for pose in poses))


def launch_speed(arriving, distance, board=OPEN_LANE):
    return math.sqrt(arriving**2 + 2 * board.deceleration * distance)


def only_just_there(beyond, offset=0.0, place=0.0):
    """A lone disc that, with no hole, would stop `beyond` past the point where it begins to tip."""
    short = math.sqrt(TIPPING_RADIUS**2 - offset**2) - beyond
    lacking = math.copysign(math.sqrt(2 * OPEN_LANE.deceleration * abs(short)), short)
    return over_the_hole(-lacking, offset, place)


def leaner_shot():
    """The first of a row of soft shots that ends well tipped into the hole."""
    shots = (only_just_there(step / 50) for step in range(1, 150))
    return next(shot for shot in shots if (pose := simulate(*shot).rest[0]).leaning and pose.tilt > 10)


def a_leaner():
    return simulate(*leaner_shot()).rest[0]


def shot_at(position, x, y, speed, place=0.0, board=OPEN_LANE):
    return Scene(board, position, Flick(place, aim=Flick(place).aim_at(Seat.SOUTH, x, y), speed=speed))


def tipped(degrees):
    """A rotation about the x axis."""
    return math.cos(math.radians(degrees) / 2), math.sin(math.radians(degrees) / 2), 0.0, 0.0


def thrown(centre, velocity, rotation=UPRIGHT, spin=(0, 0, 0), among=(), board=OPEN_LANE):
    """A disc set going from anywhere, as no flick could. Returns a stand-in scene, and the record."""
    position = lying(*among)
    starts = [*(disc.pose for disc in position.discs), Pose(*centre, rotation)]
    view, table = SeatView(Seat.SOUTH), Table(board)
    pieces = [view.piece(index, pose) for index, pose in enumerate(starts)]
    for piece in pieces:
        table.lay_flat(piece, 1e-3)
    table.pieces += pieces
    mover = pieces[-1]
    (mover.vx, mover.vy, mover.vz), (mover.wx, mover.wy, mover.wz) = velocity, spin
    return Scene(board, position, Flick()), play_out(table, starts)


def play_out(table, starts):
    pieces = list(table.pieces)
    Simulation(table).run()
    return make_record(table, pieces, starts, SeatView(Seat.SOUTH))


def slid(x, y, heading, speed, spin=0.0, among=(), board=OPEN_LANE):
    return thrown((x, y, LEVEL_Z), (*polar(speed, heading), 0), spin=(0, 0, spin), among=among, board=board)[
        1
    ]


def events(record, kind):
    return [event for event in record.events if event.kind is kind]


def leg_after(record, disc, time):
    """A sliding disc's heading and speed just after an impact, from the next stretch of its track."""
    samples = record.tracks[disc].samples.astype(float)
    first = int(np.searchsorted(samples[:, 0], time + 5e-6)) - 1
    lapse, x, y = samples[first + 1, :3] - samples[first, :3]
    return math.degrees(math.atan2(y, x)), math.hypot(x, y) / lapse + OPEN_LANE.deceleration * lapse / 2


def turned(record, disc):
    """How far a level disc has turned in all, in radians anticlockwise."""
    samples = record.tracks[disc].samples.astype(float)
    angles = np.unwrap(2 * np.arctan2(samples[:, 7], samples[:, 4]))
    return angles[-1] - angles[0]
