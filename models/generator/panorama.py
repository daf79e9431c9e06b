"""Ray-traces the room into a cube map, and prefilters that for simplepbr."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Filename, Texture
from simplepbr import EnvMap

from game.view import room
from models.generator import interior, lights
from models.generator.interior import Box
from models.generator.noise import Field, Sheet

SIZE, MARGIN = 448, 12
DEFOCUS = 1.5  # in pixels
LIGHT_SAMPLES = 6
FILL = (0.085, 0.068, 0.052)  # light that has bounced too often to follow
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


def trace_room() -> Field:
    """Linear colour by face, row and column."""
    boxes = interior.furniture()
    full = SIZE + 2 * MARGIN
    sheet = Sheet((full, full), (full, full), seed=1)
    faces = []
    for axis, across, down in FACES:
        ways = axis + 2 / SIZE * (sheet.x[..., None] * across + sheet.y[..., None] * down)
        seen = _radiance(ways.reshape(-1, 3), boxes, sheet.random).reshape(full, full, 3)
        soft = np.dstack([sheet.blur(seen[..., channel], DEFOCUS, DEFOCUS) for channel in range(3)])
        faces.append(np.clip(soft[MARGIN:-MARGIN, MARGIN:-MARGIN], 0, 1))
    return np.array(faces)


def shrunk(cube: Field, size: int) -> Field:
    block = cube.shape[1] // size
    return np.asarray(cube.reshape(6, size, block, size, block, 3).mean(axis=(2, 4)))


def look_up(cube: Field, ways: Field) -> Field:
    face = (ways @ FACES[:, 0].T).argmax(axis=-1)
    local = np.einsum("...ij,...j->...i", FACES[face], ways)
    pixel = np.minimum((local[..., 1:] / local[..., :1] + 1) / 2, 0.999) * cube.shape[1]
    return np.asarray(cube[face, pixel[..., 1].astype(int), pixel[..., 0].astype(int)])


def write_environment(cube: Field, path: Path) -> None:
    small = shrunk(cube, 64)
    texture = Texture("room")
    texture.setup_cube_map(64, Texture.T_float, Texture.F_rgb32)
    texture.set_ram_image(small[..., ::-1].astype(np.float32).tobytes())
    EnvMap(texture, prefiltered_size=64, prefiltered_samples=24, blocking_prepare=True).write(
        Filename.from_os_specific(str(path))
    )


def _radiance(ways: Field, boxes: Sequence[Box], random: np.random.Generator) -> Field:
    origin = np.broadcast_to(room.ROOM_EYE, ways.shape)
    reach, struck = _cast(origin, ways, boxes)
    at = origin + reach[:, None] * ways
    lows = np.array([*(_corner(box, 0) for box in boxes), room.ROOM_LOW])[struck]
    highs = np.array([*(_corner(box, 1) for box in boxes), room.ROOM_HIGH])[struck]
    normal = -np.sign(ways) * np.eye(3)[np.minimum(abs(at - lows), abs(at - highs)).argmin(axis=1)]
    colour = np.array([*(box.colour for box in boxes), (0, 0, 0)])[struck]
    colour[struck < 0] = interior.shell_colour(at[struck < 0])
    glows = np.array([*(box.glows for box in boxes), False])[struck]
    # Small things cast no shadow that would survive the blur.
    solid = [box for box in boxes if not box.glows and np.prod(_corner(box, 1) - _corner(box, 0)) > 1.2e7]
    light = sum(_light_once(at + 2 * normal, normal, solid, random) for _ in range(LIGHT_SAMPLES))
    return np.where(glows[:, None], colour, colour * light / LIGHT_SAMPLES)


def _light_once(at: Field, normal: Field, boxes: Sequence[Box], random: np.random.Generator) -> Field:
    def falling(source: Field) -> Field:
        towards = source - at
        squared = (towards**2).sum(axis=1)
        facing = np.maximum((towards * normal).sum(axis=1), 0) / np.sqrt(squared)
        clear = (_cast(at, towards, boxes)[0] > 0.98) & ~_under_table(at, towards)
        return np.asarray(clear * facing * 1e6 / (squared + 1.5e5))

    scatter = random.standard_normal(at.shape)
    scatter = normal + 0.99 * scatter / np.linalg.norm(scatter, axis=1, keepdims=True)
    scatter /= np.linalg.norm(scatter, axis=1, keepdims=True)
    light = np.outer(np.minimum(_cast(at, scatter, boxes)[0] / 900, 1) * ~_under_table(at, scatter), FILL)
    for bulb in interior.BULBS:
        light += np.outer(falling(bulb.place + random.normal(0, 70, at.shape)), bulb.colour)
    window = lights.window(64)
    panes = window.points[random.integers(64, size=len(at))]
    outwards = np.maximum(panes[:, 1] - at[:, 1], 0) / np.linalg.norm(panes - at, axis=1)
    return np.asarray(light + np.outer(falling(panes) * outwards, 7 * window.colour))


def _under_table(at: Field, ways: Field) -> NDArray[np.bool_]:
    along = (room.TABLE_Z - at[:, 2]) / np.maximum(ways[:, 2], 1e-9)
    return np.asarray((along > 0) & (np.hypot(*(at + along[:, None] * ways).T[:2]) < room.TABLE_RADIUS))


def _corner(box: Box, end: int) -> Field:
    return np.array([box.x[end], box.y[end], box.z[end] + interior.FLOOR])


def _cast(origin: Field, ways: Field, boxes: Sequence[Box]) -> tuple[Field, NDArray[np.intp]]:
    """How far each ray goes, in lengths of itself, and which box it meets; -1 is the room's shell."""
    start = np.ascontiguousarray(origin.T, np.float32)
    slowness = np.ascontiguousarray(1 / np.where(ways == 0, 1e-9, ways).T, np.float32)

    def crossings(corner: Field) -> NDArray[np.float32]:
        return np.asarray((corner.astype(np.float32)[:, None] - start) * slowness)

    reach = np.maximum(crossings(np.array(room.ROOM_LOW)), crossings(np.array(room.ROOM_HIGH))).min(axis=0)
    struck = np.full(len(ways), -1)
    for index, box in enumerate(boxes):
        first, second = crossings(_corner(box, 0)), crossings(_corner(box, 1))
        enters, leaves = np.minimum(first, second).max(axis=0), np.maximum(first, second).min(axis=0)
        hit = (enters > 0) & (enters < leaves) & (enters < reach)
        reach[hit], struck[hit] = enters[hit], index
    return reach.astype(float), struck
