"""A log cottage by a lake, at dusk, with the fire and the lamps lit."""

from collections.abc import Iterator

import numpy as np

from game.model.furniture import FLOOR_Z
from game.model.look import Place
from game.view.room import ROOMS
from models.generator.noise import Field, ramp
from models.generator.places import fittings, patterns
from models.generator.places.fittings import BLACK
from models.generator.places.outdoors import LAKE
from models.generator.places.patterns import mottle, over, shaded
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

ROOM = ROOMS[Place.COTTAGE]
EAST, NORTH, HEIGHT = ROOM.room_high[0], ROOM.room_high[1], ROOM.room_high[2] - FLOOR_Z
DARK_WOOD, PINE = patterns.wood((0.13, 0.065, 0.03)), patterns.wood((0.36, 0.2, 0.085))
CHINKING, LINEN, LEATHER = Paint((0.5, 0.44, 0.34)), Paint((0.62, 0.52, 0.38)), Paint((0.24, 0.085, 0.035))
PLAID = patterns.checked((0.03, 0.02, 0.02), (0.42, 0.05, 0.035), 70)
STONE = patterns.masonry((0.30, 0.27, 0.23), (0.10, 0.09, 0.08), (310, 170), 11, 0.32)
GLAZES = (LINEN, Paint((0.1, 0.17, 0.22)), fittings.TERRACOTTA)
LOG, SHADE = 210.0, 1130.0  # a log's thickness; the height of a lampshade's middle
LAMPS = ((330, NORTH - 380), (EAST - 400, -1450), (-750, 370 - NORTH), (400 - EAST, 1550), (EAST - 400, 1450))
LAMPLIGHT = (0.36, 0.215, 0.085)


def build() -> Interior:
    random = np.random.default_rng(5)
    solids = [
        *fittings.shell(EAST, NORTH, HEIGHT, Paint((0.17, 0.08, 0.05), _floor), CHINKING, PINE),
        *(log for bearing in (0, 180) for log in against(bearing, EAST, _logs(random))),
        *(log for bearing in (90, 270) for log in against(bearing, NORTH, _logs(random))),
        *(
            box((x - 70, x + 70), (-NORTH, NORTH), (HEIGHT - 170, HEIGHT), DARK_WOOD)
            for x in range(-2000, 2001, 800)
        ),
        *against(90, NORTH - 50, [*_window(), *_bookcase(random)]),
        *against(0, EAST - 50, _sofa()),
        *against(270, NORTH - 50, [*_window(), *moved(fittings.chair(PINE), -1450, 380, -20)]),
        *against(180, EAST - 50, _fireplace(random)),
        *(part for x, y in LAMPS for part in moved(_lamp(), x, y)),
    ]
    bulbs = [
        *(Bulb((x, y, SHADE + 30), LAMPLIGHT) for x, y in LAMPS),
        Bulb((420 - EAST, 0, 300), (0.42, 0.14, 0.025), 110),
        Bulb((ROOM.lamp[0], ROOM.lamp[1], ROOM.lamp[2] - FLOOR_Z), (0.62, 0.44, 0.24), 120),
    ]
    return Interior(solids, bulbs, (0.16, 0.26, 0.55), glazing=62)


