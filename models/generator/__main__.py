"""Remakes the files in `models` and `web/made` from the game's own dimensions and constants."""

import argparse
import wave
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from game.view.cues import SAMPLE_RATE, Voice
from game.view.woods import BOARD_WOODS, CUP_WOODS
from models.generator import (
    bake,
    icon,
    lathe,
    page_facts,
    page_media,
    page_pictures,
    panorama,
    sounds,
    timber,
)
from models.generator.noise import Field

MODELS = Path(__file__).parent.parent
TEXTURES, MESHES, SOUNDS = MODELS / "textures", MODELS / "meshes", MODELS / "sounds"


def save(name: str, values: Field) -> None:
    """Rows are given bottom first, as OpenGL counts them."""
    image = Image.fromarray(np.rint(255 * np.clip(values[::-1], 0, 1)).astype(np.uint8))
    image.save(TEXTURES / name, quality=93, subsampling=0, optimize=True)


def load_colour(name: str) -> Field:
    with Image.open(TEXTURES / name) as image:
        return np.asarray((np.asarray(image, float)[::-1] / 255) ** 2)


def make_wood() -> None:
    # Colours are stored as square roots: as even to the eye as sRGB, and far cheaper to undo in software.
    for species in (timber.maple, timber.cherry, timber.oak, timber.ditch, timber.plywood, timber.baize):
        save(f"{species.__name__}.jpg", np.sqrt(species()))
    for detail in (timber.disc_grain, timber.pores, timber.varnish):
        save(f"{detail.__name__}.jpg", detail())


def make_room() -> None:
    cube = panorama.trace_room()
    for number, face in enumerate(cube):
        save(f"room_{number}.jpg", np.sqrt(face))
    panorama.write_environment(cube, TEXTURES / "room.env")


def make_meshes() -> None:
    """Also bakes their light, which depends on the wood and the room."""
    cube = panorama.shrunk(np.array([load_colour(f"room_{number}.jpg") for number in range(6)]), 16)
    woods = BOARD_WOODS | CUP_WOODS
    for name, parts, drawn in (("board", lathe.board(), BOARD_WOODS), ("cup", lathe.cup(), CUP_WOODS)):
        used = [woods[part.name] for part in parts]
        albedos = [load_colour(wood.texture).mean(axis=(0, 1)) * wood.stain for wood in used]
        light = bake.light_map(parts, albedos, partial(panorama.look_up, cube))
        save(f"{name}_light.png", light)
        first_row = 0
        for part in parts:
            if part.name in drawn:
                vertices, triangles = lathe.spin(part, first_row, len(light))
                np.savez_compressed(MESHES / f"{part.name}.npz", vertices=vertices, triangles=triangles)
            first_row += len(part.samples)


def make_sounds() -> None:
    for voice in Voice:
        for variation in range(voice.variations):
            with wave.open(str(SOUNDS / voice.path(variation).name), "wb") as file:
                file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
                file.writeframes(np.rint(32767 * sounds.synthesise(voice, variation)).astype("<i2").tobytes())


def make_icon() -> None:
    picture = icon.draw(TEXTURES)
    picture.save(MODELS / "icon.png", optimize=True)
    picture.save(MODELS / "icon.ico", sizes=icon.WINDOWS_SIZES)


STEPS = {
    "wood": make_wood,
    "room": make_room,
    "meshes": make_meshes,
    "sounds": make_sounds,
    "icon": make_icon,
    "page-pictures": page_pictures.make,
    "page-media": page_media.make,
    "page-facts": page_facts.make,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.generator", description=__doc__)
    parser.add_argument("--only", choices=STEPS, action="append", help="run this step and no others")
    chosen = parser.parse_args().only or STEPS
    for folder in (TEXTURES, MESHES, SOUNDS):
        folder.mkdir(exist_ok=True)
    for name, step in STEPS.items():
        if name in chosen:
            print(f"making {name}", flush=True)
            step()


if __name__ == "__main__":
    main()
