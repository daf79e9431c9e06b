"""Which key or button does what just now, and what is printed on it."""

import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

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
PAD_CAPS = {
    **{f"face_{letter}": letter.upper() for letter in "abxy"},
    **{f"dpad_{way}": "Pad " + CAPS[f"arrow_{way}"] for way in ("left", "right", "up", "down")},
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "LS",
    "rstick": "RS",
    "start": "Start",
    "back": "Back",
}
LEANS = {"stick_left": (-1, 0), "stick_right": (1, 0), "stick_up": (0, 1), "stick_down": (0, -1)}
CHORD = re.compile(r"(?<=\w)-")
# With the mouse in the left hand, the keys round S and those round K change places.
OTHER_HAND = dict(zip("qweasduiojkl", "uiojklqweasd", strict=True))


def is_on_pad(name: str) -> bool:
    return name in PAD_CAPS or name in LEANS


@dataclass(frozen=True)
class Keymap:
    flicking: bool = False  # whether the stroke's key is in use
    left_handed: bool = False
    own_keys: Mapping[str, str] = field(default_factory=dict)  # by `Action.stored`; an empty one is cleared
    own_buttons: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # what the layout has at each place
    by_pad: bool = False  # whether a gamepad was the last thing used, so that its buttons are shown
    mac: bool = sys.platform == "darwin"

    def keys(self, action: Action) -> tuple[str, ...]:
        spec = action.value
        if (own := _own(self.own_keys, action)) is not None:
            return own
        keys = ((self.mac and spec.mac) or spec.keys).split()
        if self.left_handed:
            keys = [OTHER_HAND.get(key, key) for key in keys]
        if self.flicking and spec.displaced and set(keys) & set(self.keys(Action.STROKE)):
            return (spec.displaced,)
        return tuple(keys)

    def buttons(self, action: Action) -> tuple[str, ...]:
        own = _own(self.own_buttons, action)
        return tuple(action.value.pad.split()) if own is None else own

    def action(self, name: str, context: Context) -> Action | None:
        users = self._users.get(name, ())
        return next((action for action in users if context in action.value.contexts), None)

    def rivals(self, action: Action, on_pad: bool) -> list[Action]:
        """The others that want one of its keys, or buttons, on the same screen, with either control."""
        found = (other for keymap in self._either_control for other in keymap._rivals(action, on_pad))
        return list(dict.fromkeys(found))

    def cap(self, action: Action) -> str:
        """On the device in hand. Empty if it has nothing there."""
        return self.cap_on(action, self.by_pad)

    def working_cap(self, action: Action) -> str:
        """Empty, too, if a conflict has given its key to another action."""
        return self._working_caps[action]

    def cap_on(self, action: Action, on_pad: bool) -> str:
        return "".join(map(self.label, self._names(action, on_pad)[:1]))

    def label(self, name: str) -> str:
        if name in self.labels:
            capital = self.labels[name].upper()
            return capital if capital.lower() == self.labels[name].lower() else self.labels[name]  # not for ß
        caps = CAPS | PAD_CAPS | (MAC_CAPS if self.mac else {})
        return "+".join(caps.get(part, part.capitalize().replace("_", " ")) for part in CHORD.split(name))

    def fill(self, sentence: str) -> str:
        """Puts a cap for each action that is named in braces, as in "{shoot} skips"."""
        return sentence.format_map(self._caps)

    def _names(self, action: Action, on_pad: bool) -> tuple[str, ...]:
        return self.buttons(action) if on_pad else self.keys(action)

    def _rivals(self, action: Action, on_pad: bool) -> Iterator[Action]:
        for name in self._names(action, on_pad):
            if action in (users := self._users.get(name, ())):
                shared = action.value.contexts
                yield from (other for other in users if other is not action and other.value.contexts & shared)

    def _is_outranked(self, action: Action) -> bool:
        users = (user for name in self._names(action, self.by_pad)[:1] for user in self._users.get(name, ()))
        ahead = takewhile(lambda other: other is not action, users)
        return any(other.value.contexts & action.value.contexts for other in ahead)

    @cached_property
    def _working_caps(self) -> dict[Action, str]:
        return {action: "" if self._is_outranked(action) else self.cap(action) for action in Action}

    @cached_property
    def _either_control(self) -> tuple["Keymap", ...]:
        return replace(self, flicking=False), replace(self, flicking=True)

    @cached_property
    def _caps(self) -> dict[str, str]:
        return {"arrows": "The pad" if self.by_pad else "An arrow key"} | {
            action.stored: self.cap(action) or self.cap_on(action, not self.by_pad) or "(no key)"
            for action in Action
        }

    @cached_property
    def _users(self) -> dict[str, list[Action]]:
        """In a conflict, the menus' fixed keys come first, and then the player's own choice."""
        users: dict[str, list[Action]] = {}
        for on_pad, own in ((False, self.own_keys), (True, self.own_buttons)):
            for action in sorted(Action, key=lambda action: (not action.fixed, action.stored not in own)):
                if self.flicking or action is not Action.STROKE:
                    for name in self._names(action, on_pad):
                        users.setdefault(name, []).append(action)
        return users


def _own(choices: Mapping[str, str], action: Action) -> tuple[str, ...] | None:
    if action.fixed or action.stored not in choices:
        return None
    return tuple(choices[action.stored].lower().split())
