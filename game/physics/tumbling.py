"""Discs that are free in all six degrees: in the hole, in the air, off the surface or on one another."""

from math import hypot
from operator import attrgetter

from panda3d.bullet import BulletWorld

from game.model.board import (
    DISC_HEIGHT,
    DISC_RADIUS,
    GRAVITY,
    SURFACE_RADIUS,
)
from game.model.furniture import TABLE_Z
from game.model.shot import EventKind
from game.physics import engine, floors
from game.physics.bodies import StandIn, Tumbler
from game.physics.clearance import pair_step, scenery_step
from game.physics.contacts import log_contacts
from game.physics.engine import SCALE, Group
from game.physics.geometry import BOUNDING_RADIUS, FACE_RADIUS
from game.physics.materials import FAINTEST_KNOCK
from game.physics.neighbours import Pair, distance, pairs_within_reach
from game.physics.piece import Piece
from game.physics.scenery import Scenery
from game.physics.sliding import Slider
from game.physics.table import Table

# Bullet closes the smallest overlaps within one step, however short: a sliver of a step throws discs about.
SHORTEST_STEP = 1e-5
SHARP_JOLT = 80.0  # a change of speed that puts a corner in the track
SAMPLE_SPACING, DITCH_SAMPLE_SPACING = 0.005, 0.012
SAMPLE_TURN = 0.8  # radians
DISC_MEMORY = 0.02  # a disc is not locked level until it has been clear of other discs for this long
BRINK_MARGIN, WALL_MARGIN = 0.5, 0.4
SAFE_UNTIL = attrgetter("safe_until")
SCENERY_GROUP = {
    Group.OVER_CUP: Group.CUP,
    Group.OVER_FLAT: Group.FLAT,
    Group.OVER_RIM: Group.RIM,
    Group.OVER_ROOM: Group.ROOM,
}


