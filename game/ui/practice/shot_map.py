"""The shot map: what each aim and strength would bring from the present spot."""

import numpy as np
from panda3d.core import Texture
from PIL import Image

from game.analysis.shotmap import Result, ShotMap, shot_map
from game.model.flick import Flick
from game.model.pose import Pose
from game.play.practice.map_reading import Window, aim_and_strength, best_window, window_at
from game.play.strength import speed_of
from game.players.workers import Job
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.events import FocusLost, Input, Move, Press, Release
from game.ui.kit import theme
from game.ui.kit.canvas import Align, texture_of
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.over_table import OverTable
from game.ui.practice.panels import KICKER, PADDING
from game.ui.shell import Shell
from game.ui.table.layout import LEFT_WIDTH, is_wide, lay_out
from game.ui.table.panels import AIM, PLACE, STRENGTH, Button, draw_buttons, draw_steppers, sideways
from game.view import board_marks

# Each is lighter than the last, so the map reads without its hues.
PAINTS = {
    Result.FOUL: (0.16, 0.115, 0.10, 1.0),
    Result.VALID: (0.40, 0.34, 0.29, 1.0),
    Result.TAKEOUT: (0.27, 0.50, 0.74, 1.0),
    Result.TAKEOUT_AND_STAY: (0.42, 0.76, 0.58, 1.0),
    Result.TWENTY: (1.0, 0.86, 0.45, 1.0),
}
STRENGTH_TICKS = (0.06, 0.4, 0.7, 0.8, 0.9, 1.0)
WIDEST, MAGNIFIED = 400.0, 4
LINE, AXIS = 20.0, 34.0


