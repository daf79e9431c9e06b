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


ROOMS = {
    Place.KITCHEN: Room(
        room_low=(-2600.0, -2100.0, FLOOR_Z),
        room_high=(2600.0, 2100.0, 2100.0),
        lamp=(1000.0, -200.0, 940.0),
        lamp_radius=150.0,
        lamp_pool=610.0,
        lamp_light=(0.73, 0.68, 0.595),
        window=(-880.0, 2100.0, 950.0),
        window_half=(700.0, 1050.0),
        window_light=(0.18, 0.205, 0.24),
        window_glare=(4.5, 5.1, 6.1),
        south_glare=(4.6, 4.7, 4.8),
    ),
    Place.COTTAGE: Room(
        room_low=(-2450.0, -2100.0, FLOOR_Z),
        room_high=(2450.0, 2100.0, 1750.0),
        lamp=(640.0, 210.0, 860.0),
        lamp_radius=110.0,
        lamp_pool=520.0,
        lamp_light=(0.98, 0.80, 0.57),
        window=(-800.0, 2100.0, 700.0),
        window_half=(520.0, 750.0),
        window_light=(0.022, 0.036, 0.07),
        window_glare=(0.9, 1.3, 2.4),
        south_glare=(0.9, 1.3, 2.4),
    ),
    Place.HALL: Room(
        room_low=(-3000.0, -3000.0, FLOOR_Z),
        room_high=(3000.0, 3000.0, 3200.0),
        lamp=(-1450.0, -560.0, 1650.0),
        lamp_radius=210.0,
        lamp_pool=700.0,
        lamp_light=(0.80, 0.80, 0.785),
        window=(-2600.0, 6500.0, 2500.0),
        window_half=(1700.0, 2200.0),
        window_light=(0.085, 0.10, 0.12),
        window_glare=(3.4, 3.9, 4.7),
        south_glare=(3.4, 3.7, 4.1),
    ),
}
