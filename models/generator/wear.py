"""What play and its maker leave on a playing surface: worn lanes, scratches, wax and a brand."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.board import DISC_RADIUS, HOLE_RADIUS, OUTER_LINE, SURFACE_RADIUS, polar
from game.view.woods import SURFACE_SPAN
from models.generator.noise import Field, Sheet, ramp

LANES = (22.5, 22.5, 22.5, -22.5, -22.5, 0.0)  # between the pegs, each as often as it is played
WAX = (0.9, 0.87, 0.8)
BRAND_BEARING, BRAND_DISTANCE = 238.0, 256.0  # in the 5 ring, clear of the lanes
BRAND_SIZE = (70, 36)


def worn(sheet: Sheet, colour: Field, years: float) -> Field:
    """The playing surface's colour after use; `years` of 1 is a club's board."""
    radius = np.hypot(sheet.x, sheet.y)
    rubbed = lanes(sheet)
    hands = ramp(radius, OUTER_LINE - 22, SURFACE_RADIUS - 6) * ramp(sheet.blur(rubbed, 22, 22), 0.02, 0.3)
    grime = 0.15 * hands * (1 + 0.3 * sheet.noise(5, 5)) + 0.1 * _strokes(sheet, 260, 0.8, 0.1)
    grime += 0.09 * ramp(radius, SURFACE_RADIUS - 60, SURFACE_RADIUS)
    grime += 0.2 * ramp(radius, HOLE_RADIUS + 4, HOLE_RADIUS) * (1 + 0.45 * sheet.noise(1.2, 1.2))
    colour = colour * np.exp(-(years * grime + 1.7 * _brand(sheet))[..., None] * (0.8, 1.0, 1.2))
    bare = colour ** (0.62, 0.58, 0.52)  # varnish yellows wood, and scuffed varnish less so
    scuffed = years * (0.46 * rubbed + 0.3 * _strokes(sheet, 500, 0.3, 0.6))
    colour += (bare - colour) * np.minimum(scuffed, 1)[..., None]
    drifts = ramp(radius, OUTER_LINE - 20, SURFACE_RADIUS) + 0.6 * ramp(abs(radius - 100), 45, 0)
    return dusted(sheet, colour, drifts - 1.5 * rubbed + 0.1)


def dusted(sheet: Sheet, colour: Field, drifts: Field) -> Field:
    """Grains of wax lie everywhere, and thickly where `drifts` is near 1."""
    heaped = drifts + 0.3 * sheet.noise(14, 14) + 0.12 * sheet.noise(3, 3)
    grains = 0.75 * ramp(sheet.noise(0.3, 0.3) + 1.05 * heaped, 2.6, 3.7)
    return np.asarray(colour + (WAX - colour) * (grains + 0.1 * ramp(heaped, 0.5, 1.6))[..., None])


def lanes(sheet: Sheet) -> Field:
    """How much discs have rubbed each place, up to about 1."""
    tracks = _strokes(sheet, 5000, 1.6, 0.7, adding=True)
    tracks = 0.75 * sheet.blur(tracks, 2.5, 2.5) + 0.25 * tracks
    return np.asarray(1 - np.exp(-1.4 * tracks / np.percentile(tracks, 95)))


def varnish() -> Field:
    """The playing surface's coat: its slope in x and y, and how far wax and wear have dulled it."""
    sheet = Sheet((1024, 1024), SURFACE_SPAN, seed=6)
    slope_x = 0.35 * sheet.noise(2.5, 2.5) + 0.7 * sheet.noise(22, 22)
    slope_y = 0.6 * sheet.noise(16, 1.4) + 0.7 * sheet.noise(30, 12)
    wax = 0.12 + 0.05 * sheet.noise(22, 22) + 0.025 * sheet.noise(3, 3)
    haze = wax + 0.24 * lanes(sheet) + 0.3 * _strokes(sheet, 900, 0.2, 0.7) + 0.25 * _polishing(sheet)
    return np.stack([0.5 + 0.13 * slope_x, 0.5 + 0.13 * slope_y, haze], axis=-1)


