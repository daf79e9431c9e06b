"""A community hall, set out for a tournament."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from game.model.board import RAIL_OUTSIDE, RAIL_RADIUS, SURFACE_RADIUS, polar
from game.model.furniture import FLOOR_Z, TABLE_RADIUS, TABLE_Z
from game.model.look import Place
from game.view.room import ROOMS
from models.generator.noise import Field, ramp
from models.generator.places import fittings, patterns
from models.generator.places.fittings import BLACK, WHITE
from models.generator.places.outdoors import GARDEN
from models.generator.places.patterns import over
from models.generator.places.solids import (
    Bulb,
    Interior,
    Paint,
    Solid,
    against,
    box,
    cushion,
    drape,
    moved,
    rod,
    shard,
    turned,
)

ROOM = ROOMS[Place.HALL]
EAST, NORTH, HEIGHT = 9000.0, ROOM.window[1], 6000.0  # far larger than the box that its panorama is laid on
TABLE_TOP = TABLE_Z - FLOOR_Z
NAVY, MAROON, GOLD = (0.03, 0.06, 0.17), (0.28, 0.025, 0.035), (0.75, 0.52, 0.12)
CLOTH, TUBING = Paint((0.075, 0.108, 0.155)), Paint((0.16, 0.16, 0.17))
BLOCKWORK = patterns.masonry((0.62, 0.59, 0.51), (0.5, 0.47, 0.41), (400, 200), 7, 0.025)
FLAGS = (MAROON, WHITE.colour, NAVY, GOLD)
COATS = ((0.4, 0.05, 0.04), (0.05, 0.12, 0.07), (0.5, 0.36, 0.1), (0.04, 0.05, 0.09), (0.3, 0.3, 0.32))
OTHER_TABLES = (
    *((x, y) for x in (-3900, 3900) for y in (-1500, 1700)),
    *((x, y) for x in (-4300, -1400, 1500, 4400) for y in (-4500, 4400)),
    *((x, y) for x in (-6700, 6500) for y in (-3300, 100, 3400)),
)


def build() -> Interior:
    random = np.random.default_rng(6)
    lights = [(x, y, HEIGHT - 900) for x, y in product((-5600, -700, 4600), (-3800, -500, 3800))]
    solids = [
        *fittings.shell(
            EAST, NORTH, HEIGHT, Paint((0.36, 0.22, 0.10), _floor), BLOCKWORK, Paint((0.4, 0.38, 0.34))
        ),
        *(part for bearing in (90, 270) for part in against(bearing, NORTH, _long_wall(bearing))),
        *against(0, EAST, _stage()),
        *against(180, EAST, _entrance()),
        *(part for x, y in OTHER_TABLES for part in moved(_table(random), x, y, random.normal(0, 25))),
        *(turned(place, [(0, 0), (330, 0), (90, 300)], Paint((3, 3, 2.9), glows=True)) for place in lights),
    ]
    return Interior(solids, [Bulb(place, (2.5, 2.42, 2.25), 300) for place in lights], (1.7, 1.85, 2.0))


def _floor(at: Field) -> Field:
    """Maple strip, marked out for other games."""
    x, y, _ = at.T
    floor = patterns.floorboards(x, y, (0.37, 0.225, 0.10), 62, 0.2)
    lines = (
        (abs(np.hypot(x - 350, y + 200) - 1800), MAROON),
        (abs((x + 1230 + 2600) % 5200 - 2600), NAVY),
        (abs((y - 1500 + 2000) % 4000 - 2000), (0.62, 0.6, 0.52)),
    )
    for to_line, colour in lines:
        floor = over(floor, colour, ramp(to_line, 26, 23) * (0.86 + 0.04 * patterns.mottle(x, y, 12, 12)))
    return floor


def _table(random: np.random.Generator) -> Iterator[Solid]:
    """With its board, its number, and a chair on each side."""
    top = (0, 0, TABLE_TOP)
    yield turned(
        top, [(330, -740), (70, -680), (90, -34), (TABLE_RADIUS, -34), (TABLE_RADIUS, 0), (0, 0)], CLOTH, 32
    )
    rail = [(RAIL_OUTSIDE, 0), (RAIL_OUTSIDE, 47), (RAIL_RADIUS, 47), (RAIL_RADIUS, 15), (0, 15)]
    yield turned(top, rail, Paint((0.19, 0.065, 0.028)), 32)
    yield turned(top, [(SURFACE_RADIUS, 15), (SURFACE_RADIUS, 30), (0, 30)], Paint((0.68, 0.48, 0.26)), 32)
    x, y = polar(560, random.choice((45, 135, 225, 315)))
    yield rod((x, y, TABLE_TOP), (x, y, TABLE_TOP + 220), 5, TUBING)
    yield box((x - 55, x + 55), (y - 55, y + 55), (TABLE_TOP + 200, TABLE_TOP + 330), WHITE)
    for bearing in (90, 270):
        coat = Paint(COATS[random.integers(len(COATS))]) if random.random() < 0.4 else None
        yield from moved(
            _chair(coat), *polar(random.uniform(800, 980), bearing), bearing + 90 + random.normal(0, 14)
        )


def _chair(coat: Paint | None) -> Iterator[Solid]:
    shell = Paint((0.33, 0.075, 0.035))
    yield cushion((-215, 215), (-190, 220), (425, 470), shell, 0.3)
    yield cushion((-215, 215), (-255, -215), (610, 840), shell, 0.3)
    for x in (-200, 200):
        yield rod((x, 220, 0), (x, 170, 430), 12, TUBING)
        yield rod((x, -260, 0), (x, -180, 430), 12, TUBING)
        yield rod((x, -180, 430), (x, -250, 800), 12, TUBING)
    if coat:
        yield cushion((-260, 260), (-320, -190), (300, 875), coat, 0.5)


def _panelling(half: float) -> Iterator[Solid]:
    yield box((-half, half), (0, 30), (0, 950), patterns.wood((0.27, 0.15, 0.065)))
    for swag in np.arange(-half, half - 1, half / 3):
        for number, share in enumerate(np.linspace(0, 1, 9, endpoint=False)):
            x, z = swag + share * half / 3, 2750 - 1500 * share * (1 - share)
            yield shard([(x, 220, z), (x + 230, 220, z), (x + 115, 220, z - 300)], Paint(FLAGS[number % 4]))


def _long_wall(bearing: float) -> Iterator[Solid]:
    yield from _panelling(EAST)
    for along in (-9000, 0):
        yield from fittings.window(ROOM, GARDEN, WHITE, along)
    x, y = polar(NORTH, bearing)
    east = 2000 if bearing == 90 else -2000
    banner = patterns.lettered("CROKINOLE OPEN", WHITE.colour, NAVY, (x + east, y, 1650), 500)
    yield box((-4300, 300), (0, 40), (1270, 2030), banner)


def _stage() -> Iterator[Solid]:
    yield from _panelling(NORTH)
    yield box((-4200, 4200), (0, 1300), (0, 800), patterns.wood((0.22, 0.12, 0.05)))
    yield drape((-3900, 3900), 400, (800, 5000), Paint(MAROON), 380)
    yield box((-1000, 1000), (650, 1200), (800, 1520), WHITE)
    for x, size in ((-550, 1.0), (0, 1.5), (550, 1.0)):
        cup = [(70, 0), (70, 50), (14, 70), (14, 140), (75, 200), (90, 320)]
        yield turned((x, 950, 1520), [(size * radius, size * z) for radius, z in cup], Paint(GOLD))


def _entrance() -> Iterator[Solid]:
    """Double doors, the round's clock, and the draw pinned up."""
    yield from _panelling(NORTH)
    for x in (-930, 10):
        yield box((x, x + 920), (0, 60), (0, 2100), Paint((0.06, 0.14, 0.11)))
        yield box((x + 260, x + 660), (0, 64), (1150, 1850), Paint((0.6, 0.68, 0.7), glows=True))
    yield from fittings.clock(0, 3200, 300)
    for left in (-4400, 1900):
        yield from fittings.picture((left, left + 2500), (1050, 2200), BLACK, Paint((0.36, 0.22, 0.1)))
        for x, z in product(range(left + 150, left + 2200, 380), (1170, 1680)):
            yield box((x, x + 290), (0, 32), (z, z + 410), WHITE)
