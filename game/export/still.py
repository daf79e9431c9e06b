"""A picture of a position."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from game.endings import on_stop
from game.export.studio import check_request, studio
from game.export.tiles import paint, tiles_for_a_still
from game.model.board import Board
from game.model.display import LARGEST_SIDE, Quality, View
from game.model.flick import Flick
from game.model.game import Colour
from game.model.pose import Pose
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.storage.files import drafted
from game.view.window import Size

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
    with on_stop(), drafted(path) as draft:
        parts = tiles_for_a_still(size)
        stage = studio(parts[0].size, quality)
        stage.set_table(rules, board, colours)
        seat, aim = position.shooter.seat, flick or Flick()
        stage.show(position, Pose(*flick.start(seat)) if flick else None)
        stage.rig.look(view, seat, aim.place, aim.heading(seat), cut=True)
        picture = Image.new("RGB", size)
        paint(stage, parts, picture, margin=MARGIN * min(size))
        picture.save(draft, "PNG")
