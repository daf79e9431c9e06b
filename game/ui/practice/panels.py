"""The pieces that practice screens have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.model.game import Colour
from game.model.position import Position
from game.play.flow import Flow
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.theme import Rgba
from game.ui.kit.widgets import Look, Ui
from game.ui.routes import Item
from game.ui.table.layout import LEFT_WIDTH
from game.view.discs import PAINT

PADDING, KICKER, FOOTER = 14.0, 30.0, 30.0


class Brief(NamedTuple):
    """The panel that says what is being practised. It stands where a game's score does."""

    kicker: str
    corner: str = ""
    text: str = ""
    footer: Callable[[Ui, Rect], None] | None = None
    others: Sequence[str] = ()  # texts that may follow: upright, the board must not shift when they do

    def height(self, ui: Ui, width: float) -> float:
        texts = (self.text, *self.others) if width > LEFT_WIDTH else (self.text,)
        tallest = max(ui.height_of(text, theme.BODY, width - 2 * PADDING) for text in texts)
        return KICKER + tallest + (FOOTER + 6 if self.footer else 12)

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect)
        space = Space(rect.inset(PADDING, 0), gap=0)
        header = space.top(KICKER)._replace(y=rect.y + 2)
        ui.text(header, self.kicker, theme.CAPS, theme.BRASS)
        ui.text(header, self.corner, theme.TINY, theme.MUTED, Align.RIGHT)
        space.bottom(4)
        if self.footer:
            self.footer(ui, space.bottom(FOOTER))
        if self.text:
            ui.paragraph(space.rest, self.text)


def free_practice_brief(flow: Flow, colours: Sequence[Colour]) -> Brief:
    position = flow.position
    return Brief(
        "Free practice",
        flow.rules.name.capitalize(),
        footer=lambda ui, rect: draw_counts(ui, rect, position, colours),
    )


def draw_counts(ui: Ui, rect: Rect, position: Position, colours: Sequence[Colour]) -> None:
    """Each side's count for the round."""
    totals = position.totals
    for side, cell in enumerate(rect.grid(len(totals), len(totals), gap=2)):
        row = Space(cell, gap=5)
        ui.disc(row.left(14).centre, 7, PAINT[colours[side]])
        width = ui.text(row.rest, str(totals[side]), theme.LABEL)
        sunk = position.twenties[side]
        row.left(width)
        note = "with one 20" if sunk == 1 else f"with {sunk} 20s"
        for text in (note, f"{sunk}×20") if sunk else ():
            if ui.width_of(text, theme.TINY) <= row.rest.width - 4:
                ui.text(row.rest, text, theme.TINY, theme.MUTED)
                break


def draw_pips(ui: Ui, rect: Rect, results: Sequence[bool], count: int) -> None:
    """A tick or a cross for each attempt so far, and a ring round the next."""
    pitch = min(26.0, rect.width / count)
    for number in range(count):
        centre, radius = (rect.x + (number + 0.45) * pitch, rect.centre[1]), min(9.0, 0.43 * pitch)
        if number >= len(results):
            ui.circle(centre, radius, theme.BRASS if number == len(results) else theme.LIT, outline=1.5)
        elif results[number]:
            ui.circle(centre, radius, theme.GOOD)
            ui.icon(centre, "tick", theme.INK, 1.25 * radius)
        else:
            ui.circle(centre, radius, theme.LIT)
            ui.icon(centre, "cross", theme.ALARM, 1.25 * radius)


def draw_badge(ui: Ui, centre: Point, text: str, fill: Rgba, ink: Rgba = theme.IVORY) -> None:
    width = max(22.0, ui.width_of(text, theme.LABEL) + 10)
    rect = Rect(centre[0] - width / 2, centre[1] - 11, width, 22)
    ui.box(rect, fill, 11)
    ui.text(rect, text, theme.LABEL, ink, Align.CENTRE)


def draw_entry(ui: Ui, rect: Rect, item: Item, note: str, corner: str, look: Look = Look.PLAIN) -> None:
    """A row of a menu: a title, a line about it, and how the player stands."""
    ink = ui.pressable(rect, *item, look)
    lines = Space(rect.centred(rect.width - 32, 46), gap=0)
    first = lines.top(26)
    ui.text(first, item.label, theme.HEADING, ink)
    ui.text(first, corner, theme.SMALL, theme.faded(ink, 0.75), Align.RIGHT)
    ui.text(lines.rest, note, theme.SMALL, theme.faded(ink, 0.75))
