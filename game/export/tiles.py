"""A large picture is drawn in parts, which bounds the memory that the renderer takes."""

import math
from itertools import product
from typing import NamedTuple

from PIL import Image

from game.view.stage import Stage
from game.view.window import Size

TILE_SIDE = 512
LARGEST_WHOLE = 1600 * 900  # pixels


class Tile(NamedTuple):
    left: int
    top: int
    size: Size  # the last ones may overhang the picture
    whole: Size

    def aim(self, stage: Stage, margin: float = 0.0) -> None:
        """Frames the board in the whole picture, and shows this part of that."""
        right, bottom = self.whole[0] - self.left, self.whole[1] - self.top
        stage.rig.frame(margin - self.left, margin - self.top, right - margin, bottom - margin)


def tiles(size: Size) -> list[Tile]:
    width, height = (math.ceil(side / math.ceil(side / TILE_SIDE)) for side in size)
    corners = product(range(0, size[0], width), range(0, size[1], height))
    return [Tile(left, top, (width, height), size) for left, top in corners]


def one_tile(size: Size) -> Tile:
    return Tile(0, 0, size, size)


def tiles_for_a_still(size: Size) -> list[Tile]:
    return tiles(size) if math.prod(size) > LARGEST_WHOLE else [one_tile(size)]


def paint(
    stage: Stage, parts: list[Tile], sheet: Image.Image, corner: Size = (0, 0), margin: float = 0.0
) -> None:
    for tile in parts:
        tile.aim(stage, margin)
        sheet.paste(stage.picture(), (corner[0] + tile.left, corner[1] + tile.top))
