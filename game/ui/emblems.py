"""A computer player's emblem: an enamel badge with a brass rim."""

from functools import lru_cache

import numpy as np
from panda3d.core import Texture
from PIL import Image, ImageColor

from game.model.game import LADDER
from game.players.characters import CHAMPION, Character, Emblem
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, texture_of
from game.ui.kit.geometry import Point, Rect
from game.ui.kit.icons import GRID, Stroke, draw_strokes
from game.ui.motifs import MOTIFS, chevrons

MOTIF_SHARE = 0.7  # of the badge's width
RIM = 0.9  # where it begins, as a share of the radius
LEVELS_COLOUR = "#5a4433"


def draw_emblem(canvas: Canvas, centre: Point, radius: float, character: Character) -> None:
    side = max(1, round(2 * radius * canvas.scale))
    x, y = (round(along * canvas.scale - side / 2) for along in centre)
    canvas.image(Rect(*(each / canvas.scale for each in (x, y, side, side))), _texture(character, side))


@lru_cache(128)
def _texture(character: Character, pixels: int) -> Texture:
    return texture_of(emblem_picture(character, pixels))


def emblem_picture(character: Character, pixels: int) -> Image.Image:
    """Clear outside the badge. A level has a chevron for each rung, and the champion is gilt."""
    emblem = character.emblem or Emblem("", LEVELS_COLOUR)
    along = (np.arange(pixels) + 0.5) / pixels * 2 - 1
    x, y = along[None, :, None], along[:, None, None]
    radius, towards_lamp = np.hypot(x, y), -0.45 * x - 0.9 * y

    def within(edge: float) -> np.ndarray:
        return np.asarray(np.clip((edge - radius) * pixels / 2 + 0.5, 0, 1))

    enamel = np.array(ImageColor.getrgb(emblem.colour)) / 255 * (0.95 + 0.16 * towards_lamp)
    enamel *= 1 - 0.4 * np.clip((radius - 0.74) / (RIM - 0.74), 0, 1) ** 3
    brass = np.array(theme.BRASS[:3]) * (0.82 + 0.22 * towards_lamp + 0.1 * np.cos(4 * np.arctan2(y, x) + 1))
    figure = _figure(character, pixels)
    enamel *= 1 - 0.35 * np.roll(figure, max(1, pixels // 50), axis=0)
    paint = theme.BRIGHT_BRASS if character.key == CHAMPION.key else theme.IVORY
    face = enamel + (np.array(paint[:3]) - enamel) * figure
    colour = brass + (face - brass) * within(RIM)
    rgba = np.concatenate([colour, within(1 - 1 / pixels)], axis=2)
    return Image.fromarray(np.rint(255 * rgba.clip(0, 1)).astype(np.uint8))


def _figure(character: Character, pixels: int) -> np.ndarray:
    """How much of each pixel the motif covers."""
    rung = LADDER.index(character.level) + 1 if character.level in LADDER else 0
    layers = MOTIFS[character.emblem.motif] if character.emblem else [chevrons(rung)]
    whole = GRID / MOTIF_SHARE
    margin, covered = (whole - GRID) / 2, np.zeros((pixels, pixels))
    for depth, layer in enumerate(layers):
        moved = [Stroke([(x + margin, y + margin) for x, y in each.points], each.width) for each in layer]
        mask = np.asarray(draw_strokes(moved, (pixels, pixels), pixels / whole)) / 255
        covered += ((depth + 1) % 2 - covered) * mask
    return covered[:, :, None]
