"""What must be true of every shot. Each law yields a line for each way in which a shot breaks it."""

import itertools
import math

import numpy as np

from game.model import board as sizes
from game.model import furniture
from game.model.board import DISC_HEIGHT, DISC_RADIUS, GRAVITY, Rail
from game.model.errors import IllegalPositionError
from game.model.pose import LEVEL_Z
from game.model.position import Disc, Position, State
from game.model.shot import EventKind
from game.physics import check_position, simulate
from game.physics.geometry import BOUNDING_RADIUS, CORE_HALF_HEIGHT, FACE_RADIUS, gap_between, gap_to_post

LONGEST_SHOT = 10.0
LEVEL_DEPTH = 0.3  # how deep a replay may show level discs in each other or in a peg
DEPTH = 1.5  # and anything else, in anything
TOUCHING = 0.6
LIFT = 0.5  # Bullet mends an overlap by lifting a disc out of it, by up to this in one step
AXIAL_INERTIA = DISC_RADIUS**2 / 2
TRANSVERSE_INERTIA = DISC_RADIUS**2 / 4 + DISC_HEIGHT**2 / 12


def violations(scene, record, watch=None):
    return [
        *record_violations(scene, record),
        *only_touched_discs_move(scene, record),
        *energy_never_rises(scene, watch),
    ]


def record_violations(scene, record):
    """The laws that hold however the discs were set going."""
    laws = (it_ends, events_are_true, nothing_passes_through, it_rests_legally)
    return [line for law in laws for line in law(scene, record)]


def energy(piece):
    along = piece.wx * piece.axis[0] + piece.wy * piece.axis[1] + piece.wz * piece.axis[2]
    across = piece.wx**2 + piece.wy**2 + piece.wz**2 - along**2
    return (piece.speed**2 + AXIAL_INERTIA * along**2 + TRANSVERSE_INERTIA * across) / 2 + GRAVITY * piece.z


class EnergyWatch:
    """Notes the time, the energy and how many discs are tumbling, at each step of a shot."""

    def __init__(self):
        self.pieces, self.history = None, []

    def __call__(self, table):
        self.pieces = self.pieces or list(table.pieces)
        total = sum(energy(piece) if piece.moving else GRAVITY * piece.z for piece in self.pieces)
        tumbling = sum(piece.moving and not piece.floor for piece in self.pieces)
        self.history.append((table.clock, total, tumbling))


def energy_never_rises(scene, watch=None):
    """Plays the shot again, unless it was watched the first time."""
    if watch is None:
        simulate(*scene, watch := EnergyWatch())
    history = watch.history
    for (_, before, were), (time, after, are) in itertools.pairwise(history):
        if after - before > max(were, are) * GRAVITY * LIFT + 1e-6 * abs(before) + 1e-3:
            yield f"energy rose by {after - before:.0f}, from {before:.0f}, at {time:.4f}"
        if after > history[0][1] + max(were, are) * GRAVITY * LIFT + 1e-3:
            yield f"energy is above the flick's at {time:.4f}"


def it_ends(scene, record):
    if not 0 < record.duration < LONGEST_SHOT:
        yield f"it lasted {record.duration:.1f} s"
    for disc, track in enumerate(record.tracks):
        samples, rest = track.samples, record.rest[disc]
        if len(samples) and not (np.isfinite(samples).all() and (np.diff(samples[:, 0]) >= 0).all()):
            yield f"disc {disc} has a broken track"
        elif len(samples) and math.dist(samples[-1, 1:4], (rest.x, rest.y, rest.z)) > 1e-3:
            yield f"the track of disc {disc} does not end where it rests"


def events_are_true(scene, record):
    if [event.time for event in record.events] != sorted(event.time for event in record.events):
        yield "the events are out of order"
    for event in record.events:
        pose = record.pose_at(event.disc, event.time)
        if event.kind is EventKind.DISC:
            apart = gap(pose, record.pose_at(event.other, event.time))
        elif event.kind is EventKind.PEG:
            apart = peg_gap(pose, scene.board.peg_centres[event.other])
        else:
            apart = math.dist(event.place, (pose.x, pose.y, pose.z)) - BOUNDING_RADIUS - DEPTH
        if apart > TOUCHING:
            yield f"{event} is {apart:.2f} mm from happening"
    fallen = [event.disc for event in record.events if event.kind is EventKind.LEFT]
    states = [*(disc.state for disc in scene.position.discs), State.BOARD]
    for disc, track in enumerate(record.tracks):
        furthest = np.hypot(track.samples[:, 1], track.samples[:, 2]).max(initial=0)
        expected = states[disc] is State.BOARD and furthest > sizes.SURFACE_RADIUS
        if fallen.count(disc) != expected and abs(furthest - sizes.SURFACE_RADIUS) > 0.3:
            yield f"disc {disc} reached {furthest:.1f} and left {fallen.count(disc)} times"
    sunk = {event.disc for event in record.events if event.kind is EventKind.SUNK}
    for disc, pose in enumerate(record.rest):
        arrived = record.moved(disc) and not record.pose_at(disc, 0).sunk
        if arrived and pose.sunk != (disc in sunk) and (pose.sunk or scene.board.lifts_twenties):
            yield f"the log and the rest pose disagree on whether disc {disc} sank"


