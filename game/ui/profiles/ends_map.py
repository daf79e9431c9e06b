"""The board from above, brighter where more shots came to rest."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture
from PIL import Image, ImageOps

from game.model.board import DISC_RADIUS, FIFTEEN_LINE, HOLE_RADIUS, OUTER_LINE, SURFACE_RADIUS, TEN_LINE
from game.ui.kit import theme
from game.ui.kit.canvas import Align, texture_of
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui

CELLS = 220  # across the playing surface
COOL, WARM, HOT = (150, 72, 30), (232, 160, 70), (255, 246, 214)


def heat_of(ends: NDArray[np.float32]) -> Texture:
    edges = np.linspace(-SURFACE_RADIUS, SURFACE_RADIUS, CELLS + 1)
    counts = np.histogram2d(-ends[:, 1], ends[:, 0], (edges, edges))[0]
    spread = DISC_RADIUS / 2 / (edges[1] - edges[0])
    blur = np.exp(-0.5 * ((np.arange(CELLS)[:, None] - np.arange(CELLS)) / spread) ** 2)
    density = blur @ counts @ blur
    # The root keeps a lone shot in sight beside the crowd at the hole.
    level = Image.fromarray((255 * np.sqrt(density / max(density.max(), 2.0))).astype(np.uint8))
    heat = ImageOps.colorize(level, COOL, HOT, WARM)
    heat.putalpha(level.point(lambda value: min(255, value * 3)))
    return texture_of(heat)


def draw_ends(ui: Ui, room: Rect, heat: Texture) -> None:
    side = min(room.width, room.height - 20)
    board = room._replace(height=room.height - 20).centred(side, side)
    scale = side / 2 / SURFACE_RADIUS
    ui.circle(board.centre, side / 2, theme.INK)
    ui.image(board, heat)
    for radius in SURFACE_RADIUS, OUTER_LINE, TEN_LINE, FIFTEEN_LINE, HOLE_RADIUS:
        ui.circle(board.centre, radius * scale, theme.FAINT, outline=1)
    ui.text(
        Rect(room.x, board.bottom + 2, room.width, 18),
        "Shot from here",
        theme.TINY,
        theme.MUTED,
        Align.CENTRE,
    )
