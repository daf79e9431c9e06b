"""A replay's timeline, and the buttons that move its playhead."""

from functools import partial

from game.model.shot import EventKind
from game.play.theatre import Theatre
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Control
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui

TIMELINE, BUTTONS = 40.0, 48.0
TRANSPORT_HEIGHT = TIMELINE + BUTTONS + 16
WATER = (0.52, 0.74, 0.95, 1.0)
# Each kind of mark has a row of its own as well as a colour.
MARKS = {
    EventKind.DISC: (theme.IVORY, -9),
    EventKind.PEG: (theme.IVORY, -9),
    EventKind.HOLE: (theme.BRIGHT_BRASS, 9),
    EventKind.SUNK: (theme.BRIGHT_BRASS, 9),
    EventKind.LEFT: (WATER, 0),
}


def speed_label(speed: float) -> str:
    return f"{speed:g}×" if speed >= 1 else f"1/{round(1 / speed)}×"


def draw_transport(ui: Ui, rect: Rect, theatre: Theatre) -> None:
    ui.panel(rect)
    space = Space(rect.inset(8), gap=0)
    _draw_timeline(ui, space.top(TIMELINE).inset(10, 0), theatre)
    _draw_buttons(ui, space.rest, theatre)


def _draw_timeline(ui: Ui, rect: Rect, theatre: Theatre) -> None:
    space, duration = Space(rect, gap=12), max(theatre.duration, 1e-6)
    clock, track = space.right(50), space.rest
    ui.controls.add(Control("timeline", track, slide=lambda share: theatre.seek(share * duration)))
    y, share = track.centre[1] - 2, theatre.time / duration
    ui.box(Rect(track.x, y - 2, track.width, 4), theme.LIT)
    ui.box(Rect(track.x, y - 2, track.width * share, 4), theme.BRASS)
    marks = {
        (round(track.x + track.width * min(1, event.time / duration)), MARKS[event.kind]): None
        for event in theatre.turn.record.events
        if event.kind in MARKS
    }
    for x, (colour, row) in marks:
        height = 7 if row else 18
        ui.box(Rect(x - 1, y + row - height / 2, 2, height), colour, 1)
    ui.circle((track.x + track.width * share, y), 7, theme.IVORY)
    ui.text(clock._replace(y=clock.y - 2), f"{theatre.time:.3f} s", theme.SMALL, theme.MUTED, Align.RIGHT)


def _draw_buttons(ui: Ui, rect: Rect, theatre: Theatre) -> None:
    cell = partial(next, iter(rect.grid(11, 11, gap=3)))

    def stepper(action: Action, label: str, icon: str, step: partial[None]) -> None:
        ui.tile(cell(), action, label, icon, step, Look.PLAIN)

    def switch(on: bool) -> Look:
        return Look.ON if on else Look.PLAIN

    stepper(Action.ROUND_BACK, "Round", "previous-round", partial(theatre.step_round, -1))
    stepper(Action.SHOT_BACK, "Shot", "previous", partial(theatre.step_shot, -1))
    stepper(Action.FRAME_BACK, "Frame", "step-back", partial(theatre.step_frame, -1))
    label, icon = ("Pause", "pause") if theatre.playing else ("Play", "play")
    ui.tile(cell(), Action.PLAY, label, icon, theatre.toggle_play, Look.PRIMARY)
    stepper(Action.FRAME_ON, "Frame", "step", partial(theatre.step_frame, 1))
    stepper(Action.SHOT_ON, "Shot", "next", partial(theatre.step_shot, 1))
    stepper(Action.ROUND_ON, "Round", "next-round", partial(theatre.step_round, 1))
    stepper(Action.SLOWER, "Slower", "minus", partial(theatre.step_speed, -1))
    stepper(Action.FASTER, "Faster", "plus", partial(theatre.step_speed, 1))
    ui.tile(cell(), Action.REVERSE, "Reverse", "reverse", theatre.toggle_reverse, switch(theatre.reverse))
    loop = partial(setattr, theatre, "loop", not theatre.loop)
    ui.tile(cell(), Action.LOOP, "Loop", "loop", loop, switch(theatre.loop))
    ui.controls.bind(Action.SLOW_MOTION, theatre.toggle_slow_motion)
