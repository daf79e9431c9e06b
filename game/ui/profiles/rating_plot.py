"""A rating, game by game."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.club.event import Surface
from game.club.ratings import Rating
from game.club.results import Discipline
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.wording import career as words
from game.wording.club import SURFACES

MOST_POINTS, MOST_DOTS = 300, 30
STEPS = (10, 20, 50, 100, 200, 500, 1000)


class RatingList(NamedTuple):
    surface: Surface
    discipline: Discipline

    @property
    def title(self) -> str:
        return f"{self.discipline.capitalize()}, {SURFACES[self.surface].lower()}"


def draw_rating_card(
    ui: Ui, rect: Rect, kind: RatingList, history: Sequence[Rating], press: Callback | None
) -> None:
    """`history` begins with the rating before the first game."""
    if press:
        ui.pressable(rect, "rating", "Rating", press)
    else:
        ui.box(rect, theme.VEIL)
    space, now = Space(rect.inset(12, 8)), history[-1]
    heading = Space(space.top(36), gap=10)
    ui.text(heading.left(ui.width_of(str(now.shown), theme.TITLE)), str(now.shown), theme.TITLE)
    if press:
        ui.icon(heading.right(10).centre, "play", theme.FAINT, 12)
    title, basis = heading.rest.grid(2, 1, gap=0)
    ui.text(title, f"Rating: {kind.title}", theme.CAPS, theme.BRASS)
    ui.text(basis, words.rating_basis(now), theme.SMALL, theme.MUTED)
    days = [words.day(each.date) for each in (history[1], history[len(history) // 2], now)]
    if space.rest.height > 40:
        _draw_plot(ui, space.rest, [each.shown for each in history], days)


def _draw_plot(ui: Ui, rect: Rect, ratings: Sequence[float], days: Sequence[str]) -> None:
    """There are at least two ratings. `days` are spread evenly along the foot."""
    space = Space(rect, gap=6)
    scale, foot = space.left(34), space.bottom(14)
    plot = space.rest.inset(4, 5)
    step = next(
        (step for step in STEPS if (3 if plot.height < 130 else 6) * step >= max(ratings) - min(ratings)),
        STEPS[-1],
    )
    low = step * math.floor(min(ratings) / step)
    high = max(low + step, step * math.ceil(max(ratings) / step))
    for level in range(low, high + 1, step):
        y = plot.bottom - plot.height * (level - low) / (high - low)
        ui.box(Rect(plot.x, y, plot.width, 1), theme.HAIRLINE, 0)
        ui.text(Rect(scale.x, y - 8, scale.width, 16), str(level), theme.TINY, theme.MUTED, Align.RIGHT)
    last = len(ratings) - 1
    shown = sorted({*range(0, last, 1 + last // MOST_POINTS), last})
    points = [(game / last, (high - ratings[game]) / (high - low)) for game in shown]
    ui.polyline(plot, [*points, (1, 1), (0, 1)], theme.faded(theme.BRASS, 0.12), 0)
    ui.polyline(plot, points, theme.BRASS)
    for x, y in points if last < MOST_DOTS else points[-1:]:
        ui.circle((plot.x + x * plot.width, plot.y + y * plot.height), 3, theme.BRIGHT_BRASS)
    for number, (day, align) in enumerate(zip(days, Align, strict=True)):
        if day not in days[:number]:
            ui.text(foot, day, theme.TINY, theme.MUTED, align)
