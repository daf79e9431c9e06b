"""The stack of screens, and what they share."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.model.game import GameRecord
from game.play import setups
from game.play.sitting import Sitting, sit_down
from game.players.workers import Worker
from game.storage.files import StorageError
from game.storage.profile import Profile
from game.storage.settings import Settings, Size
from game.ui import routes
from game.ui.actions import AIMING, Action, Context
from game.ui.events import (
    FocusLost,
    Hold,
    Input,
    Key,
    KeyUp,
    Layout,
    Move,
    Press,
    Release,
    Start,
    Stop,
    Typed,
)
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Point, Rect
from game.ui.kit.lettering import can_set
from game.ui.kit.widgets import Ui
from game.ui.layer import Layer
from game.ui.notices import Notices
from game.ui.press_run import PressRun
from game.ui.routes import Route
from game.view.stage import Stage
from game.wording.ladder import abandoning

DESIGN_SIZE = (540, 720)  # every layout has at least this many units, before the interface size
ZOOMS = {Size.SMALL: 0.85, Size.NORMAL: 1.0, Size.LARGE: 1.15}
LONGEST_HOLD = 0.025


class Shell:
    def __init__(
        self, stage: Stage, ui: Ui, profile: Profile, router: Callable[["Shell", Route], Layer]
    ) -> None:
        self.stage, self.ui, self.profile = stage, ui, profile
        self.worker = Worker()
        self.notices = Notices(profile.notices)
        self.screens: list[Layer] = []
        self.sitting: Sitting | None = None
        self.holding = False  # the next frame is worth a moment's wait, so this one is not drawn
        self._held_for = 0.0
        self.size = (1, 1)
        self.input_time = 0.0  # of the event that is being handled
        self.run = PressRun()
        self._router = router
        self._keys_down: set[str] = set()
        self._laid_out_for: object = None
        self._stale = True
        self._changed = False

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    def open(self, route: Route) -> None:
        self._restack([*self.screens, self._router(self, route)])

    def link(self, route: Route) -> Callback:
        """For a button that leads there."""
        return partial(self.open, route)

    def close(self, screen: Layer) -> None:
        """Closes it, and whatever is above it."""
        if screen in self.screens:
            self._restack(self.screens[: self.screens.index(screen)])

    def go_home(self, *then: Route) -> None:
        self._restack([self.screens[0], *(self._router(self, route) for route in then)])

    def quit(self) -> None:
        self._restack([])

    def start_game(self, game: GameRecord) -> None:
        self.in_place_of_the_last_game(partial(self._start_game, game))

    def resume_game(self, path: Path) -> None:
        if path == self.profile.autosave.path:
            self._resume_game(path)
        else:
            self.in_place_of_the_last_game(partial(self._resume_game, path))

    def in_place_of_the_last_game(self, begin: Callback) -> None:
        """Asks first, if that would be a loss on the ladder."""
        if game := self.profile.at_stake():
            self.open(
                routes.Confirm("Give up your ladder game?", abandoning(game.setup), "Give it up", begin)
            )
        else:
            begin()

    def _start_game(self, game: GameRecord) -> None:
        game = self._equipped(game)
        self.stand_up()
        self.profile.autosave.begin(game)
        self.take_place(sit_down(game, self.profile, self.worker))

    def _resume_game(self, path: Path) -> None:
        try:
            game = self._equipped(self.profile.autosave.resume(path))
        except StorageError as error:
            self.notify(str(error))
        else:
            self.take_place(sit_down(game, self.profile, self.worker))

    def take_place(self, sitting: Sitting) -> None:
        self.stand_up()
        self.go_home(routes.Match(sitting))
        self.sitting = sitting

    def stand_up(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = None

    def notify(self, message: str) -> None:
        self.notices.say(message)
        self._stale = True

    def frame_board(self, rect: Rect) -> None:
        pixels = self.ui.to_pixels(rect)
        self.stage.rig.frame(pixels.x, pixels.y, pixels.right, pixels.bottom)

    def step(self, dt: float, size: tuple[int, int], events: Iterable[Input]) -> bool:
        """Runs one frame. Returns whether the window needs drawing."""
        if (size, self.settings.interface_size) != self._laid_out_for:
            self.size, self._laid_out_for, self._stale = size, (size, self.settings.interface_size), True
            focus = self.ui.controls.focus
            for beneath in self.screens[:-1]:  # a table that shows behind a menu must frame its board again
                self._draw(beneath)
            self.ui.controls.focus = focus
        for event in events:
            if self.screens:
                self._refresh()  # each event meets the controls as the last one left them
                self.input_time = event.time
                self._dispatch(event)
                self._stale = True
        if not self.screens:
            return False
        if self.sitting:
            self.sitting.tick()
        if self.top.update(dt) | self.notices.update(dt):
            self._stale = True
        self._held_for = (self._held_for + dt * self.holding) * self.top.about_to_move
        self.holding = self.top.about_to_move and self._held_for < LONGEST_HOLD
        self._refresh()
        frozen = self.top.holds_camera and self.stage.rig.moving
        changed, self._changed = self.stage.update(0.0 if frozen else dt) or self._changed, False
        return changed

    def _equipped(self, game: GameRecord) -> GameRecord:
        settings = replace(self.settings, control=self.profile.control)
        return setups.equipped(game, settings, self.profile.player_id)

    def _refresh(self) -> None:
        if not self._stale:
            return
        self._stale = False
        ui, focus = self.ui, self.ui.controls.focus
        self._draw(self.top)
        self.notices.draw(ui)
        ui.controls.finish()
        self._changed |= ui.finish()
        self._stale = ui.controls.focus != focus

    def _draw(self, screen: Layer) -> None:
        fit = min(self.size[0] / DESIGN_SIZE[0], self.size[1] / DESIGN_SIZE[1])
        self.ui.begin(self.size, fit * ZOOMS[self.settings.interface_size])
        self.ui.controls.begin(screen.navigable)
        if (
            keymap := dataclasses.replace(
                self.ui.keymap, flicking=any(each.flicking for each in self.screens)
            )
        ) != self.ui.keymap:
            self.ui.keymap = keymap
        screen.draw(self.ui)

    def _dispatch(self, event: Input) -> None:
        screen, controls = self.top, self.ui.controls
        if self._is_a_stray_tap(event):
            return
        match event:
            case Key() | KeyUp():
                self._key(event)
            case Typed(character):
                controls.edit(lambda line: line.typed(character))
            case Layout(labels):
                legible = {place: label for place, label in labels.items() if can_set(label)}
                self.ui.keymap = dataclasses.replace(self.ui.keymap, labels=legible)
            case Hold():
                controls.repeat_held()
            case Press(1, at) if self._press(at, event.time):
                pass
            case Release(1, at) if controls.held:
                controls.release(self._in_units(at))
            case Move(at):
                controls.point(self._in_units(at))
                screen.handle(event)
            case FocusLost():
                controls.held, self.ui.fine = None, False
                self._keys_down.clear()
                screen.handle(event)
            case _:
                screen.handle(event)

    def _is_a_stray_tap(self, event: Input) -> bool:
        """Follows a run of presses, and says whether it has run on into a menu."""
        context, keymap = self.top.context, self.ui.keymap
        match event:
            case Key(name) if name in (*keymap.keys(Action.SHOOT), *keymap.keys(Action.CONFIRM)):
                self.run.press(event.time, None, context in AIMING)
            case Press(1, at):
                self.run.press(event.time, at, context in AIMING)
            case Key():
                self.run.end()
                return False
            case _:
                return False
        return self.run.hasty and context is Context.MENU

    def _press(self, at: Point, time: float) -> bool:
        point = self._in_units(at)
        return bool(point and self.ui.controls.press(point, time, "shift" in self._keys_down))

    def _key(self, key: Key | KeyUp) -> None:
        screen, ui = self.top, self.ui
        (self._keys_down.add if isinstance(key, Key) else self._keys_down.discard)(key.name)
        ui.fine = not self._keys_down.isdisjoint(ui.keymap.keys(Action.FINE))
        if ui.controls.writing and isinstance(key, Key):
            if editing := ui.keymap.action(key.name, Context.TEXT):
                ui.controls.edit(lambda line: line.edited(editing, key.shift))
            if editing or len(key.name) == 1 or key.name == "space":  # those arrive as typed characters
                return
        if not (action := ui.keymap.action(key.name, screen.context)):
            return
        if isinstance(key, KeyUp):
            screen.handle(Stop(action, time=key.time))
        elif action.value.repeats or not key.repeated:
            self._start(Start(action, key.repeated, time=key.time), key.shift)

    def _start(self, start: Start, backwards: bool) -> None:
        action, controls = start.action, self.ui.controls
        if action is Action.FULL_SCREEN:
            self.profile.settings.set(fullscreen=not self.settings.fullscreen)
        elif action is Action.HELP and action not in controls.shortcuts:
            self.open(routes.Controls())
        elif not self.top.handle(start):
            controls.act(action, backwards)

    def _in_units(self, at: Point | None) -> Point | None:
        return at and (at[0] / self.ui.scale, at[1] / self.ui.scale)

    def _restack(self, screens: list[Layer]) -> None:
        controls, before = self.ui.controls, self.screens
        if before:
            before[-1].focus = controls.focus
            before[-1].hidden()
        self.screens = screens
        for screen in reversed(before):
            if screen not in screens:
                screen.closed()
        self.stage.marks.clear()
        self.stage.sound.hush()
        controls.held = controls.hover = None
        self._stale = True
        if screens:
            controls.focus = self.top.focus
            self.top.shown()
