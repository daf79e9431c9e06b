"""Figures that tell one physics from another, so that what was fitted to it can tell when it is stale.

They are its constants and the results of fixed shots. None is read from the source, so rewriting the code
changes nothing, and each result has a margin that is well above what rounding does to it.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import isclose
from statistics import fmean
from typing import NamedTuple

from game.model import board
from game.model.board import Board, Pegs, Wax
from game.model.flick import Flick
from game.model.pose import Pose
from game.model.position import Disc, Position
from game.model.shot import ShotRecord
from game.physics import geometry, materials
from game.physics.scenes import OPEN_LANE, Scene, over_the_hole
from game.physics.simulation import simulate

# The margins.
EXACT = 0.0
LEVEL_MM = 0.02
RUN_MM, HOP_MM = 4.0, 0.7
SHARE = 0.11  # five shots in 48


class Figure(NamedTuple):
    name: str  # stored, so it is not to be reworded
    value: float
    margin: float


def stamp() -> dict[str, float]:
    return {figure.name: figure.value for figure in _figures()}


def changes_since(old: Mapping[str, float]) -> list[str]:
    """The figures in which today's physics differs from that stamp."""
    now = list(_figures())
    changed = [
        name
        for name, value, margin in now
        if name not in old or not isclose(value, old[name], abs_tol=margin)
    ]
    return [*changed, *sorted(old.keys() - {figure.name for figure in now})]


def constants() -> dict[str, float]:
    """Every size and material."""
    surfaces = {
        "disc": materials.DISC,
        "peg": materials.PEG,
        "rail": materials.RAIL,
        "lip": materials.LIP,
        "hole floor": materials.HOLE_FLOOR,
        "ditch floor": materials.DITCH_FLOOR,
        **{f"{wax} wax": materials.surface(Board(wax=wax)) for wax in Wax},
    }
    return {
        **{f"{name} friction": material.friction for name, material in surfaces.items()},
        **{f"{name} restitution": material.restitution for name, material in surfaces.items()},
        "rolling drag": materials.ROLLING_DRAG,
        "static grip": materials.STATIC_GRIP,
        "sticking speed": materials.STICKING_SPEED,
        "bearing radius": materials.BEARING_RADIUS,
        "gravity": board.GRAVITY,
        "disc radius": board.DISC_RADIUS,
        "disc height": board.DISC_HEIGHT,
        "disc rounding": board.DISC_ROUNDING,
        "hole radius": board.HOLE_RADIUS,
        "hole depth": board.HOLE_DEPTH,
        "lip rounding": board.LIP_ROUNDING,
        "peg radius": board.PEG_RADIUS,
        "peg height": board.PEG_HEIGHT,
        "15 line": board.FIFTEEN_LINE,
        "10 line": board.TEN_LINE,
        "outer line": board.OUTER_LINE,
        "line width": board.LINE_WIDTH,
        "surface radius": board.SURFACE_RADIUS,
        "edge rounding": geometry.EDGE_ROUNDING,
        "ditch depth": board.DITCH_DEPTH,
        "rail radius": board.RAIL_RADIUS,
        "rail height": board.RAIL_HEIGHT,
        "rail thickness": board.RAIL_THICKNESS,
    }


def _figures() -> Iterator[Figure]:
    yield from (Figure(name, value, EXACT) for name, value in constants().items())
    yield from _level_shots()
    yield from _hole_shots()


def _level_shots() -> Iterator[Figure]:
    one, two = (
        Position((Disc(1, Pose(14, -220)),)),
        Position((Disc(1, Pose(0, -220)), Disc(1, Pose(9, -189)))),
    )
    scenes = {
        "slide": Scene(OPEN_LANE, Position(), Flick(speed=700)),
        "spinning slide": Scene(OPEN_LANE, Position(), Flick(speed=400, spin=3000)),
        "cut": Scene(OPEN_LANE, one, Flick(speed=650)),
        "spinning cut": Scene(OPEN_LANE, one, Flick(speed=650, spin=-2000)),
        "combination": Scene(OPEN_LANE, two, Flick(speed=700)),
        "off a peg": Scene(Board(Pegs.CENTRE), Position(), Flick(aim=3, speed=850)),
    }
    for name, scene in scenes.items():
        for disc, pose in enumerate(simulate(*scene).rest):
            yield Figure(f"{name}: disc {disc} from the middle", pose.radius, LEVEL_MM)


def _hole_shots() -> Iterator[Figure]:
    """One rattle can end either way on another machine, so only shares and means are taken."""
    across, rim = (0.5, 3.0, 5.5, 8.0, 10.5, 13.0), (11.0, 12.0, 12.5, 13.0, 13.5)
    running = _at_the_hole(range(200, 1000, 100), across)
    yield Figure("share of running discs that drop", fmean(shot.rest[0].sunk for shot in running), SHARE)
    dying = _at_the_hole(range(-160, 160, 40), across)
    yield Figure("share of dying discs that lean", fmean(shot.rest[0].leaning for shot in dying), SHARE)
    grazing = _at_the_hole(range(450, 750, 50), rim)
    yield Figure("run of a grazing disc", fmean(shot.rest[0].radius for shot in grazing), RUN_MM)
    hard = _at_the_hole(range(1200, 1900, 200), across)
    yield Figure("hop of a hard shot", fmean(shot.hop(0) for shot in hard), HOP_MM)


def _at_the_hole(speeds: Iterable[float], offsets: Iterable[float]) -> list[ShotRecord]:
    return [simulate(*over_the_hole(speed, offset)) for speed, offset in product(speeds, offsets)]
