"""Everything that happened in one shot. The view, the sound and the rules all read this."""

from enum import StrEnum

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from game.model.pose import Pose, Vector

SAMPLE = np.dtype(("<f4", 8))  # t, x, y, z, then the rotation w, x, y, z
ARRIVED = 0.1  # a disc this near to where it rests is no longer seen to travel
CLATTER = 0.5  # seconds for which a disc is waited for once it has hit the floor, where it may roll for long


class EventKind(StrEnum):
    DISC = "disc"  # struck the disc `other`
    PEG = "peg"  # struck the peg `other`
    HOLE = "hole"  # struck the lip, wall or floor of the hole
    SURFACE = "surface"  # landed on the playing surface, or struck its edge
    RAIL = "rail"
    DITCH = "ditch"  # struck the floor of the ditch
    LEFT = "left"  # left the playing surface, and is out whatever it does next
    SUNK = "sunk"  # settled flat in the hole; where 20s are lifted at once, its track ends here
    TABLE = "table"  # flew over the rail, and struck the table that the board stands on
    FLOOR = "floor"  # fell from the table, and struck the floor or something on it


class Event(Struct, frozen=True, array_like=True):
    time: float
    kind: EventKind
    disc: int
    place: Vector
    strength: float = 0.0  # the closing speed of a contact
    other: int | None = None


class Track(Struct, frozen=True, array_like=True):
    """One disc's poses, close enough to join with straight lines. A disc that never moved has none."""

    packed: bytes = b""

    @classmethod
    def of(cls, samples: ArrayLike) -> "Track":
        return cls(np.asarray(samples, SAMPLE.base).tobytes())

    @property
    def samples(self) -> NDArray[np.float32]:
        """A read-only row for each sample, in time order."""
        return np.frombuffer(self.packed, SAMPLE)


class ShotRecord(Struct, frozen=True):
    """Discs are numbered as in the position that was played, with the shooter added last."""

    tracks: tuple[Track, ...]
    rest: tuple[Pose, ...]  # before the rules remove anything: a disc may lie on the table, or the floor
    events: tuple[Event, ...]  # in time order
    duration: float

    @property
    def shooter(self) -> int:
        return len(self.rest) - 1

    @property
    def travel_time(self) -> float:
        """When the shot can be ruled on. After it, discs only turn on the spot, or roll on the floor."""
        return min(self.duration, max(map(self._arrival, range(len(self.tracks))), default=0.0))

    def moved(self, disc: int) -> bool:
        return bool(self.tracks[disc].packed)

    def flew_off(self, disc: int) -> bool:
        """Whether a disc went over the rail, to the table or the floor."""
        return any(
            each.disc == disc and each.kind in (EventKind.TABLE, EventKind.FLOOR) for each in self.events
        )

    def hop(self, disc: int) -> float:
        """The most that a disc's centre rose above where it started."""
        heights = self.tracks[disc].samples[:, 3]
        return float(heights.max() - heights[0]) if len(heights) else 0.0

    def pose_at(self, disc: int, time: float) -> Pose:
        samples = self.tracks[disc].samples
        if not len(samples) or time >= min(self.duration, samples[-1, 0]):
            return self.rest[disc]
        after = int(np.searchsorted(samples[:, 0], time, side="right"))
        start, end = (
            samples[max(after - 1, 0)].astype(float),
            samples[min(after, len(samples) - 1)].astype(float),
        )
        if start[4:] @ end[4:] < 0:  # a rotation and its negative are the same: take the short way
            end[4:] *= -1
        span = end[0] - start[0]
        row = start + (end - start) * ((time - start[0]) / span if span > 0 else 0.0)
        row[4:] /= np.sqrt(row[4:] @ row[4:])
        _, x, y, z, *rotation = row.tolist()
        return Pose(x, y, z, tuple(rotation))

    def _arrival(self, disc: int) -> float:
        events = [event for event in self.events if event.disc == disc]
        if fall := next((event for event in events if event.kind is EventKind.FLOOR), None):
            return fall.time + CLATTER
        times, samples = [event.time for event in events], self.tracks[disc].samples
        if len(samples):
            away = np.flatnonzero(np.abs(samples[:, 1:4] - samples[-1, 1:4]).max(axis=1) > ARRIVED)
            times.append(float(samples[away[-1] + 1 if len(away) else 0, 0]))
        return max(times, default=0.0)
