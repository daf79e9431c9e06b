"""Mixes a film's sound from the same cues and samples as live play."""

import math
import wave
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.export.script import Frame
from game.play.take import Take
from game.view.cues import SAMPLE_RATE, Cue, Score, Voice
from game.view.rig import Rig

Samples = NDArray[np.float64]

ANY_SIZE = (1280, 720)  # which way a camera faces does not depend on it


def by_frame(shots: Iterable[Sequence[Frame]], frame_rate: int, take: Take) -> Iterator[NDArray[np.float32]]:
    """Each frame's left and right channels. A shot ends in silence, so each is mixed by itself."""
    for frames in shots:
        yield from map(np.ascontiguousarray, np.hsplit(_mix(frames, frame_rate, take), len(frames)))


def _mix(frames: Sequence[Frame], frame_rate: int, take: Take) -> NDArray[np.float32]:
    span = SAMPLE_RATE // frame_rate
    track = np.zeros((2, span * len(frames)))
    slide_gains, slide_pitches = np.zeros((2, len(frames))), np.ones(len(frames))
    score, rig = Score(frames[0].turn.record), Rig(ANY_SIZE)
    for index, frame in enumerate(frames):
        if (step := frame.until - frame.time) <= 0:
            continue
        frame.point(rig, take)
        azimuth = rig.viewpoint.azimuth
        rate = (step if frame.until < frame.turn.record.duration else 1 / frame_rate) * frame_rate
        for cue in score.between(frame.time, frame.until):
            start = round(span * (index + min(1.0, (cue.time - frame.time) / step)))
            sample = _sample(cue.voice, cue.variation)
            heard = _read(sample, np.arange(0, len(sample), cue.pitch_at(rate)))[: track.shape[1] - start]
            track[:, start : start + len(heard)] += _gains(cue, azimuth)[:, None] * heard
        slide = score.slide(frame.time)
        slide_gains[:, index], slide_pitches[index] = _gains(slide, azimuth), slide.pitch_at(rate)

    loop, moments = _sample(Voice.SLIDE, 0), np.maximum(np.arange(track.shape[1]) / span - 0.5, 0)
    hiss = _read(loop, np.cumsum(_read(slide_pitches, moments)) % len(loop))
    track += [hiss * _read(gains, moments) for gains in slide_gains]
    return np.asarray(np.tanh(track), np.float32)  # many knocks at once must not clip


def _gains(cue: Cue, azimuth: float) -> Samples:
    angle = (cue.pan(azimuth) + 1) * math.pi / 4
    return np.array([cue.gain * math.cos(angle), cue.gain * math.sin(angle)])


def _read(values: Samples, places: Samples) -> Samples:
    return np.interp(places, np.arange(len(values)), values)


@cache
def _sample(voice: Voice, variation: int) -> Samples:
    with wave.open(str(voice.path(variation))) as file:
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768)
