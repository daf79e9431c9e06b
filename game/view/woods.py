"""What each wooden part is made of. A part's mesh has the same name."""

from typing import NamedTuple

from game.model.board import RAIL_OUTSIDE, SURFACE_RADIUS
from game.model.furniture import TABLE_RADIUS

MAPLE_SPAN = 2 * SURFACE_RADIUS + 4
TABLE_SPAN = 2 * TABLE_RADIUS + 4
GIRTH = 2560.0  # grain that runs round the board is this long, so that textures meet themselves


class Wood(NamedTuple):
    texture: str
    span: tuple[float, float]  # how many millimetres the texture covers
    stain: tuple[float, float, float] = (1.0, 1.0, 1.0)
    gloss: float = 1.0  # 1 is a full coat of varnish
    blur: float = 0.05  # how far reflections spread, in radians
    pores: float = 0.5  # how much the grain shows through the coat


MAPLE_WOODS = {
    "rail": Wood("cherry.jpg", (GIRTH / 2, 128.0), blur=0.02, pores=0.7),
    "surface": Wood("maple.jpg", (MAPLE_SPAN, MAPLE_SPAN), blur=0.006),
    "edge": Wood("plywood.jpg", (GIRTH / 8, 16.0), gloss=0.6, blur=0.12),
    "hole": Wood("maple.jpg", (MAPLE_SPAN, MAPLE_SPAN), (0.74, 0.72, 0.68), gloss=0.3, blur=0.2, pores=1.5),
    "bore": Wood("plywood.jpg", (GIRTH / 2, 16.0), (0.85, 0.8, 0.72), gloss=0.4, blur=0.16),
    "ditch": Wood("ditch.jpg", (2 * RAIL_OUTSIDE, 2 * RAIL_OUTSIDE), gloss=0.4, blur=0.06, pores=1.2),
}
TABLE_WOODS = {
    "table": Wood("oak.jpg", (TABLE_SPAN, TABLE_SPAN), gloss=0.5, blur=0.1, pores=1.5),
    "apron": Wood("oak.jpg", (GIRTH / 2, TABLE_SPAN), gloss=0.5, blur=0.1, pores=1.5),
}
BOARD_WOODS = MAPLE_WOODS | TABLE_WOODS  # drawn in this order, which is roughly nearest first
CUP_WOODS = {
    "cup": Wood("cherry.jpg", (GIRTH, 128.0), (1.15, 1.25, 1.2), blur=0.04),
    "cup_floor": Wood("baize.jpg", (64.0, 64.0), gloss=0.0, pores=0.0),
}
