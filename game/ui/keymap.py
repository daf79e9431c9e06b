"""Which key does what just now, and what is printed on it."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.ui.actions import Action, Context

CAPS = {
    "escape": "Esc",
    "arrow_left": "←",
    "arrow_right": "→",
    "arrow_up": "↑",
    "arrow_down": "↓",
    "page_up": "PgUp",
    "page_down": "PgDn",
    "control": "Ctrl",
}
MAC_CAPS = {"meta": "Cmd", "alt": "Option"}
CHORD = re.compile(r"(?<=\w)-")


@dataclass(frozen=True)
class Keymap:
    flicking: bool = False  # whether the stroke's key is in use
    labels: Mapping[str, str] = field(default_factory=dict)  # what the layout has at each place
    mac: bool = sys.platform == "darwin"

    def keys(self, action: Action) -> tuple[str, ...]:
        keys = tuple(((self.mac and action.value.mac) or action.value.keys).split())
        if self.flicking and action.value.displaced and Action.STROKE.value.keys in keys:
            return (action.value.displaced,)
        return keys

    def action(self, key: str, context: Context) -> Action | None:
        return next((action for action in self._users.get(key, ()) if context in action.value.contexts), None)

    def cap(self, action: Action) -> str:
        return self.label(self.keys(action)[0])

    def label(self, key: str) -> str:
        if key in self.labels:
            capital = self.labels[key].upper()
            return capital if capital.lower() == self.labels[key].lower() else self.labels[key]  # not for ß
        caps = CAPS | MAC_CAPS if self.mac else CAPS
        return "+".join(caps.get(part, part.capitalize().replace("_", " ")) for part in CHORD.split(key))

    def fill(self, sentence: str) -> str:
        """Puts a key cap for each action that is named in braces, as in "{shoot} skips"."""
        return sentence.format_map(self._caps)

    @cached_property
    def _caps(self) -> dict[str, str]:
        return {action.name.lower(): self.cap(action) for action in Action}

    @cached_property
    def _users(self) -> dict[str, list[Action]]:
        users: dict[str, list[Action]] = {}
        for action in Action:
            if self.flicking or action is not Action.STROKE:
                for key in self.keys(action):
                    users.setdefault(key, []).append(action)
        return users
