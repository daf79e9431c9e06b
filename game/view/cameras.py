"""Works out where a view's camera stands, for a given shot and window."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.board import OUTER_LINE, RAIL_HEIGHT, RAIL_OUTSIDE, Rail, polar
from game.model.display import Behind, Camera
from game.model.furniture import TABLE_Z
from game.model.pose import LEVEL_Z, Vector
from game.model.position import Seat

PULL_ROOM = 0.19  # of the frame's shorter side, kept clear behind the shooter's disc
BORDER = 0.015
WIDEST_PLACE = 50.0
ALONG_THE_AIM = 215.0  # from the disc to the point that a camera behind the aim looks at
UPRIGHT, WIDE = 0.65, 1.25  # widths of frame, in heights


class Frame(NamedTuple):
    """The part of the window that the interface leaves free, in pixels from the top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return max(1.0, self.right - self.left)

    @property
    def height(self) -> float:
        return max(1.0, self.bottom - self.top)

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


class Subject(NamedTuple):
    """Whose shot the camera is watching."""

    seat: Seat = Seat.SOUTH
    place: float = 0.0
    heading: float | None = None
    sighted: bool = False  # the shot is to run straight up the screen, as a stroke does


class Viewpoint(NamedTuple):
    """A camera, as numbers that can be blended."""

    x: float  # x, y and z are the point looked at
    y: float
    z: float
    azimuth: float  # of the camera from that point, anticlockwise from +x
    elevation: float
    distance: float
    focal: float = 1.0  # in pixels
    across: float = 0.0  # with `down`, the pixel at which that point appears
    down: float = 0.0

    @property
    def axes(self) -> NDArray[np.float64]:
        """Rows: the camera's right, forward and up."""
        return _axes(self.azimuth, self.elevation)

    @property
    def eye(self) -> Vector:
        reach, height = polar(self.distance, self.elevation)
        x, y = polar(reach, self.azimuth)
        return self.x + x, self.y + y, self.z + height

    def project(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Pixels for rows of points. One behind the camera lands far outside the window."""
        local = (points - self.eye) @ self.axes.T
        flat = local[:, ::2] / np.maximum(local[:, 1:2], 1e-3)
        return np.asarray(flat * (self.focal, -self.focal) + (self.across, self.down))

    def ray(self, px: float, py: float) -> NDArray[np.float64]:
        return np.asarray(((px - self.across) / self.focal, 1, (self.down - py) / self.focal) @ self.axes)


def viewpoint_of(camera: Camera, subject: Subject, frame: Frame, rail: Rail = Rail.ROUND) -> Viewpoint:
    azimuth = subject.seat.bearing + (0.0 if camera.behind is Behind.SEAT else subject.place)
    x = y = 0.0
    lean = float(np.interp(frame.width / frame.height, (UPRIGHT, WIDE), (camera.lean, 0)))
    if camera.behind is Behind.AIM:
        heading = azimuth + 180 if subject.heading is None else subject.heading
        (x, y), (ahead_x, ahead_y) = polar(OUTER_LINE, azimuth), polar(ALONG_THE_AIM, heading)
        x, y, azimuth = x + ahead_x, y + ahead_y, heading + 180
    elif subject.sighted and subject.heading is not None and not camera.turn:
        azimuth = _sighting(subject, subject.heading, camera.elevation + lean, camera.distance)
    point = Viewpoint(x, y, 0, azimuth + camera.turn, camera.elevation + lean, camera.distance)
    if camera.zoom is None:
        return _fit_board(point, frame, camera.room_to_pull, rail)
    (heights, widths), (across, down) = camera.zoom, frame.middle
    return point._replace(focal=min(heights * frame.height, widths * frame.width), across=across, down=down)


def _sighting(subject: Subject, heading: float, elevation: float, distance: float) -> float:
    """A line looks upright if, drawn backwards, it meets the board's plane where the camera's own up does."""
    wide_of_hole = OUTER_LINE * math.sin(math.radians(subject.seat.bearing + subject.place + 180 - heading))
    return (
        heading + 180 + math.degrees(math.asin(wide_of_hole * math.cos(math.radians(elevation)) / distance))
    )


@lru_cache(4)
def _axes(azimuth: float, elevation: float) -> NDArray[np.float64]:
    (cos_a, sin_a), (cos_e, sin_e) = polar(1, azimuth), polar(1, elevation)
    forward, up = (-cos_a * cos_e, -sin_a * cos_e, -sin_e), (-cos_a * sin_e, -sin_a * sin_e, cos_e)
    axes = np.array([(-sin_a, cos_a, 0), forward, up])
    axes.flags.writeable = False
    return axes


def _arc(radius: float, z: float, middle: float, half: float) -> NDArray[np.float64]:
    angles = np.radians(np.linspace(middle - half, middle + half, 73))
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), np.full_like(angles, z)], axis=1)


@cache
def _outline(rail: Rail) -> NDArray[np.float64]:
    bearings = np.arange(0, 360, 4.5)  # an octagon's corners are among them
    return np.array([(*rail.point(RAIL_OUTSIDE, at), z) for at in bearings for z in (RAIL_HEIGHT, TABLE_Z)])


def _fit_board(point: Viewpoint, frame: Frame, room_to_pull: bool, rail: Rail) -> Viewpoint:
    """Zooms and shifts until the board fills the frame."""
    shorter = min(frame.width, frame.height)
    groups = [(_outline(rail), BORDER)]
    if room_to_pull:
        groups.append((_arc(OUTER_LINE, LEVEL_Z, point.azimuth, WIDEST_PLACE), PULL_ROOM))
    seen = [(point.project(points), share * shorter) for points, share in groups]
    bounds = [(pixels.min(axis=0), pixels.max(axis=0), margin) for pixels, margin in seen]
    room = np.array([frame.width, frame.height])
    focal = math.inf
    for least, _, before in bounds:
        for _, most, after in bounds:
            focal = min(focal, float(((room - before - after) / np.maximum(most - least, 1e-9)).min()))
    start = np.min([focal * least - margin for least, _, margin in bounds], axis=0)
    end = np.max([focal * most + margin for _, most, margin in bounds], axis=0)
    across, down = (frame.middle - (start + end) / 2).tolist()
    return point._replace(focal=focal, across=across, down=down)
