"""Discs that are free in all six degrees: in the hole, in the air, over the edge or on one another."""

from math import hypot

from panda3d.bullet import BulletWorld

from game.model.board import DISC_HEIGHT, DISC_RADIUS, GRAVITY, RAIL_RADIUS, RAIL_THICKNESS, SURFACE_RADIUS
from game.model.shot import EventKind
from game.physics import engine, floors
from game.physics.bodies import StandIn, Tumbler
from game.physics.clearance import pair_step, scenery_step
from game.physics.contacts import FAINTEST_KNOCK, log_contacts
from game.physics.engine import CONTACT_GAP, SCALE, Group
from game.physics.geometry import BOUNDING_RADIUS, FACE_RADIUS
from game.physics.piece import Piece
from game.physics.scenery import Scenery
from game.physics.sliding import Slider
from game.physics.table import Table

SHORTEST_STEP = 1e-5
SHARP_JOLT = 80.0  # a change of speed that puts a corner in the track
SAMPLE_SPACING, DITCH_SAMPLE_SPACING = 0.005, 0.012
SAMPLE_TURN = 0.8  # radians
DISC_MEMORY = 0.02  # a disc is not locked level until it has been clear of other discs for this long
BRINK_MARGIN, WALL_MARGIN = 0.5, 0.4
SCENERY_GROUP = {Group.OVER_CUP: Group.CUP, Group.OVER_FLAT: Group.FLAT, Group.OVER_RIM: Group.RIM}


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

    def add(self, piece: Piece) -> None:
        piece.floor, piece.moving = None, True
        piece.corner(self.table.clock)
        tumbler = self.tumblers[piece] = Tumbler(piece, self.table.clock)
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
        pairs, stand_ins = self._pairs_within_reach(span) if span else ([], [])
        if not span or not (pairs or tumblers):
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
                close |= tumbler.feel(step) > FAINTEST_KNOCK + GRAVITY * step
            if close and (touching := log_contacts(table, world, discs)):
                struck = [stand_in for stand_in in stand_ins if stand_in.piece.index in touching]
                for tumbler in tumblers:
                    if tumbler.piece.index in touching:
                        tumbler.touched_disc = table.clock
            elapsed = span if step >= span - elapsed else elapsed + step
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
            and radius < outer.radius + (WALL_MARGIN if outer.wall else -BRINK_MARGIN)
            and all(
                hypot(other.x - piece.x, other.y - piece.y) >= 2 * DISC_RADIUS
                for other in self.table.pieces
                if other is not piece and abs(other.z - floor.z) < DISC_HEIGHT
            )
        )

    def at_rest(self) -> list[Piece]:
        """The discs that are still, and are not beside a tumbling disc that is not."""
        still = [piece for piece, tumbler in self.tumblers.items() if tumbler.is_still(self.table.clock)]
        restless = [piece for piece in self.tumblers if piece not in still] if still else []
        for mover in restless:
            for piece in [piece for piece in still if _apart(piece, mover) < 2 * BOUNDING_RADIUS]:
                still.remove(piece)
                restless.append(piece)
        return still

    def _enter(self, tumbler: Tumbler) -> None:
        tumbler.group = tumbler.region()
        if (region := SCENERY_GROUP[tumbler.group]) not in self._regions:
            self._regions.append(region)
            for body in self.scenery[region]:
                engine.attach(self.world, body, region)
        engine.attach(self.world, tumbler.body, tumbler.group)
        tumbler.body.set_gravity((0, 0, -GRAVITY * SCALE))

    def _longest_step(self, pairs: list[tuple[Piece, Piece]], remaining: float) -> tuple[float, bool]:
        """The next step, and whether any two discs may be touching as it starts."""
        step, close = remaining, False
        for piece in self.tumblers:
            step = min(step, scenery_step(self.table, piece))
        for one, other in pairs:
            longest, gap = pair_step(one, other)
            step, close = min(step, longest), close or gap <= 2 * CONTACT_GAP
        return min(remaining, max(step, SHORTEST_STEP)), close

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
        if tumbler.region() is not tumbler.group:
            self.world.remove(tumbler.body)
            self._enter(tumbler)
        return is_overboard(piece) or self.has_landed(tumbler)

    def _pairs_within_reach(self, span: float) -> tuple[list[tuple[Piece, Piece]], list[StandIn]]:
        """The discs that could meet in 3D during this step, with stand-ins for those not tumbling."""
        pieces = self.table.pieces
        askew = [piece for piece in pieces if piece.floor is None or piece.floor is floors.HOLE]
        if not askew:
            return [], []
        # A blow can hand one disc's speed to another, and its spin too.
        speeds = {
            piece: piece.speed + FACE_RADIUS * hypot(piece.wx, piece.wy, piece.wz) for piece in self.tumblers
        }
        speeds.update((piece, piece.speed) for piece in self.sliders)
        fastest = max(speeds.values(), default=0.0) + GRAVITY * span
        reach = 2 * BOUNDING_RADIUS + 2 * fastest * span
        near = [
            (one, other)
            for one in askew
            for other in pieces
            if -reach < other.x - one.x < reach
            and -reach < other.y - one.y < reach
            and (one.moving or other.moving)
            and (other.index > one.index or other not in askew)
            and not (one.floor and other.floor in (floors.HOLE, floors.DITCH))
        ]
        # Only tumbling discs that are near each other can pass a blow on before the step is cut short.
        for one, other in near:
            if one in self.tumblers and other in self.tumblers:
                speeds[one] = speeds[other] = fastest
        stand_ins: dict[Piece, StandIn] = {}
        pairs = []
        for pair in near:
            travel = (speeds.get(pair[0], 0.0) + speeds.get(pair[1], 0.0) + GRAVITY * span) * span
            if _apart(*pair) < 2 * BOUNDING_RADIUS + travel:
                for piece in pair:
                    if piece not in self.tumblers and piece not in stand_ins:
                        stand_ins[piece] = StandIn(piece, self.sliders.get(piece))
                one, other = (stand_ins[piece].piece if piece in stand_ins else piece for piece in pair)
                pairs.append((one, other))
        return pairs, list(stand_ins.values())


def is_overboard(piece: Piece) -> bool:
    return hypot(piece.x, piece.y) > RAIL_RADIUS + RAIL_THICKNESS


def _apart(one: Piece, other: Piece) -> float:
    return hypot(one.x - other.x, one.y - other.y, one.z - other.z)
