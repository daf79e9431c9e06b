"""Moves the camera between views, and converts between pixels and the board."""

import math

import numpy as np

from game.model.board import Rail
from game.model.display import View
from game.model.position import Seat
from game.view.cameras import Frame, Subject, Viewpoint, viewpoint_of

MOVE_TIME = 0.5
ELEVATIONS = (7.0, 90.0)
DISTANCES = (260.0, 1550.0)  # the furthest keeps the camera inside the room
LOWEST_EYE = 50.0  # clear of the rail and the cups


class Rig:
    def __init__(self, size: tuple[int, int]) -> None:
        self.reduced_motion = False
        self.view = View.EYE
        self.size = size
        self._subject = Subject()
        self.rail = Rail.ROUND
        self._frame: Frame | None = None
        self.free: Viewpoint | None = None  # where the player has taken the orbit, with a unit frame
        self.viewpoint = self._origin = self._goal = self._wanted()
        self._progress = 1.0
        self._gliding = False

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def look(
        self,
        view: View,
        seat: Seat,
        place: float = 0.0,
        heading: float | None = None,
        cut: bool = False,
        sighted: bool = False,
    ) -> None:
        """Asking again for the view that is showing changes nothing, and keeps an orbit where it is."""
        subject = Subject(seat, place, heading, sighted)
        if (view, subject) != (self.view, self._subject) or (cut and self.moving):
            if view is not View.ORBIT:
                self.free = None
            self.view, self._subject = view, subject
            self._go(cut)

    def frame(self, left: float, top: float, right: float, bottom: float, cut: bool = True) -> None:
        """Fits the board to this rectangle of the window."""
        if (frame := Frame(left, top, right, bottom)) != self._frame:
            self._frame = frame
            self._go(cut and not self.moving)

    def fit(self, rail: Rail) -> None:
        """Leaves room for the corners, if the rail has any."""
        if rail is not self.rail:
            self.rail = rail
            self._go(cut=not self.moving)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.size = size
            self._go(cut=True)

    def orbit(self, d_azimuth: float, d_elevation: float) -> None:
        now = self.viewpoint
        self._roam(now._replace(azimuth=now.azimuth + d_azimuth, elevation=now.elevation + d_elevation))

    def return_to(self, free: Viewpoint) -> None:
        """Takes up an orbit that was noted from `free`."""
        self.view, self.free = View.ORBIT, free
        self._go(cut=False)

    def zoom(self, factor: float) -> None:
        """A factor above 1 moves closer."""
        self._roam(self.viewpoint._replace(distance=self.viewpoint.distance / factor))

    def to_board(self, px: float, py: float, z: float = 0.0) -> tuple[float, float] | None:
        """The point at height `z` under a pixel; None above the horizon."""
        (x, y, height), (dx, dy, dz) = self.viewpoint.eye, self.viewpoint.ray(px, py).tolist()
        if dz * (z - height) <= 0:
            return None
        return x + dx * (z - height) / dz, y + dy * (z - height) / dz

    def to_screen(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        px, py = self.viewpoint.project(np.array([(x, y, z)]))[0].tolist()
        return px, py

    def update(self, dt: float) -> None:
        if not self.moving:
            return
        self._progress = 1.0 if self.reduced_motion else min(1.0, self._progress + dt / MOVE_TIME)
        left = 1 - self._progress
        share = 1 - left**3 if self._gliding else 1 - left**3 * (4 - 3 * left)
        self.viewpoint = _blend(self._origin, self._goal, share) if self.moving else self._goal

    def _area(self) -> Frame:
        return self._frame or Frame(0, 0, *self.size)

    def _wanted(self) -> Viewpoint:
        area = self._area()
        if (free := self.free) is None:
            return viewpoint_of(self.view.camera, self._subject, area, self.rail)
        (across, down), unit = area.middle, min(area.width, area.height)
        return free._replace(
            focal=free.focal * unit, across=across + free.across * unit, down=down + free.down * unit
        )

    def _roam(self, point: Viewpoint) -> None:
        area = self._area()
        (across, down), unit = area.middle, min(area.width, area.height)
        distance = min(max(point.distance, DISTANCES[0]), DISTANCES[1])
        lowest = max(ELEVATIONS[0], math.degrees(math.asin(LOWEST_EYE / distance)))
        self.free = point._replace(
            elevation=min(max(point.elevation, lowest), ELEVATIONS[1]),
            distance=distance,
            focal=point.focal / unit,
            across=(point.across - across) / unit,
            down=(point.down - down) / unit,
        )
        self.view = View.ORBIT
        self._go(cut=True)

    def _go(self, cut: bool) -> None:
        goal = self._wanted()
        if cut or self.reduced_motion:
            self.viewpoint, self._progress = goal, 1.0
        elif goal != self._goal:
            # A camera that is already moving does not ease in again, or a held key would stall it.
            self._gliding, self._origin, self._progress = self.moving, self.viewpoint, 0.0
        self._goal = goal


def _blend(origin: Viewpoint, goal: Viewpoint, share: float) -> Viewpoint:
    near = origin._replace(azimuth=goal.azimuth + math.remainder(origin.azimuth - goal.azimuth, 360))
    return Viewpoint(*(start + (end - start) * share for start, end in zip(near, goal, strict=True)))
