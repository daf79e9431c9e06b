"""Small symbols, drawn on a grid of 24 at whatever size is asked for."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.ui.kit.geometry import Point

GRID, OVERSAMPLE = 24, 4


class Stroke(NamedTuple):
    points: Sequence[Point]
    width: float = 2.2  # 0 fills the shape


def line(*xy: float, width: float = 2.2) -> Stroke:
    return Stroke(list(zip(xy[::2], xy[1::2], strict=True)), width)


def solid(*xy: float) -> Stroke:
    return line(*xy, width=0)


def arc(radius: float, start: int = 0, end: int = 360, at: Point = (12, 12), width: float = 2.0) -> Stroke:
    angles = [math.radians(degrees) for degrees in range(start, end + 1, 10)]
    return Stroke([(at[0] + radius * math.cos(a), at[1] + radius * math.sin(a)) for a in angles], width)


def mirrored(strokes: Sequence[Stroke]) -> list[Stroke]:
    return [Stroke([(GRID - x, y) for x, y in stroke.points], stroke.width) for stroke in strokes]


def _star(width: float) -> Stroke:
    corners = [(10 if step % 2 == 0 else 4.4, math.radians(36 * step)) for step in range(11)]
    return Stroke([(12 + r * math.sin(a), 12.8 - r * math.cos(a)) for r, a in corners], width)


_RIGHT = [line(9, 5, 16, 12, 9, 19)]
_PLAY = [solid(7, 4, 20, 12, 7, 20)]
_NEXT = [solid(5, 5, 16, 12, 5, 19), line(18, 6, 18, 18)]
_STEP = [line(6, 6, 6, 18), line(11, 6, 17, 12, 11, 18)]
_FAR = [solid(2, 6, 11, 12, 2, 18), solid(10, 6, 19, 12, 10, 18), line(21, 7, 21, 17)]
_TURN = [line(5, 20, 5, 13, 8, 9, 12, 8, 19, 8), line(15, 3.5, 19.5, 8, 15, 12.5)]
ICONS: dict[str, Sequence[Stroke]] = {
    "right": _RIGHT,
    "left": mirrored(_RIGHT),
    "up": [line(5, 15, 12, 8, 19, 15)],
    "down": [line(5, 9, 12, 16, 19, 9)],
    "phone": [line(7, 2.5, 17, 2.5, 17, 21.5, 7, 21.5, 7, 2.5, width=1.8), line(11, 18, 13, 18, width=1.8)],
    "sheet": [line(4, 4, 20, 4, 20, 20, 4, 20, 4, 4, width=1.8), line(4, 10, 20, 10), line(10, 4, 10, 20)],
    "plus": [line(5, 12, 19, 12), line(12, 5, 12, 19)],
    "minus": [line(5, 12, 19, 12)],
    "turn-right": _TURN,
    "turn-left": mirrored(_TURN),
    "play": _PLAY,
    "reverse": mirrored(_PLAY),
    "pause": [line(8, 6, 8, 18, width=4), line(16, 6, 16, 18, width=4)],
    "next": _NEXT,
    "previous": mirrored(_NEXT),
    "step": _STEP,
    "step-back": mirrored(_STEP),
    "next-round": _FAR,
    "previous-round": mirrored(_FAR),
    "replay": [arc(8, -140, 150), solid(2.5, 3, 9.5, 9.5, 2.5, 10.5), solid(10, 8.5, 16, 12, 10, 15.5)],
    "loop": [arc(8, -30, 270), solid(11, 0.5, 17, 4, 11, 8)],
    "undo": [
        line(9, 4, 4, 9, 9, 14),
        line(4, 9, 14, 9),
        arc(5.5, -90, 90, (14, 14.5)),
        line(14, 20, 8, 20),
    ],
    "menu": [line(4, y, 20, y) for y in (6, 12, 18)],
    "camera": [line(3, 7, 15, 7, 15, 17, 3, 17, 3, 7, width=2), solid(16, 12, 22, 7, 22, 17)],
    "board": [arc(9.5), arc(4.5, width=1.5), arc(1.5, width=0)],
    "target": [
        arc(7),
        arc(2, width=0),
        *(line(12, y, 12, y + 4) for y in (2, 18)),
        line(2, 12, 6, 12),
        line(18, 12, 22, 12),
    ],
    "hammer": [line(4, 20, 14, 10, width=3), solid(8, 6.5, 13, 1.5, 22.5, 11, 17.5, 16)],
    "star": [_star(1.7)],
    "starred": [_star(0)],
    "lock": [
        solid(5, 11, 19, 11, 19, 21, 5, 21),
        arc(4.5, 180, 360, (12, 8)),
        line(7.5, 8, 7.5, 11),
        line(16.5, 8, 16.5, 11),
    ],
    "tick": [line(4, 13, 9.5, 18.5, 20, 6)],
    "cross": [line(6, 6, 18, 18), line(18, 6, 6, 18)],
    "pencil": [line(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20, width=2), line(13.5, 7, 17, 10.5, width=1.6)],
    "chart": [line(3, 4, 3, 20, 21, 20, width=2), line(7, 15, 11, 10, 15, 13, 20, 6)],
    "bin": [line(4, 6, 20, 6), line(10, 3, 14, 3), line(6, 7, 7, 21, 17, 21, 18, 7, width=2)],
    "export": [line(12, 15, 12, 3), line(7.5, 7.5, 12, 3, 16.5, 7.5), line(4, 13, 4, 20, 20, 20, 20, 13)],
    "folder": [line(3, 19, 3, 5, 9, 5, 11, 8, 21, 8, 21, 19, 3, 19, width=1.8)],
    "highlights": [
        solid(9, 5, 11.2, 11.8, 18, 14, 11.2, 16.2, 9, 23, 6.8, 16.2, 0, 14, 6.8, 11.8),
        solid(19, 1, 20.2, 4.8, 24, 6, 20.2, 7.2, 19, 11, 17.8, 7.2, 14, 6, 17.8, 4.8),
    ],
    "trail": [line(3, 20, 10, 9, 16, 14, width=1.8), arc(3, at=(19, 16.5), width=0)],
    "chat": [line(3, 4, 21, 4, 21, 16, 12, 16, 7, 21, 7, 16, 3, 16, 3, 4, width=2)],
    "people": [
        arc(3.5, at=(9, 8)),
        arc(7, 180, 360, (9, 21)),
        arc(3, -90, 90, (16, 8.5)),
        arc(6, 290, 360, (16.5, 21)),
    ],
    "cup": [
        solid(6.5, 3, 17.5, 3, 17, 10, 14.5, 13.5, 9.5, 13.5, 7, 10),
        arc(3.5, 90, 270, (6.5, 8), 1.6),
        arc(3.5, -90, 90, (17.5, 8), 1.6),
        line(12, 13, 12, 19),
        solid(8, 18.5, 16, 18.5, 17, 21.5, 7, 21.5),
    ],
    "person": [arc(4, at=(12, 7.5)), arc(8, 180, 360, (12, 22))],
    "sliders": [
        line(3, 7, 21, 7),
        arc(3.2, at=(9, 7), width=0),
        line(3, 17, 21, 17),
        arc(3.2, at=(16, 17), width=0),
    ],
    "power": [arc(8.5, -50, 230, (12, 13)), line(12, 2.5, 12, 12)],
    "card": [
        line(4, 3, 20, 3, 20, 21, 4, 21, 4, 3, width=2),
        *(line(8, y, 16, y, width=1.6) for y in (8, 12, 16)),
    ],
    "bulb": [arc(6.5, 120, 420, (12, 9)), line(9, 18, 15, 18), line(10.5, 21.5, 13.5, 21.5)],
}


def draw_strokes(strokes: Sequence[Stroke], size: tuple[int, int], scale: float) -> Image.Image:
    """A smooth mask of `size` pixels, in which one unit is `scale` pixels."""
    mask = Image.new("L", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE))
    draw, unit = ImageDraw.Draw(mask), scale * OVERSAMPLE
    for stroke in strokes:
        points, half = [(x * unit, y * unit) for x, y in stroke.points], stroke.width * unit / 2
        if not stroke.width:
            draw.polygon(points, 255)
            continue
        draw.line(points, 255, max(1, round(2 * half)))
        for x, y in points:
            draw.ellipse((x - half, y - half, x + half, y + half), 255)
    return mask.reduce(OVERSAMPLE)


def draw_icon(name: str, pixels: int) -> Image.Image:
    return draw_strokes(ICONS[name], (pixels, pixels), pixels / GRID)
