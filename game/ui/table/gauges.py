"""What the table shows of a hand: the strength scale, and the last few strokes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture
from PIL import Image

from game.play.practice.stroke_window import COLUMNS, ROWS, WIDEST_LEAN_SHOWN
from game.play.strength import strength_of
from game.play.stroke.scale import Strike
from game.ui.kit import theme
from game.ui.kit.canvas import Align, texture_of
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.table.layout import RIGHT_WIDTH
from game.ui.table.panels import sideways

SMALLEST_CHART = 44.0
PATH_WIDTH, PATH_SPAN = 34.0, 70.0  # the paths' box, and the fewest pixels of push that it is tall


class Window(NamedTuple):
    """The strokes that would have worked, as the bytes of a `stroke_window`, and what to call them."""

    cells: bytes
    name: str


def draw_scale(ui: Ui, rect: Rect, now: float | None, last: float | None, go_for: float | None) -> None:
    """Each is a speed, if there is one to show."""
    ui.section(_draw_rule, rect, last, go_for)
    bar = _bar_in(rect)
    ui.meter(bar, strength_of(now) if now else 0.0)
    for speed, ink in ((last, theme.IVORY), (go_for, theme.GOOD)):
        if speed:
            _draw_mark(ui, bar, speed, ink)


def _bar_in(rect: Rect) -> Rect:
    return Rect(rect.x + 16, rect.y + 24, rect.width - 32, 5)


def _draw_rule(ui: Ui, rect: Rect, last: float | None, go_for: float | None) -> None:
    """What stays the same through a pull."""
    ui.panel(rect)
    bar = _bar_in(rect)
    for tenth in range(11):
        x = bar.x + bar.width * tenth / 10
        ui.box(Rect(x - 0.5, bar.bottom + 1, 1, 3 if tenth % 5 else 5), theme.MUTED, 0)
        if tenth % 5 == 0 or rect.width > 400:
            label = Rect(x - 15, bar.bottom + 4, 30, 15)
            ui.text(label, str(10 * tenth), theme.TINY._replace(size=11), theme.MUTED, Align.CENTRE)
    words = Rect(rect.x + 10, rect.y + 3, rect.width - 20, 16)
    if last:
        ui.text(words, f"Last {strength_of(last):.0%}", theme.TINY, theme.IVORY, Align.RIGHT)
    if go_for:
        ui.text(words, f"Go for {strength_of(go_for):.0%}", theme.TINY, theme.GOOD)
    else:
        ui.text(words, "Strength", theme.TINY, theme.MUTED)


def _draw_mark(ui: Ui, bar: Rect, speed: float, ink: theme.Rgba) -> None:
    mark = Rect(bar.x + bar.width * strength_of(speed) - 1.25, bar.y - 4, 2.5, bar.height + 8)
    ui.box(mark.inset(-1, 0), theme.INK, 1)
    ui.box(mark, ink, 1)


def draw_strokes(ui: Ui, rect: Rect, strikes: Sequence[Strike], window: Window | None) -> None:
    """Each one's path, and its lean against its strength. The older, the fainter."""
    ui.panel(rect)
    space, low = Space(rect.inset(10, 6), gap=2), rect.width > 2 * RIGHT_WIDTH
    words = Space(space.left(min(150.0, 0.45 * rect.width)), gap=2) if low else space
    ui.text(words.top(16), "Your stroke", theme.CAPS, theme.BRASS)
    line = words.top(22)
    if strikes:
        last = strikes[-1]
        ui.text(line, f"{strength_of(last.made.speed):.0%}", theme.LABEL)
        lean = f"Lean {sideways(last.reading.lean)}" if abs(last.reading.lean) >= 0.05 else "Straight"
        ui.text(line._replace(width=line.width - 12 * low), lean, theme.SMALL, theme.IVORY, Align.RIGHT)
    else:
        ui.text(line, "None yet", theme.SMALL, theme.MUTED)
    if window and words.rest.height >= (16 if low else SMALLEST_CHART + 18):
        works = any(window.cells)
        caption = f"Green {window.name}" if works else "No stroke works from there"
        ui.text(
            words.top(16) if low else words.bottom(16),
            caption,
            theme.TINY,
            theme.GOOD if works else theme.MUTED,
        )
    if space.rest.height >= SMALLEST_CHART:
        area = Space(space.rest.inset(0, 2), gap=4)
        _draw_paths(ui, area.left(PATH_WIDTH * (1 + low / 2)), strikes)
        _draw_chart(ui, area.rest, strikes, window)


def _inks(strikes: Sequence[Strike]) -> list[theme.Rgba]:
    older = [theme.faded(theme.IVORY, 0.62 - 0.09 * age) for age in range(len(strikes) - 1)]
    return [*reversed(older), theme.BRIGHT_BRASS][: len(strikes)]


def _draw_paths(ui: Ui, rect: Rect, strikes: Sequence[Strike]) -> None:
    """They all end at the disc."""
    ui.box(rect, theme.VEIL, 4)
    lane = Rect(rect.x + 2, rect.y + 17, rect.width - 4, rect.height - 21)
    ui.box(Rect(lane.centre[0] - 0.5, lane.y, 1, lane.height), theme.HAIRLINE, 0)
    for strike, ink in zip(strikes, _inks(strikes), strict=True):
        path = strike.reading.path
        span = max(PATH_SPAN, -path[0][1])
        points = [(0.5 + right / span * lane.height / lane.width, -ahead / span) for right, ahead in path]
        inside = [point for point in points if 0 <= point[0] <= 1]
        if len(inside) > 1:
            ui.polyline(lane, inside, ink, 2.0 if strike is strikes[-1] else 1.2)
    ui.circle((lane.centre[0], lane.y - 7), 7, theme.MAPLE)


def _draw_chart(ui: Ui, rect: Rect, strikes: Sequence[Strike], window: Window | None) -> None:
    ui.box(rect, theme.VEIL, 4)
    plot = rect.inset(4)
    if window:
        ui.image(plot, _painted(window.cells))
    ui.box(Rect(plot.centre[0] - 0.5, plot.y, 1, plot.height), theme.HAIRLINE, 0)
    small, foot = theme.TINY._replace(size=10), Space(plot).bottom(11)
    ui.text(Space(plot).top(11), "Hard", small, theme.MUTED)
    ui.text(foot, f"{WIDEST_LEAN_SHOWN:.0f}° L", small, theme.MUTED)
    ui.text(foot, f"{WIDEST_LEAN_SHOWN:.0f}° R", small, theme.MUTED, Align.RIGHT)
    for strike, ink in zip(strikes, _inks(strikes), strict=True):
        if strike is strikes[-1]:
            ui.circle(_spot(plot, strike), 5, theme.INK)
        ui.circle(_spot(plot, strike), 3.5 if strike is strikes[-1] else 2.5, ink)


def _spot(plot: Rect, strike: Strike) -> Point:
    across = max(-1.0, min(1.0, strike.reading.lean / WIDEST_LEAN_SHOWN))
    return plot.centre[0] + across * plot.width / 2, plot.bottom - strength_of(
        strike.made.speed
    ) * plot.height


@lru_cache(2)
def _painted(cells: bytes) -> Texture:
    works = np.frombuffer(cells, bool).reshape(ROWS, COLUMNS)[::-1]
    picture = np.empty((ROWS, COLUMNS, 4), np.uint8)
    picture[..., :3], picture[..., 3] = 255 * np.array(theme.GOOD[:3]), 150 * works
    return texture_of(Image.fromarray(picture))
