"""Sets text at the exact pixel size at which it is shown, so it is always sharp and never read as markup."""

import bisect
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.text import printable
from game.ui.kit.theme import Type

ELLIPSIS = "…"


@lru_cache(64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    with asset_path("models", "fonts", f"SourceSansPro-{'Semibold' if bold else 'Regular'}.ttf").open(
        "rb"
    ) as file:
        return ImageFont.truetype(file, max(1.0, size))


@lru_cache(4096)
def measure(text: str, style: Type) -> float:
    text = printable(text)
    return _font(style.size, style.bold).getlength(text) + style.spacing * style.size * max(0, len(text) - 1)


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


def _letters_that_fit(text: str, style: Type, width: float) -> int:
    return bisect.bisect_right(range(1, len(text) + 1), width, key=lambda count: measure(text[:count], style))


def set_line(text: str, style: Type) -> Image.Image:
    """A mask whose vertical middle is the middle of the capitals, with a pixel of margin at each end."""
    font, height = _font(style.size, style.bold), 2 * round(style.size * 0.75)
    mask = Image.new("L", (round(measure(text, style)) + 3, max(1, height)))
    draw, baseline, text = ImageDraw.Draw(mask), round(height / 2 + style.size * 0.33), printable(text)
    x = 1.0
    for run in text if style.spacing else [text]:
        draw.text((x, baseline), run, 255, font, anchor="ls")
        x += font.getlength(run) + style.spacing * style.size
    return mask
