"""What each wooden part is made of, in each finish and place."""

from typing import NamedTuple

from game.model.board import SURFACE_RADIUS, Rail
from game.model.furniture import TABLE_RADIUS
from game.model.look import Finish, Look, Place
from game.model.pose import Vector

GIRTH = 2560.0  # grain that runs round the board is this long, so that textures meet themselves
# How many millimetres each kind of texture covers.
SURFACE_SPAN = (2 * SURFACE_RADIUS + 4,) * 2
DITCH_SPAN = (830.0, 830.0)
RAIL_SPAN = (GIRTH / 2, 128.0)
EDGE_SPAN = (GIRTH / 8, 16.0)
TABLE_SPAN = (2 * TABLE_RADIUS + 4,) * 2
BAIZE_SPAN = (64.0, 64.0)

FOLLOW_THE_RAIL = ("rail", "ditch", "table")  # these parts have a mesh for each shape of rail


class Wood(NamedTuple):
    texture: str
    span: tuple[float, float]
    stain: Vector = (1.0, 1.0, 1.0)
    gloss: float = 1.0  # 1 is a full coat of varnish
    blur: float = 0.05  # how far reflections spread, in radians
    pores: float = 0.5  # how much the grain shows through the coat


class Joinery(NamedTuple):
    surface: Wood
    rail: Wood
    ditch: Wood  # never so dark that a black disc is lost in it
    edge: Vector  # the stain on the plywood under the surface


FINISHES = {
    Finish.MAPLE: Joinery(
        Wood("maple.jpg", SURFACE_SPAN, blur=0.006),
        Wood("cherry.jpg", RAIL_SPAN, blur=0.02, pores=0.7),
        Wood("stained_birch.jpg", DITCH_SPAN, gloss=0.4, blur=0.06, pores=1.2),
        (1.0, 1.0, 1.0),
    ),
    Finish.WALNUT: Joinery(
        Wood("ash.jpg", SURFACE_SPAN, blur=0.012, pores=0.7),
        Wood("walnut.jpg", RAIL_SPAN, (0.8, 0.72, 0.68), gloss=0.8, blur=0.05, pores=1.0),
        Wood("butternut.jpg", DITCH_SPAN, (1.1, 1.02, 0.9), gloss=0.4, blur=0.08, pores=1.2),
        (0.95, 1.05, 1.2),
    ),
    Finish.HEIRLOOM: Joinery(
        Wood("old_birch.jpg", SURFACE_SPAN, blur=0.018, pores=0.6),
        Wood("red_paint.jpg", RAIL_SPAN, gloss=0.75, blur=0.07, pores=0.6),
        Wood("green_paint.jpg", DITCH_SPAN, gloss=0.35, blur=0.1, pores=0.5),
        (0.62, 0.48, 0.32),
    ),
}
TABLES = {
    Place.KITCHEN: Wood("oak.jpg", TABLE_SPAN, (2.0, 2.4, 2.75), gloss=0.5, blur=0.1, pores=1.5),
    Place.COTTAGE: Wood("pine.jpg", TABLE_SPAN, (1.25, 1.35, 1.4), gloss=0.55, blur=0.12, pores=1.2),
    Place.HALL: Wood("cloth.jpg", TABLE_SPAN, gloss=0.06, blur=0.4, pores=0.8),
}


def board_woods(look: Look) -> dict[str, Wood]:
    """With the table, in the order that they are drawn, which is roughly nearest first."""
    (surface, rail, ditch, edge), table = FINISHES[look.finish], TABLES[look.place]
    unpolished = (0.85 * edge[0], 0.8 * edge[1], 0.72 * edge[2])
    return {
        "rail": rail,
        "surface": surface,
        "edge": Wood("plywood.jpg", EDGE_SPAN, edge, gloss=0.6, blur=0.12),
        "hole": surface._replace(stain=(0.74, 0.72, 0.68), gloss=0.3, blur=0.2, pores=1.5),
        "bore": Wood("plywood.jpg", (GIRTH / 2, EDGE_SPAN[1]), unpolished, gloss=0.4, blur=0.16),
        "ditch": ditch,
        "table": table,
        "apron": table._replace(span=(GIRTH / 2, TABLE_SPAN[1])),
    }


def cup_woods(look: Look) -> dict[str, Wood]:
    rail = FINISHES[look.finish].rail
    return {
        "cup": rail._replace(span=(GIRTH, RAIL_SPAN[1]), stain=(1.3, 1.4, 1.35), blur=rail.blur + 0.02),
        "cup_floor": Wood("baize.jpg", BAIZE_SPAN, stain=(1.4, 1.4, 1.4), gloss=0.0, pores=0.0),
    }


def mesh_name(part: str, rail: Rail) -> str:
    return f"{part}_{rail}" if part in FOLLOW_THE_RAIL else part
