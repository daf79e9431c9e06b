"""Draws boxes, text and pictures over the scene. Each frame is described afresh; only changes cost."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from panda3d.core import NodePath, PandaNode, SamplerState, Texture
from PIL import Image

from game.ui.kit import lettering, theme
from game.ui.kit.geometry import Point, Rect
from game.ui.kit.icons import Stroke, draw_icon, draw_strokes
from game.ui.kit.painter import Painter, Quad
from game.ui.kit.theme import Rgba, Type

SMALLER = tuple(style.size for style in (theme.HEADING, theme.BODY, theme.SMALL, theme.TINY))


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Canvas:
    """Callers work in units of `scale` pixels, so one layout serves every window size."""

    def __init__(self, parent: "NodePath[PandaNode]") -> None:
        self.scale = 1.0
        self.bounds = Rect(0, 0, 1, 1)
        self.words: list[str] = []  # all the text on show
        self._painter = Painter(parent)
        self._quads: list[Quad] = []

    def begin(self, size: tuple[int, int], scale: float) -> None:
        self.scale, self.bounds = scale, Rect(0, 0, size[0] / scale, size[1] / scale)
        self._quads, self.words = [], []

    def finish(self) -> bool:
        """Whether anything looks different."""
        return self._painter.show(self._quads)

    def box(self, rect: Rect, colour: Rgba, corner: float = theme.CORNER, outline: float = 0.0) -> None:
        pixels = self.to_pixels(rect)
        corner = min(corner * self.scale, pixels.width / 2, pixels.height / 2)
        self._quads.append(
            Quad(pixels, colour, None, corner, outline and max(1, round(outline * self.scale)))
        )

    def circle(self, centre: Point, radius: float, colour: Rgba, outline: float = 0.0) -> None:
        side = max(1, round(2 * radius * self.scale))
        pixels = Rect(
            round(centre[0] * self.scale - side / 2), round(centre[1] * self.scale - side / 2), side, side
        )
        self._quads.append(Quad(pixels, colour, None, side / 2, outline * self.scale))

    def text(
        self,
        rect: Rect,
        text: str,
        style: Type = theme.BODY,
        colour: Rgba = theme.IVORY,
        align: Align = Align.LEFT,
    ) -> float:
        """One line, centred vertically and shortened to fit. Returns its width."""
        if not (line := _line(rect, text, style, colour, align, self.scale)):
            return 0.0
        self.words.append(line[0])
        self._quads.append(line[1])
        return (line[1].pixels.width - 3) / self.scale

    def name(
        self,
        rect: Rect,
        text: str,
        style: Type = theme.BODY,
        colour: Rgba = theme.IVORY,
        align: Align = Align.LEFT,
    ) -> None:
        """A line that is set smaller, and then on two lines if there is room, before any of it is cut."""
        sizes = (style._replace(size=size) for size in (style.size, *SMALLER) if size <= style.size)
        fitting = next((each for each in sizes if self.width_of(text, each) <= rect.width), None)
        least = style._replace(size=theme.TINY.size)
        if fitting or rect.height < 2 * least.line:
            self.text(rect, text, fitting or least, colour, align)
        else:
            self.paragraph(rect.centred(rect.width, 2 * least.line), text, least, colour, align)

    def paragraph(
        self,
        rect: Rect,
        text: str,
        style: Type = theme.BODY,
        colour: Rgba = theme.IVORY,
        align: Align = Align.LEFT,
    ) -> float:
        """Wrapped text from the top of `rect`, shortened to fit. Returns its height."""
        lines = self.lines(text, style, rect.width)
        room = max(1, int(rect.height / style.line + 0.25))
        shown = (*lines[: room - 1], " ".join(lines[room - 1 :])) if len(lines) > room else lines
        for number, line in enumerate(shown):
            self.text(
                Rect(rect.x, rect.y + number * style.line, rect.width, style.line), line, style, colour, align
            )
        return len(shown) * style.line

    def lines(self, text: str, style: Type, width: float) -> tuple[str, ...]:
        return lettering.wrap(text, _sized(style, self.scale), int(width * self.scale) - 1)

    def height_of(self, text: str, style: Type, width: float) -> float:
        return len(self.lines(text, style, width)) * style.line if text else 0.0

    def width_of(self, text: str, style: Type) -> float:
        return (
            lettering.measure(text.upper() if style.spacing else text, _sized(style, self.scale)) / self.scale
            + 1
        )

    def icon(self, centre: Point, name: str, colour: Rgba = theme.IVORY, size: float = 20) -> None:
        side = max(1, round(size * self.scale))
        pixels = Rect(
            round(centre[0] * self.scale - side / 2), round(centre[1] * self.scale - side / 2), side, side
        )
        self._quads.append(Quad(pixels, colour, _icon(name, side)))

    def polyline(self, rect: Rect, points: Sequence[Point], colour: Rgba, width: float = 2.0) -> None:
        """Points run from 0 to 1 across and down `rect`. A width of 0 fills the shape."""
        pad = width + 1
        local = tuple((pad + x * rect.width, pad + y * rect.height) for x, y in points)
        pixels = self.to_pixels(rect.inset(-pad))
        size = max(1, int(pixels.width)), max(1, int(pixels.height))
        self._quads.append(Quad(pixels, colour, _drawing(Stroke(local, width), size, self.scale)))

    def image(self, rect: Rect, texture: Texture) -> None:
        self._quads.append(Quad(self.to_pixels(rect), theme.WHITE, texture))

    def to_pixels(self, rect: Rect) -> Rect:
        return _in_pixels(rect, self.scale)


@lru_cache(1024)
def _in_pixels(rect: Rect, scale: float) -> Rect:
    x, y = round(rect.x * scale), round(rect.y * scale)
    return Rect(x, y, max(1, round(rect.right * scale) - x), max(1, round(rect.bottom * scale) - y))


@lru_cache(64)
def _sized(style: Type, scale: float) -> Type:
    return Type(round(style.size * scale * 2) / 2, style.bold, style.spacing)


@lru_cache(400)
def _line(
    rect: Rect, text: str, style: Type, colour: Rgba, align: Align, scale: float
) -> tuple[str, Quad] | None:
    """As much of the text as fits, and its picture in place."""
    pixels, sized = _in_pixels(rect, scale), _sized(style, scale)
    if not (text := lettering.shorten(text.upper() if style.spacing else text, sized, pixels.width)):
        return None
    texture = _lettering(text, sized)
    width, height = texture.get_x_size(), texture.get_y_size()
    x = round(pixels.x + (pixels.width - width + 3) * align.value) - 1
    return text, Quad(Rect(x, round(pixels.centre[1] - height / 2), width, height), colour, texture)


def texture_of(picture: Image.Image) -> Texture:
    """A greyscale picture is taken as a mask, to be tinted."""
    if picture.mode == "L":
        white = Image.new("L", picture.size, 255)
        picture = Image.merge("RGBA", (white, white, white, picture))
    texture = Texture()
    texture.setup_2d_texture(picture.width, picture.height, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(picture.convert("RGBA").tobytes("raw", "BGRA", 0, -1))
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


@lru_cache(400)
def _lettering(text: str, style: Type) -> Texture:
    return texture_of(lettering.set_line(text, style))


@lru_cache(100)
def _icon(name: str, pixels: int) -> Texture:
    return texture_of(draw_icon(name, pixels))


@lru_cache(40)
def _drawing(stroke: Stroke, size: tuple[int, int], scale: float) -> Texture:
    return texture_of(draw_strokes([stroke], size, scale))
