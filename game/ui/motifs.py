"""The figures on the emblems, on a grid of 24. Each is drawn in layers: ivory, then cut away, in turn."""

import math
from collections.abc import Sequence

import numpy as np

from game.ui.kit.geometry import Point
from game.ui.kit.icons import GRID, Stroke, arc, line, mirrored, solid

Layer = Sequence[Stroke]


def _dot(x: float, y: float, radius: float) -> Stroke:
    return arc(radius, at=(x, y), width=0)


def _curve(*xy: float, width: float = 0.0) -> Stroke:
    """Through a first point, then by pairs: a point that pulls the curve, and one that it reaches."""
    given, t = np.array(xy).reshape(-1, 2), np.linspace(0, 1, 12)[:, None]
    bends = zip(given[:-2:2], given[1::2], given[2::2], strict=True)
    points = np.concatenate([(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in bends])
    return Stroke([(x, y) for x, y in points.tolist()], width)


def _both(*strokes: Stroke) -> Layer:
    return [*strokes, *mirrored(strokes)]


def _turned(degrees: float, *strokes: Stroke) -> Layer:
    """Clockwise about the middle."""
    cos, sin, middle = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), GRID / 2

    def turn(x: float, y: float) -> Point:
        return middle + x * cos - y * sin, middle + x * sin + y * cos

    return [Stroke([turn(x - middle, y - middle) for x, y in each.points], each.width) for each in strokes]


def _round(times: int, *strokes: Stroke) -> Layer:
    return [each for step in range(times) for each in _turned(360 * step / times, *strokes)]


def _picket(x: float) -> Stroke:
    return solid(x - 2, 20.5, x - 2, 6.5, x, 3.5, x + 2, 6.5, x + 2, 20.5)


def _thread(radius: float) -> Stroke:
    across, up = radius * math.sqrt(0.5), radius * 0.76
    return _curve(12, 12 - radius, 12 + 0.41 * up, 12 - up, 12 + across, 12 - across, width=0.9)


def chevrons(count: int) -> Layer:
    tops = (9.8 + 3.7 * (step - (count - 1) / 2) for step in range(count))
    return [line(6, top + 3.8, 12, top, 18, top + 3.8, width=1.8) for top in tops]


