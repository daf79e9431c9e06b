"""A drill's last runs, and for open 20s the rates of people on real boards."""

from game.play.practice.drills import OPEN_TWENTIES, REAL_RATES, RUN, Drill, Record
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui

CHART_HEIGHT = 250.0
RUNS_SHOWN = 20
SKY = (0.52, 0.74, 0.95, 1.0)


def draw_progress(ui: Ui, rect: Rect, drill: Drill, record: Record) -> None:
    ui.box(rect, theme.VEIL)
    space = Space(rect.inset(12, 6), gap=6)
    header, runs = space.top(24), record.runs[-RUNS_SHOWN:]
    ui.text(header, drill.title, theme.CAPS, theme.BRASS)
    if record.shots:
        lately = f"{record.rate:.0%} of your last {min(len(record.shots), 5 * RUN)} shots"
        ui.text(header, lately, theme.SMALL, theme.IVORY, Align.RIGHT)
    foot = space.bottom(16)
    scale = space.left(30)
    people = space.right(118) if drill is OPEN_TWENTIES else None
    plot = space.rest

    def level(share: float) -> float:
        return plot.bottom - share * plot.height

    for share in (0.0, 0.5, 1.0):
        ui.box(Rect(plot.x, level(share), plot.width, 1), theme.HAIRLINE, 0)
        label = Rect(scale.x - 4, level(share) - 8, scale.width + 4, 16)
        ui.text(label, f"{share:.0%}", theme.TINY, theme.MUTED, Align.RIGHT)
    for name, (low, high) in REAL_RATES.items() if people else ():
        band = Rect(plot.x, level(high), plot.width, max(1.5, level(low) - level(high)))
        ui.box(band, theme.faded(SKY, 0.12 if band.height > 10 else 0.4), 0)
        rate = f"{high:.0%}" if low == high else f"{100 * low:.0f}–{high:.0%}"
        label = Rect(plot.right + 6, band.centre[1] - 8, 122, 16)
        ui.text(label, name, theme.TINY, SKY)
        ui.text(label, rate, theme.TINY, SKY, Align.RIGHT)
    if people:
        ui.text(foot._replace(width=foot.width + 4), "On real boards", theme.TINY, SKY, Align.RIGHT)
    caption = "Each bar is a run of ten" if runs else "Finish a run of ten to start the chart"
    ui.text(foot._replace(x=plot.x, width=plot.width), caption, theme.TINY, theme.MUTED)
    for cell, made in zip(plot.grid(RUNS_SHOWN, RUNS_SHOWN, gap=3), runs, strict=False):
        top = min(level(made / RUN), plot.bottom - 2)
        best = made == max(record.runs)
        ui.box(Rect(cell.x, top, cell.width, plot.bottom - top), theme.BRASS if best else theme.MUTED, 2)