def only_touched_discs_move(scene, record):
    pairs = [(event.disc, event.other) for event in record.events if event.kind is EventKind.DISC]
    touched = set(itertools.chain(*pairs))
    for index, disc in enumerate(scene.position.discs):
        if index not in touched and (record.moved(index) or record.rest[index] != disc.pose):
            yield f"disc {index} moved untouched"


def it_rests_legally(scene, record):
    states = [*(disc.state for disc in scene.position.discs), State.BOARD]
    discs = []
    for state, pose in zip(states, record.rest, strict=True):
        if state is State.TWENTY or (pose.sunk and scene.board.lifts_twenties):
            discs.append(Disc(0, pose, State.TWENTY))
        elif pose.z < furniture.TABLE_Z or scene.board.rail.reach(pose.x, pose.y) > sizes.RAIL_RADIUS:
            discs.append(Disc(0, pose, State.TWENTY))  # not on the board, so no part of the position
            if not _is_borne_outside(pose, record.rest):
                yield f"a disc rests in the air, at {pose}"
        else:
            discs.append(Disc(0, pose, State.DITCH if pose.radius > sizes.SURFACE_RADIUS else State.BOARD))
    try:
        check_position(scene.board, Position(tuple(discs)))
    except IllegalPositionError as error:
        yield f"at rest, {error}"


def _is_borne_outside(pose, others):
    """It lies on the rail, the floor, the table or another disc."""
    bottom = pose.lowest_point[2]
    tops = (
        (furniture.FLOOR_Z, furniture.TABLE_Z)
        if pose.radius < furniture.TABLE_RADIUS
        else (furniture.FLOOR_Z,)
    )
    on_the_rail = (
        Rail.OCTAGON.reach(pose.x, pose.y) < sizes.RAIL_OUTSIDE and abs(bottom - sizes.RAIL_HEIGHT) < DEPTH
    )
    return (
        on_the_rail
        or any(abs(bottom - top) < TOUCHING for top in tops)
        or any(other.z < pose.z and gap(pose, other) < TOUCHING for other in others)
    )


def nothing_passes_through(scene, record):
    """Looks at the shot as a replay would show it: at every sample, and half way between samples."""
    movers = [disc for disc in range(len(record.rest)) if record.moved(disc)]
    lifted = {index: 0.0 for index, disc in enumerate(scene.position.discs) if disc.state is State.TWENTY}
    if scene.board.lifts_twenties:
        lifted |= {event.disc: event.time for event in record.events if event.kind is EventKind.SUNK}
    for disc in movers:
        samples = record.tracks[disc].samples.astype(float)
        times = np.union1d(samples[:, 0], np.arange(samples[0, 0], samples[-1, 0], 0.001))
        rows = rows_at(record, disc, times)
        yield from _through_a_peg(scene, record, disc, times, rows)
        on_the_surface = (abs(rows[:, 2] - LEVEL_Z) < 1e-3) & (np.hypot(rows[:, 4], rows[:, 5]) < 1e-6)
        on_the_surface &= np.hypot(rows[:, 0], rows[:, 1]) < sizes.SURFACE_RADIUS
        if not on_the_surface.all():
            yield from _through_the_wood(
                scene.board.rail, disc, times[~on_the_surface], rows[~on_the_surface]
            )
        low, high = rows[:, :2].min(axis=0) - 2 * DISC_RADIUS, rows[:, :2].max(axis=0) + 2 * DISC_RADIUS
        for other, rest in enumerate(record.rest):
            in_reach = record.moved(other) or (low[0] < rest.x < high[0] and low[1] < rest.y < high[1])
            if other != disc and in_reach:
                centres = rows_at(record, other, times, 3)
                near = np.linalg.norm(rows[:, :3] - centres, axis=1) < 2 * DISC_RADIUS - LEVEL_DEPTH
                for time in _a_few(times[near & (times < lifted.get(other, math.inf))]):
                    one, two = record.pose_at(disc, time), record.pose_at(other, time)
                    level = one.tilt + two.tilt < 1e-3 and one.z == two.z > 0
                    if (depth := -gap(one, two)) > (LEVEL_DEPTH if level else DEPTH):
                        yield f"discs {disc} and {other} are {depth:.2f} mm into each other at {time:.4f}"
                        break


