"""An opponent's remark, beside its emblem."""

from game.play.banter import Saying
from game.ui.emblems import draw_emblem
from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Ui
from game.ui.table.layout import TableLayout

EMBLEM, PADDING = 36.0, 10.0


def draw_saying(ui: Ui, layout: TableLayout, saying: Saying) -> None:
    """Below the side panels or, upright, above the far rail. A press goes through it to the table."""
    room = Space(layout.aside if layout.wide else layout.board.inset(theme.MARGIN / 2, 0))
    text = f"“{saying.words}”"
    words = ui.height_of(text, theme.SMALL, room.rest.width - EMBLEM - 3 * PADDING)
    height = max(EMBLEM, words + 16) + 2 * PADDING - 6
    rect = room.bottom(height) if layout.wide else room.top(height)
    ui.box(rect, theme.SHEET, theme.CORNER + 2)
    ui.box(rect, theme.faded(theme.BRASS, 0.5), theme.CORNER + 2, outline=1)
    face = Space(rect.inset(PADDING, PADDING - 3), gap=PADDING)
    draw_emblem(ui, face.left(EMBLEM).centre, EMBLEM / 2, saying.speaker)
    lines = Space(face.rest, gap=0)
    ui.text(lines.top(16), saying.speaker.name, theme.CAPS, theme.BRASS)
    ui.paragraph(lines.rest, text, theme.SMALL)
