"""Drives the real screens over the real stage, with input and time supplied by a test."""

from dataclasses import replace
from itertools import combinations

from panda3d.core import WindowProperties

from game.model.pose import LEVEL_Z
from game.play.flow import Phase
from game.ui import routes
from game.ui.events import Key, KeyUp, Move, Press, Release, Typed
from game.ui.kit.lettering import ELLIPSIS
from game.ui.router import screen_for
from game.ui.shell import Shell
from tests.desktop import eventually
from tests.tables import prompt_worker

SHAPES = ((1280, 720), (540, 960), (3440, 1440))
FRAME = 0.1


class Driver:
    def __init__(self, base, stage, ui, profile):
        self.base, self.stage, self.ui = base, stage, ui
        self._launch(profile)
        ui.fine, self.clock = False, 0.0
        self.resize(SHAPES[0])

    def _launch(self, profile):
        self.shell = Shell(self.stage, self.ui, profile, screen_for)
        self.shell.worker = prompt_worker()
        self.shell.open(routes.Title())

    def relaunch(self):
        self.shell.quit()
        self._launch(self.profile)
        self.send()

    @property
    def profile(self):
        return self.shell.profile

    @property
    def screen(self):
        return self.shell.top

    @property
    def text(self):
        return " ".join(self.ui.words)

    @property
    def controls(self):
        """By id, and by label as a player knows them: the first, where several say the same."""
        controls = self.ui.controls.all
        return {each.label: each for each in reversed(controls.values()) if each.label} | controls

    def resize(self, size):
        self.size = size
        window = self.base.win
        if tuple(window.get_size()) != size:
            window.request_properties(WindowProperties(origin=(0, 0), size=size))
            window.set_active(False)
            eventually(lambda: self.base.graphicsEngine.render_frame() or tuple(window.get_size()) == size)
        self.base.pixel2d.set_scale(2 / size[0], 1, 2 / size[1])
        self.send()

    def send(self, *events, dt=0.0):
        """One frame. Its events happen at the start of it, by the made-up clock."""
        stamped = [replace(event, time=self.clock) for event in events]
        self.clock += dt
        return self.shell.step(dt, self.size, stamped)

    def wait(self, seconds=1.0):
        for _ in range(round(seconds / FRAME)):
            self.send(dt=FRAME)

    def until(self, condition, seconds=60):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.profile.autosave.flush()
            self.send(dt=FRAME)
        raise AssertionError(f"still waiting, at: {self.text}")

    def until_aiming(self):
        self.until(lambda: self.screen.flow.phase is Phase.AIMING)
        self.wait()

    def open(self, route):
        self.shell.open(route)
        self.send()

    def start(self, record):
        self.shell.start_game(record)
        self.wait()
        return self.screen.match

    def key(self, names, shift=False):
        for name in names.split():
            self.send(*[Key("shift")] * shift, Key(name, shift), KeyUp(name), *[KeyUp("shift")] * shift)

    def press_on(self):
        """Space, after long enough that it is not taken for one more quick tap."""
        self.clock += 1.1
        self.key("space")
        self.profile.autosave.flush()
        self.send(dt=0.6)

    def type(self, text):
        self.send(*map(Typed, text))

    def pixel_of(self, control, across=0.5):
        assert control in self.controls, f"no {control!r} among {list(self.controls)}"
        rect = self.ui.to_pixels(self.controls[control].rect)
        return rect.x + across * rect.width, rect.centre[1]

    def pixel_at(self, x, y, z=LEVEL_Z):
        return self.stage.rig.to_screen(x, y, z)

    def click(self, *controls):
        for control in controls:
            self.drag(self.pixel_of(control))

    def drag(self, *pixels, release=True):
        self.send(Move(pixels[0]), Press(1, pixels[0]))
        for pixel in pixels[1:]:
            self.send(Move(pixel), dt=0.02)
        if release:
            self.send(Release(1, pixels[-1]))

    def picture(self):
        self.stage.glimpse()  # the first frame after a resize is lost
        return self.stage.picture()

    def check_layout(self):
        """No text is cut short, and every control is inside the window and clear of the others."""
        self.send()
        self.check_keys()
        cut_short = [line for line in self.ui.words if line.endswith(ELLIPSIS)]
        assert not cut_short, cut_short
        window = self.ui.bounds.inset(-1)
        for control in self.ui.controls.all.values():
            rect = control.rect
            assert window.contains((rect.x, rect.y)) and window.contains((rect.right, rect.bottom)), (
                control.name
            )
        buttons = [control for control in self.ui.controls.all.values() if control.focusable]
        for one, other in combinations(buttons, 2):
            assert not overlap(one.rect, other.rect), f"{one.name} overlaps {other.name}"
        for button in buttons:
            assert min(button.rect.width, button.rect.height) >= 32, f"{button.name} is too small to touch"

    def check_keys(self):
        """The table of actions knows of every key that this screen uses."""
        for action in self.ui.controls.shortcuts:
            assert self.screen.context in action.value.contexts, action


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5