def _through_the_wood(rail, disc, times, rows):
    qw, qx, qy, qz = rows.T[3:]
    size = qw**2 + qx**2 + qy**2 + qz**2
    axis = np.array([2 * (qx * qz + qw * qy), 2 * (qy * qz - qw * qx), size - 2 * (qx**2 + qy**2)]) / size
    helper = np.where(np.abs(axis[2]) < 0.9, [[0], [0], [1]], [[1], [0], [0]])
    across = np.cross(axis, helper, axis=0)
    across /= np.linalg.norm(across, axis=0)
    angles = np.linspace(0, 2 * math.pi, 16, endpoint=False)[:, None, None]
    ring = np.cos(angles) * across + np.sin(angles) * np.cross(axis, across, axis=0)
    ring = np.concatenate([ring * FACE_RADIUS, ring[::2] * FACE_RADIUS / 2])
    core = np.concatenate([ring + axis * CORE_HALF_HEIGHT, ring - axis * CORE_HALF_HEIGHT]) + rows.T[:3]
    radius, height = np.hypot(core[:, 0], core[:, 1]), core[:, 2]
    x, y = np.abs(core[:, 0]), np.abs(core[:, 1])
    reach = radius if rail is Rail.ROUND else np.maximum.reduce([x, y, (x + y) / math.sqrt(2)])
    above_the_table = height > furniture.TABLE_Z - furniture.TABLE_THICKNESS
    on_the_board = {
        "the surface": _outside(radius, height, sizes.HOLE_RADIUS, sizes.SURFACE_RADIUS, 0),
        "the rail": _outside(reach, height, sizes.RAIL_RADIUS, sizes.RAIL_OUTSIDE, sizes.RAIL_HEIGHT),
        "the hole's floor": np.where(radius < sizes.FIFTEEN_LINE, height + sizes.HOLE_DEPTH, np.inf),
        "the ditch": np.where(reach < sizes.RAIL_RADIUS, height + sizes.DITCH_DEPTH, np.inf),
        "the table": _outside(
            radius, height, -100, furniture.TABLE_RADIUS, furniture.TABLE_Z, furniture.TABLE_ROUNDING
        ),
    }
    clearances = {name: np.where(above_the_table, each, np.inf) for name, each in on_the_board.items()}
    clearances["the floor"] = height - furniture.FLOOR_Z
    clearances["a wall"] = furniture.WALL_DISTANCE - np.maximum(x, y)
    for name, clearance in clearances.items():
        depths = sizes.DISC_ROUNDING - clearance.min(axis=0)
        if depths.max() > DEPTH:
            yield f"disc {disc} is {depths.max():.2f} mm into {name} at {times[depths.argmax()]:.4f}"


def _through_a_peg(scene, record, disc, times, rows):
    for peg in scene.board.peg_centres:
        near = (
            np.hypot(rows[:, 0] - peg[0], rows[:, 1] - peg[1]) < DISC_RADIUS + sizes.PEG_RADIUS - LEVEL_DEPTH
        )
        for time in _a_few(times[near]):
            pose = record.pose_at(disc, time)
            if (depth := -peg_gap(pose, peg)) > (DEPTH if pose.tilt else LEVEL_DEPTH):
                yield f"disc {disc} is {depth:.2f} mm into a peg at {time:.4f}"
                break


def _outside(radius, height, inner, outer, top, rounding=1.0):
    """The distance from points to a ring of wood with rounded corners."""
    aside = np.maximum(np.maximum(inner + rounding - radius, radius - outer + rounding), 0)
    return np.hypot(aside, np.maximum(height - top + rounding, 0)) - rounding


def _a_few(times):
    return times[:: 1 + len(times) // 40]


def rows_at(record, disc, times, columns=7):
    samples, rest = record.tracks[disc].samples, record.rest[disc]
    if not len(samples):
        return np.array([[rest.x, rest.y, rest.z, *rest.rotation][:columns]])
    rows = samples[:, 1:].astype(float)
    if columns > 3:
        rows[1:, 3:] *= np.cumprod(np.sign((rows[1:, 3:] * rows[:-1, 3:]).sum(axis=1)))[:, None]
    return np.stack([np.interp(times, samples[:, 0], rows[:, column]) for column in range(columns)], axis=1)


def gap(one, other):
    return gap_between((one.x, one.y, one.z), one.axis, (other.x, other.y, other.z), other.axis)[0]


def peg_gap(pose, peg):
    top = sizes.PEG_HEIGHT - sizes.PEG_RADIUS
    return gap_to_post((pose.x, pose.y, pose.z), pose.axis, *peg, top) - sizes.PEG_RADIUS