def _strokes(sheet: Sheet, count: int, width: float, longest: float, adding: bool = False) -> Field:
    """Stretches of shots from the four seats, each at most this share of the way to the hole."""
    random, pen = sheet.random, _Pen(sheet, 1 if adding else 2)
    for _ in range(count):
        bearing = 90 * random.integers(4) + random.choice(LANES) + random.normal(0, random.choice((2, 2, 9)))
        start = np.array(polar(OUTER_LINE + 8, bearing))
        first = max(random.uniform(-0.35, 0.95), 0)
        shares = np.array([[first], [min(first + random.uniform(0.2, 1) * longest, 1.05)]])
        path = start + random.normal(0, 0.35 * DISC_RADIUS, 2) + shares * (random.normal(0, 9, 2) - start)
        pen.line(path, width, 0.03 if adding else random.uniform(0.25, 1))
    return pen.drawn()


def _polishing(sheet: Sheet) -> Field:
    """The arcs that a cloth leaves."""
    random, pen = sheet.random, _Pen(sheet, 3)
    for _ in range(500):
        angles = random.uniform(0, 2 * np.pi) + np.linspace(0, random.uniform(0.4, 1.6), 24)
        arc = random.uniform(25, 90) * np.stack([np.cos(angles), np.sin(angles)], axis=1)
        pen.line(random.uniform(-1, 1, 2) * SURFACE_RADIUS + arc, 0.2, random.uniform(0.3, 1))
    return pen.drawn()


class _Pen:
    """Draws translucent lines on a sheet, in millimetres."""

    def __init__(self, sheet: Sheet, oversample: int) -> None:
        self._span, self._oversample = sheet.span[0], oversample
        self._canvas = Image.new("RGB", (oversample * sheet.shape[0],) * 2)
        self._draw = ImageDraw.Draw(self._canvas, "RGBA")

    def line(self, points: Field, width: float, opacity: float) -> None:
        scale = self._canvas.width / self._span
        pixels = ((points + self._span / 2) * scale).ravel().tolist()
        self._draw.line(pixels, (255, 255, 255, int(255 * opacity)), max(1, round(width * scale)))

    def drawn(self) -> Field:
        return np.asarray(np.asarray(self._canvas.getchannel(0).reduce(self._oversample)) / 255)


def _brand(sheet: Sheet) -> Field:
    """The maker's mark, burnt in with an iron that scorched unevenly."""
    unit = 12  # pixels to a millimetre, while it is drawn
    wide, tall = (unit * side for side in BRAND_SIZE)
    iron = Image.new("L", (wide, tall))
    pen = ImageDraw.Draw(iron)
    pen.ellipse((0, 0, wide - 1, tall - 1), outline=255, width=9)
    pen.ellipse((18, 18, wide - 19, tall - 19), outline=255, width=4)
    for words, size, down in (("EIGHT PEGS", 10.2, 0.52), ("BOARD WORKS", 4.6, 0.75)):
        font = ImageFont.truetype(asset_path("models", "fonts", "SourceSansPro-Semibold.ttf"), size * unit)
        pen.text((wide / 2, tall * down), words, 255, font, anchor="mm")
    for x, y, radius in [(0, 0, 13), *((*polar(38, 45 * peg), 7) for peg in range(8))]:
        pen.circle((wide / 2 + x, tall * 0.21 + y), radius, 255)

    scale = sheet.shape[0] / sheet.span[0]
    small = iron.resize(
        (round(BRAND_SIZE[0] * scale), round(BRAND_SIZE[1] * scale)), Image.Resampling.LANCZOS
    )
    turned = small.rotate(BRAND_BEARING + 90, Image.Resampling.BICUBIC, expand=True)
    x, y = polar(BRAND_DISTANCE * scale, BRAND_BEARING)
    whole = Image.new("L", sheet.shape)
    whole.paste(
        turned, (round((whole.width - turned.width) / 2 + x), round((whole.height - turned.height) / 2 - y))
    )
    burnt = np.asarray(whole)[::-1] / 255 * (0.72 + 0.12 * sheet.noise(7, 7) + 0.08 * sheet.noise(2, 0.3))
    return np.asarray(burnt + 0.25 * sheet.blur(burnt, 1.2, 1.2))
