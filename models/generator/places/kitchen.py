"""A farmhouse kitchen on a summer morning."""

from collections.abc import Iterator

import numpy as np

from game.model.furniture import FLOOR_Z
from game.model.look import Place
from game.view.room import ROOMS
from models.generator.noise import Field, ramp
from models.generator.places import fittings, patterns
from models.generator.places.fittings import BLACK, WHITE
from models.generator.places.outdoors import GARDEN
from models.generator.places.patterns import mottle, over, shaded
from models.generator.places.solids import (
    Bulb,
    Interior,
    Paint,
    Solid,
    Span,
    against,
    ball,
    box,
    cushion,
    drape,
    moved,
    rod,
    turned,
)

ROOM = ROOMS[Place.KITCHEN]
EAST, NORTH, HEIGHT = ROOM.room_high[0], ROOM.room_high[1], ROOM.room_high[2] - FLOOR_Z
SAGE, BLUE, STEEL = Paint((0.20, 0.29, 0.24)), Paint((0.08, 0.17, 0.36)), Paint((0.36, 0.37, 0.38))
CREAM, COPPER, BRASS = Paint((0.74, 0.66, 0.48)), Paint((0.55, 0.19, 0.07)), Paint((0.6, 0.42, 0.13))
BEECH = patterns.wood((0.42, 0.24, 0.11))
TILES = patterns.masonry((0.76, 0.76, 0.72), (0.42, 0.41, 0.38), (200, 100), 3, 0.04)
GLAZES = (WHITE, WHITE, CREAM, BLUE, fittings.TERRACOTTA)
WORKTOP = 900.0


def build() -> Interior:
    random = np.random.default_rng(4)
    walls = patterns.plaster((0.70, 0.66, 0.57), 0.015)
    solids = [
        *fittings.shell(EAST, NORTH, HEIGHT, Paint((0.26, 0.16, 0.10), _floor), walls, WHITE),
        *against(90, NORTH, [*_window_seat(random), *_counter((-2000, -200), random)]),
        *against(0, EAST, [*_counter((-2100, -460), random), *_range(), *_counter((460, 2100), random)]),
        *against(270, NORTH, [*_window_seat(random), *_door(), *moved(fittings.chair(BEECH), -400, 330, 12)]),
        *against(180, EAST, [*_dresser(random), *_fridge(), *moved(fittings.chair(BEECH), -1250, 340, -15)]),
        *fittings.plant((-2230, 1720, 0), 850, random),
    ]
    bulbs = [Bulb((700, -100, HEIGHT - 650), (0.50, 0.45, 0.37), 200)]
    return Interior(solids, bulbs, (2.7, 2.85, 3.0), sun=((0.20, -0.66, 0.72), (1.35, 1.15, 0.85)))


def _floor(at: Field) -> Field:
    """Quarry tiles, under a round rug of braided rags."""
    x, y, _ = at.T
    to_joint, own = patterns.courses(x + 110, y + 110, 230, 230, 0)
    fired = 0.15 * own + 0.05 * mottle(x + 999 * own, y, 30, 30) + 0.03 * mottle(x, y, 3, 3)
    tiles = shaded((0.33, 0.165, 0.095), fired - 0.2 * ramp(to_joint, 14, 3))
    tiles = over(tiles, (0.30, 0.26, 0.21), ramp(to_joint + 0.4 * mottle(x, y, 9, 9), 5.5, 3))

    radius, braid = np.hypot(x, y) + 2 * mottle(x, y, 120, 120), 30
    coil, across = np.divmod(radius, braid)
    strand, along = np.divmod(np.arctan2(y, x) * coil * braid / 22 + abs(across / braid - 0.5) * 1.6, 1)
    rags = np.array([(0.07, 0.11, 0.17), (0.13, 0.19, 0.25), (0.40, 0.36, 0.28), (0.22, 0.24, 0.22)])
    band = np.array([0, 0, 1, 2, 1, 0, 1, 3, 2, 2, 3, 1])[coil.astype(int) % 12]
    odd_one = (strand % 3 == 0) * (1 + (patterns.chance(coil) > 0))
    plump = np.sin(np.pi * across / braid) ** 0.6 * (0.7 + 0.3 * np.sin(np.pi * along))
    rug = shaded(rags[(band + odd_one * (coil % 2 > 0)) % 4], 0.1 * patterns.chance(coil, strand)) * (
        0.42 + 0.72 * plump[:, None]
    )
    edge = 47 * braid
    return over(shaded(tiles, -0.7 * ramp(radius, edge + 16, edge - 4)), rug, radius < edge)


def _window_seat(random: np.random.Generator) -> Iterator[Solid]:
    (left, right), (sill, head) = fittings.opening(ROOM)
    yield from fittings.window(ROOM, GARDEN, WHITE)
    yield from _cupboards((left - 100, right + 100), 420, (0, 400), WHITE)
    yield cushion(
        (left - 90, right + 90),
        (20, 440),
        (395, 480),
        patterns.checked((0.1, 0.18, 0.32), WHITE.colour, 45),
        0.25,
    )
    yield cushion((right - 330, right + 50), (170, 320), (470, 800), Paint((0.68, 0.42, 0.08)), 0.6)
    for x, size in ((left + 170, 230), (left + 420, 170)):
        yield from fittings.plant((x, 110, sill), size, random)
    for x in (left - 290, right + 10):
        yield drape((x, x + 290), 110, (sill - 120, head + 60), CREAM, 95)