def _floor(at: Field) -> Field:
    """Wide boards, under a knotted rug: its pattern is worked out knot by knot."""
    x, y, _ = at.T
    boards = patterns.floorboards(x, y, (0.24, 0.125, 0.055), 170, 2.5)
    knot = 7
    u, v = ((along + 1.2 * mottle(x, y, 150, 150)) // knot * knot + knot / 2 for along in (x, y))
    madder, indigo, wool, gold = (
        (0.23, 0.04, 0.028),
        (0.025, 0.036, 0.075),
        (0.46, 0.36, 0.23),
        (0.36, 0.19, 0.05),
    )
    across, up = abs((u + 140) % 280 - 140), abs((v + 168) % 336 - 168)
    lozenge = across // 14 / 10 + up // 14 / 12
    rug = over(madder, indigo, (abs(lozenge - 0.52) < 0.2) | (lozenge > 1.72))
    rug = over(rug, gold, (abs(lozenge - 0.76) < 0.045) | (lozenge > 1.85))
    rug = over(rug, wool, ((np.minimum(across, up) < 8) & (lozenge < 0.26)) | (abs(lozenge - 1.55) < 0.045))
    rug = over(rug, indigo, (abs(lozenge - 1.12) < 0.08) & ((across // 14 + up // 28) % 2 == 0))
    inset = np.minimum(1610 - abs(u), 1400 - abs(v))
    along = np.where(1610 - abs(u) < 1400 - abs(v), v, u)
    star = abs(along % 154 - 77) + abs(inset - 154)
    border = over(over(indigo, gold, abs(star - 52) < 8), madder, star < 38)
    rug = over(rug, over(border, wool, star < 12), inset < 266)
    for stripe in (49, 259):
        rug = over(rug, over(wool, madder, (along + inset) // 21 % 2), abs(inset - stripe) < 15)
    pile = 0.1 * patterns.chance(u, v) + 0.07 * mottle(x, y, 700, 25) + 0.06 * mottle(x, y, 60, 60)
    floor = over(shaded(boards, -0.6 * ramp(inset, -16, 0)), shaded(rug, pile), inset > 0)
    fringe = (abs(x) < 1665 + 5 * mottle(x, y, 40, 5)) & (abs(y) < 1400) & (inset <= 0)
    return over(floor, wool, fringe * ramp(mottle(x, y, 50, 2.5), -0.6, 0.4))


def _logs(random: np.random.Generator) -> Iterator[Solid]:
    for z in np.arange(LOG / 2, HEIGHT, LOG + 12):
        colour = np.multiply((0.33, 0.18, 0.075), random.uniform(0.75, 1.15))
        yield rod((-2600, -62, z), (2600, -62, z), LOG / 2 + 14, _peeled(colour))


def _peeled(colour: Field) -> Paint:
    return Paint(
        tuple(colour), lambda at: shaded(colour, 0.17 * mottle(at[:, 0] + at[:, 1], at[:, 2], 220, 14))
    )


def _window() -> Iterator[Solid]:
    (left, right), (sill, head) = fittings.opening(ROOM)
    yield from fittings.window(ROOM, LAKE, Paint((0.5, 0.42, 0.3)))
    for x in (left - 270, right + 20):
        yield drape((x, x + 260), 100, (sill - 160, head + 90), PLAID, 90)
    yield box((left + 40, right - 40), (20, 440), (30, 430), DARK_WOOD)
    yield cushion(
        (left + 120, left + 620),
        (40, 450),
        (425, 530),
        patterns.checked((0.06, 0.12, 0.08), LINEN.colour, 55),
    )
    for x, height in ((right - 200, 150), (right - 290, 100)):
        yield rod((x, 120, sill), (x, 120, sill + height), 22, Paint((0.75, 0.42, 0.16), glows=True))
        yield cushion(
            (x - 10, x + 10), (110, 130), (sill + height, sill + height + 48), Paint((5, 3, 1), glows=True), 1
        )


def _fireplace(random: np.random.Generator) -> Iterator[Solid]:
    for left in (-820, 400):
        yield box((left, left + 420), (0, 380), (0, 800), STONE)
    yield box((-820, 820), (0, 380), (800, 1230), STONE)
    yield box((-650, 650), (0, 300), (1230, HEIGHT), STONE)
    yield box((-900, 900), (0, 640), (0, 60), STONE)
    yield box((-900, 900), (0, 470), (1230, 1330), DARK_WOOD)
    yield box((-400, 400), (0, 30), (0, 800), Paint((0.03, 0.022, 0.016)))
    yield from fittings.crockery((-800, 800), 390, 1330, GLAZES, random)
    for tilt, out in ((30, 270), (-45, 190)):
        yield rod((-270, out, 140 + tilt), (270, out, 140 - tilt), 52, BLACK)
    for _ in range(46):
        x, y, lean = random.normal(0, 95), random.uniform(120, 290), random.normal(0, 22)
        tall = random.uniform(0.4, 1) * (430 - 1.2 * abs(x))
        tongue = [
            (x - 22, y, 130),
            (x - 30, y, 130 + tall / 3),
            (x + lean, y, 150 + tall),
            (x + 30, y, 130 + tall / 3),
            (x + 22, y, 130),
        ]
        yield shard(tongue, Paint((1, 1, 1), _flame, glows=True))
    for row in range(4):
        for x in range(-1480 + 60 * row, -980 - 60 * row, 125):
            yield rod((x, 30, 62 + 108 * row), (x, 420, 62 + 108 * row), random.uniform(48, 62), PINE)


def _flame(at: Field) -> Field:
    return over(
        (2.6, 1.3, 0.25),
        (1.0, 0.17, 0.015),
        ramp(at[:, 2] + 45 * mottle(at[:, 1], at[:, 2], 14, 50), 150, 430),
    )


def _sofa() -> Iterator[Solid]:
    yield cushion((-1000, 1000), (20, 820), (70, 340), LEATHER, 0.2)
    for x in (-1080, 860):
        yield cushion((x, x + 220), (20, 850), (70, 650), LEATHER)
    for x in (-870, -290, 290):
        yield cushion((x, x + 580), (200, 860), (320, 480), LEATHER, 0.35)
        yield cushion((x, x + 580), (30, 310), (420, 900), LEATHER)
    yield cushion((-830, -420), (280, 440), (470, 830), LINEN, 0.6)
    yield cushion((250, 760), (10, 335), (430, 915), PLAID, 0.35)
    hills = Paint(
        (0.2, 0.2, 0.15),
        lambda at: over((0.42, 0.44, 0.4), (0.07, 0.12, 0.07), at[:, 2] < 1560 + 60 * np.sin(at[:, 1] / 130)),
    )
    yield from fittings.picture((-480, 480), (1230, 1850), DARK_WOOD, hills)


def _bookcase(random: np.random.Generator) -> Iterator[Solid]:
    left, right = -1750.0, -720.0
    for x in (left, right):
        yield box((x - 20, x + 20), (0, 290), (0, 1850), DARK_WOOD)
    yield box((left, right), (0, 20), (0, 1850), DARK_WOOD)
    for z in range(90, 1900, 350):
        yield box((left, right), (0, 290), (z - 30, z), DARK_WOOD)
        if z < 1700:
            yield from moved(fittings.books((left + 30, right - 100), z, random), 0, 40)


def _lamp() -> Iterator[Solid]:
    """On a little round table."""
    yield turned(
        (0, 0, 0), [(170, 0), (35, 70), (45, 330), (28, 600), (250, 610), (250, 640), (0, 640)], DARK_WOOD
    )
    yield turned((0, 0, 640), [(55, 0), (100, 110), (85, 210), (22, 290), (12, 380)], GLAZES[1])
    lit = Paint(
        (1, 1, 1),
        lambda at: over((1.7, 1.0, 0.38), (0.75, 0.33, 0.09), ramp(abs(at[:, 2] - SHADE + 25), 0, 150)),
        True,
    )
    yield turned((0, 0, SHADE), [(195, -130), (115, 130)], lit, 28)
