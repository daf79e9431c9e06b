"""Encodes a GIF a frame at a time, because Pillow's own writer would hold every frame in memory."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from game.export.crew import Pixels

FRAME_RATE = 25  # delays are whole hundredths of a second
UNCHANGED = 255  # the palette's one transparent entry
NOTICEABLE = 2  # levels
PALETTE_SAMPLES = 60_000
BAND = 512  # rows that are worked on at once, so that no sum makes a copy of a large picture


def write(path: Path, pictures: Iterable[Pixels]) -> None:
    with path.open("wb") as file:
        file.writelines(_blocks(pictures))


def _blocks(pictures: Iterable[Pixels]) -> Iterator[bytes]:
    """A frame holds only the pixels that changed, with a palette chosen for just those."""
    shown = None
    for picture in pictures:
        if shown is None:
            yield from _header(picture)
            shown = picture + np.uint8(128)  # so that every pixel counts as changed
        changed = _catch_up(shown, picture)
        left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)  # no frame may be empty
        box = np.s_[top:bottom, left:right]
        yield from GifImagePlugin.getdata(
            _indexed(picture[box], changed[box]),
            (left, top),
            duration=1000 // FRAME_RATE,
            disposal=1,
            transparency=UNCHANGED,
            include_color_table=True,
        )
    yield b";"


def _header(picture: Pixels) -> list[bytes]:
    blank = Image.new("P", (picture.shape[1], picture.shape[0]))
    blank.putpalette(bytes(768))
    return GifImagePlugin.getheader(blank, info={"loop": 0})[0]


def _catch_up(shown: Pixels, picture: Pixels) -> NDArray[np.bool_]:
    """Brings what is shown up to date where the difference is noticeable, and says where that was."""
    changed = np.zeros(picture.shape[:2], bool)
    for band in _bands(picture):
        before, after = shown[band], picture[band]
        far = np.maximum(before, after) - np.minimum(before, after) > NOTICEABLE
        changed[band] = where = far[..., 0] | far[..., 1] | far[..., 2]
        before[where] = after[where]
    return changed


def _indexed(picture: Pixels, changed: NDArray[np.bool_]) -> Image.Image:
    step = 1 + np.count_nonzero(changed) // PALETTE_SAMPLES
    colours = np.concatenate([picture[band][changed[band]][::step].copy() for band in _bands(picture)])
    palette = Image.fromarray(colours[None] if len(colours) else picture).quantize(UNCHANGED, kmeans=1)
    indices = np.full(changed.shape, UNCHANGED, np.uint8)
    for band in _bands(picture):
        dithered = Image.fromarray(picture[band]).quantize(palette=palette)
        np.copyto(indices[band], np.asarray(dithered), where=changed[band])
    indexed = Image.fromarray(indices)
    indexed.putpalette(bytes(palette.getpalette() or ()).ljust(768, b"\0"))
    return indexed


def _bands(picture: Pixels) -> list[slice]:
    return [slice(top, top + BAND) for top in range(0, len(picture), BAND)]
