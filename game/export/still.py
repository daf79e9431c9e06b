"""A picture of a position."""

import io
import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from PIL import Image

from game.export.studio import cancellable, check_request, studio
from game.model.board import Board
from game.model.display import LARGEST_SIDE, Quality, View
from game.model.flick import Flick
from game.model.game import Colour
from game.model.pose import Pose
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.storage.files import write_atomically
from game.view.window import Size

LARGEST_TILE = 1600  # a larger picture is drawn in parts, which bounds the memory it takes
MARGIN = 0.03


def write_still(
    path: Path,
    rules: RuleSet,
    board: Board,
    colours: Sequence[Colour],
    position: Position,
    view: View = View.EYE,
    size: Size = (1600, 900),
    quality: Quality = Quality.HIGH,
    flick: Flick | None = None,
) -> None:
    """With a `flick`, the disc about to be shot is on the line, and the camera is behind it."""
    check_request(path, (".png",), size, LARGEST_SIDE)
    with cancellable():
        width, height = (math.ceil(side / math.ceil(side / LARGEST_TILE)) for side in size)
        stage = studio((width, height), quality)
        stage.set_table(rules, board, colours)
        seat, aim = position.shooter.seat, flick or Flick()
        stage.show(position, Pose(*flick.start(seat)) if flick else None)
        stage.rig.look(view, seat, aim.place, aim.heading(seat), cut=True)
        picture = Image.new("RGB", size)
        margin = MARGIN * min(size)
        for left, top in product(range(0, size[0], width), range(0, size[1], height)):
            stage.rig.frame(margin - left, margin - top, size[0] - margin - left, size[1] - margin - top)
            picture.paste(stage.picture(), (left, top))
        write_atomically(path, [png(picture)])


def png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