MOTIFS: dict[str, Sequence[Layer]] = {
    "cup": [
        [
            _curve(4, 10, 4, 18.5, 11, 18.5, 18, 18.5, 18, 10),
            arc(2.5, -90, 110, (18, 13.2), 1.4),
            line(4.5, 20.3, 17.5, 20.3, width=1.5),
            *(_curve(x, 8, x - 1.5, 6.6, x, 5.4, x + 1.5, 4.2, x, 2.8, width=1.1) for x in (8.7, 13.3)),
        ]
    ],
    "toadstool": [
        [
            _curve(2, 13, 3, 3, 12, 3, 21, 3, 22, 13),
            _curve(10, 14, 10, 18, 8.6, 21, 12, 22.4, 15.4, 21, 14, 18, 14, 14),
        ],
        [_dot(7, 9.6, 1.6), _dot(12, 6.6, 1.7), _dot(17, 9.8, 1.5), _dot(12.2, 11, 0.9)],
    ],
    "rocket": [
        _turned(
            40,
            solid(12, -0.5, 16.4, 6, 7.6, 6),
            solid(9, 7, 15, 7, 15, 17, 9, 17),
            line(12, 18.6, 12, 24, width=1.2),
            *_both(line(9.8, 18.6, 8, 22, width=1.2)),
        ),
        _turned(40, line(8, 12, 16, 9.5, width=1), line(8, 15.5, 16, 13, width=1)),
    ],
    "fence": [
        [
            *map(_picket, (6, 12, 18)),
            line(2.5, 10, 21.5, 10, width=1.6),
            line(2.5, 16.5, 21.5, 16.5, width=1.6),
        ]
    ],
    "fish": [
        [
            _curve(1.5, 12, 9, 2, 17.5, 12, 9, 22, 1.5, 12),
            _curve(15.5, 12, 19, 7, 22.5, 6.5, 19.5, 12, 22.5, 17.5, 19, 17, 15.5, 12),
            _curve(8, 8, 10, 4, 14, 4, 13, 7, 14, 10),
        ],
        [_dot(5.8, 11, 0.95), _curve(8.4, 8.8, 10.6, 12, 8.4, 15.2, width=0.9)],
    ],
    "moon": [
        [arc(9.5, width=0.9), arc(9.5, -90, 90, width=0), _dot(7.5, 9.5, 0.6), _dot(8.6, 15, 0.6)],
        [_dot(15.5, 7.8, 1.4), _dot(18, 13, 1), _dot(15, 16.6, 1.7)],
    ],
    "domino": [
        _turned(
            25, solid(8, 3.5, 16, 3.5, 16, 20.5, 8, 20.5), line(8, 3.5, 16, 3.5, 16, 20.5, 8, 20.5, 8, 3.5)
        ),
        _turned(
            25,
            line(8.2, 12, 15.8, 12, width=0.8),
            *(
                _dot(12 + x, y, 1.15)
                for x, y in ((-2.3, 5), (2.3, 9.4), (-2.5, 19.2), (0, 16.8), (2.5, 14.4))
            ),
        ),
    ],
    "feather": [
        _turned(38, _curve(12, -0.5, 20.5, 9, 12, 19.5, 3.5, 9, 12, -0.5), line(12, 17, 12, 24, width=1.2)),
        _turned(
            38,
            line(12, 6, 12, 16.5, width=0.7),
            *(
                line(12 + 1.6 * side, y, 12 + 5 * side, y - 3, width=0.7)
                for side, y in ((1, 10), (-1, 12), (1, 14.5))
            ),
        ),
    ],
    "beetle": [
        [
            _dot(12, 14.5, 6),
            _dot(12, 7.6, 3),
            *_both(
                *(
                    line(7.5, y, 4.5, y + bend, 3.2, y + 2.4 * bend, width=1.1)
                    for y, bend in ((11.5, -1.2), (14.5, 0.3), (17, 1.2))
                )
            ),
            *_both(_curve(11, 5.5, 10.4, 2.8, 8, 2.6, width=1)),
        ],
        [
            line(12, 10, 12, 21, width=0.8),
            _curve(8, 9, 12, 11, 16, 9, width=0.8),
            *_both(_dot(9.2, 13.2, 1.1), _dot(9.6, 17, 1)),
        ],
    ],
    "anvil": [
        [
            solid(8, 6, 21.5, 6, 21.5, 9, 8, 10.5),
            _curve(
                1.5,
                7.2,
                3.5,
                11.5,
                9.5,
                11.5,
                11.5,
                15.5,
                7,
                17,
                13,
                17,
                19.5,
                17,
                13,
                12.5,
                21.5,
                9,
                15,
                7,
                1.5,
                7.2,
            ),
            solid(6, 16.8, 20, 16.8, 20, 19.2, 6, 19.2),
        ]
    ],
    "keyhole": [
        [_curve(12, 1.5, 15, 4, 19.5, 4, 21.5, 18, 12, 22.5, 2.5, 18, 4.5, 4, 9, 4, 12, 1.5)],
        [_dot(12, 9.6, 2.9), solid(11, 10, 13, 10, 14.4, 17.4, 9.6, 17.4)],
    ],
    "tortoise": [
        [
            _curve(3, 15, 3.5, 5.5, 10.5, 5.5, 17.5, 5.5, 18, 15),
            line(18.6, 14, 20.2, 11.6, width=2.2),
            _dot(21, 11, 2),
            *(line(x, 16.6, x, 18, width=2.6) for x in (6.4, 14.6)),
            solid(3.2, 13.6, 0.8, 15.8, 4, 15),
        ],
        [
            _dot(21.5, 10.5, 0.5),
            line(8.4, 8.4, 12.6, 8.4, 14, 11.8, 7, 11.8, 8.4, 8.4, width=0.7),
            *(
                line(*xy, width=0.7)
                for xy in (
                    (8.4, 8.4, 7, 6),
                    (12.6, 8.4, 14, 6),
                    (7, 11.8, 4, 15),
                    (14, 11.8, 17, 15),
                    (10.5, 11.8, 10.5, 15),
                )
            ),
        ],
    ],
    "vane": [
        [
            line(12, 4, 12, 22, width=1.2),
            line(5, 9, 18, 9, width=1.3),
            solid(17, 5.6, 22.6, 9, 17, 12.4),
            solid(2, 5.8, 6.4, 5.8, 9, 9, 6.4, 12.2, 2, 12.2, 4.2, 9),
            line(7, 17, 17, 17, width=1.1),
            *_both(_dot(6.4, 17, 1.4)),
            _dot(12, 3.4, 1.5),
        ]
    ],
    "horseshoe": [
        _both(
            _curve(7.4, 4.4, 4.4, 10, 5.2, 14, 6.4, 19.6, 12, 19.6, width=3.8),
            line(5, 3.6, 8.4, 3.6, width=2),
        ),
        _both(_dot(6, 8, 0.65), _dot(5.2, 12.4, 0.65), _dot(6.6, 16.8, 0.65), _dot(10, 19.3, 0.65)),
    ],
    "web": [_round(8, line(12, 12, 12, 1, width=0.9), *map(_thread, (3.8, 6.8, 9.8)))],
    "candle": [
        [
            _curve(12.4, 1, 17, 7.5, 12, 8.8, 7.6, 7.5, 12.4, 1),
            solid(9.3, 10, 14.7, 10.8, 14.7, 19, 9.3, 19),
            _curve(5, 19.8, 12, 24, 19, 19.8),
            arc(1.7, at=(18.8, 17.8), width=1),
        ],
        [_curve(12.1, 4.8, 13.8, 7.3, 12, 7.7, 10.4, 7.3, 12.1, 4.8), line(12.8, 11, 12.8, 14, width=0.7)],
    ],
    "snowflake": [
        _round(
            6,
            line(12, 12, 12, 1.8, width=1.3),
            line(9.4, 3.4, 12, 6, 14.6, 3.4, width=1.2),
            line(12, 8.6, 15, 10.3, width=1),
        )
    ],
    "lighthouse": [
        [
            solid(9.8, 9.5, 14.2, 9.5, 16, 21, 8, 21),
            solid(12, 1.2, 15.2, 4.2, 8.8, 4.2),
            solid(10.4, 5, 13.6, 5, 13.6, 7.8, 10.4, 7.8),
            line(8.8, 8.9, 15.2, 8.9, width=1),
            line(6, 21.2, 18, 21.2, width=1.3),
            *_both(solid(8.6, 6.2, 2.6, 4.8, 1.4, 9.4)),
        ],
        [line(8, 13.8, 16, 11.8, width=1.4), line(7, 18.2, 17, 15.8, width=1.4)],
    ],
    "bolt": [[solid(15.6, 1, 5, 13.8, 10.8, 13.8, 8.4, 23, 19, 9.8, 13, 9.8)]],
    "snake": [
        [
            _curve(
                15,
                5,
                6.5,
                3.5,
                6.5,
                8,
                6.5,
                11.4,
                12,
                11.8,
                17.6,
                12.2,
                17.6,
                16,
                17.6,
                20.4,
                10,
                19.8,
                width=2.8,
            ),
            _curve(10, 18.4, 6.6, 18.4, 3.6, 16, 5.6, 21, 10, 21.2),
            _curve(12.6, 4.8, 15, 0.4, 19.4, 5.4, 14.6, 9.4, 12.6, 4.8),
            line(19, 5.4, 20.8, 5.6, 21.6, 6.8, width=0.6),
        ],
        [_dot(16, 4.4, 0.65)],
    ],
    "owl": [
        [_curve(5, 2.8, 12, 7, 19, 2.8, 22, 20, 12, 22, 2, 20, 5, 2.8)],
        [
            *_both(_dot(8.8, 9.8, 2.8), _curve(5.4, 14, 9, 15.4, 9.2, 20.6, width=0.7)),
            solid(10.8, 12.6, 13.2, 12.6, 12, 15.6),
        ],
        _both(_dot(8.9, 9.9, 1.15)),
    ],
    "gear": [
        [_dot(12, 12, 7.8), *_round(10, solid(10.1, 5, 10.9, 1.6, 13.1, 1.6, 13.9, 5))],
        [_dot(12, 12, 5.4)],
        [line(12, 8.2, 12, 12, 14.6, 13.6, width=1.2)],
    ],
    "bullseye": [[arc(9.4, width=1.8), arc(5.6, width=1.8), _dot(12, 12, 2.6)]],
    "star": [
        [
            *_round(4, solid(12, 0, 14.2, 9.8, 12, 12, 9.8, 9.8)),
            *_turned(45, *_round(4, solid(12, 4, 13.5, 8.4, 12, 9.6, 10.5, 8.4))),
        ],
        _round(4, solid(12, 4, 13.1, 10, 12, 11.4)),
    ],
}
