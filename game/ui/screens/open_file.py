"""Finds a file, such as a game that somebody sent, among the player's own folders."""

import os
from datetime import datetime
from functools import partial
from pathlib import Path

from game.model.errors import CrokinoleError
from game.play.folders import Listed, listing, usual_folders
from game.play.received import Received
from game.storage.files import StorageError
from game.storage.gamefile import read_game
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input, Start
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

ROW = theme.TOUCH + 6
LONGEST_PATH = 1000


class OpenFileScreen(Screen):
    def __init__(self, shell: Shell, route: routes.OpenFile) -> None:
        super().__init__(shell)
        self._route, self._usual = route, usual_folders()
        self._folder = next(iter(self._usual.values()))
        self._typed = ""
        self._listed: list[Listed] = []
        self._pager = Pager()

    def shown(self) -> None:
        self._enter(self._folder)

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        controls = self.shell.ui.controls
        confirmed = isinstance(event, Start) and event.action is Action.CONFIRM and controls.focus == "path"
        if confirmed:
            self._go_to_typed()
        return confirmed

    def draw(self, ui: Ui) -> None:
        space = ui.sheet(self._route.title, 720, 10 * ROW - 6, self.close)
        count = len(self._usual)
        cells = space.top(theme.TOUCH).grid(count, count)
        for cell, (name, folder) in zip(cells, self._usual.items(), strict=True):
            look = Look.ON if folder == self._folder else Look.PLAIN
            ui.button(cell, ("usual", name), name, partial(self._enter, folder), look)
        address, parent = Space(space.top(theme.TOUCH)), self._folder.parent
        go_up = partial(self._enter, parent) if parent != self._folder else None
        ui.button(address.left(64), "up", "Up", go_up)
        foot = Space(space.bottom(theme.TOUCH))
        for number, (listed, rect) in enumerate(self._pager.rows(space.rest, self._listed, theme.TOUCH)):
            self._draw_entry(ui, rect, listed, number)
        if not self._listed:
            ui.text(
                space.rest, f"No {self._route.suffixes[0]} file here.", colour=theme.MUTED, align=Align.CENTRE
            )
        self._pager.draw(ui, address)
        ui.text(
            address.rest.inset(8, 0),
            " / ".join(self._folder.parts[1:][-3:]) or str(self._folder),
            colour=theme.BRASS,
        )
        ui.text(foot.left(112), "Or paste a path", colour=theme.MUTED)
        ui.button(foot.right(72), "go", "Open", self._go_to_typed if self._typed.strip() else None)
        ui.field(foot.rest, "path", self._typed, partial(setattr, self, "_typed"), LONGEST_PATH)

    def _draw_entry(self, ui: Ui, rect: Rect, listed: Listed, number: int) -> None:
        choose = partial(self._enter if listed.is_folder else self._open, listed.path)
        ink = ui.pressable(rect, ("entry", number), listed.path.name, choose)
        face = Space(rect.inset(14, 0), gap=10)
        icon = "folder" if listed.is_folder else "sheet" if self._route.take else "board"
        ui.icon(face.left(20).centre, icon, theme.BRASS)
        if not listed.is_folder:
            day = f"{datetime.fromtimestamp(max(0, listed.changed)):%d %b %Y}".lstrip("0")
            ui.text(face.right(84), day, theme.SMALL, theme.MUTED, Align.RIGHT)
        ui.text(face.rest, listed.path.name, theme.BODY if listed.is_folder else theme.LABEL, ink)

    def _go_to_typed(self) -> None:
        """A path that was copied from a file manager may come in quotes."""
        path = self._folder / os.path.expanduser(self._typed.strip().strip("\"'"))  # noqa: PTH111
        if os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
            self._enter(path)
        elif os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
            self.shell.complain(StorageError(f"cannot open {path}: it is not a file"))
        else:
            self._open(path)

    def _enter(self, folder: Path) -> None:
        try:
            self._listed = listing(folder, self._route.suffixes)
        except StorageError as error:
            self.shell.complain(error)
            return
        self._folder, self._typed, self._pager = folder, "", Pager()
        self.shell.ui.controls.focus = ("entry", 0)

    def _open(self, path: Path) -> None:
        try:
            onward = (self._route.take or self._watching)(path)
        except StorageError as error:
            self.shell.complain(error)
            return
        except CrokinoleError as error:
            self.shell.notify(str(error))
            return
        self.close()
        if onward:
            self.shell.open(onward)

    def _watching(self, path: Path) -> routes.Route:
        if not (game := read_game(path)).turns:
            raise StorageError(f"{path} has no shots to show")
        return routes.Theatre.of(Received(game, self.shell.profile))
