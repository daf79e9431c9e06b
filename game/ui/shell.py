"""The stack of screens, and what they share."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.model.display import View
from game.model.errors import CrokinoleError
from game.model.game import Control, GameRecord
from game.model.look import Metal
from game.play import setups
from game.play.evening import Evening
from game.play.outings import Outings
from game.play.registrar import Registrar
from game.play.sitting import Sitting, sit_down
from game.play.touring import Touring
from game.players.workers import Worker
from game.storage.files import StorageError
from game.storage.profile import Profile
from game.storage.profiles import Member, Profiles
from game.storage.settings import Settings, Size
from game.ui import routes
from game.ui.actions import TABLES, Action
from game.ui.dispatch import Dispatcher
from game.ui.events import (
    Input,
    Plugged,
)
from game.ui.kit.controls import Callback
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui
from game.ui.layer import Layer
from game.ui.notices import Notices
from game.ui.routes import Route
from game.view.stage import Stage
from game.wording.ladder import abandoning
from game.wording.notices import failed

DESIGN_SIZE = (540, 720)  # every layout has at least this many units, before the interface size
ZOOMS = {Size.SMALL: 0.85, Size.NORMAL: 1.0, Size.LARGE: 1.15}
LANDMARK = (300.0, 200.0, 0.0)  # any point of the board that every move of the camera shifts


class Shell:
    def __init__(
        self, stage: Stage, ui: Ui, profile: Profile, router: Callable[["Shell", Route], Layer]
    ) -> None:
        self.stage, self.ui, self.profiles = stage, ui, Profiles(profile)
        self.worker = Worker()
        self.notices = Notices(profile.notices)
        self.outings, self.touring = Outings(profile), Touring(profile)
        self.registrar = Registrar(self.profiles, lambda: self.worker)
        self.evening = Evening(self.profiles.root, profile.notices.append)
        self.screens: list[Layer] = []
        self.sitting: Sitting | None = None
        self.holding = False  # the next frame is worth a moment's wait, so this one is not drawn
        self._held_for = 0.0
        self.size = (1, 1)
        self.table_view = View.EYE  # the last that was chosen, for the next table
        anywhere = {Action.FULL_SCREEN: self._toggle_full_screen, Action.HELP: self.link(routes.Controls())}
        self._dispatcher = Dispatcher(ui, anywhere, lambda writing: self.open(routes.Spelling(writing)))
        self.run = self._dispatcher.run
        self._router = router
        self._others: dict[str, Settings] = {}
        self._laid_out_for: object = None
        self._sight: object = None
        self._stale = True
        self._changed = False

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    def settings_of(self, player_id: str) -> Settings:
        """Another profile that plays at this screen flicks by its own calibration."""
        return self._others.get(player_id, self.settings)

    def open(self, route: Route) -> None:
        self._restack([*self.screens, self._router(self, route)])

    def link(self, route: Route) -> Callback:
        """For a button that leads there."""
        return partial(self.open, route)

    def close(self, screen: Layer) -> None:
        """Closes it, and whatever is above it."""
        if screen in self.screens:
            self._restack(self.screens[: self.screens.index(screen)])

    def uncover(self, screen: Layer) -> None:
        """Closes whatever is above it."""
        self._restack(self.screens[: self.screens.index(screen) + 1])

    def go_home(self, *then: Route) -> None:
        self._restack([self.screens[0], *(self._router(self, route) for route in then)])

    def quit(self) -> None:
        self._restack([])
        self.outings.wait()
        self.evening.close()
        self.registrar.close()
        self.touring.close()

    def switch_profile(self, member: Member) -> None:
        """A game in progress waits with the profile that began it."""
        self.stand_up()
        self.outings.wait()
        self.touring.close()
        self.profiles.switch(member)
        self.outings, self.touring, self._others = Outings(self.profile), Touring(self.profile), {}

    def rename_profile(self, member: Member, name: str) -> None:
        self.profiles.rename(member, name)
        self.registrar.rename(member.id, name)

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
            self.complain(error)
        else:
            self.take_place(sit_down(game, self.profile, self.worker))

    def take_place(self, sitting: Sitting) -> None:
        self.stand_up()
        contest = self.touring.career.awaits(sitting.game.start.id)
        self.go_home(routes.TourMatch(sitting, contest.stop) if contest else routes.Match(sitting))
        self.sitting = sitting

    def stand_up(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = None

    def notify(self, message: str) -> None:
        self.notices.say(message)
        self._stale = True

    def complain(self, error: CrokinoleError) -> None:
        self.notify(failed(error))

    def frame_board(self, rect: Rect) -> None:
        pixels = self.ui.to_pixels(rect)
        self.stage.rig.frame(pixels.x, pixels.y, pixels.right, pixels.bottom)

    def show_cups(self) -> None:
        self.stage.show_trophies([Metal.for_place(each.place) for each in self.touring.career.honours])

    def step(self, dt: float, size: tuple[int, int], events: Iterable[Input]) -> bool:
        """Runs one frame. Returns whether the window needs drawing."""
        if (shape := (size, self.settings.interface_size, self.settings.left_handed)) != self._laid_out_for:
            self.size, self._laid_out_for, self._stale = size, shape, True
            focus = self.ui.controls.focus
            for beneath in self.screens[:-1]:  # a table that shows behind a menu must frame its board again
                self._draw(beneath)
            self.ui.controls.focus = focus
        for event in events:
            if self.screens:
                self._refresh()  # each event meets the controls as the last one left them
                self._take(event)
                self._stale = True
        if not self.screens:
            return False
        self.registrar.tick()
        self.evening.tick()
        self.touring.tick()
        if self.sitting:
            self.sitting.tick()
            self.registrar.follow(self.sitting)
        for screen in self.screens:
            if screen in self.screens and screen.keep_up(dt):
                self._stale = True
        if self.top.update(dt) | self.notices.update(dt):
            self._stale = True
        self._held_for = (self._held_for + dt * self.holding) * self.top.about_to_move
        self.holding = self.top.about_to_move and self._held_for < self.top.longest_hold
        self._refresh()
        frozen = self.top.holds_camera and self.stage.rig.moving
        moved = self.stage.update(0.0 if frozen else dt)
        if self.top.labels_the_board and (sight := self.stage.rig.to_screen(*LANDMARK)) != self._sight:
            self._sight, self._stale = sight, True
            self._refresh()
        changed, self._changed = moved or self._changed, False
        return changed

    def _equipped(self, game: GameRecord) -> GameRecord:
        settings = replace(self.settings, control=self.profile.control)
        members = self.profiles.members()
        self._others = {member.id: member.settings for member in members if member.home != self.profile.home}
        return setups.equipped(game, settings, self.profile.player_id, self._others)

    def _refresh(self) -> None:
        if not self._stale:
            return
        self._stale = False
        ui, focus = self.ui, self.ui.controls.focus
        self._draw(self.top)
        for screen in self.screens:
            screen.draw_over(ui)
        self.notices.draw(ui)
        ui.controls.finish()
        self._changed |= ui.finish()
        self._stale = ui.controls.focus != focus

    def _draw(self, screen: Layer) -> None:
        fit = min(self.size[0] / DESIGN_SIZE[0], self.size[1] / DESIGN_SIZE[1])
        self.ui.begin(self.size, fit * ZOOMS[self.settings.interface_size])
        self.ui.controls.begin(screen.navigable or self._dispatcher.browsing)
        self._follow_settings()
        screen.draw(self.ui)

    def _follow_settings(self) -> None:
        """A table has a control of its own. Elsewhere, keys are shown for the one that the next will have."""
        now, tables = self.settings, [screen for screen in self.screens if screen.context in TABLES]
        flicking = tables[-1].flicking if tables else self.profile.control is Control.FLICK
        was = self.ui.keymap  # which has its tables made, so it is kept if it will do
        left_handed, keys, buttons = now.left_handed, dict(now.keys), dict(now.buttons)
        if (flicking, left_handed, keys, buttons) != (
            was.flicking,
            was.left_handed,
            was.own_keys,
            was.own_buttons,
        ):
            self.ui.keymap = dataclasses.replace(
                was, flicking=flicking, left_handed=left_handed, own_keys=keys, own_buttons=buttons
            )

    def _take(self, event: Input) -> None:
        if not isinstance(event, Plugged):
            self._dispatcher.send(event, self.top)
        elif event.connected:
            self.ui.keymap = dataclasses.replace(self.ui.keymap, by_pad=True)
            self.notify(
                self.ui.keymap.fill("Gamepad ready. At the table, {panels} reaches the buttons on screen.")
            )
        else:
            self.ui.keymap = dataclasses.replace(self.ui.keymap, by_pad=False)
            self.notify("A gamepad was unplugged.")

    def _toggle_full_screen(self) -> None:
        self.profile.settings.set(fullscreen=not self.settings.fullscreen)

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
        self._dispatcher.browsing = False
        self._stale = True
        if screens:
            controls.focus = self.top.focus
            self.top.shown()
