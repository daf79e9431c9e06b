"""The browser page's pictures, taken from straight above by the game's own renderer."""

from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from game.model.board import Board, Pegs, Rail, polar
from game.model.game import Colour
from game.model.look import USUAL_LOOK, Finish, Look, Place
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
PEGS_SPAN, PEGS_PIXELS = 320.0, 640
TABLE_SPAN, TABLE_PIXELS = 1900.0, 1280
# A sheet has a row for each tilt, and a column for each direction that the upper face is tipped towards.
DISC_SPAN, DISC_PIXELS, DISC_DIRECTIONS = 36.0, 72, 8
DISC_TILTS = (0, 8, 16, 24, 36, 52, 70, 90)
HELD_AT = 60.0  # so high that the disc's shadow falls outside the picture
OVERSAMPLE = 2
QUALITY, EDGE_QUALITY = 80, 50


def board_file(look: Look, rail: Rail) -> str:
    return f"board-{look.finish}-{rail}-{look.place}.webp"


def pegs_file(place: Place, pegs: Pegs) -> str:
    return f"pegs-{pegs}-{place}.webp"


def table_file(place: Place, rail: Rail) -> str:
    return f"table-{rail}-{place}.webp"


def disc_file(colour: Colour) -> str:
    return f"disc-{colour}.webp"


def make() -> None:
    open_offscreen((16, 16))
    scenery = Scenery()
    for place, rail in product(Place, Rail):
        for finish in Finish:
            _lay(scenery, look := Look(finish, place), Board(rail=rail))
            _save(_bare(scenery, BOARD_SPAN, BOARD_PIXELS), board_file(look, rail))
        _save(_bare(scenery, TABLE_SPAN, TABLE_PIXELS, oversample=1), table_file(place, rail))
    for place, pegs in product(Place, Pegs):
        _lay(scenery, Look(place=place), Board(pegs))
        _save(_pegs(scenery), pegs_file(place, pegs))
    for colour in Colour:
        _lay(scenery, USUAL_LOOK, Board(), colour)
        _save(_disc_sheet(scenery), disc_file(colour), EDGE_QUALITY)


def _save(picture: Image.Image, name: str, alpha_quality: int = 100) -> None:
    picture.save(MADE / name, quality=QUALITY, alpha_quality=alpha_quality, method=5)


def _lay(scenery: Scenery, look: Look, board: Board, colour: Colour = Colour.CREAM) -> None:
    scenery.dress(look, board.rail)
    scenery.set_table(rule_set(), board, [colour])
    scenery.put_cups_away()


def _bare(scenery: Scenery, span: float, pixels: int, oversample: int = OVERSAMPLE) -> Image.Image:
    """With no trace of the pegs, which the page lays on top."""
    traces = scenery.fixed_shadows, scenery.fixed_reflections
    for trace in traces:
        trace.hide()
    picture = _photograph(scenery, Layer.FIXED, span, pixels, oversample=oversample)
    for trace in traces:
        trace.show()
    return picture


def _pegs(scenery: Scenery) -> Image.Image:
    """Over their shadows, which are how much they darken a bare board."""
    bare = np.asarray(_bare(scenery, PEGS_SPAN, PEGS_PIXELS), float).sum(axis=2)
    shaded = np.asarray(_photograph(scenery, Layer.FIXED, PEGS_SPAN, PEGS_PIXELS), float).sum(axis=2)
    shadows = Image.new("RGBA", (PEGS_PIXELS, PEGS_PIXELS))
    shadows.putalpha(
        Image.fromarray(np.rint(255 * (1 - shaded / (bare + 1e-6))).clip(0, 255).astype(np.uint8))
    )
    return Image.alpha_composite(shadows, _cut_out(scenery, PEGS_SPAN, PEGS_PIXELS))


def _disc_sheet(scenery: Scenery) -> Image.Image:
    sheet = Image.new("RGBA", (DISC_PIXELS * DISC_DIRECTIONS, DISC_PIXELS * len(DISC_TILTS)))
    for (row, tilt), column in product(enumerate(DISC_TILTS), range(DISC_DIRECTIONS)):
        cos, sin = polar(1, tilt / 2)
        x, y = polar(sin, 360 * column / DISC_DIRECTIONS + 90)
        discs = {Token(0, 0): Pose(0, 0, HELD_AT, (cos, x, y, 0))}
        sheet.paste(
            _cut_out(scenery, DISC_SPAN, DISC_PIXELS, discs), (column * DISC_PIXELS, row * DISC_PIXELS)
        )
    return sheet


def _cut_out(scenery: Scenery, span: float, pixels: int, discs: Layout | None = None) -> Image.Image:
    """The pieces alone. What shows through is how much the ground changes a pixel."""
    on_black, on_white = (
        np.asarray(_photograph(scenery, Layer.PIECES, span, pixels, discs, ground), float)
        for ground in (0, 1)
    )
    cover = 1 - (on_white - on_black).mean(axis=2, keepdims=True) / 255
    colour = on_black / np.maximum(cover, 0.02)
    return Image.fromarray(np.dstack([colour, 255 * cover]).clip(0, 255).round().astype(np.uint8))


def _photograph(
    scenery: Scenery,
    layers: Layer,
    span: float,
    pixels: int,
    discs: Layout | None = None,
    ground: float = 0,
    oversample: int = OVERSAMPLE,
) -> Image.Image:
    """North is up. `span` is measured at the discs' height, or with none on the playing surface."""
    base, side, level = open_offscreen((16, 16)), pixels * oversample, HELD_AT if discs else 0.0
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
    return picture.reduce(oversample)
