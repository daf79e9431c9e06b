"""Reads the contacts of Bullet's last step into the log."""

from collections.abc import Mapping

from panda3d.bullet import BulletWorld

from game.model.board import HOLE_RADIUS
from game.model.shot import EventKind
from game.physics.engine import SCALE
from game.physics.materials import FAINTEST_KNOCK
from game.physics.piece import Piece
from game.physics.table import Table


def log_contacts(table: Table, world: BulletWorld, discs: Mapping[str, Piece]) -> list[int]:
    """Returns the discs that touched another disc. `discs` go by body name, as they were before the step."""
    touching: list[int] = []
    for manifold in world.get_manifolds():
        if not manifold.get_num_manifold_points():
            continue
        names = manifold.get_node0().name, manifold.get_node1().name
        first, second = discs.get(names[0]), discs.get(names[1])
        hardest, place = -1.0, (0.0, 0.0, 0.0)
        for point in manifold.get_manifold_points():  # asked for singly, each point leaks
            impulse = point.get_applied_impulse() / SCALE
            if not impulse and point.get_distance() > 0:
                continue
            if impulse > FAINTEST_KNOCK:
                # Bullet starts each step from the last one's friction, and if the bodies have parted it
                # never takes that back: a second blow, from nowhere.
                point.set_applied_impulse_lateral1(0)
            at, normal = point.get_position_world_on_b(), point.get_normal_world_on_b()
            where = at[0] / SCALE, at[1] / SCALE, at[2] / SCALE
            ax, ay, az = first.velocity_at(where) if first else (0.0, 0.0, 0.0)
            bx, by, bz = second.velocity_at(where) if second else (0.0, 0.0, 0.0)
            closing = max(0.0, (bx - ax) * normal[0] + (by - ay) * normal[1] + (bz - az) * normal[2])
            if closing > hardest:
                hardest, place = closing, where
        if hardest < 0:
            continue
        if first and second:
            if second.speed > first.speed:
                first, second = second, first
            if table.contact(EventKind.DISC, first, place, hardest, second.index):
                first.keep_sample()
                second.keep_sample()
            touching += first.index, second.index
        elif piece := first or second:
            kind = EventKind(names[1] if first else names[0])
            if kind is EventKind.PEG:
                table.contact(kind, piece, place, hardest, table.nearest_peg(place[0], place[1]))
                piece.keep_sample()
            elif hardest > FAINTEST_KNOCK:
                if kind is EventKind.HOLE and place[0] ** 2 + place[1] ** 2 > (HOLE_RADIUS + 1.5) ** 2:
                    kind = EventKind.SURFACE  # the top of the lip's wedges
                table.contact(kind, piece, place, hardest)
    return touching
