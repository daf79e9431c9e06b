"""The steps that trace rays: a place's pictures, and then its light on the woodwork."""

from functools import partial

import numpy as np

from game.model.board import Rail
from game.model.look import Look, Place
from game.view.layout import CUP_DISTANCE
from game.view.room import ROOMS
from game.view.woods import board_woods, cup_woods
from models.generator import files, lathe, panorama
from models.generator.bake import Bakery
from models.generator.path_tracer import PathTracer
from models.generator.places import cottage, hall, kitchen

INTERIORS = {Place.KITCHEN: kitchen.build, Place.COTTAGE: cottage.build, Place.HALL: hall.build}
FILL = 0.5  # of a room's light; at full strength it washes out the shadows that give a board its depth


def make_room(place: Place) -> None:
    tracer = PathTracer(INTERIORS[place](), ROOMS[place])
    cube = panorama.cube_map(tracer)
    for number, face in enumerate(cube):
        files.save_colour(f"{place}/room_{number}.jpg", face)
    files.save_colour(f"{place}/floor.jpg", panorama.floor_picture(tracer, ROOMS[place]), quality=82)


def make_light(place: Place) -> None:
    """Every finish shares it, so what bounces is from the usual woods."""
    cube = FILL * np.array([files.load_colour(f"{place}/room_{number}.jpg") for number in range(6)])
    panorama.write_environment(cube, files.TEXTURES / place / "room.env")
    surroundings = partial(panorama.look_up, panorama.shrunk(cube, 8))
    woods = board_woods(Look(place=place)) | cup_woods(Look(place=place))
    shapes = [(rail.value, lathe.board(), rail, 0.0) for rail in Rail]
    for name, parts, rail, away in (*shapes, ("cup", lathe.cup(), Rail.ROUND, CUP_DISTANCE)):
        used = [woods[part.name] for part in parts]
        albedos = [files.load_colour(wood.texture).mean(axis=(0, 1)) * wood.stain for wood in used]
        light = Bakery(parts, rail).light_map(albedos, ROOMS[place], surroundings, away)
        files.save(f"{place}/{name}_light.png", light)
