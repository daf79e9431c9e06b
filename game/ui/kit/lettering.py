"""Sets text at the exact pixel size at which it is shown, so it is always sharp and never read as markup."""

import bisect
import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.text import printable
from game.ui.kit.theme import LABEL, Type

ELLIPSIS = "…"
MEASURING_SIZE = 1000.0  # large, so that hinting rounds nothing and widths grow evenly with the window


@lru_cache(64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    with asset_path("models", "fonts", f"SourceSansPro-{'Semibold' if bold else 'Regular'}.ttf").open(
        "rb"
    ) as file:
        # Pillow's other layout needs a library that only some machines have, and gives other widths.
        return ImageFont.truetype(file, max(1.0, size), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def _step(letter: str, style: Type) -> float:
    """From this letter to the next."""
    return (_font(MEASURING_SIZE, style.bold).getlength(letter) / MEASURING_SIZE + style.spacing) * style.size


def _letters(text: str) -> str:
    """Accents are joined to their letters, which the plain layout cannot do."""
    return printable(unicodedata.normalize("NFC", text))


@lru_cache(4096)
def measure(text: str, style: Type) -> float:
    return max(0.0, sum(_step(letter, style) for letter in _letters(text)) - style.spacing * style.size)


@lru_cache(1024)
def shorten(text: str, style: Type, width: float) -> str:
    if measure(text, style) <= width + 0.5:
        return text
    return text[: _letters_that_fit(text, style, width - measure(ELLIPSIS, style))].rstrip() + ELLIPSIS


@lru_cache(256)
def wrap(text: str, style: Type, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    while measure(text, style) > width and len(text) > 1:
        fit = max(1, _letters_that_fit(text, style, width))
        cut = space if (space := text.rfind(" ", 0, fit + 1)) > 0 else fit
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return (*lines, text)


def can_set(letter: str) -> bool:
    """Whether the font has it, and would not draw its box for a missing letter."""
    return _glyph(letter, LABEL)[0] != _glyph("\uffff", LABEL)[0]


def _letters_that_fit(text: str, style: Type, width: float) -> int:
    return bisect.bisect_right(range(1, len(text) + 1), width, key=lambda count: measure(text[:count], style))


def set_line(text: str, style: Type) -> Image.Image:
    """A mask whose vertical middle is the middle of the capitals, with a pixel of margin at each end."""
    height = 2 * round(style.size * 0.75)
    mask = Image.new("L", (round(measure(text, style)) + 3, max(1, height)))
    x, baseline = 1.0, round(height / 2 + style.size * 0.33)
    for letter in _letters(text):
        glyph, left, top = _glyph(letter, style)
        mask.paste(255, (round(x) + left, baseline + top), glyph)
        x += _step(letter, style)
    return mask


@lru_cache(2048)
def _glyph(letter: str, style: Type) -> tuple[Image.Image, int, int]:
    """A letter's mask, and where its corner is from the pen."""
    font = _font(style.size, style.bold)
    left, top, right, bottom = map(round, font.getbbox(letter, anchor="ls"))
    glyph = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(glyph).text((-left, -top), letter, 255, font, anchor="ls")
    return glyph, left, top
