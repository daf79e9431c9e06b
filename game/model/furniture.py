"""The round table that the board stands on, and the room about it. They are the same size in every place."""

from game.model.board import DITCH_DEPTH

TABLE_Z = -DITCH_DEPTH - 15.0  # its top
TABLE_RADIUS = 680.0
TABLE_THICKNESS = 34.0
TABLE_ROUNDING = 9.0  # of its edge
TABLE_FOOT_RADIUS = 330.0

FLOOR_Z = TABLE_Z - 740.0
WALL_DISTANCE = 2100.0  # behind each seat, something stops a disc on the floor this far from the hole
