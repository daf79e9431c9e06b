"""The keys and gestures that move the camera, the same at the table and in a replay."""

from functools import partial

from game.model.display import View
from game.ui.actions import Action
from game.ui.events import FocusLost, Input, Move, Press, Release, Wheel
from game.ui.kit.geometry import Point
from game.ui.kit.widgets import Ui
from game.view.cameras import Viewpoint
from game.view.rig import Rig

VIEW_NAMES = {view: view.capitalize() for view in View} | {View.EYE: "Player"}
DEGREES_A_WINDOW = 180.0  # for a drag the height of the window
ORBITS = {
    Action.ORBIT_LEFT: (-3, 0),
    Action.ORBIT_RIGHT: (3, 0),
    Action.ORBIT_UP: (0, 2),
    Action.ORBIT_DOWN: (0, -2),
}
ZOOM_STEP = 1.1


class CameraControl:
    def __init__(self, rig: Rig, view: View = View.EYE) -> None:
        self.view = view
        self.touched = False  # whether the player has chosen a camera
        self._rig = rig
        self._dragged_from: Point | None = None
        self._free: Viewpoint | None = None

    def resume(self) -> None:
        """Another screen has had the camera, and the pointer."""
        self._dragged_from = None
        if self.view is View.ORBIT and self._free:
            self._rig.return_to(self._free)

    def choose(self, view: View) -> None:
        self.view, self.touched, self._free = view, True, None

    def toggle(self) -> None:
        self.choose(View.TOP if self.view is View.EYE else View.EYE)

    def cycle(self) -> None:
        views = list(VIEW_NAMES)
        self.choose(views[(views.index(self.view) + 1) % len(views)])

    def bind(self, ui: Ui) -> None:
        ui.controls.bind(Action.VIEW, self.toggle)
        ui.controls.bind(Action.CAMERA, self.cycle)
        for action, turn in ORBITS.items():
            ui.controls.bind(action, partial(self._orbit, *turn))
        ui.controls.bind(Action.ZOOM_IN, partial(self._zoom, 1))
        ui.controls.bind(Action.ZOOM_OUT, partial(self._zoom, -1))

    def handle(self, event: Input, any_button: bool = False) -> None:
        """The second button always orbits; the main one does in the orbit view, or with `any_button`."""
        match event:
            case Press(button, at) if button != 1 or any_button or self.view is View.ORBIT:
                self._dragged_from = at
            case Move((x, y)) | Release(_, (x, y)) if self._dragged_from and (x, y) != self._dragged_from:
                unit = DEGREES_A_WINDOW / self._rig.size[1]
                self._orbit((self._dragged_from[0] - x) * unit, (y - self._dragged_from[1]) * unit)
                self._dragged_from = x, y
            case Wheel(notches):
                self._zoom(notches)
        if isinstance(event, Release | FocusLost):
            self._dragged_from = None

    def _orbit(self, azimuth: float, elevation: float) -> None:
        self.choose(View.ORBIT)
        self._rig.orbit(azimuth, elevation)
        self._free = self._rig.free

    def _zoom(self, notches: int) -> None:
        self.choose(View.ORBIT)
        self._rig.zoom(ZOOM_STEP**notches)
        self._free = self._rig.free