def _cupboards(x: Span, depth: float, z: Span, paint: Paint) -> Iterator[Solid]:
    """Framed doors, each with a knob."""
    yield box(x, (0, depth - 40), z, BLACK if z[0] == 0 else paint)
    low, high = z[0] or 80, z[1] - 6
    edges = np.linspace(*x, round((x[1] - x[0]) / 450) + 1)
    yield box(x, (0, depth - 22), (low, high), paint)
    for left, right in zip(edges[:-1] + 5, edges[1:] - 5, strict=True):
        for stile in (left, right - 65):
            yield box((stile, stile + 65), (0, depth), (low, high), paint)
        for rail in (low, high - 65):
            yield box((left, right), (0, depth - 1), (rail, rail + 65), paint)
        yield ball((right - 35, depth + 18, (low + 2 * high) / 3), 17, BRASS)


def _counter(x: Span, random: np.random.Generator) -> Iterator[Solid]:
    yield from _cupboards(x, 580, (0, WORKTOP - 40), SAGE)
    yield box((x[0] - 15, x[1] + 15), (0, 610), (WORKTOP - 40, WORKTOP), BEECH)
    yield box(x, (0, 10), (WORKTOP, 1400), TILES)
    yield from fittings.crockery((x[0] + 450, x[1] - 450), 170, WORKTOP, GLAZES, random)
    yield from fittings.fruit((x[1] - 260, 360, WORKTOP), random)
    yield rod((x[0] + 240, 30, WORKTOP + 170), (x[0] + 240, 55, WORKTOP + 168), 170, BEECH)
    for z in (1420, 1780):
        yield box(x, (0, 240), (z - 35, z), BEECH)
        yield from fittings.crockery(x, 130, z, GLAZES, random)


def _range() -> Iterator[Solid]:
    yield box((-440, 440), (0, 620), (40, WORKTOP - 30), CREAM)
    yield box((-445, 445), (0, 630), (WORKTOP - 30, WORKTOP + 5), BLACK)
    yield box((-460, 460), (0, 10), (WORKTOP, 1750), TILES)
    yield box((-480, 480), (0, 480), (1750, HEIGHT), WHITE)
    for x in (-400, 20):
        yield box((x, x + 380), (0, 640), (140, 680), CREAM)
        yield box((x + 60, x + 320), (0, 643), (340, 600), BLACK)
    yield rod((-420, 680, 770), (420, 680, 770), 11, STEEL)
    yield box((60, 290), (690, 698), (380, 785), patterns.checked((0.5, 0.05, 0.04), WHITE.colour, 35))
    yield turned(
        (-200, 380, WORKTOP), [(105, 0), (115, 70), (80, 150), (15, 175), (0, 200)], Paint((0.55, 0.06, 0.03))
    )
    yield turned((210, 330, WORKTOP), [(120, 0), (125, 150), (0, 175)], STEEL)
    for x, radius in ((-270, 95), (-30, 120), (240, 105)):
        yield rod((x, 20, 1480 - radius), (x, 70, 1480 - radius), radius, COPPER)
        yield rod((x, 30, 1470), (x, 30, 1660), 11, BLACK)


def _dresser(random: np.random.Generator) -> Iterator[Solid]:
    x, paint = (-800.0, 800.0), Paint((0.13, 0.22, 0.32))
    yield from _cupboards(x, 470, (0, 820), paint)
    yield box((-825, 825), (0, 500), (820, 860), BEECH)
    yield box(x, (0, 20), (860, 2000), paint)
    for side in (-800, 770):
        yield box((side, side + 30), (0, 230), (860, 2000), paint)
    yield from fittings.crockery((-700, 150), 300, 860, GLAZES, random)
    yield from moved(fittings.books((250, 680), 860, random), 0, 30)
    for z in (1240, 1600, 2000):
        yield box(x, (0, 240), (z - 30, z), paint)
        for middle in np.linspace(-620, 620, 6) if z < 2000 else ():
            yield rod((middle, 50, z + 112), (middle, 62, z + 110), 112, WHITE)
            yield rod((middle, 50, z + 112), (middle, 66, z + 110), 60, BLUE)


def _fridge() -> Iterator[Solid]:
    for z in ((30, 1120), (1125, 1650)):
        yield cushion((1150, 1850), (20, 660), z, WHITE, 0.16)
        yield rod((1240, 680, z[1] - 330), (1240, 680, z[1] - 90), 13, STEEL)


def _door() -> Iterator[Solid]:
    yield box((-1850, -900), (0, 30), (0, 2100), WHITE)
    for z in ((90, 900), (900, 2020)):
        yield from _cupboards((-1780, -970), 65, z, SAGE)
    yield from fittings.clock(-450, 1750, 160)
