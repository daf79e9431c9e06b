"""Wood, as a saw finds it: a plane through a log's growth rings, and the fibres and rays between them."""

from typing import NamedTuple

import numpy as np

from game.view.woods import BAIZE_SPAN, EDGE_SPAN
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
ASH = Species((0.665, 0.545, 0.370), (0.80, 1.0, 1.22), 4.6, 0.30, 0.060, 0.035, 0.20, 0.02, 0.012)
OLD_BIRCH = Species((0.600, 0.355, 0.135), (0.72, 1.05, 1.40), 3.6, 0.20, 0.100, 0.035, 0.05, 0.06, 0.075)
WALNUT = Species((0.125, 0.072, 0.044), (1.0, 1.05, 1.05), 3.8, 0.75, 0.36, 0.16, 0.55, 0.05, 0.08)
BUTTERNUT = Species((0.270, 0.200, 0.140), (0.95, 1.0, 1.05), 4.2, 0.40, 0.13, 0.09, 0.30, 0.05, 0.03)
PINE = Species((0.235, 0.135, 0.062), (0.85, 1.05, 1.2), 5.2, 0.62, 0.13, 0.06, 0.04, 0.02, 0.02)
STAINED = Species((0.275, 0.160, 0.085), (0.9, 1.05, 1.15), 2.8, 0.34, 0.11, 0.10, 0.2, 0.1, 0.06)
UNSTAINED = Species((0.80, 0.80, 0.80), (1.0, 1.0, 1.0), 3.6, 0.52, 0.13, 0.09, 0.3, 0.08, 0.03)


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


def veneer(sheet: Sheet, species: Species, leaf_width: float) -> Field:
    """The darkness of plain-sliced leaves, each the mirror of its neighbour."""
    leaf, across = np.divmod(sheet.y + 58, leaf_width)
    pith = np.where(leaf % 2, across, leaf_width - across) - 0.44 * leaf_width + 9 * sheet.noise(170, 300)
    depth = 96 + 0.052 * sheet.x + 2.4 * sheet.noise(110, 90) + 1.3 * leaf
    darkness = figure(sheet, species, pith, depth) + 0.03 * (leaf % 2)
    mineral_streaks = ramp(sheet.noise(9, 0.35) + 0.5 * sheet.noise(60, 25), 3.9, 5.2)
    return np.asarray(darkness + 0.35 * mineral_streaks)


def planks(sheet: Sheet, species: Species, count: int, knots: int = 0) -> Field:
    """The darkness of boards from different logs, glued edge to edge."""
    width = sheet.span[1] / count
    number, across = np.divmod(sheet.y + sheet.span[1] / 2, width)
    heart, lean, deep, shade = sheet.random.uniform(-1, 1, (4, count))[:, number.astype(int)]
    pith = across - width * (0.5 + 0.55 * heart) + 10 * sheet.noise(220, 90)
    depth = 80 + 30 * deep + 0.05 * lean * sheet.x + 3 * sheet.noise(130, 60)
    marks = 0.13 * shade + 0.9 * ramp(np.minimum(across, width - across), 1.1, 0.2) + 0 * sheet.x
    for _ in range(knots):
        (x, y), size = sheet.random.uniform(-0.5, 0.5, 2) * sheet.span, sheet.random.uniform(4, 12)
        near = np.hypot((sheet.x - x) / 1.5, sheet.y - y) / size
        depth = depth + 2.2 * size / (1 + (near / 2) ** 2)  # the rings swell round a branch
        marks += ramp(near, 1.15, 0.85) * (0.6 + 0.4 * near + 0.12 * np.sin(14 * near)) + 0.3 * ramp(
            near, 3, 1
        )
    return np.asarray(figure(sheet, species, pith, depth) + marks)


def plywood() -> Field:
    """A cut edge. Plies that show their end grain drink more varnish, and are darker."""
    sheet = Sheet((1024, 128), EDGE_SPAN, seed=5)
    ply, within = np.divmod(sheet.y + 8 + 0.05 * sheet.noise(14, 1), 1.6)
    end_grain = ply % 2
    darkness = 0.12 + end_grain * (0.55 + 0.16 * sheet.noise(0.25, 0.25)) + 0.07 * sheet.noise(9, 0.2)
    return coloured(MAPLE, darkness + 0.5 * ramp(within, 0.25, 0.05) + 0.06 * sheet.noise(20, 0.8))


def baize() -> Field:
    """The lining of the cups."""
    sheet = Sheet((256, 256), BAIZE_SPAN, seed=9)
    return np.asarray(
        np.exp(0.13 * sheet.noise(0.2, 0.2) + 0.05 * sheet.noise(3, 3))[..., None] * (0.03, 0.105, 0.062)
    )


def disc_grain() -> Field:
    """Each disc is cut from its own patch. The channels are lightness, and wear on the stain.

    The streaks are broad enough to show a disc turning from across the table.
    """
    sheet = Sheet((1024, 1024), (160.0, 160.0), seed=21)
    darkness = figure(sheet, UNSTAINED, sheet.y + 5 * sheet.noise(50, 60), 30 + 2 * sheet.noise(26, 22))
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
