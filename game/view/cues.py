"""What a shot sounds like, as data. The speakers and the soundtrack of a video both follow this."""

import math
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.model.assets import asset_path
from game.model.board import RAIL_RADIUS, SURFACE_RADIUS, polar
from game.model.pose import LEVEL_Z
from game.model.shot import EventKind, ShotRecord

SAMPLE_RATE = 44100
LOUDEST_BLOW, FAINTEST_BLOW = 3500.0, 20.0  # closing speeds
ONE_SOUND = 0.02  # like contacts of one disc that come closer together than this are heard as one
SLIDE_STEP = 0.02
STEREO_WIDTH = 0.8


class Voice(StrEnum):
    FLICK = "flick"
    CLACK = "clack"
    THUD = "thud"
    DROP = "drop"
    LAND = "land"
    DITCH = "ditch"
    RAIL = "rail"
    SLIDE = "slide"

    @property
    def variations(self) -> int:
        return 1 if self is Voice.SLIDE else 4

    def path(self, variation: int) -> Path:
        return asset_path("models", "sounds", f"{self}_{variation}.wav")


# With each, how loud it is beside the others. Discs fall slowly, and a fall must still be heard.
VOICES = {
    EventKind.DISC: (Voice.CLACK, 1.0),
    EventKind.PEG: (Voice.THUD, 0.8),
    EventKind.HOLE: (Voice.DROP, 1.7),
    EventKind.SURFACE: (Voice.LAND, 1.1),
    EventKind.DITCH: (Voice.DITCH, 1.2),
    EventKind.RAIL: (Voice.RAIL, 0.9),
    EventKind.TABLE: (Voice.DITCH, 1.0),
    EventKind.FLOOR: (Voice.LAND, 0.4),
}


class Cue(NamedTuple):
    time: float
    voice: Voice
    variation: int
    gain: float
    pitch: float
    x: float
    y: float

    def pan(self, azimuth: float) -> float:
        """From -1 at the left to 1 at the right, for a listener at that bearing from the hole."""
        right_x, right_y = polar(1, azimuth + 90)
        return STEREO_WIDTH * max(-1.0, min(1.0, (self.x * right_x + self.y * right_y) / RAIL_RADIUS))

    def pitch_at(self, rate: float) -> float:
        """Slow motion deepens a sound a little; in full proportion it would be a growl."""
        return self.pitch * math.pow(max(rate, 0.01), 0.2)


class Score:
    """One shot's sounds. The same record always sounds the same."""

    def __init__(self, record: ShotRecord) -> None:
        self.record = record
        self.knocks = _flick(record) + _contacts(record)
        times = np.arange(0, record.duration + 2 * SLIDE_STEP, SLIDE_STEP)
        self._speeds, self._places = np.zeros(len(times) - 1), np.zeros((len(times) - 1, 2))
        for samples in (track.samples for track in record.tracks if track.packed):
            x, y, z = (np.interp(times, samples[:, 0], samples[:, axis]) for axis in (1, 2, 3))
            on_the_wood = (abs(z - LEVEL_Z) < 0.5) & (np.hypot(x, y) < SURFACE_RADIUS)
            speed = np.hypot(np.diff(x), np.diff(y)) / SLIDE_STEP * on_the_wood[1:]
            self._speeds += speed
            self._places += speed[:, None] * np.stack([x[1:], y[1:]], axis=1)

    def between(self, start: float, end: float) -> list[Cue]:
        """Every knock is in exactly one of a run of intervals that reaches the end of the shot."""
        last = math.inf if start < self.record.duration <= end else end
        return [cue for cue in self.knocks if start <= cue.time < last and start < self.record.duration]

    def slide(self, time: float) -> Cue:
        """The hiss of all the discs that are sliding at that moment."""
        step = min(max(0, int(time / SLIDE_STEP)), len(self._speeds) - 1)
        speed = float(self._speeds[step]) if time < self.record.duration else 0.0
        x, y = (self._places[step] / max(speed, 1.0)).tolist()
        share = min(1.0, speed / LOUDEST_BLOW)
        return Cue(time, Voice.SLIDE, 0, 0.16 * math.sqrt(share), 0.8 + 0.6 * share, x, y)


def _flick(record: ShotRecord) -> list[Cue]:
    moment = 0.002
    start, soon = (record.pose_at(record.shooter, time) for time in (0, moment))
    return [_knock(0.0, Voice.FLICK, 0.55, start.gap_to(soon.x, soon.y) / moment, start.x, start.y)]


def _contacts(record: ShotRecord) -> list[Cue]:
    cues = []
    heard: dict[tuple[EventKind, int, int | None], tuple[float, float]] = {}
    for event in record.events:
        source = event.kind, event.disc, event.other
        last_time, last_strength = heard.get(source, (-math.inf, 0.0))
        masked = event.time - last_time < ONE_SOUND and event.strength < 2 * last_strength
        if event.kind in VOICES and event.strength >= FAINTEST_BLOW and not masked:
            heard[source] = event.time, event.strength
            cues.append(_knock(event.time, *VOICES[event.kind], event.strength, *event.place[:2]))
    return cues


def _knock(time: float, voice: Voice, loudness: float, speed: float, x: float, y: float) -> Cue:
    share = min(1.0, speed / LOUDEST_BLOW)
    luck = (abs(x) * 12.9898 + abs(y) * 78.233 + speed) % 1
    pitch = 0.92 + 0.12 * math.sqrt(share) + 0.04 * (luck * 17 % 1)  # a harder blow is briefer, so brighter
    return Cue(
        time, voice, int(luck * voice.variations), min(1.0, loudness * math.pow(share, 0.65)), pitch, x, y
    )
