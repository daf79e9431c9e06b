"""Settings, each with a line that says what it does. Each is saved as it changes."""

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum
from functools import partial
from typing import TypeVar

from game.model.display import Quality
from game.model.game import LADDER, Level
from game.storage.settings import Guide, Pace, Size
from game.ui import routes
from game.ui.actions import TABLES
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.your_flick import CONTROLS

E = TypeVar("E", bound=StrEnum)
T = TypeVar("T")
MOST_ROWS, NOTE = 6, 28.0


class Tab(Enum):
    PLAY = "Play"
    CONTROLS = "Controls"
    DISPLAY = "Display"
    SOUND = "Sound"


def labelled(choices: type[E]) -> dict[E, str]:
    return {choice: choice.capitalize() for choice in choices}


class SettingsScreen(Screen):
    _tab = Tab.PLAY

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Settings", 560, theme.TOUCH + 6 + MOST_ROWS * (theme.TOUCH + NOTE), self.close)
        ui.tabs(
            space.top(theme.TOUCH + 2),
            {tab: tab.value for tab in Tab},
            self._tab,
            partial(setattr, self, "_tab"),
        )
        self._rows = Space(space.rest.inset(0, 2), gap=0)
        pages = {
            Tab.PLAY: self._play,
            Tab.CONTROLS: self._controls,
            Tab.DISPLAY: self._display,
            Tab.SOUND: self._sound,
        }
        pages[self._tab](ui)

    def _play(self, ui: Ui) -> None:
        hands: dict[Level | None, str] = {None: "Perfectly steady"}
        hands |= {level: f"As the {level.label}'s" for level in reversed(LADDER)}.items()
        levels = {level: level.label for level in LADDER}
        self._choose("aim_guide", "Aim guide", labelled(Guide), "How far the slingshot's dotted line runs.")
        self._choose("hand", "Your hand", hands, "Gives the slingshot a player's error, from the next game.")
        self._choose(
            "computer_pace", "Computer's pace", labelled(Pace), "How long it is seen to line a shot up."
        )
        self._choose(
            "coach_level", "Coach's odds are for", levels, "Whose aim the coach and the review assume."
        )
        self._switch("replay_great_shots", "Replay great shots", "Shows the best shots again by themselves.")
        self._switch("remarks", "Opponents' remarks", "The Tour's players say a word now and then.")

    def _controls(self, ui: Ui) -> None:
        profile, link = self.shell.profile, self.shell.link
        row = self._row("Dial a shot in, or make it by hand. From the next game.")
        ui.chooser(row, "control", "Control", CONTROLS, profile.control, profile.choose_control)
        row = self._row("Its lesson, calibration and sensitivity, and your hand.")
        ui.button(row, "flick", "The flick", link(routes.YourFlick()))
        self._switch(
            "left_handed", "Left-handed", "Swaps the panels over, and aims with the right hand's keys."
        )
        row = self._row("Choose your own, on the keyboard and the gamepad.")
        ui.button(row, "bindings", "Keys and buttons", link(routes.Bindings()))

    def _display(self, ui: Ui) -> None:
        automatic = (
            f"Automatic ({self.stage.quality})" if self.shell.settings.quality is None else "Automatic"
        )
        qualities: dict[Quality | None, str] = {None: automatic}
        qualities |= labelled(Quality).items()
        self._choose("quality", "Quality", qualities, "Lower is smoother. Automatic suits this machine.")
        self._switch("fullscreen", "Full screen", ui.keymap.fill("{full_screen} does the same, anywhere."))
        self._choose("interface_size", "Interface size", labelled(Size), "The size of text and buttons.")
        self._switch(
            "reduced_motion", "Reduced motion", "The camera and cleared discs jump, and do not glide."
        )
        row = self._row("Its shape, finish, place and discs. Not while you are at a table.")
        at_a_table = any(screen.context in TABLES for screen in self.shell.screens)
        ui.button(row, "board", "Your board", None if at_a_table else self.shell.link(routes.YourBoard()))

    def _sound(self, ui: Ui) -> None:
        row = self._row("How loud the discs and the board are.")
        ui.slider(row, "volume", "Volume", self.shell.settings.volume, self._set("volume"))
        self._switch("muted", "Mute", "Silence, with the volume kept for later.")

    def _choose(self, name: str, label: str, options: Mapping[T, str], note: str) -> None:
        self.shell.ui.chooser(
            self._row(note), name, label, options, getattr(self.shell.settings, name), self._set(name)
        )

    def _switch(self, name: str, label: str, note: str) -> None:
        self.shell.ui.switch(
            self._row(note), name, label, getattr(self.shell.settings, name), self._set(name)
        )

    def _row(self, note: str) -> Rect:
        """Writes a row's note, and returns the room above it."""
        row, below = self._rows.top(theme.TOUCH), self._rows.top(NOTE)
        self.shell.ui.text(below.inset(14, 0)._replace(height=NOTE - 6), note, theme.SMALL, theme.MUTED)
        return row

    def _set(self, name: str) -> Callable[[object], None]:
        return lambda value: self.shell.profile.settings.set(**{name: value})
