"""The table's panels: what to do now, the steppers that set a shot, and a close call."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from panda3d.core import Texture

from game.analysis.close_call import CloseCall
from game.model.flick import Flick
from game.model.game import Control
from game.play.aim import Aim
from game.play.flow import Flow
from game.play.strength import strength_of
from game.play.stroke.scale import contact_point
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import Ui
from game.ui.table.layout import LEFT_WIDTH, TableLayout
from game.wording import close_calls

PADDING = 14.0
UPRIGHT_STATUS = 66.0  # fixed, so that the board below never shifts
STEPPER_LABEL = 18.0
LOUPE = 150.0


class Status(NamedTuple):
    heading: str
    task: str = ""
    note: str = ""
    colour: Rgba = theme.IVORY  # of the heading


def status_height(ui: Ui, status: Status, width: float) -> float:
    if width > LEFT_WIDTH:
        return UPRIGHT_STATUS
    parts = ((status.heading, theme.HEADING), (status.task, theme.BODY), (status.note, theme.SMALL))
    return (
        2 * PADDING
        - 8
        + sum(ui.height_of(text, style, width - 2 * PADDING) + 3 for text, style in parts if text)
    )


def draw_status(ui: Ui, rect: Rect, status: Status) -> None:
    ui.panel(rect)
    if rect.width > LEFT_WIDTH:
        space = Space(rect.inset(PADDING, 8), gap=0)
        line = Space(space.top(28), gap=12)
        if status.task:
            width = min(ui.width_of(status.task, theme.BODY), line.rest.width * 0.66)
            ui.text(line.right(width), status.task, theme.BODY, theme.BRIGHT_BRASS, Align.RIGHT)
        ui.text(line.rest, status.heading, theme.HEADING, status.colour)
        ui.text(space.rest, status.note, theme.SMALL, theme.MUTED)
        return
    space = Space(rect.inset(PADDING, PADDING - 3), gap=3)
    for text, style, colour in (
        (status.heading, theme.HEADING, status.colour),
        (status.task, theme.BODY, theme.BRIGHT_BRASS),
        (status.note, theme.SMALL, theme.MUTED),
    ):
        if text:
            space.top(ui.paragraph(space.rest, text, style, colour))


class Button(NamedTuple):
    action: Action
    label: str
    icon: str
    press: Callback | None


class MainButton(NamedTuple):
    label: str
    press: Callback | None
    quiet: bool = False  # it only hurries things along, so it does not ask to be pressed


def draw_buttons(ui: Ui, layout: TableLayout, buttons: Sequence[Button]) -> None:
    cells = layout.actions.grid(len(buttons), 2 if layout.wide else len(buttons))
    for cell, button in zip(cells, buttons, strict=True):
        ui.tile(cell, *button)


class Stepper(NamedTuple):
    label: str
    icons: tuple[str, str]
    actions: tuple[Action, Action]
    step: Callable[[Aim, int, bool], None]
    reading: Callable[[Flick], str]


def sideways(degrees: float, places: int = 1) -> str:
    return f"{abs(degrees):.{places}f}°" + ("" if abs(degrees) < 0.05 else " R" if degrees > 0 else " L")


def _off_centre(right: float) -> str:
    return f"{abs(right):.1f} mm {'R' if right > 0 else 'L'}" if right else "Centre"


PLACE = Stepper(
    "Place",
    ("left", "right"),
    (Action.PLACE_LEFT, Action.PLACE_RIGHT),
    Aim.step_place,
    lambda f: sideways(f.place),
)
AIM = Stepper(
    "Aim",
    ("turn-left", "turn-right"),
    (Action.AIM_LEFT, Action.AIM_RIGHT),
    Aim.step_aim,
    lambda f: sideways(f.aim),
)
STRENGTH = Stepper(
    "Strength",
    ("minus", "plus"),
    (Action.SOFTER, Action.HARDER),
    Aim.step_strength,
    lambda f: f"{strength_of(f.speed):.0%}",
)
SPIN = Stepper(
    "Spin",
    ("minus", "plus"),
    (Action.SPIN_LESS, Action.SPIN_MORE),
    Aim.step_spin,
    lambda f: f"{f.spin / 360:+.2g} rev/s" if f.spin else "None",
)
CONTACT = SPIN._replace(
    label="Contact", icons=("left", "right"), reading=lambda f: _off_centre(contact_point(f))
)


def steppers_for(control: Control, with_spin: bool) -> tuple[Stepper, ...]:
    """A stroke has its own strength, and gets its spin from where it meets the disc."""
    if control is Control.FLICK:
        return (PLACE, AIM, CONTACT) if with_spin else (PLACE, AIM)
    return (PLACE, AIM, STRENGTH, SPIN) if with_spin else (PLACE, AIM, STRENGTH)


def draw_steppers(ui: Ui, layout: TableLayout, flow: Flow, steppers: Sequence[Stepper]) -> None:
    across = 1 if layout.wide else len(steppers) if len(steppers) <= 3 else 2
    rects = layout.steppers.grid(len(steppers), across)
    ui.section(_draw_stepper_buttons, rects, flow, steppers, enabled=flow.aim is not None)
    for rect, stepper in zip(rects, steppers, strict=True):
        reading, ink = (stepper.reading(flow.aim.flick), theme.IVORY) if flow.aim else ("–", theme.FAINT)
        below_label = Space(rect.inset(4 + theme.TOUCH, 4), gap=0).bottom(rect.height - 8 - STEPPER_LABEL)
        ui.text(below_label, reading, theme.LABEL, ink, Align.CENTRE)


def _draw_stepper_buttons(
    ui: Ui, rects: Sequence[Rect], flow: Flow, steppers: Sequence[Stepper], enabled: bool
) -> None:
    def step(stepper: Stepper, direction: int) -> None:
        if flow.aim:
            flow.adjusted()
            stepper.step(flow.aim, direction, ui.fine)

    for rect, stepper in zip(rects, steppers, strict=True):
        ui.panel(rect)
        space = Space(rect.inset(4), gap=0)
        ends = space.left(theme.TOUCH), space.right(theme.TOUCH)
        ui.text(space.top(STEPPER_LABEL), stepper.label, theme.TINY, theme.MUTED, Align.CENTRE)
        for end, direction, icon, action in zip(ends, (-1, 1), stepper.icons, stepper.actions, strict=True):
            press = partial(step, stepper, direction) if enabled else None
            ui.button(end, action, stepper.label, press, icon=icon)


def draw_close_call(ui: Ui, layout: TableLayout, call: CloseCall, picture: Texture) -> None:
    rect = layout.card(LOUPE + (96 if layout.wide else 20))
    ui.panel(rect, theme.SHEET)
    space = Space(rect.inset(10), gap=8)
    if layout.wide:
        words, align = Space(space.bottom(66), gap=0), Align.CENTRE
    else:
        words, align = Space(space.right(space.rest.width - LOUPE - 16).inset(0, 40), gap=0), Align.LEFT
    side = min(space.rest.width, space.rest.height)
    ui.image(space.rest.centred(side, side), picture)
    ui.box(space.rest.centred(side + 2, side + 2), theme.BRASS, 2, outline=1)
    ui.text(words.top(18), "Close call", theme.CAPS, theme.BRASS, align)
    ui.text(words.top(28), close_calls.ruling(call), theme.HEADING, align=align)
    ui.text(words.top(20), close_calls.finding(call), theme.SMALL, theme.MUTED, align)
