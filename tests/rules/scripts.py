"""Shots written by hand, so that a ruling can be tested apart from the physics."""

import math

from game.model.board import DISC_RADIUS
from game.model.ditch import DITCH_Z
from game.model.pose import SUNK_Z, Pose
from game.model.ruleset import rule_set
from game.model.shot import Event, EventKind, ShotRecord, Track
from game.rules.referee import judge

CLASSIC, TOURNAMENT, DOUBLES = rule_set("classic"), rule_set("tournament"), rule_set("doubles")
CUTTHROAT = rule_set("cutthroat")
SHOOTER = -1
HOLE, DITCH = Pose(0, 0, SUNK_Z), Pose(0, 356, DITCH_Z)
FIFTEEN, TEN, FIVE = Pose(0, 50), Pose(150, 0), Pose(-250, 0)


def tilted(x, y, z, degrees):
    """Its +x edge is down."""
    half = math.radians(degrees) / 2
    return Pose(x, y, z, (math.cos(half), 0, math.sin(half), 0))


LEANER = tilted(-8, 0, 2.5, 14)


def on_edge(x, y):
    return tilted(x, y, DISC_RADIUS, 90)


def hits(one, other):
    return EventKind.DISC, one, other


def leaves(disc):
    return EventKind.LEFT, disc, None


def off_peg(disc):
    return EventKind.PEG, disc, 0


def rule_on(rules, position, *events, **ends):
    return judge(rules, rules.board(), position, scripted(position, *events, **ends))


def scripted(position, *events, shooter, moved=None):
    """`shooter` is where it stops, and `moved` is where any other disc does."""
    count = len(position.discs) + 1
    ends = {**(moved or {}), count - 1: shooter}
    rest = tuple(ends.get(index) or position.discs[index].pose for index in range(count))
    tracks = tuple(
        Track.of([[0, 0, 0, 0, 1, 0, 0, 0]]) if index in ends else Track() for index in range(count)
    )
    log = tuple(
        Event(time / 10, kind, disc % count, (0, 0, 0), 100, other and other % count)
        for time, (kind, disc, other) in enumerate(events)
    )
    return ShotRecord(tracks, rest, log, 1.0)


def states(verdict):
    return [disc.state for disc in verdict.discs]


def values(verdict):
    return [disc.value for disc in verdict.discs]
