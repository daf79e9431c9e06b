"""With more than two players, each seat carries its player's name."""

import numpy as np

from game.model.board import RAIL_OUTSIDE, SURFACE_RADIUS, polar
from game.model.display import View
from game.model.game import Setup
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.view.discs import PAINT
from game.view.rig import Rig

BEYOND_RAIL, HEIGHT, CLEARANCE = 22.0, 24.0, 6.0
WIDEST, NARROW, ROOMY = 120.0, 100.0, 600.0
IN_SIGHT = 70.0  # a seat this far outside the board's room is still named, at its edge
RIM = np.array([(*polar(SURFACE_RADIUS, bearing), 0.0) for bearing in range(360)])


def has_seat_names(setup: Setup) -> bool:
    return setup.rules.players > 2


def draw_seat_names(ui: Ui, rig: Rig, room: Rect, setup: Setup, shooter: int) -> None:
    """The other cameras are for watching, and are left clear."""
    if not has_seat_names(setup) or rig.view not in (View.EYE, View.TOP):
        return
    widest = WIDEST if room.width > ROOMY else NARROW
    rim = rig.viewpoint.project(RIM) / ui.scale
    for number, player in enumerate(setup.players):
        seat, side = setup.rules.shooter(number).seat, setup.rules.shooter(number).side
        x, y = (
            pixels / ui.scale for pixels in rig.to_screen(*polar(RAIL_OUTSIDE + BEYOND_RAIL, seat.bearing), 0)
        )
        if not room.inset(-IN_SIGHT).contains((x, y)):
            continue
        width = min(widest, ui.width_of(player.name, theme.SMALL) + 34)
        left = max(room.x, min(room.right - width, x - width / 2))
        top = _clear_of(rim[(rim[:, 0] > left) & (rim[:, 0] < left + width), 1].tolist(), y - HEIGHT / 2)
        rect = Rect(left, max(room.y, min(room.bottom - HEIGHT, top)), width, HEIGHT)
        ui.box(rect, theme.PANEL, HEIGHT / 2)
        if number == shooter:
            ui.box(rect, theme.BRASS, HEIGHT / 2, outline=1)
        face = Space(rect.inset(7, 0), gap=5)
        ui.disc(face.left(12).centre, 6, PAINT[setup.colours[side]])
        ui.text(face.rest, player.name, theme.SMALL)


def _clear_of(rim: list[float], top: float) -> float:
    """A name moves up or down off the playing surface, where it would hide the shooter's disc."""
    if not rim:
        return top
    above, below = min(rim) - HEIGHT - CLEARANCE, max(rim) + CLEARANCE
    return min(top, above) if top - above < below - top else max(top, below)
