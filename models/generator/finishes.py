"""The textures of the boards and the tables. Each function's name is that of its file."""

import numpy as np

from game.model.board import RAIL_RADIUS, SURFACE_RADIUS
from game.view.woods import DITCH_SPAN, RAIL_SPAN, SURFACE_SPAN, TABLE_SPAN
from models.generator import timber, wear
from models.generator.noise import Field, Sheet, ramp
from models.generator.timber import Colour, Species, coloured

RAIL_CROWN = -8.0  # across a rail's texture, where its top is


def maple() -> Field:
    return _surface(timber.MAPLE, leaf_width=187, years=1.0, seed=11)


def ash() -> Field:
    return _surface(timber.ASH, leaf_width=148, years=0.9, seed=31)


def old_birch() -> Field:
    return _surface(timber.OLD_BIRCH, leaf_width=240, years=1.7, seed=17)


def _surface(species: Species, leaf_width: float, years: float, seed: int) -> Field:
    sheet = Sheet((2048, 2048), SURFACE_SPAN, seed)
    return wear.worn(sheet, coloured(species, timber.veneer(sheet, species, leaf_width)), years)


def cherry() -> Field:
    return _rail(Sheet((2048, 512), RAIL_SPAN, seed=3), timber.CHERRY)


def walnut() -> Field:
    return _rail(Sheet((2048, 512), RAIL_SPAN, seed=23), timber.WALNUT)


def red_paint() -> Field:
    """Wrists have rubbed it through along the top, and discs have chipped it inside."""
    sheet = Sheet((2048, 512), RAIL_SPAN, seed=27)
    rubbed = ramp(abs(abs(sheet.y - RAIL_CROWN) - 4), 6, 0) * (1 + 0.4 * sheet.noise(45, 45))
    struck = ramp(abs(sheet.y - RAIL_CROWN + 23), 9, 2)
    wood = _rail(sheet, timber.STAINED)
    return _painted(sheet, wood, (0.205, 0.030, 0.022), 1.7 * rubbed + 0.6 * struck)


def _rail(sheet: Sheet, species: Species) -> Field:
    pith = 90 + sheet.y + 3.5 * sheet.noise(110, 60)
    return coloured(species, timber.figure(sheet, species, pith, 55 + 6 * sheet.noise(120, 50)))


def stained_birch() -> Field:
    sheet = Sheet((1280, 1280), DITCH_SPAN, seed=14)
    return _used_ditch(sheet, _ditch(sheet, timber.STAINED))


def butternut() -> Field:
    sheet = Sheet((1280, 1280), DITCH_SPAN, seed=15)
    return _used_ditch(sheet, _ditch(sheet, timber.BUTTERNUT))


def green_paint() -> Field:
    sheet = Sheet((1280, 1280), DITCH_SPAN, seed=16)
    landings = ramp(abs(np.hypot(sheet.x, sheet.y) - SURFACE_RADIUS - 28), 22, 0)
    return _used_ditch(
        sheet, _painted(sheet, _ditch(sheet, timber.STAINED), (0.125, 0.205, 0.14), 0.7 * landings)
    )


def _ditch(sheet: Sheet, species: Species) -> Field:
    depth = 70 + 0.07 * sheet.x + 4 * sheet.noise(90, 70)
    return coloured(species, timber.figure(sheet, species, abs(sheet.y % 380 - 190) - 80, depth))


def _used_ditch(sheet: Sheet, colour: Field) -> Field:
    """Scuffed by falling discs, and dusted with the wax that they sweep into its corners."""
    radius = np.hypot(sheet.x, sheet.y)
    drifts = ramp(radius, SURFACE_RADIUS + 14, SURFACE_RADIUS) + ramp(radius, RAIL_RADIUS - 16, RAIL_RADIUS)
    scuffs = ramp(sheet.noise(0.5, 1.6) + 0.6 * sheet.noise(14, 14), 2.4, 4.0)
    used = wear.dusted(sheet, colour * (1 + 0.4 * scuffs[..., None]), 0.8 * drifts)
    hidden = ramp(radius, SURFACE_RADIUS - 8, SURFACE_RADIUS - 16)[..., None]  # plain, to keep the file small
    return np.asarray(used + (colour.mean(axis=(0, 1)) - used) * hidden)


def _painted(sheet: Sheet, wood: Field, paint: Colour, knocks: Field) -> Field:
    """Brushed on long ago. The grain shows through, and bare wood where it has had most `knocks`."""
    brushed = 0.06 * sheet.noise(25, 0.5) + 0.08 * sheet.noise(18, 10)
    coat = paint * np.exp(brushed)[..., None] * (wood / wood.mean(axis=(0, 1))) ** 0.3
    flaked = ramp(0.7 * sheet.noise(4, 0.6) + 0.5 * sheet.noise(0.6, 0.4) + knocks, 1.7, 2.9)
    return np.asarray(coat + (1.15 * wood - coat) * flaked[..., None])


def oak() -> Field:
    return coloured(timber.OAK, timber.planks(Sheet((2048, 2048), TABLE_SPAN, seed=8), timber.OAK, 8))


def pine() -> Field:
    """Knotty, dented, and ringed by mugs."""
    sheet = Sheet((1792, 1792), TABLE_SPAN, seed=41)
    darkness = timber.planks(sheet, timber.PINE, 6, knots=22) + 0.08 * sheet.noise(60, 40)
    darkness += 0.45 * ramp(sheet.noise(1.2, 0.9) + 0.4 * sheet.noise(40, 40), 3.2, 4.2)
    for x, y in ((-545, 190), (-520, 215), (560, 130)):
        darkness += (
            0.2
            * ramp(abs(np.hypot(sheet.x - x, sheet.y - y) - 37), 2.6, 0.4)
            * ramp(sheet.noise(14, 14), -1, 1)
        )
    return coloured(timber.PINE, darkness)


def cloth() -> Field:
    """Blue-grey linen, still creased from its folds."""
    sheet = Sheet((1536, 1536), TABLE_SPAN, seed=43)
    weave = 0.055 * (sheet.noise(5, 0.3) + sheet.noise(0.3, 5)) + 0.025 * sheet.noise(30, 30)
    for across in (sheet.x + 0.8 * sheet.noise(50, 50), sheet.y + 0.8 * sheet.noise(50, 50)):
        to_fold = (across + 90) % 430 - 215
        weave += 0.13 * np.tanh(to_fold / 1.2) * np.exp(-abs(to_fold) / 9)
    return np.asarray(np.exp(weave)[..., None] * (0.075, 0.108, 0.155))


COLOURS = (
    maple,
    ash,
    old_birch,
    cherry,
    walnut,
    red_paint,
    stained_birch,
    butternut,
    green_paint,
    oak,
    pine,
    cloth,
    timber.plywood,
    timber.baize,
)
