"""The furniture and the lights round the board. The generator and the shaders both read these."""

from game.model.board import DITCH_DEPTH, RAIL_RADIUS, RAIL_THICKNESS

RAIL_OUTSIDE = RAIL_RADIUS + RAIL_THICKNESS
RAIL_ROUNDING = 4.6
TABLE_Z = -DITCH_DEPTH - 15.0
TABLE_RADIUS = 680.0
TABLE_THICKNESS = 34.0

CUP_INSIDE, CUP_OUTSIDE = 38.0, 43.0
CUP_FLOOR, CUP_TOP = TABLE_Z + 6.0, TABLE_Z + 25.0

ROOM_LOW = (-2600.0, -2100.0, TABLE_Z - 740.0)
ROOM_HIGH = (2600.0, 2100.0, 2100.0)
ROOM_EYE = (0.0, 0.0, 350.0)  # where the room's panorama is seen from

# A light's strength is the linear colour that it gives white paper lying over the hole.
LAMP = (760.0, -110.0, 1080.0)  # far enough aside that it does not glare in the view from above
LAMP_RADIUS = 170.0
LAMP_POOL = 590.0  # its shade is aimed at the board: this far from the hole, a third of the light is left
LAMP_LIGHT = (0.75, 0.685, 0.585)

WINDOW = (-880.0, ROOM_HIGH[1], 1100.0)  # its middle, in the north wall
WINDOW_HALF = (640.0, 900.0)
WINDOW_LIGHT = (0.165, 0.19, 0.225)
