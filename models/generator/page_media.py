"""The game's sounds, font and icon, packed small for the browser page."""

import wave

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.model.assets import asset_path
from game.view.cues import SAMPLE_RATE, Voice
from models.generator.page_pictures import MADE

SOUNDS = "sounds.flac"  # lossless, since a lossy codec would shift each knock by its own delay
FONTS = ("SourceSansPro-Regular", "SourceSansPro-Semibold")
STEP = 32  # samples are rounded to this, which leaves 11 bits and halves the file
ICON_PIXELS = 64


def clips() -> dict[Voice, list[tuple[float, float]]]:
    """Where each variation starts in the one file, and how long it lasts, in seconds."""
    found: dict[Voice, list[tuple[float, float]]] = {voice: [] for voice in Voice}
    start = 0
    for voice, samples in _recordings():
        found[voice].append((round(start / SAMPLE_RATE, 5), round(len(samples) / SAMPLE_RATE, 5)))
        start += len(samples)
    return found


def make() -> None:
    import av
    from fontTools.ttLib import woff2

    samples = np.concatenate([samples for _, samples in _recordings()])
    with av.open(MADE / SOUNDS, "w") as file:
        stream = file.add_stream("flac", SAMPLE_RATE, {"compression_level": "8"}, layout="mono", format="s16")
        assert isinstance(stream, av.AudioStream)
        frame = av.AudioFrame.from_ndarray(samples[None], "s16", "mono")
        frame.sample_rate = SAMPLE_RATE
        file.mux([*stream.encode(frame), *stream.encode(None)])
    for font in FONTS:  # whole, because their licence would have a subset renamed
        woff2.compress(asset_path("models", "fonts", f"{font}.ttf"), MADE / f"{font}.woff2")
    with Image.open(asset_path("models", "icon.png")) as icon:
        icon.resize((ICON_PIXELS, ICON_PIXELS), Image.Resampling.LANCZOS).save(MADE / "icon.png")


def _recordings() -> list[tuple[Voice, NDArray[np.int16]]]:
    return [(voice, _read(voice, variation)) for voice in Voice for variation in range(voice.variations)]


def _read(voice: Voice, variation: int) -> NDArray[np.int16]:
    with wave.open(str(voice.path(variation))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return np.asarray(np.trim_zeros(np.trunc(samples / STEP) * STEP, "b"), np.int16)
