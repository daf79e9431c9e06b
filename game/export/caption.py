"""Words in the corner of a picture."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.text import printable
from game.wording.commentary import Caption

PLATE, HEADING_INK, NOTE_INK = (19, 15, 12, 215), (247, 240, 224), (250, 207, 125)
HEADING_SIZE, NOTE_SIZE = 0.056, 0.04  # of the picture's shorter side
MARGIN = 0.025


def captioned(
    pictures: Iterable[NDArray[np.uint8]], captions: Iterable[Caption | None]
) -> Iterator[NDArray[np.uint8]]:
    """A large picture is lent and not copied, so the corner is put back before the next is asked for."""
    for lent, caption in zip(pictures, captions, strict=True):
        if caption is None:
            yield lent
            continue
        picture = lent if lent.flags.writeable else lent.copy()
        plate, (left, top) = _plate(caption, (picture.shape[1], picture.shape[0]))
        corner = picture[top : top + plate.height, left : left + plate.width]
        bare = corner.copy()
        covered = Image.fromarray(bare).copy()
        covered.paste(plate, (0, 0), plate)
        corner[:] = np.asarray(covered)
        yield picture
        corner[:] = bare


def write_on(sheet: Image.Image, caption: Caption, corner: tuple[int, int], size: tuple[int, int]) -> None:
    """In the part of the sheet that has that corner and size."""
    plate, (left, top) = _plate(caption, size)
    sheet.paste(plate, (corner[0] + left, corner[1] + top), plate)


@lru_cache(2)
def _plate(caption: Caption, size: tuple[int, int]) -> tuple[Image.Image, tuple[int, int]]:
    """The words on their backing, and where that goes. Long ones are set smaller, to fit."""
    unit = min(size)
    margin = round(MARGIN * unit)
    lines = [
        (printable(text), _font(share * unit, weight), ink)
        for text, share, weight, ink in (
            (caption.heading, HEADING_SIZE, "Semibold", HEADING_INK),
            (caption.note, NOTE_SIZE, "Regular", NOTE_INK),
        )
        if text
    ]
    width = round(max(font.getlength(text) for text, font, _ in lines)) + 2 * margin + 1
    plate = Image.new("RGBA", (width, round(sum(1.25 * font.size for _, font, _ in lines)) + margin + 1))
    pen, top = ImageDraw.Draw(plate), margin / 2
    pen.rounded_rectangle((0, 0, plate.width - 1, plate.height - 1), margin / 2, PLATE)
    for text, font, ink in lines:
        pen.text((margin, top), text, ink, font)
        top += 1.25 * font.size
    plate.thumbnail((size[0] - 2 * margin, size[1] - 2 * margin), Image.Resampling.LANCZOS)
    return plate, (margin, margin)


def _font(size: float, weight: str) -> ImageFont.FreeTypeFont:
    with asset_path("models", "fonts", f"SourceSansPro-{weight}.ttf").open("rb") as file:
        return ImageFont.truetype(file, max(1.0, size))
