"""Photographs a room from `ROOM_EYE`: all round into a cube map, and its floor again, more sharply."""

from pathlib import Path

import numpy as np
from panda3d.core import Filename, Texture
from PIL import Image
from simplepbr import EnvMap

from game.model.furniture import FLOOR_Z
from game.view.room import ROOM_EYE, Room
from models.generator.noise import Field, Sheet, ramp
from models.generator.path_tracer import PathTracer

SIZE, MARGIN = 512, 12
DEFOCUS = 1.0  # in pixels
FLOOR_SIZE, FLOOR_LIGHT_SIZE = 2048, 512
SHARP_FLOOR = (0.62, 0.95)  # between these shares of the way to a wall, the floor goes out of focus
UNDER_THE_TABLE = 0.6  # of the light is held back round it, or from above a rug would seem part of the table
# Each face's axis, and the directions of its columns and rows, as OpenGL lays out a cube map.
FACES = np.array(
    [
        [(1, 0, 0), (0, 0, -1), (0, -1, 0)],
        [(-1, 0, 0), (0, 0, 1), (0, -1, 0)],
        [(0, 1, 0), (1, 0, 0), (0, 0, 1)],
        [(0, -1, 0), (1, 0, 0), (0, 0, -1)],
        [(0, 0, 1), (1, 0, 0), (0, -1, 0)],
        [(0, 0, -1), (-1, 0, 0), (0, -1, 0)],
    ]
)


def cube_map(tracer: PathTracer) -> Field:
    """Linear colour by face, row and column."""
    full = SIZE + 2 * MARGIN
    sheet = Sheet((full, full), (full, full), seed=1)
    faces = []
    for axis, across, down in FACES:
        ways = axis + 2 / SIZE * (sheet.x[..., None] * across + sheet.y[..., None] * down)
        seen = _blurred(sheet, tracer.colours(ways) * tracer.light(ways), DEFOCUS)
        faces.append(np.clip(seen[MARGIN:-MARGIN, MARGIN:-MARGIN], 0, 1))
    return np.array(faces)


def floor_picture(tracer: PathTracer, room: Room) -> Field:
    """It covers the floor of the room's box. Furniture lies on it as it does in the panorama."""
    east, north, _ = room.room_high
    fine, coarse = (
        Sheet((size, size), (2 * east, 2 * north), seed=1) for size in (FLOOR_SIZE, FLOOR_LIGHT_SIZE)
    )

    def ways(sheet: Sheet) -> Field:
        return np.asarray(np.dstack(np.broadcast_arrays(sheet.x, sheet.y, FLOOR_Z)) - ROOM_EYE)

    light = _blurred(coarse, tracer.light(ways(coarse), effort=2), 9)
    light *= 1 - UNDER_THE_TABLE * ramp(np.hypot(coarse.x, coarse.y), 2300, 1300)[..., None]
    channels = (Image.fromarray(light[..., channel].astype(np.float32)) for channel in range(3))
    sharp = tracer.colours(ways(fine)) * np.dstack([np.asarray(each.resize(fine.shape)) for each in channels])
    defocus = ramp(np.maximum(abs(fine.x) / east, abs(fine.y) / north), *SHARP_FLOOR)[..., None]
    return np.asarray(np.clip(sharp + (_blurred(fine, sharp, 9) - sharp) * defocus, 0, 1))


def _blurred(sheet: Sheet, picture: Field, by: float) -> Field:
    return np.dstack([sheet.blur(picture[..., channel], by, by) for channel in range(3)])


def shrunk(cube: Field, size: int) -> Field:
    block = cube.shape[1] // size
    return np.asarray(cube.reshape(6, size, block, size, block, 3).mean(axis=(2, 4)))


def look_up(cube: Field, ways: Field) -> Field:
    face = (ways @ FACES[:, 0].T).argmax(axis=-1)
    local = np.einsum("...ij,...j->...i", FACES[face], ways)
    pixel = np.minimum((local[..., 1:] / local[..., :1] + 1) / 2, 0.999) * cube.shape[1]
    return np.asarray(cube[face, pixel[..., 1].astype(int), pixel[..., 0].astype(int)])


def write_environment(cube: Field, path: Path) -> None:
    small = shrunk(cube, 32)
    texture = Texture("room")
    texture.setup_cube_map(32, Texture.T_float, Texture.F_rgb32)
    texture.set_ram_image(small[..., ::-1].astype(np.float32).tobytes())
    EnvMap(texture, prefiltered_size=32, prefiltered_samples=24, blocking_prepare=True).write(
        Filename.from_os_specific(str(path))
    )
