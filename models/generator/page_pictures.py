"""The browser page's pictures, taken from straight above by the game's own renderer."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from game.model.board import Board, Pegs, polar
from game.model.game import Colour
from game.model.look import USUAL_LOOK, Look
from game.model.pose import Pose
from game.model.ruleset import rule_set
from game.view.buffers import image_of, make_buffer, watch
from game.view.cameras import Viewpoint
from game.view.layout import Layout, Token
from game.view.lens import Layer, Lens
from game.view.scenery import Scenery
from game.view.window import main_output, open_offscreen

MADE = Path(__file__).parents[2] / "web" / "made"

EYE_HEIGHT = 1500.0
BOARD_SPAN, BOARD_PIXELS = 830.0, 1660
TABLE_SPAN, TABLE_PIXELS = 1900.0, 1280
# A sheet has a row for each tilt, and a column for each direction that the upper face is tipped towards.
DISC_SPAN, DISC_PIXELS, DISC_DIRECTIONS = 36.0, 72, 8
DISC_TILTS = (0, 8, 16, 24, 36, 52, 70, 90)
HELD_AT = 60.0  # so high that the disc's shadow falls outside the picture
OVERSAMPLE = 2
QUALITY, EDGE_QUALITY = 80, 50


def looks() -> Iterator[Look]:
    yield USUAL_LOOK


def board_file(look: Look, pegs: Pegs) -> str:
    return f"board-{look.finish}-{look.place}-{pegs}.webp"


def table_file(look: Look) -> str:
    return f"table-{look.place}.webp"


def disc_file(colour: Colour) -> str:
    return f"disc-{colour}.webp"


def make() -> None:
    open_offscreen((16, 16))
    scenery = Scenery()
    for look, pegs in product(looks(), Pegs):
        _lay(scenery, look, Board(pegs), Colour.CREAM)
        board = _photograph(scenery, Layer.FIXED | Layer.PIECES, BOARD_SPAN, BOARD_PIXELS)
        board.save(MADE / board_file(look, pegs), quality=QUALITY, method=6)
    for look in looks():
        _lay(scenery, look, Board(), Colour.CREAM)
        table = _photograph(scenery, Layer.FIXED, TABLE_SPAN, TABLE_PIXELS)
        table.save(MADE / table_file(look), quality=QUALITY, method=6)
    for colour in Colour:
        _lay(scenery, USUAL_LOOK, Board(), colour)
        _disc_sheet(scenery).save(
            MADE / disc_file(colour), quality=QUALITY, alpha_quality=EDGE_QUALITY, method=6
        )


def _lay(scenery: Scenery, look: Look, board: Board, colour: Colour) -> None:
    scenery.dress(look, board.rail)
    scenery.set_table(rule_set(), board, [colour])
    scenery.put_cups_away()


def _disc_sheet(scenery: Scenery) -> Image.Image:
    sheet = Image.new("RGBA", (DISC_PIXELS * DISC_DIRECTIONS, DISC_PIXELS * len(DISC_TILTS)))
    for (row, tilt), column in product(enumerate(DISC_TILTS), range(DISC_DIRECTIONS)):
        cos, sin = polar(1, tilt / 2)
        x, y = polar(sin, 360 * column / DISC_DIRECTIONS + 90)
        discs = {Token(0, 0): Pose(0, 0, HELD_AT, (cos, x, y, 0))}
        on_black, on_white = (
            np.asarray(_photograph(scenery, Layer.PIECES, DISC_SPAN, DISC_PIXELS, discs, ground), float)
            for ground in (0, 1)
        )
        sheet.paste(_cut_out(on_black, on_white), (column * DISC_PIXELS, row * DISC_PIXELS))
    return sheet


def _cut_out(on_black: np.ndarray, on_white: np.ndarray) -> Image.Image:
    """What shows through is how much the ground changes a pixel."""
    cover = 1 - (on_white - on_black).mean(axis=2, keepdims=True) / 255
    colour = on_black / np.maximum(cover, 0.02)
    return Image.fromarray(np.dstack([colour, 255 * cover]).clip(0, 255).round().astype(np.uint8))


def _photograph(
    scenery: Scenery, layers: Layer, span: float, pixels: int, discs: Layout | None = None, ground: float = 0
) -> Image.Image:
    """North is up. `span` is measured at the discs' height, or with none on the playing surface."""
    base, side, level = open_offscreen((16, 16)), pixels * OVERSAMPLE, HELD_AT if discs else 0.0
    point = Viewpoint(0, 0, level, -90, 90, EYE_HEIGHT, EYE_HEIGHT * side / span, side / 2, side / 2)
    scenery.place(discs or {}, point.eye)
    lens = Lens(scenery.root, layers)
    lens.aim(point, (side, side))
    buffer = make_buffer(main_output(base), (side, side), -40)
    buffer.set_clear_color_active(True)
    buffer.set_clear_color((ground, ground, ground, 1))
    watch(buffer, lens.camera)
    base.graphicsEngine.render_frame()
    picture = image_of(buffer.get_screenshot())
    base.graphicsEngine.remove_window(buffer)
    lens.camera.remove_node()
    return picture.reduce(OVERSAMPLE)
