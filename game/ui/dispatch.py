"""Hands each event to the top screen's controls, or to the screen itself. Keys become actions on the way."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.ui import events
from game.ui.actions import AIMING, Action, Context
from game.ui.events import Input, Key, KeyUp, Pixel
from game.ui.keymap import is_on_pad
from game.ui.kit.controls import Callback, Writing
from game.ui.kit.geometry import Point
from game.ui.kit.lettering import can_set
from game.ui.kit.widgets import Ui
from game.ui.layer import Layer
from game.ui.press_run import PressRun

MAIN = (Action.SHOOT, Action.CONFIRM)


class Dispatcher:
    def __init__(
        self, ui: Ui, anywhere: Mapping[Action, Callback], spell: Callable[[Writing], object]
    ) -> None:
        """`anywhere` is done unless a screen has its own use for the action. `spell` types with a gamepad."""
        self.run = PressRun()
        self.browsing = False  # whether the arrows move among a table's buttons, and do not aim
        self._ui, self._anywhere, self._spell = ui, anywhere, spell
        self._down: set[str] = set()
        self._spent = ""  # what the key that is down would type, if it has had a meaning instead

    def send(self, event: Input, screen: Layer) -> None:
        ui, controls = self._ui, self._ui.controls
        self._note_device(event)
        if self._is_a_stray_tap(event, screen.context):
            return
        match event:
            case Key() | KeyUp():
                self._key(event, screen)
            case events.Typed(character) if character.lower() == self._spent:
                pass  # or the key that opens a text field would be the first letter in it
            case events.Typed(character):
                controls.edit(lambda line: line.typed(character))
            case events.Layout(labels):
                legible = {place: label for place, label in labels.items() if can_set(label)}
                ui.keymap = replace(ui.keymap, labels=legible)
            case events.Hold():
                controls.repeat_held()
            case events.Press(1, at) if self._press(at, event.time):
                pass
            case events.Release(1, at) if controls.held:
                controls.release(self._in_units(at))
            case events.Move(at):
                controls.point(self._in_units(at))
                screen.handle(event)
            case events.FocusLost():
                controls.held, ui.fine = None, False
                self._down.clear()
                self._spent = ""
                screen.handle(event)
            case events.Tilt() | events.Thrust() if self.browsing:
                pass
            case _:
                screen.handle(event)

    def _note_device(self, event: Input) -> None:
        if isinstance(event, Key | events.Press | events.Thrust):
            by_pad = is_on_pad(event.name) if isinstance(event, Key) else isinstance(event, events.Thrust)
            if by_pad != self._ui.keymap.by_pad:
                self._ui.keymap = replace(self._ui.keymap, by_pad=by_pad)

    def _is_a_stray_tap(self, event: Input, context: Context) -> bool:
        """Follows a run of presses, and says whether it has run on into a menu."""
        keymap = self._ui.keymap
        match event:
            case Key(name) if any(name in keymap.keys(main) + keymap.buttons(main) for main in MAIN):
                self.run.press(event.time, None, context in AIMING and not self.browsing)
            case events.Press(1, at):
                self.run.press(event.time, at, context in AIMING)
            case Key():
                self.run.end()
                return False
            case _:
                return False
        return self.run.hasty and context is Context.MENU

    def _press(self, at: Pixel, time: float) -> bool:
        self.browsing, point = False, self._in_units(at)
        return bool(point and self._ui.controls.press(point, time, "shift" in self._down))

    def _key(self, key: Key | KeyUp, screen: Layer) -> None:
        ui, keymap = self._ui, self._ui.keymap
        (self._down.add if isinstance(key, Key) else self._down.discard)(key.name)
        ui.fine = not self._down.isdisjoint(keymap.keys(Action.FINE) + keymap.buttons(Action.FINE))
        action = keymap.action(key.name, Context.MENU if self.browsing else screen.context)
        if isinstance(key, KeyUp):
            self._spent = ""
            if action:
                screen.handle(events.Stop(action, time=key.time))
        elif screen.takes_key(key) or self._written(key, action):
            return
        elif action and (action.value.repeats or not key.repeated):
            self._spent = " " if key.name == "space" else keymap.labels.get(key.name, key.name).lower()
            self._start(events.Start(action, key.repeated, time=key.time), screen, key.shift)

    def _written(self, key: Key, action: Action | None) -> bool:
        """Whether it was for the text field that has the focus."""
        if not (writing := self._ui.controls.writing):
            return False
        if editing := self._ui.keymap.action(key.name, Context.TEXT):
            self._ui.controls.edit(lambda line: line.edited(editing, key.shift))
        elif action is Action.CONFIRM and is_on_pad(key.name):
            if not key.repeated:
                self._spell(writing)
        else:
            return len(key.name) == 1 or key.name == "space"  # it arrives as a typed character
        return True

    def _start(self, start: events.Start, screen: Layer, backwards: bool) -> None:
        action, controls = start.action, self._ui.controls
        if action in self._anywhere and action not in controls.shortcuts:
            self._anywhere[action]()
        elif self.browsing:
            self._browse(action, backwards)
        elif action is Action.PANELS and not screen.navigable:
            screen.handle(events.FocusLost(time=start.time))
            self.browsing = True
        elif not screen.handle(start):
            controls.act(action, backwards)

    def _browse(self, action: Action, backwards: bool) -> None:
        """It ends with the press of a button, unless that is one to press again and again."""
        focus = self._ui.controls.all.get(self._ui.controls.focus or "")
        pressed = action is Action.CONFIRM and focus and not (focus.repeats or focus.adjust)
        self.browsing = not pressed and action not in (Action.BACK, Action.PANELS)
        self._ui.controls.navigate(action, backwards)

    def _in_units(self, at: Pixel | None) -> Point | None:
        return at and (at[0] / self._ui.scale, at[1] / self._ui.scale)
