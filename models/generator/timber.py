"""Wood, as a saw finds it: a plane through a log's growth rings, and the fibres and rays between them."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.model.board import DISC_RADIUS, HOLE_RADIUS, OUTER_LINE, RAIL_RADIUS, SURFACE_RADIUS, polar
from game.view.woods import BOARD_WOODS, CUP_WOODS, MAPLE_SPAN, TABLE_SPAN
from models.generator.noise import Field, Sheet, ramp

Colour = tuple[float, float, float]


class Species(NamedTuple):
    colour: Colour  # linear
    absorbs: Colour  # how fast each channel falls as the wood darkens
    ring: float  # a year's growth
    latewood: float  # from here on, how much each feature darkens it
    streaks: float
    fibres: float
    pores: float
    flecks: float
    curl: float


MAPLE = Species((0.675, 0.485, 0.275), (0.66, 1.0, 1.40), 2.7, 0.22, 0.055, 0.024, 0.02, 0.14, 0.042)
CHERRY = Species((0.235, 0.088, 0.038), (0.92, 1.1, 1.15), 3.4, 0.85, 0.27, 0.15, 0.45, 0.15, 0.13)
OAK = Species((0.175, 0.106, 0.062), (0.92, 1.0, 1.08), 3.7, 0.42, 0.15, 0.10, 0.42, 0.10, 0.035)
STAINED = Species((0.058, 0.036, 0.024), (1.0, 1.05, 1.05), 2.8, 0.42, 0.14, 0.15, 0.3, 0.1, 0.06)
ASH = Species((0.80, 0.80, 0.80), (1.0, 1.0, 1.0), 3.6, 0.52, 0.13, 0.09, 0.3, 0.08, 0.03)


def figure(sheet: Sheet, species: Species, pith: Field, depth: Field) -> Field:
    """How dark the wood is where the cut passes `pith` beside, and `depth` above, the heart of the log."""
    wander = 2.2 * sheet.noise(70, 28) + 0.45 * sheet.noise(16, 7)
    ragged = 0.05 * sheet.noise(3.5, 0.35) + 0.09 * sheet.noise(7, 1.6)
    radius = np.hypot(pith + wander, depth + 0.55 * sheet.noise(45, 14)) + ragged * species.ring / 3
    widths = species.ring * sheet.random.lognormal(0, 0.38, 400)
    years = np.interp(radius, np.cumsum(widths), np.arange(400))
    season, year = years % 1, years.astype(int)
    late = (0.42 * season**2 + 0.58 * ramp(season, 0.72, 0.93)) * ramp(season, 1.0, 0.94)
    late *= sheet.random.uniform(0.45, 1.25, 400)[year] * (1 + 0.25 * sheet.noise(40, 9))
    decades = np.interp(years, np.arange(0, 400, 2), sheet.random.standard_normal(200))

    streaks = 0.6 * decades + sheet.bent(0.55 * sheet.noise(150, 9) + 0.45 * sheet.noise(60, 1.5), wander)
    fibres = sheet.bent(0.7 * sheet.noise(12, 0.3) + 0.7 * sheet.noise(2.5, 0.18), wander)
    pores = ramp(sheet.bent(sheet.noise(3.4, 0.1), wander) + 1.9 * ramp(season, 0.6, 1.0), 1.0, 2.8)
    flecks = ramp(sheet.noise(0.7, 0.14) + 0.35 * sheet.noise(30, 12), 1.3, 2.8)
    curl = sheet.noise(2.6, 15) * ramp(sheet.noise(70, 40), -0.8, 1.6) + 0.6 * sheet.noise(11, 8)
    features = late, streaks, fibres, pores, flecks, curl
    return np.asarray(sum(amount * feature for amount, feature in zip(species[3:], features, strict=True)))


def coloured(species: Species, darkness: Field) -> Field:
    return np.asarray(species.colour * np.exp(-darkness[..., None] * species.absorbs))


def maple() -> Field:
    """The playing surface: leaves of plain-sliced veneer, each the mirror of its neighbour."""
    sheet = Sheet((2048, 2048), (MAPLE_SPAN, MAPLE_SPAN), seed=11)
    leaf_width = 187.0
    leaf, across = np.divmod(sheet.y + 58, leaf_width)
    pith = np.where(leaf % 2, across, leaf_width - across) - 0.44 * leaf_width + 9 * sheet.noise(170, 300)
    depth = 96 + 0.052 * sheet.x + 2.4 * sheet.noise(110, 90) + 1.3 * leaf
    darkness = figure(sheet, MAPLE, pith, depth) + 0.014 * (leaf % 2)
    darkness += 0.35 * ramp(sheet.noise(9, 0.35) + 0.5 * sheet.noise(60, 25), 3.9, 5.2)  # mineral streaks

    radius = np.hypot(sheet.x, sheet.y)
    handled = ramp(radius, OUTER_LINE - 14, SURFACE_RADIUS) * _facing_a_seat(sheet)
    darkness += 0.07 * handled * (1 + 0.4 * sheet.noise(6, 6))
    darkness += 0.16 * ramp(radius, HOLE_RADIUS + 3.5, HOLE_RADIUS) * (1 + 0.45 * sheet.noise(1.2, 1.2))
    return coloured(MAPLE, darkness)


def cherry() -> Field:
    sheet = Sheet((2048, 512), BOARD_WOODS["rail"].span, seed=3)
    pith = 90 + sheet.y + 3.5 * sheet.noise(110, 60)
    scarf_joint = ramp(abs(sheet.x - 250 + 1.5 * sheet.y), 1.0, 0.2)
    return coloured(CHERRY, figure(sheet, CHERRY, pith, 55 + 6 * sheet.noise(120, 50)) + 0.7 * scarf_joint)


def oak() -> Field:
    """The table: planks from different logs, glued edge to edge."""
    sheet = Sheet((2048, 2048), (TABLE_SPAN, TABLE_SPAN), seed=8)
    plank_width = TABLE_SPAN / 8
    number, across = np.divmod(sheet.y + TABLE_SPAN / 2, plank_width)
    heart, lean, deep, shade = sheet.random.uniform(-1, 1, (4, 8))[:, number.astype(int)]
    pith = across - plank_width * (0.5 + 0.55 * heart) + 10 * sheet.noise(220, 90)
    depth = 80 + 30 * deep + 0.05 * lean * sheet.x + 3 * sheet.noise(130, 60)
    joint = ramp(np.minimum(across, plank_width - across), 1.1, 0.2)
    return coloured(OAK, figure(sheet, OAK, pith, depth) + 0.13 * shade + 0.9 * joint)


def ditch() -> Field:
    """Stained dark, scuffed by falling discs, and dusted with the wax that they sweep off the board."""
    sheet = Sheet((1536, 1536), BOARD_WOODS["ditch"].span, seed=14)
    depth = 70 + 0.07 * sheet.x + 4 * sheet.noise(90, 70)
    colour = coloured(STAINED, figure(sheet, STAINED, abs(sheet.y % 380 - 190) - 80, depth))
    to_a_wall = (RAIL_RADIUS - SURFACE_RADIUS) / 2 - abs(
        np.hypot(sheet.x, sheet.y) - (RAIL_RADIUS + SURFACE_RADIUS) / 2
    )
    drift = ramp(to_a_wall, 9, 0) + 0.3 * sheet.noise(16, 16)
    wax = 0.16 * ramp(sheet.noise(0.12, 0.12) + 0.9 * drift, 3.2, 4.4) + 0.008 * ramp(drift, 0.4, 1.6)
    scuffs = 0.018 * ramp(sheet.noise(0.5, 1.6) + 0.6 * sheet.noise(14, 14), 2.6, 4.0)
    return np.asarray(colour + (wax + scuffs)[..., None] * (1.0, 0.86, 0.66))


def plywood() -> Field:
    """A cut edge. Plies that show their end grain drink more varnish, and are darker."""
    sheet = Sheet((1024, 128), BOARD_WOODS["edge"].span, seed=5)
    ply, within = np.divmod(sheet.y + 8 + 0.05 * sheet.noise(14, 1), 1.6)
    end_grain = ply % 2
    darkness = 0.12 + end_grain * (0.55 + 0.16 * sheet.noise(0.25, 0.25)) + 0.07 * sheet.noise(9, 0.2)
    return coloured(MAPLE, darkness + 0.5 * ramp(within, 0.25, 0.05) + 0.06 * sheet.noise(20, 0.8))


def baize() -> Field:
    """The lining of the cups."""
    sheet = Sheet((256, 256), CUP_WOODS["cup_floor"].span, seed=9)
    return np.asarray(
        np.exp(0.13 * sheet.noise(0.2, 0.2) + 0.05 * sheet.noise(3, 3))[..., None] * (0.03, 0.105, 0.062)
    )


def disc_grain() -> Field:
    """Each disc is cut from its own patch. The channels are lightness, and wear on the stain.

    The streaks are broad enough to show a disc turning from across the table.
    """
    sheet = Sheet((1024, 1024), (160.0, 160.0), seed=21)
    darkness = figure(sheet, ASH, sheet.y + 5 * sheet.noise(50, 60), 30 + 2 * sheet.noise(26, 22))
    darkness += 0.15 * sheet.noise(45, 1.6)
    wear = 0.5 + 0.11 * sheet.noise(0.3, 0.3) + 0.11 * sheet.noise(2.5, 2.5)
    return np.stack([0.5 - 0.8 * (darkness - darkness.mean()), wear, wear], axis=-1)


def pores() -> Field:
    """Detail too fine for the large textures: lightness, and the slope of the coat in x and y."""
    sheet = Sheet((512, 512), (64.0, 64.0), seed=2)
    fibres = 0.6 * sheet.noise(1.6, 0.05) + 0.5 * sheet.noise(5, 0.16) + 0.3 * sheet.noise(0.1, 0.06)
    flecks = ramp(sheet.noise(0.45, 0.05), 1.5, 2.6)
    slopes = 0.45 * sheet.noise(0.5, 0.5), 0.6 * fibres + 0.6 * sheet.noise(3, 0.5)
    return np.asarray(0.5 + 0.13 * np.stack([fibres - 2 * flecks, *slopes], axis=-1))


def varnish() -> Field:
    """The playing surface's coat: its slope in x and y, and how far wax and wear have dulled it."""
    sheet = Sheet((1024, 1024), (MAPLE_SPAN, MAPLE_SPAN), seed=6)
    slope_x = 0.35 * sheet.noise(2.5, 2.5) + 0.7 * sheet.noise(22, 22)
    slope_y = 0.6 * sheet.noise(16, 1.4) + 0.7 * sheet.noise(30, 12)
    radius = np.hypot(sheet.x, sheet.y)
    lanes = _facing_a_seat(sheet) * ramp(radius, SURFACE_RADIUS, OUTER_LINE - 20)
    wax = 0.14 + 0.05 * sheet.noise(22, 22) + 0.025 * sheet.noise(3, 3) + 0.12 * ramp(radius, 90, 20)
    haze = wax + 0.13 * lanes + 0.75 * _scratches(sheet)
    return np.stack([0.5 + 0.13 * slope_x, 0.5 + 0.13 * slope_y, haze], axis=-1)


