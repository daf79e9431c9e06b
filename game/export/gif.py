"""Encodes a GIF a frame at a time, because Pillow's own writer would hold every frame in memory."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import GifImagePlugin, Image

FRAME_RATE = 25  # delays are whole hundredths of a second
UNCHANGED = 255  # the palette's one transparent entry
NOTICEABLE = 2  # levels
PALETTE_SAMPLES = 60_000


def encode(pictures: Iterable[Image.Image]) -> bytes:
    return b"".join(_blocks(pictures))


def _blocks(pictures: Iterable[Image.Image]) -> Iterator[bytes]:
    """A frame holds only the pixels that changed, with a palette chosen for just those."""
    shown = None
    for picture in pictures:
        pixels = np.asarray(picture).astype(np.int16)
        if shown is None:
            blank = Image.new("P", picture.size)
            blank.putpalette(bytes(768))
            yield from GifImagePlugin.getheader(blank, info={"loop": 0})[0]
            shown = np.full_like(pixels, -255)
        changed = np.asarray((abs(pixels - shown) > NOTICEABLE).any(axis=2))
        shown[changed] = pixels[changed]
        box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)  # a frame cannot be empty

        colours = pixels[changed] if changed.any() else pixels[0, :1]
        colours = colours[:: 1 + len(colours) // PALETTE_SAMPLES]
        palette = Image.fromarray(colours[None].astype(np.uint8)).quantize(UNCHANGED, kmeans=1)
        part = picture.crop(box).quantize(palette=palette)
        part.putpalette(bytes(palette.getpalette() or ()).ljust(768, b"\0"))
        part.paste(UNCHANGED, mask=Image.fromarray(~changed).crop(box))
        yield from GifImagePlugin.getdata(
            part,
            box[:2],
            duration=1000 // FRAME_RATE,
            disposal=1,
            transparency=UNCHANGED,
            include_color_table=True,
        )
    yield b";"
