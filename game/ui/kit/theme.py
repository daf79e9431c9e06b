"""The one look of the interface: walnut, ivory and brass. Colours are sRGB and alpha."""

from typing import NamedTuple

from game.view.marks import Rgba as Rgba
from game.view.marks import faded as faded

PANEL: Rgba = (0.075, 0.058, 0.048, 0.88)
SHEET: Rgba = (0.098, 0.076, 0.062, 0.97)
SOLID: Rgba = (*SHEET[:3], 1.0)  # over other words
VEIL: Rgba = (0.03, 0.02, 0.015, 0.5)
HAIRLINE: Rgba = (1.0, 0.9, 0.75, 0.13)
RAISED: Rgba = (1.0, 0.9, 0.75, 0.085)
LIT: Rgba = (1.0, 0.9, 0.75, 0.19)

IVORY: Rgba = (0.97, 0.94, 0.88, 1.0)
MUTED: Rgba = (0.73, 0.67, 0.59, 1.0)
FAINT: Rgba = (0.73, 0.67, 0.59, 0.42)
INK: Rgba = (0.13, 0.085, 0.04, 1.0)
BRASS: Rgba = (0.89, 0.70, 0.37, 1.0)
BRIGHT_BRASS: Rgba = (0.98, 0.81, 0.49, 1.0)
ALARM: Rgba = (1.0, 0.50, 0.42, 1.0)
GOOD: Rgba = (0.56, 0.82, 0.58, 1.0)
MAPLE: Rgba = (0.85, 0.70, 0.48, 1.0)
WHITE: Rgba = (1.0, 1.0, 1.0, 1.0)

CORNER = 8.0
MARGIN = 12.0
TOUCH = 44.0  # the height of anything that a finger must hit


class Type(NamedTuple):
    size: float
    bold: bool = False
    spacing: float = 0.0  # extra room between letters, as a share of the size

    @property
    def line(self) -> float:
        return self.size * 1.3


LOGO = Type(60, bold=True)
TITLE = Type(28, bold=True)
HEADING = Type(20, bold=True)
LABEL = Type(16, bold=True)
BODY = Type(16)
SMALL = Type(14)
TINY = Type(12)
CAPS = Type(11.5, bold=True, spacing=0.09)
