"""Made-up shots that crowd the referee's edge cases, and the same ending in each referee's terms."""

import math

import numpy as np

from game.model.board import DISC_HEIGHT, FIFTEEN_LINE, LINE_WIDTH, OUTER_LINE, TEN_LINE, polar
from game.model.ditch import DITCH_Z
from game.model.pose import LEVEL_Z, SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.shot import EventKind
from game.players.endings import Askew, Contacts, Endings, is_askew
from tests.rules.scripts import HOLE, LEANER, SHOOTER, hits, leaves, off_peg, scripted, tilted


def columns_of(position):
    """The disc in each column of a batch."""
    in_play = (index for index, disc in enumerate(position.discs) if disc.state is State.BOARD)
    return [*in_play, len(position.discs)]


def endings_of(position, records):
    """Copies the records into a batch and judges nothing. Discs already out have no column there."""
    column = {disc: place for place, disc in enumerate(columns_of(position))}
    poses = [[record.rest[disc] for disc in column] for record in records]
    left, touches = np.full((len(records), len(column)), np.inf), []
    for shot, record in enumerate(records):
        for time, event in enumerate(record.events):
            if event.kind is EventKind.LEFT and event.disc in column:
                left[shot, column[event.disc]] = time
            elif event.kind is EventKind.DISC and {event.disc, event.other} <= set(column):
                touches.append((shot, column[event.disc], column[event.other], time))
    shots, ones, others, times = np.array(touches, int).reshape(-1, 4).T
    return Endings(
        np.array([[complex(pose.x, pose.y) for pose in row] for row in poses]),
        np.array([[record.moved(disc) for disc in column] for record in records]),
        np.array([[pose.sunk for pose in row] for row in poses]),
        left,
        Contacts(shots, ones, others, times.astype(float)),
        [
            Askew(np.array([shot]), disc, pose)
            for shot, row in enumerate(poses)
            for disc, pose in enumerate(row)
            if is_askew(pose) and not pose.sunk
        ],
    )


def record_of(position, endings, shot):
    """The other way about, for one shot of the look-ahead's."""
    discs, contacts = columns_of(position), endings.contacts
    log = [
        (time, leaves(disc)) for disc, time in zip(discs, endings.left[shot], strict=True) if time < np.inf
    ]
    for entry in np.flatnonzero(contacts.shot == shot):
        log.append((contacts.time[entry], hits(discs[contacts.one[entry]], discs[contacts.other[entry]])))
    ends = {
        disc: HOLE if endings.sunk[shot, column] else Pose(float(at.real), float(at.imag))
        for column, (disc, at) in enumerate(zip(discs, endings.at[shot], strict=True))
        if endings.moved[shot, column]
    }
    events = (event for _, event in sorted(log, key=lambda entry: entry[0]))
    return scripted(position, *events, shooter=ends.pop(discs[-1]), moved=ends)


def _by_a_line(random, reach):
    """On an axis, so that a disc can touch the line's very edge with no rounding."""
    line = random.choice((FIFTEEN_LINE, FIFTEEN_LINE, TEN_LINE, OUTER_LINE))
    radius = line + random.choice((-1, 1)) * (LINE_WIDTH / 2 + reach) + random.choice((0, 1e-3, -1e-3, 1, -1))
    return random.choice(((radius, 0), (-radius, 0), (0, radius), (0, -radius)))


def _propped(random, rules):
    """Its lowest point is on the wood: from nearly flat to on edge."""
    degrees = random.choice((2.9, 3.1, 20, 45, 90))
    x, y = _by_a_line(random, random.choice((0, rules.reach / 2, rules.reach)))
    return tilted(x, y, -tilted(0, 0, 0, degrees).lowest_point[2], degrees)


def _on_top(random, lower):
    dx, dy = polar(random.choice((0, 15, 25, 30, 31.5)), random.uniform(0, 360))
    z = max(lower.z, LEVEL_Z) + random.choice((DISC_HEIGHT, DISC_HEIGHT, 2, 3))
    return tilted(lower.x + dx, lower.y + dy, z, random.choice((0, 0, 10)))


def _in_the_ditch(random):
    return Pose(*polar(random.uniform(346.1, 365), random.choice((0, 90, 180, 270))), DITCH_Z)


def any_pose(random, rules, others):
    makers = (
        lambda: Pose(*polar(330 * math.sqrt(random.random()), random.uniform(0, 360))),
        lambda: Pose(*_by_a_line(random, rules.reach)),
        lambda: Pose(*_by_a_line(random, rules.reach)),
        lambda: random.choice((HOLE, Pose(1, -1, SUNK_Z), LEANER, Pose(15, 0))),
        lambda: _propped(random, rules),
        lambda: _on_top(random, random.choice(others or [LEANER])),
    )
    return random.choice(makers)()


def any_position(random, rules):
    """Half of them have nothing to hit. The discs need not lie as real ones could."""
    shooter = rules.shooter(random.randrange(rules.players))
    spared = rules.target_side(shooter.player) if random.random() < 0.5 else None
    discs = []
    for _ in range(random.randrange(9)):
        owner = random.choice((shooter.side, *range(rules.sides)))
        state = random.choice((State.DITCH, State.TWENTY, *[State.BOARD] * (0 if owner == spared else 6)))
        lying = any_pose(random, rules, [disc.pose for disc in discs])
        pose = {State.DITCH: _in_the_ditch(random), State.TWENTY: HOLE}.get(state, lying)
        discs.append(Disc(owner, pose, state))
    return Position(tuple(discs), (3,) * rules.sides, shooter)


def any_record(random, rules, position):
    """Touches come in any order, so some chains run backwards, or through discs that are out."""
    loose = [SHOOTER, *(index for index, disc in enumerate(position.discs) if disc.state is not State.TWENTY)]
    events = [hits(*random.sample(loose, 2)) for _ in range(random.randrange(7) if len(loose) > 1 else 0)]
    touched = sorted({disc for _, *pair in events for disc in pair} - {SHOOTER})
    in_play = [disc for disc in touched if position.discs[disc].state is State.BOARD]
    movers = [SHOOTER, *(disc for disc in in_play if random.random() < 0.85)]
    fallers = [disc for disc in movers if random.random() < 0.25]
    events += [*map(leaves, fallers), off_peg(SHOOTER)]
    random.shuffle(events)
    ends = {}
    for disc in movers:
        lying = any_pose(random, rules, [*ends.values(), *(each.pose for each in position.discs)])
        ends[disc] = _in_the_ditch(random) if disc in fallers and random.random() < 0.5 else lying
    return scripted(position, *events, shooter=ends.pop(SHOOTER), moved=ends)