class Tumbling:
    def __init__(self, table: Table, sliders: dict[Piece, Slider], scenery: Scenery) -> None:
        self.table, self.sliders, self.scenery = table, sliders, scenery
        self.tumblers: dict[Piece, Tumbler] = {}
        self._world: BulletWorld | None = None
        self._regions: list[Group] = []

    @property
    def world(self) -> BulletWorld:
        """Fresh for each shot: the order in which Bullet solves contacts depends on a world's past."""
        if self._world is None:
            self._world = engine.new_world()
        return self._world

    def add(self, piece: Piece, by_disc: bool = False) -> None:
        """`by_disc` says that another disc, rather than a brink, has set it tumbling."""
        piece.floor, piece.moving = None, True
        piece.corner(self.table.clock)
        tumbler = self.tumblers[piece] = Tumbler(piece, self.table.clock, self.table.board.rail)
        if by_disc:
            tumbler.touched_disc = self.table.clock
        self._enter(tumbler)

    def remove(self, piece: Piece) -> None:
        self.world.remove(self.tumblers.pop(piece).body)

    def close(self) -> None:
        """Takes the scenery out, for the next shot's world."""
        for region in self._regions:
            for body in self.scenery[region]:
                self.world.remove(body)

    def advance(self, span: float) -> tuple[float, list[StandIn]]:
        """Runs the clock on by `span`, or until some disc must change its way of moving.

        Returns the time taken, and the stand-ins that were touched.
        """
        table, tumblers = self.table, self.tumblers.values()
        if span < SHORTEST_STEP:
            table.clock += span
            return span, []
        pairs, stand_ins = pairs_within_reach(table.pieces, self.tumblers, self.sliders, span)
        if not (pairs or tumblers):
            table.clock += span
            return span, []
        for stand_in in stand_ins:
            engine.attach(self.world, stand_in.body, stand_in.group)
        for tumbler in tumblers:
            tumbler.set_drag(table.clock)
        discs = {str(solid.piece.index): solid.piece for solid in (*tumblers, *stand_ins)}
        world, start, elapsed = self.world, table.clock, 0.0
        struck: list[StandIn] = []
        changed = False
        while elapsed < span and not (struck or changed):
            step, close = self._longest_step(pairs, span - elapsed)
            world.do_physics(step, 0)
            for tumbler in tumblers:
                if tumbler.feel(step) > FAINTEST_KNOCK + GRAVITY * step:
                    close, tumbler.safe_until = True, 0.0
                    for pair in pairs:
                        if tumbler.piece is pair.one or tumbler.piece is pair.other:
                            pair.clear_until = 0.0
            if close and (touching := log_contacts(table, world, discs)):
                struck = [stand_in for stand_in in stand_ins if stand_in.piece.index in touching]
                for tumbler in tumblers:
                    if tumbler.piece.index in touching:
                        tumbler.touched_disc = table.clock
            elapsed = span if span - elapsed - step < SHORTEST_STEP else elapsed + step
            table.clock = start + elapsed
            for stand_in in stand_ins:
                copy = stand_in.piece
                copy.x, copy.y = copy.x + copy.vx * step, copy.y + copy.vy * step
            for tumbler in tumblers:
                changed |= self._follow(tumbler, step)
        for stand_in in struck:
            stand_in.read()
        for stand_in in stand_ins:
            world.remove(stand_in.body)
        return elapsed, struck

    def has_landed(self, tumbler: Tumbler) -> bool:
        """Whether a disc is down on a floor, with too little bounce or rock left in it to matter."""
        piece = tumbler.piece
        floor = self.table.floor_under(piece)
        bounce = (piece.vz**2 + (piece.wx**2 + piece.wy**2) * DISC_RADIUS**2 / 4) / (2 * GRAVITY)
        if abs(piece.z - floor.z) + bounce > floor.slack:
            return False
        radius, inner, outer = hypot(piece.x, piece.y), floor.inner, floor.outer
        return (
            FACE_RADIUS * hypot(*piece.axis[:2]) < 1.5 * floor.slack
            and self.table.clock - tumbler.touched_disc > DISC_MEMORY
            and (
                floor is floors.HOLE or radius > inner.radius + (-WALL_MARGIN if inner.wall else BRINK_MARGIN)
            )
            and outer.shape.reach(piece.x, piece.y)
            < outer.radius + (WALL_MARGIN if outer.wall else -BRINK_MARGIN)
            and all(
                hypot(other.x - piece.x, other.y - piece.y) >= 2 * DISC_RADIUS
                for other in self.table.pieces
                if other is not piece and abs(other.z - floor.z) < DISC_HEIGHT
            )
        )

    def at_rest(self) -> list[Piece]:
        """The discs that are still, and are not touching a tumbling disc that is not."""
        still = [piece for piece, tumbler in self.tumblers.items() if tumbler.is_still(self.table.clock)]
        restless = [piece for piece in self.tumblers if piece not in still] if still else []
        for mover in restless:
            for piece in [piece for piece in still if self._may_bear_on(piece, mover)]:
                still.remove(piece)
                restless.append(piece)
        return still

    def _may_bear_on(self, piece: Piece, other: Piece) -> bool:
        touching = self.table.clock - self.tumblers[piece].touched_disc < DISC_MEMORY
        return touching and distance(piece, other) < 2 * BOUNDING_RADIUS

    def _enter(self, tumbler: Tumbler) -> None:
        tumbler.group = tumbler.region()
        if (region := SCENERY_GROUP[tumbler.group]) not in self._regions:
            self._regions.append(region)
            for body in self.scenery[region]:
                engine.attach(self.world, body, region)
        engine.attach(self.world, tumbler.body, tumbler.group)
        tumbler.body.set_gravity((0, 0, -GRAVITY * SCALE))

    def _longest_step(self, pairs: list[Pair], remaining: float) -> tuple[float, bool]:
        """The next step, and whether two discs may be starting a contact as it begins."""
        table, clock = self.table, self.table.clock
        step, close = remaining, False
        # Whatever is known to be safe for longer than the step need not be looked at again.
        tumblers = self.tumblers.values()
        for tumbler in sorted(tumblers, key=SAFE_UNTIL) if len(tumblers) > 1 else tumblers:
            if tumbler.safe_until < clock + step:
                longest = scenery_step(table, tumbler.piece)
                step, tumbler.safe_until = min(step, longest), clock + longest
        for pair in pairs:
            if pair.clear_until < clock + step:
                longest, clear = pair_step(pair.one, pair.other)
                step, pair.clear_until = min(step, longest), clock + clear
                close = close or not (clear or table.just_touched(pair.one, pair.other))
        return max(step, SHORTEST_STEP), close

    def _follow(self, tumbler: Tumbler, step: float) -> bool:
        """Brings a piece up to date with its body. Returns whether it has done with tumbling."""
        piece, clock = tumbler.piece, self.table.clock
        if tumbler.jolt > SHARP_JOLT:
            piece.keep_sample()
        was = hypot(piece.x, piece.y)
        tumbler.read()
        radius = hypot(piece.x, piece.y)
        spacing = DITCH_SAMPLE_SPACING if piece.left else SAMPLE_SPACING
        piece.sample(clock, min(spacing, SAMPLE_TURN / (hypot(piece.wx, piece.wy, piece.wz) + 1)))
        if radius > SURFACE_RADIUS and not piece.left:
            piece.left = True
            ago = step * min(1.0, (radius - SURFACE_RADIUS) / (radius - was)) if radius > was else step
            place = piece.x - piece.vx * ago, piece.y - piece.vy * ago, piece.z - piece.vz * ago
            self.table.note(EventKind.LEFT, piece, place, clock - ago)
        tumbler.brace(radius)
        tumbler.set_grip()
        if tumbler.region() is not tumbler.group:
            self.world.remove(tumbler.body)
            self._enter(tumbler)
        return self.has_landed(tumbler)


def is_overboard(piece: Piece) -> bool:
    """Whether a disc has fallen from the table."""
    return piece.z < TABLE_Z
