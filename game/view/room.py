"""What stands round the board, and each place's light. The generator and the shaders both read these."""

from typing import NamedTuple

from game.model.furniture import FLOOR_Z, TABLE_Z
from game.model.look import Place
from game.model.pose import Vector

RAIL_ROUNDING = 4.6

CUP_INSIDE, CUP_OUTSIDE = 38.0, 43.0
CUP_FLOOR, CUP_TOP = TABLE_Z + 6.0, TABLE_Z + 25.0

ROOM_EYE = (0.0, 0.0, 350.0)  # where a room's panorama is seen from


class Room(NamedTuple):
    """Shaders have each field as a uniform, in capitals.

    A light's strength is the linear colour that it gives white paper lying over the hole.
    """

    room_low: Vector  # with the next, the box that the panorama is laid on
    room_high: Vector
    lamp: Vector  # far enough aside that it does not glare in the view from above
    lamp_radius: float
    lamp_pool: float  # its shade is aimed at the board: this far from the hole, a third of the light is left
    lamp_light: Vector
    window: Vector  # its middle, in the north wall
    window_half: tuple[float, float]
    window_light: Vector
    window_glare: Vector  # how bright it is in the varnish
    south_glare: Vector  # and how bright its twin in the south wall is


ROOMS = dict.fromkeys(
    Place,
    Room(
        room_low=(-2600.0, -2100.0, FLOOR_Z),
        room_high=(2600.0, 2100.0, 2100.0),
        lamp=(760.0, -110.0, 1080.0),
        lamp_radius=170.0,
        lamp_pool=590.0,
        lamp_light=(0.75, 0.685, 0.585),
        window=(-880.0, 2100.0, 1100.0),
        window_half=(640.0, 900.0),
        window_light=(0.165, 0.19, 0.225),
        window_glare=(4.5, 5.1, 6.1),
        south_glare=(3.7, 3.7, 3.8),
    ),
)
