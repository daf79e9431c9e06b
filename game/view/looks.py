"""What each finish and each place is drawn with. A new one is one more entry, and its textures."""

from collections.abc import Mapping
from typing import NamedTuple

from game.model.look import Finish, Place
from game.view.woods import CUP_WOODS, MAPLE_WOODS, TABLE_WOODS, Wood


class Room(NamedTuple):
    """The files are in `models/textures`."""

    furniture: Mapping[str, Wood]
    panorama: str  # six faces, numbered at the #
    environment: str  # what the varnish reflects
    board_light: str  # this and the next are baked
    cup_light: str


FINISHES = dict.fromkeys(Finish, MAPLE_WOODS | CUP_WOODS)
ROOMS = dict.fromkeys(Place, Room(TABLE_WOODS, "room_#.jpg", "room.env", "board_light.png", "cup_light.png"))