def _facing_a_seat(sheet: Sheet) -> Field:
    return np.asarray((0.5 + 0.5 * np.cos(4 * np.arctan2(sheet.y, sheet.x))) ** 2)


def _scratches(sheet: Sheet) -> Field:
    """Hairlines left by shots from the four seats, and the arcs of a polishing cloth."""
    size, random = 3 * sheet.shape[0], sheet.random
    canvas = Image.new("L", (size, size))
    pen = ImageDraw.Draw(canvas)

    def scratch(points: Field, depth: float) -> None:
        pen.line(((points / MAPLE_SPAN + 0.5) * size).ravel().tolist(), fill=int(255 * depth))

    for _ in range(900):
        start = np.array(polar(OUTER_LINE, 90 * random.integers(4) + random.normal(0, 17)))
        run = random.normal(0, 26, 2) - start
        shares = np.sort(random.uniform(0, 1.15, 2))[:, None]
        scratch(start + random.uniform(-1, 1, 2) * DISC_RADIUS + shares * run, random.uniform(0.1, 0.6))
    for _ in range(500):
        angles = random.uniform(0, 2 * np.pi) + np.linspace(0, random.uniform(0.4, 1.6), 24)
        arc = random.uniform(25, 90) * np.stack([np.cos(angles), np.sin(angles)], axis=1)
        scratch(random.uniform(-1, 1, 2) * SURFACE_RADIUS + arc, random.uniform(0.1, 0.4))
    return np.asarray(np.asarray(canvas.reduce(3)) / 255)