class ShotMapScreen(OverTable):
    context = Context.MAP

    def __init__(self, shell: Shell, route: routes.ShotMap) -> None:
        super().__init__(shell, route.table)
        self.chart: ShotMap | None = None
        self.plot = Rect(0, 0, 1, 1)
        self._best: Window | None = None
        self._picture: Texture | None = None
        self._job: Job[ShotMap] | None = None
        self._asked: Flick | None = None
        self._dragging = False

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def handle(self, event: Input) -> bool:
        match event:
            case Press(1, at) if self.plot.contains(self._in_units(at)):
                self._dragging = True
                self._point(at)
            case Move(at) if self._dragging and at:
                self._point(at)
            case Release() | FocusLost() if self._dragging:
                self._dragging = False
            case _:
                super().handle(event)
        return False

    def update(self, dt: float) -> bool:
        super().update(dt)
        flow, flick = self.flow, self.flow.flick
        if flick is None:
            return False
        seat = flow.position.shooter.seat
        self.stage.show(flow.position, Pose(*flick.start(seat)))
        self.stage.marks.draw("map", board_marks.aim_marks(flick, seat, self.shell.settings.aim_guide))
        if self._job and (chart := self._job.poll()):
            self.chart, self._best, self._picture, self._job = (
                chart,
                best_window(chart),
                _painted(chart),
                None,
            )
            return True
        if not self._job and not self._covers(flick):  # one at a time, so a held key builds no queue
            self._asked = flick
            self._job = self.shell.worker.start(shot_map, flow.rules, flow.board, flow.position, flick)
        return False

    def draw(self, ui: Ui) -> None:
        bounds, spin = ui.bounds, self.table.allows_spin
        buttons = [self.view_button(), Button(Action.BACK, "Close", "cross", self.close)]
        extra = max(0.0, min(WIDEST, 0.31 * bounds.width) - LEFT_WIDTH) if is_wide(bounds) else 0.0
        room = Rect(extra, 0, bounds.width - extra, bounds.height)
        if not is_wide(room):
            room, extra = bounds, 0.0
        height = min(540.0, bounds.height - 24) if is_wide(room) else max(230.0, 0.33 * bounds.height)
        layout = lay_out(room, height, -6, 3, len(buttons))
        panel, layout = layout.scores, layout.handed(ui)
        self.shell.frame_board(layout.board)
        self.table.camera.bind(ui)
        self._draw_panel(
            ui, ui.handed(Rect(panel.x - extra, panel.y, panel.width + extra, panel.height)), spin
        )
        draw_buttons(ui, layout, buttons)
        draw_steppers(ui, layout, self.flow, (PLACE, AIM, STRENGTH))
        ui.button(
            layout.shoot,
            Action.SHOOT,
            "Set up" if self.table.flicking else "Shoot",
            self._shoot,
            Look.PRIMARY,
        )
        ui.controls.bind(Action.MAP, self.close)

    def _draw_panel(self, ui: Ui, rect: Rect, spin: bool) -> None:
        # Not `ui.panel`, which would keep presses from the map.
        ui.box(rect, theme.SHEET, theme.CORNER + 2)
        ui.box(rect, theme.HAIRLINE, theme.CORNER + 2, outline=1)
        space = Space(rect.inset(PADDING, 2), gap=0)
        header, flick = space.top(KICKER), self.flow.flick
        ui.text(header, "Shot map", theme.CAPS, theme.BRASS)
        how = "" if ui.keymap.by_pad else "Press on it to aim"
        note = "Without spin" if spin and flick and flick.spin else how
        ui.text(header, note, theme.TINY, theme.MUTED, Align.RIGHT)
        if not (self.chart and self._picture and self._best and flick):
            ui.text(space.rest, "Trying every shot…", colour=theme.MUTED, align=Align.CENTRE)
            return
        space.bottom(8)
        self._draw_reading(ui, space, "Best", self._best, theme.IVORY)
        self._draw_reading(ui, space, "Yours", window_at(self.chart, flick), theme.BRIGHT_BRASS)
        self._draw_legend(ui, space)
        aims = space.bottom(LINE)
        space.top(4)
        strengths, self.plot = space.left(AXIS), space.rest
        ui.image(self.plot, self._picture)
        self._draw_axes(ui, self.chart, aims, strengths)
        x, y = self._at(self.chart, flick)
        ui.box(Rect(x - 0.5, self.plot.y, 1, self.plot.height), theme.faded(theme.IVORY, 0.35), 0)
        ui.box(Rect(self.plot.x, y - 0.5, self.plot.width, 1), theme.faded(theme.IVORY, 0.35), 0)
        ui.circle((x, y), 7, theme.INK, outline=4)
        ui.circle((x, y), 6, theme.WHITE, outline=2)

    def _draw_axes(self, ui: Ui, chart: ShotMap, aims: Rect, strengths: Rect) -> None:
        last = np.inf
        for strength in STRENGTH_TICKS:
            _, y = self._at(chart, Flick(speed=speed_of(strength)))
            if last - y > 14:
                label, last = Rect(strengths.x - 4, y - 8, strengths.width - 1, 16), y
                ui.text(label, f"{strength:.0%}", theme.TINY, theme.MUTED, Align.RIGHT)
        span = chart.aims[-1] - chart.aims[0]
        step = next((step for step in (5, 10, 20, 30) if step / span * self.plot.width > 48), 60)
        for aim in range(-180, 181, step):
            x, _ = self._at(chart, Flick(aim=aim))
            if self.plot.x + 12 < x < self.plot.right - 12:
                ui.box(Rect(x - 0.5, aims.y, 1, 3), theme.MUTED, 0)
                label = Rect(x - 24, aims.y + 2, 48, aims.height - 2)
                ui.text(label, sideways(aim, places=0), theme.TINY, theme.MUTED, Align.CENTRE)

    def _draw_legend(self, ui: Ui, space: Space) -> None:
        rows: list[list[Result]] = [[]]
        widths = {result: ui.width_of(result.label, theme.TINY) + 26 for result in reversed(Result)}
        for result, width in widths.items():
            if sum(widths[other] for other in rows[-1]) + width > space.rest.width + 10:
                rows.append([])
            rows[-1].append(result)
        area = Space(space.bottom(LINE * len(rows) + 6), gap=0)
        for results in rows:
            row = Space(area.top(LINE), gap=0)
            for result in results:
                cell = Space(row.left(widths[result]), gap=4)
                swatch = cell.left(11).centred(11, 11)
                ui.box(swatch, PAINTS[result], 2)
                ui.box(swatch, theme.HAIRLINE, 2, outline=1)
                ui.text(cell.rest, result.label, theme.TINY, theme.MUTED)

    def _draw_reading(self, ui: Ui, space: Space, whose: str, window: Window, ink: theme.Rgba) -> None:
        name = f"{whose}: {window.result.label}"
        extent = str(window) if window.result > Result.FOUL else ""
        if space.rest.width > 400:
            line = space.bottom(LINE)
            ui.text(line, extent, theme.SMALL, theme.MUTED, Align.RIGHT)
        else:
            ui.text(space.bottom(LINE + 2)._replace(height=LINE - 2), extent, theme.SMALL, theme.MUTED)
            line = space.bottom(LINE)
        ui.text(line, name, theme.LABEL, ink)

    def _at(self, chart: ShotMap, flick: Flick) -> Point:
        across, up = chart.locate(flick)
        return self.plot.x + across * self.plot.width, self.plot.bottom - up * self.plot.height

    def _covers(self, flick: Flick) -> bool:
        chart, asked = self.chart, self._asked
        if not (chart and asked):
            return False
        same_spot = (asked.place, asked.back) == (flick.place, flick.back)
        return same_spot and bool(chart.aims[0] - 0.1 <= flick.aim <= chart.aims[-1] + 0.1)

    def _in_units(self, pixel: Point) -> Point:
        return pixel[0] / self.shell.ui.scale, pixel[1] / self.shell.ui.scale

    def _point(self, pixel: Point) -> None:
        (x, y), plot = self._in_units(pixel), self.plot
        if self.chart and self.flow.aim:
            across, up = (x - plot.x) / plot.width, (plot.bottom - y) / plot.height
            self.flow.aim.point(*aim_and_strength(self.chart, across, up))

    def _shoot(self) -> None:
        self.close()
        if self.table.flicking and (aim := self.flow.aim):
            aim.take_advice(aim.flick)
        else:
            self.flow.adjusted()
            self.flow.shoot()


def _painted(chart: ShotMap) -> Texture:
    palette = (255 * np.array([PAINTS[result] for result in Result])).astype(np.uint8)
    picture = Image.fromarray(palette[chart.results[::-1]])
    size = MAGNIFIED * picture.width, MAGNIFIED * picture.height
    return texture_of(picture.resize(size, Image.Resampling.NEAREST))
