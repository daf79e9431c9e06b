"""Remakes the files in `models` and `web/made` from the game's own dimensions and constants."""

import argparse
import wave
from collections.abc import Callable

import numpy as np

from game.model.look import Place
from game.view.cues import SAMPLE_RATE, Voice
from models.generator import (
    files,
    finishes,
    icon,
    lathe,
    page_facts,
    page_media,
    page_pictures,
    sounds,
    timber,
    wear,
)
from models.generator.files import MESHES, MODELS, SOUNDS, TEXTURES


def make_wood() -> None:
    for make in finishes.COLOURS:
        files.save_colour(f"{make.__name__}.jpg", make())
    for detail in (timber.disc_grain, timber.pores, wear.varnish):
        files.save(f"{detail.__name__}.jpg", detail())


def make_meshes() -> None:
    for name, (vertices, triangles) in lathe.meshes().items():
        np.savez_compressed(MESHES / f"{name}.npz", vertices=vertices.astype(np.float32), triangles=triangles)


def make_rooms() -> None:
    from models.generator import traced  # late, so that the other steps need no Mitsuba

    for place in Place:
        traced.make_room(place)


def make_light() -> None:
    from models.generator import traced

    for place in Place:
        traced.make_light(place)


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


STEPS: dict[str, Callable[[], None]] = {
    "wood": make_wood,
    "meshes": make_meshes,
    "rooms": make_rooms,
    "light": make_light,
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
