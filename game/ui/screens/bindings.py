"""Choosing the key and the gamepad's button for each action."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.storage.settings import Settings
from game.ui import routes
from game.ui.actions import Action, Page
from game.ui.devices.keyboard import CHORDS
from game.ui.events import FocusLost, Input, Key, Press
from game.ui.keymap import LEANS, is_on_pad
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen

PAGES = {
    page: [action for action in Action if action.value.topic.page is page and not action.fixed]
    for page in Page
}
CANCEL = Action.BACK.value.keys
ROWS, ROW, NOTE, CELL = 8, 36.0, 38.0, 104.0


class Cell(NamedTuple):
    action: Action
    on_pad: bool


class BindingsScreen(Screen):
    _page, _leaf = Page.TABLE, 0
    _waiting: Cell | None = None

    def takes_key(self, key: Key) -> bool:
        """Esc cancels, and so does a gamepad's button when a key was wanted."""
        if not (cell := self._waiting):
            return False
        if not (key.repeated or key.name in CHORDS or key.name in LEANS):
            self._waiting = None
            if key.name != CANCEL and is_on_pad(key.name) == cell.on_pad:
                self._bind(cell, key.name)
        return True

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press | FocusLost):
            self._waiting = None
        return False

    def draw(self, ui: Ui) -> None:
        height = 2 * (theme.TOUCH + 4) + 20 + ROWS * (ROW + 4) + NOTE
        space = Space(ui.sheet("Keys and buttons", 600, height, self.close).rest, gap=4)
        tabs = {
            page: page.value + " !" * self._clashes(ui, page) for page, actions in PAGES.items() if actions
        }
        ui.tabs(space.top(theme.TOUCH), tabs, self._page, self._turn_to)
        heading = Space(space.top(16), gap=4)
        for words in ("Gamepad", "Key"):
            ui.text(heading.right(CELL), words, theme.CAPS, theme.BRASS, Align.CENTRE)
        foot, note = space.bottom(theme.TOUCH), space.bottom(NOTE)
        for action in PAGES[self._page][self._leaf * ROWS :][:ROWS]:
            row = Space(space.top(ROW), gap=4)
            button, key = row.right(CELL), row.right(CELL)
            ui.text(row.rest.inset(2, 0), action.wording, theme.BODY if row.rest.width > 260 else theme.SMALL)
            self._draw_cell(ui, key, Cell(action, False))
            self._draw_cell(ui, button, Cell(action, True))
        focus = ui.controls.focus
        cell = self._waiting or (focus if isinstance(focus, Cell) else None)
        self._draw_note(ui, note, cell)
        self._draw_foot(ui, foot, cell)

    def _draw_cell(self, ui: Ui, rect: Rect, cell: Cell) -> None:
        cap, waiting = ui.keymap.cap_on(*cell), cell == self._waiting
        ask = partial(setattr, self, "_waiting", cell)
        ink = ui.pressable(rect, cell, cap, ask, Look.ON if waiting else Look.PLAIN)
        if ui.keymap.rivals(*cell) and not waiting:
            ui.box(rect, theme.faded(ink := theme.ALARM, 0.16))
            cap += " !"
        words = "Press…" if waiting else cap or "–"
        ui.text(rect.inset(2, 0), words, theme.LABEL, ink if cap or waiting else theme.FAINT, Align.CENTRE)

    def _draw_note(self, ui: Ui, rect: Rect, cell: Cell | None) -> None:
        note, ink = "Choose one, and then press what you want for it.", theme.MUTED
        if self._waiting:
            thing = "gamepad button" if self._waiting.on_pad else "key"
            note, ink = (
                f"Press a {thing} for “{self._waiting.action.wording}”. {ui.keymap.label(CANCEL)} cancels.",
                theme.BRIGHT_BRASS,
            )
        elif cell and (rivals := ui.keymap.rivals(*cell)):
            others = ", ".join(f"“{rival.wording}”" for rival in rivals[:2]) + " and more" * (len(rivals) > 2)
            note, ink = f"Also used for {others}. Change or clear one.", theme.ALARM
        ui.paragraph(rect.inset(2, 0), note, theme.SMALL, ink)

    def _draw_foot(self, ui: Ui, rect: Rect, cell: Cell | None) -> None:
        reset, clear, leaves = rect.columns(1, 1, 1.3)
        now = self.shell.settings
        ui.button(reset, "reset", "Reset all", self._ask_to_reset if now.keys or now.buttons else None)
        ui.button(clear, Action.CLEAR_ONE, "Clear", cell and partial(self._bind, cell, ""), focusable=False)
        if (count := -(-len(PAGES[self._page]) // ROWS)) > 1:
            numbers = {leaf: f"{leaf + 1} of {count}" for leaf in range(count)}
            ui.chooser(leaves, "leaf", "", numbers, self._leaf, partial(self._turn_to, self._page))

    def _clashes(self, ui: Ui, page: Page) -> bool:
        return any(ui.keymap.rivals(action, on_pad) for action in PAGES[page] for on_pad in (False, True))

    def _turn_to(self, page: Page, leaf: int = 0) -> None:
        self._page, self._leaf, self._waiting = page, leaf, None

    def _bind(self, cell: Cell, name: str) -> None:
        def change(settings: Settings) -> Settings:
            own = dict(settings.buttons if cell.on_pad else settings.keys) | {cell.action.stored: name}
            return replace(settings, **{"buttons" if cell.on_pad else "keys": tuple(own.items())})

        self._waiting = None
        self.shell.profile.settings.update(change)

    def _ask_to_reset(self) -> None:
        self._waiting = None
        reset = partial(self.shell.profile.settings.set, keys=(), buttons=())
        detail = "Every key and gamepad button goes back to what it was at first."
        self.shell.open(routes.Confirm("Reset them all?", detail, "Reset", reset))
