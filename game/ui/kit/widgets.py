"""The widgets. Each call draws one and makes it work, for the pointer and the keyboard alike."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback, Control, Name, Writing
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.surface import Surface
from game.ui.kit.theme import Rgba

T = TypeVar("T")

SHEET_PADDING, SHEET_TITLE = 20.0, 48.0


class Look(Enum):
    PLAIN = auto()  # on a panel
    PRIMARY = auto()
    FLOATING = auto()  # straight over the scene
    ON = auto()  # a switch that is on
    FLOATING_ON = auto()
    QUIET = auto()  # it has no body until it is pointed at


class Ui(Surface):
    def panel(self, rect: Rect, colour: Rgba = theme.PANEL) -> None:
        """It also keeps a press from reaching the table beneath."""
        self.box(rect, colour, theme.CORNER + 2)
        self.box(rect, theme.HAIRLINE, theme.CORNER + 2, outline=1)
        self.controls.add(Control(("panel", round(rect.x), round(rect.y)), rect, focusable=False))

    def sheet(
        self, title: str, width: float, height: float, close: Callback | None, used: float = 1.0
    ) -> Space:
        """A titled dialog with room for `height` of content, or as much as the window has.

        A form that grows and shrinks gives its greatest height and the share `used`, so its top stays put.
        """
        self.box(self.bounds, theme.VEIL, 0)
        room = self.bounds.inset(theme.MARGIN)
        rect = room.centred(
            min(width, room.width), min(height + 2 * SHEET_PADDING + SHEET_TITLE, room.height)
        )
        rect = rect._replace(
            height=rect.height - (1 - used) * (rect.height - 2 * SHEET_PADDING - SHEET_TITLE)
        )
        self.panel(rect, theme.SHEET)
        space = Space(rect.inset(SHEET_PADDING))
        heading = Space(space.top(SHEET_TITLE - space.gap)._replace(height=34))
        if close:
            corner = heading.right(theme.TOUCH).inset(0, -3)
            self.button(corner, "close", "Close", close, icon="cross", focusable=False)
            self.controls.bind(Action.BACK, close)
        self.name(heading.rest, title, theme.TITLE)
        return space

    def pressable(
        self,
        rect: Rect,
        name: Name,
        label: str,
        press: Callback | None,
        look: Look = Look.PLAIN,
        focusable: bool = True,
    ) -> Rgba:
        """The body of a button whose face the caller draws, in the ink returned. No `press` disables it."""
        if press:
            repeats = isinstance(name, Action) and name.value.repeats
            control = Control(name, rect, press, repeats=repeats, focusable=focusable, label=label)
            self.controls.add(control, preferred=look is Look.PRIMARY)
        return self._body(rect, name, look, enabled=press is not None)

    def button(
        self,
        rect: Rect,
        name: Name,
        label: str,
        press: Callback | None,
        look: Look = Look.PLAIN,
        *,
        icon: str = "",
        focusable: bool = True,
    ) -> None:
        """Where there is no room for both, an icon stands in for the label."""
        ink = self.pressable(rect, name, label, press, look, focusable)
        face = Space(rect.inset(12, 0), gap=9)
        needed = self.width_of(label, theme.LABEL) + (29 if icon else 0)
        if icon and needed > face.rest.width:
            self.icon(rect.centre, icon, ink)
            return
        cap = self._cap(name)
        if cap and needed + self.width_of(cap, theme.CAPS) * (1 if icon else 2) + 12 <= face.rest.width:
            self.text(face.rest, cap, theme.CAPS, theme.faded(ink, 0.55), Align.RIGHT)
        if icon:
            self.icon(face.left(20).centre, icon, ink)
            self.text(face.rest, label, theme.LABEL, ink)
        else:
            self.text(rect.inset(4, 0), label, theme.LABEL, ink, Align.CENTRE)

    def tile(
        self,
        rect: Rect,
        name: Name,
        label: str,
        icon: str,
        press: Callback | None,
        look: Look = Look.FLOATING,
    ) -> None:
        """A compact button: an icon over its label, with its key in the corner."""
        ink = self.pressable(rect, name, label, press, look)
        x, y = rect.centre
        self.icon((x, y - 8), icon, ink, 18)
        style = (
            theme.TINY if self.width_of(label, theme.TINY) < rect.width - 2 else theme.TINY._replace(size=10)
        )
        self.text(Rect(rect.x - 2, y + 4, rect.width + 4, 16), label, style, ink, Align.CENTRE)
        corner = Rect(x + 10, rect.y + 3, rect.width / 2 - 16, 14)
        if self.width_of(cap := self._cap(name), theme.TINY) <= corner.width:
            self.text(corner, cap, theme.TINY, theme.faded(ink, 0.5), Align.RIGHT)

    def tabs(self, rect: Rect, pages: Mapping[T, str], page: T, turn_to: Callable[[T], object]) -> None:
        """The keys that turn pages work anywhere; so do the arrows, on a screen where nothing has a focus."""
        order = list(pages)
        for each, cell in zip(order, rect.grid(len(order), len(order)), strict=True):
            look = Look.ON if each == page else Look.PLAIN
            self.button(cell, ("tab", each), pages[each], partial(turn_to, each), look)
        turns = {Action.PAGE_BACK: -1, Action.PAGE_ON: 1}
        if not self.controls.navigable:
            turns |= {Action.LEFT: -1, Action.RIGHT: 1, Action.TAB: 1, Action.CONFIRM: 1}
        for action, way in turns.items():
            self.controls.bind(action, partial(turn_to, order[(order.index(page) + way) % len(order)]))

    def chooser(
        self,
        rect: Rect,
        name: Name,
        label: str,
        options: Mapping[T, str],
        value: T,
        choose: Callable[[T], object],
    ) -> None:
        """A label, and a value that steps through `options`."""
        values = list(options)
        here = values.index(value) if value in values else 0

        def step(direction: int) -> None:
            choose(values[(here + direction) % len(values)])

        self.controls.add(Control(name, rect, partial(step, 1), adjust=step, label=label))
        self._body(rect, name, Look.PLAIN)
        dial = Space(self._labelled(rect, label), gap=0)
        for direction, icon, end in ((-1, "left", dial.left(36)), (1, "right", dial.right(36))):
            arrow = (name, icon)
            self.controls.add(Control(arrow, end, partial(step, direction), focusable=False))
            self.icon(end.centre, icon, theme.IVORY if self.controls.hover == arrow else theme.BRASS, 16)
        self.name(dial.rest, options[values[here]], theme.LABEL, align=Align.CENTRE)

    def switch(self, rect: Rect, name: Name, label: str, on: bool, change: Callable[[bool], object]) -> None:
        self.controls.add(
            Control(
                name,
                rect,
                lambda: change(not on),
                adjust=lambda way: change(way > 0),
                passable=True,
                label=label,
            )
        )
        self._body(rect, name, Look.PLAIN)
        face = Space(rect.inset(14, 0))
        track = face.right(42).centred(42, 22)
        self.text(face.rest, label, colour=theme.MUTED)
        self.box(track, theme.BRASS if on else theme.LIT, 11)
        self.circle(
            (track.right - 11 if on else track.x + 11, track.centre[1]), 8, theme.INK if on else theme.MUTED
        )

    def slider(
        self, rect: Rect, name: Name, label: str, share: float, change: Callable[[float], object]
    ) -> None:
        """In tenths."""

        def step(way: int) -> None:
            change(max(0, min(1, round(share + way / 10, 1))))

        self.controls.add(Control(name, rect, adjust=step, label=label))
        self._body(rect, name, Look.PLAIN)
        track = self._labelled(rect, label).inset(20, 0)

        def slide(to: float) -> None:
            if round(to, 1) != share:
                change(round(to, 1))

        self.controls.add(Control((name, "track"), track, slide=slide, focusable=False))
        self.meter(track.centred(track.width, 4), share)
        self.circle((track.x + share * track.width, track.centre[1]), 8, theme.IVORY)

    def field(self, rect: Rect, name: Name, text: str, change: Callable[[str], object], limit: int) -> None:
        """One line of typing."""
        inner, first, shown = rect.inset(12, 0), 0, text

        def x_of(place: int) -> float:
            """Also for letters that have scrolled out of sight."""
            between = self.width_of(text[min(first, place) : max(first, place)], theme.BODY) - 1
            return inner.x + (between if place > first else -between)

        def place_at(x: float) -> int:
            return min(range(len(text) + 1), key=lambda place: abs(x_of(place) - x))

        writing = Writing(text, limit, change, place_at)
        self.controls.add(Control(name, rect, writing=writing))
        self._body(rect, name, Look.PLAIN)
        if self.controls.focused(name):
            field = self.controls.field(writing)
            shown = field.in_view(lambda part: self.width_of(part, theme.BODY) <= inner.width)
            first, top = field.first_shown, inner.centre[1] - 10
            start, end = (x_of(max(first, min(first + len(shown), place))) for place in field.line.span)
            if end > start:
                self.box(Rect(start, top, end - start, 20), theme.faded(theme.BRASS, 0.42), 2)
            self.box(Rect(x_of(field.line.caret) - 0.5, top, 1.5, 20), theme.BRIGHT_BRASS, 0)
        self.text(inner, shown)

    def labelled_field(
        self, rect: Rect, name: Name, label: str, text: str, change: Callable[[str], object], limit: int
    ) -> None:
        row = Space(rect)
        self.text(row.left(84).inset(14, 0), label, colour=theme.MUTED)
        self.field(row.rest, name, text, change, limit)

    def meter(self, rect: Rect, share: float, colour: Rgba = theme.BRASS) -> None:
        self.box(rect, theme.LIT)
        if share > 0:
            self.box(rect._replace(width=max(rect.height, rect.width * min(1, share))), colour)

    def disc(self, centre: Point, radius: float, paint: tuple[float, float, float]) -> None:
        self.circle(centre, radius, (*paint, 1.0))
        self.circle(centre, radius, theme.faded(theme.IVORY, 0.5), outline=1)

    def _cap(self, name: Name) -> str:
        return self.keymap.working_cap(name) if isinstance(name, Action) else ""

    def _labelled(self, rect: Rect, label: str) -> Rect:
        """Writes a row's label, and returns the room for its value."""
        if not label:
            return rect
        space = Space(rect)
        value = space.right(min(250, rect.width * 0.56))
        self.text(space.rest.inset(14, 0)._replace(width=space.rest.width - 14), label, colour=theme.MUTED)
        return value

    def _body(self, rect: Rect, name: Name, look: Look, enabled: bool = True) -> Rgba:
        controls = self.controls
        lit = enabled and (controls.hover == name or controls.focused(name))
        if look in (Look.FLOATING, Look.FLOATING_ON):
            self.box(rect, theme.PANEL)
        if look is Look.FLOATING_ON:
            look = Look.ON
        if look is Look.PRIMARY and enabled:
            self.box(rect, theme.BRIGHT_BRASS if lit and controls.held != name else theme.BRASS)
        elif look is Look.ON:
            self.box(rect, theme.faded(theme.BRASS, 0.36 if lit else 0.24))
        elif lit or look not in (Look.FLOATING, Look.QUIET):
            self.box(rect, theme.LIT if lit and controls.held != name else theme.RAISED)
        if enabled and controls.focused(name):
            self.box(rect, theme.IVORY if look is Look.PRIMARY else theme.BRASS, outline=1.5)
        elif look is Look.FLOATING:
            self.box(rect, theme.HAIRLINE, outline=1)
        if not enabled:
            return theme.FAINT
        return {Look.PRIMARY: theme.INK, Look.ON: theme.BRIGHT_BRASS}.get(look, theme.IVORY)
