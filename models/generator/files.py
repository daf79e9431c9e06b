"""Where the generator's work goes, and how pictures are stored."""

from pathlib import Path

import numpy as np
from PIL import Image

from models.generator.noise import Field

MODELS = Path(__file__).parent.parent
TEXTURES, MESHES, SOUNDS = MODELS / "textures", MODELS / "meshes", MODELS / "sounds"


def save(name: str, values: Field, quality: int = 93) -> None:
    """Rows are given bottom first, as OpenGL counts them."""
    image = Image.fromarray(np.rint(255 * np.clip(values[::-1], 0, 1)).astype(np.uint8))
    (TEXTURES / name).parent.mkdir(exist_ok=True)
    image.save(TEXTURES / name, quality=quality, subsampling=0, optimize=True)


def save_colour(name: str, colour: Field, quality: int = 93) -> None:
    """As square roots: they are as even to the eye as sRGB, and far cheaper to undo in software."""
    save(name, np.sqrt(np.maximum(colour, 0)), quality)


def load_colour(name: str) -> Field:
    with Image.open(TEXTURES / name) as image:
        return np.asarray((np.asarray(image, float)[::-1] / 255) ** 2)
