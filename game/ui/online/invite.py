"""The invite: a link to copy, and a code for a phone's camera."""

from functools import lru_cache, partial
from urllib.parse import urlsplit

import segno
from panda3d.core import Texture
from PIL import Image, ImageOps

from game.net.addresses import is_loopback
from game.net.invite import read_invite
from game.ui import clipboard, routes
from game.ui.kit import theme
from game.ui.kit.canvas import Align, texture_of
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.online.seated import Seated
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.layout import is_wide

QUIET_ZONE = 4  # modules, as the standard asks
PAPER, INK = (255, 250, 238), (20, 13, 6)
KINDS = {False: "To play", True: "To watch"}
SIDE, UPRIGHT_WORDS = 300.0, 230.0


class InviteScreen(Screen, Seated):
    """The code as large as the window allows, for those on the sofa."""

    focus = "copy"

    def __init__(self, shell: Shell, route: routes.Invite) -> None:
        super().__init__(shell)
        self._company, self._watch, self._address = route.company, not route.company.visit.invites(), 0

    def draw(self, ui: Ui) -> None:
        wide, visit = is_wide(ui.bounds), self._company.visit
        side = min(ui.bounds.height - 112, ui.bounds.width - 64 - SIDE * wide)
        space = ui.sheet(
            "Invite", side + 40 + (SIDE + 16) * wide, side + UPRIGHT_WORDS * (not wide), self.close
        )
        words = Space(space.right(SIDE) if wide else space.bottom(UPRIGHT_WORDS - 6))
        if not (urls := visit.invites(self._watch)):
            return
        url = urls[self._address % len(urls)]
        draw_code(ui, space.rest.inset(5 * wide, 0), url)
        if visit.invites():
            ui.tabs(words.top(theme.TOUCH), KINDS, self._watch, partial(setattr, self, "_watch"))
        if len(urls) > 1:
            addresses = {number: _host_of(each) for number, each in enumerate(urls)}
            choose = partial(setattr, self, "_address")
            ui.chooser(words.top(theme.TOUCH), "address", "Address", addresses, self._address, choose)
        ui.button(
            words.bottom(theme.TOUCH), "copy", "Copy the link", partial(copy, self.shell, url), Look.PRIMARY
        )
        if wide or len(urls) == 1:
            draw_link(ui, words.top(2 * theme.SMALL.line + 8), url)
        note = f"Point a phone’s camera at the code, or send the link. {reach(url, visit.hosting)}"
        ui.paragraph(words.rest, note, theme.BODY if wide else theme.SMALL, theme.MUTED, Align.CENTRE)


def reach(url: str, hosting: bool) -> str:
    if is_loopback(_host_of(url)):
        return "It works on this machine only."
    return "It works on your network." if hosting else "It opens in a browser too."


def copy(shell: Shell, url: str) -> None:
    clipboard.copy(shell, url, "Scan the code, or type the link.")


def draw_link(ui: Ui, rect: Rect, url: str) -> None:
    invite = read_invite(url)
    for line, part in zip(
        rect.inset(0, 3).grid(2, 1, gap=0), (invite.address, f"#{invite.secret}"), strict=True
    ):
        ui.text(line, part, theme.SMALL, theme.BRIGHT_BRASS, Align.CENTRE)


def draw_code(ui: Ui, room: Rect, url: str) -> None:
    side = min(room.width, room.height)
    pixels = ui.to_pixels(square := room.centred(side, side))
    ui.image(square, _code(url, max(1, int(pixels.width)), max(1, int(pixels.height))))


@lru_cache(4)
def _code(url: str, width: int, height: int) -> Texture:
    """Every module is the same whole number of pixels, so the edges stay sharp."""
    rows = segno.make_qr(url).matrix
    modules = Image.frombytes("L", (len(rows), len(rows)), b"".join(rows)).point(lambda dark: 255 * dark)
    side = len(rows) * max(1, min(width, height) // (len(rows) + 2 * QUIET_ZONE))
    picture = Image.new("L", (width, height))
    picture.paste(
        modules.resize((side, side), Image.Resampling.NEAREST), ((width - side) // 2, (height - side) // 2)
    )
    return texture_of(ImageOps.colorize(picture, PAPER, INK))


def _host_of(url: str) -> str:
    return urlsplit(url).hostname or ""
