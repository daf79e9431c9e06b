"""Settings. Each is saved as it changes."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from game.model.display import Quality
from game.model.game import LADDER, Level
from game.storage.settings import Guide, Pace, Size
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

E = TypeVar("E", bound=StrEnum)
ROWS = 11


def labelled(choices: type[E]) -> dict[E, str]:
    return {choice: choice.capitalize() for choice in choices}


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        now = self.shell.settings
        space = ui.sheet("Settings", 520, ROWS * (theme.TOUCH + 6) - 6, self.close)
        row = partial(next, iter(space.rest.grid(ROWS, 1)))
        qualities: dict[Quality | None, str] = {
            None: f"Automatic ({self.stage.quality})" if now.quality is None else "Automatic"
        }
        qualities |= labelled(Quality).items()
        hands: dict[Level | None, str] = {None: "Perfectly steady"}
        hands |= {level: f"As the {level.label}'s" for level in reversed(LADDER)}.items()
        ui.chooser(row(), "quality", "Quality", qualities, now.quality, self._set("quality"))
        ui.switch(row(), "fullscreen", "Full screen", now.fullscreen, self._set("fullscreen"))
        ui.chooser(
            row(),
            "interface_size",
            "Interface size",
            labelled(Size),
            now.interface_size,
            self._set("interface_size"),
        )
        ui.switch(row(), "reduced_motion", "Reduced motion", now.reduced_motion, self._set("reduced_motion"))
        ui.slider(row(), "volume", "Volume", now.volume, self._set("volume"))
        ui.switch(row(), "muted", "Mute", now.muted, self._set("muted"))
        ui.chooser(row(), "aim_guide", "Aim guide", labelled(Guide), now.aim_guide, self._set("aim_guide"))
        ui.chooser(row(), "hand", "Your hand", hands, now.hand, self._set("hand"))
        ui.chooser(
            row(),
            "computer_pace",
            "Computer's pace",
            labelled(Pace),
            now.computer_pace,
            self._set("computer_pace"),
        )
        levels = {level: level.label for level in LADDER}
        ui.chooser(
            row(), "coach_level", "Coach's odds are for", levels, now.coach_level, self._set("coach_level")
        )
        ui.switch(
            row(),
            "replay_great_shots",
            "Replay great shots",
            now.replay_great_shots,
            self._set("replay_great_shots"),
        )

    def _set(self, name: str) -> Callable[[object], None]:
        return lambda value: self.shell.profile.settings.set(**{name: value})
