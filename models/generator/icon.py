"""The game's icon: the board from above, with its lines and discs made bold enough for a task bar."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

SIZE, OVERSAMPLE = 512, 3
WINDOWS_SIZES = [(side, side) for side in (16, 24, 32, 48, 64, 128, 256)]
INK, CREAM, BLACK, PEG = "#3a2414", "#fbf3dc", "#1d1b1c", "#b98a35"
# Radii, as shares of half the icon.
RAIL, DITCH, SURFACE, RINGS, HOLE, DISC = 0.94, 0.85, 0.77, (0.69, 0.48, 0.27), 0.085, 0.135


def draw(textures: Path) -> Image.Image:
    side = SIZE * OVERSAMPLE
    icon = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(icon)

    def pixels(x: float, y: float) -> tuple[float, float]:
        return (1 + x) * side / 2, (1 + y) * side / 2

    def inlay(radius: float, paint: Image.Image | str, x: float = 0, y: float = 0, blur: float = 0) -> None:
        mask = Image.new("L", icon.size)
        ImageDraw.Draw(mask).circle(pixels(x, y), radius * side / 2, 150 if blur else 255)
        icon.paste(paint, mask=mask.filter(ImageFilter.GaussianBlur(blur * side / 2)))

    def wood(name: str) -> Image.Image:
        with Image.open(textures / f"{name}.jpg") as grain:
            return grain.resize(icon.size).convert("RGBA")

    inlay(RAIL, "black", y=0.02, blur=0.018)
    inlay(RAIL, wood("cherry"))
    inlay(DITCH, INK)
    inlay(SURFACE, wood("maple"))
    for radius in RINGS:
        pen.circle(pixels(0, 0), radius * side / 2, outline=INK, width=side // 100)
    for quarter in range(4):
        x, y = _towards(45 + 90 * quarter)
        pen.line([pixels(x * radius, y * radius) for radius in RINGS[:2]], INK, side // 100)
    for peg in range(8):
        x, y = _towards(22.5 + 45 * peg)
        pen.circle(pixels(x * RINGS[2], y * RINGS[2]), side / 56, PEG, INK, side // 200)
    inlay(HOLE, INK)
    for colour, x, y in ((BLACK, 0.3, -0.34), (CREAM, -0.22, 0.47)):
        inlay(DISC, "black", x + 0.015, y + 0.03, blur=0.02)
        pen.circle(pixels(x, y), DISC * side / 2, colour, INK, side // 250)
    return icon.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def _towards(degrees: float) -> tuple[float, float]:
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
