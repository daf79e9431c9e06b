"""Synthesises the game's sounds. A knock is a brief push on a handful of ringing modes, heard in a room."""

from typing import NamedTuple

import numpy as np

from game.view.cues import SAMPLE_RATE, Voice
from models.generator.noise import Field

KNOCK_LENGTH, SLIDE_LENGTH = 0.32, 1.5

Mode = tuple[float, float, float]  # hertz, seconds to fall to 1/e, loudness
# The board is a drum of plywood, and whatever is struck on it sets it ringing a little.
BOARD: tuple[Mode, ...] = (
    (148, 0.034, 0.7),
    (263, 0.028, 1.0),
    (417, 0.021, 0.9),
    (612, 0.015, 0.7),
    (885, 0.011, 0.5),
    (1290, 0.008, 0.35),
)
DISC: tuple[Mode, ...] = (
    (2150, 0.0042, 0.7),
    (3050, 0.0048, 1.0),
    (4350, 0.0032, 0.75),
    (6300, 0.0021, 0.5),
    (9100, 0.0013, 0.3),
)


class Knock(NamedTuple):
    contact: float  # how long the push lasts: soft things push for longer, and so sound duller
    board: float  # how much of each set of modes is heard
    disc: float
    own: tuple[Mode, ...] = ()
    rattle: tuple[tuple[float, float], ...] = ()  # the delay and strength of each later touch


KNOCKS = {
    Voice.FLICK: Knock(0.00042, 0.16, 0.9, ((1150, 0.005, 0.6), (1720, 0.003, 0.6))),
    Voice.CLACK: Knock(0.00013, 0.07, 1.0, ((1480, 0.005, 0.35),)),
    Voice.THUD: Knock(0.0013, 0.8, 0.5, ((335, 0.024, 1.3), (730, 0.011, 1.0))),
    Voice.DROP: Knock(
        0.00026, 0.32, 0.55, ((960, 0.012, 1.0), (1610, 0.008, 0.7)), ((0.021, 0.3), (0.035, 0.13))
    ),
    Voice.LAND: Knock(0.00024, 0.5, 0.7, (), ((0.009, 0.35),)),
    Voice.DITCH: Knock(0.00034, 0.7, 0.7, ((205, 0.04, 0.6),), ((0.03, 0.38), (0.052, 0.2), (0.067, 0.1))),
    Voice.RAIL: Knock(0.00024, 0.45, 0.7, ((545, 0.02, 1.0), (1120, 0.013, 0.9), (1840, 0.008, 0.6))),
}


def synthesise(voice: Voice, variation: int) -> Field:
    random = np.random.default_rng([list(Voice).index(voice), variation])
    wave = _slide(random) if voice is Voice.SLIDE else _knock(KNOCKS[voice], random)
    return np.asarray(0.9 * wave / abs(wave).max())


def _knock(knock: Knock, random: np.random.Generator) -> Field:
    time = np.arange(int(KNOCK_LENGTH * SAMPLE_RATE)) / SAMPLE_RATE
    ring = 0.35 * random.standard_normal(len(time)) * np.exp(-time / 0.0022)  # modes too many to list
    for modes, share in ((BOARD, knock.board), (DISC, knock.disc), (knock.own, 1.0)):
        for pitch, decay, loudness in modes:
            swing = np.sin(2 * np.pi * pitch * random.uniform(0.94, 1.06) * time) * np.exp(-time / decay)
            ring += share * loudness * random.uniform(0.6, 1.3) * swing

    push = np.zeros_like(time)
    for delay, strength in ((0.0, 1.0), *knock.rattle):
        phase = (time - delay * random.uniform(0.85, 1.2)) / knock.contact
        push += strength * np.sin(np.pi * np.clip(phase, 0, 1))

    room = 0.009 * random.standard_normal(len(time)) * np.exp(-time / 0.055) * (time > 0.006)
    room[0] = 1
    spectrum = np.prod(np.fft.rfft([ring, push, room], 4 * len(time)), axis=0)
    return np.asarray(np.fft.irfft(spectrum)[: len(time)] * np.minimum(1, (KNOCK_LENGTH - time) / 0.05))


def _slide(random: np.random.Generator) -> Field:
    """Wood on wax: a soft hiss over the board's rumble. Made as a spectrum, so it loops without a join."""
    length = int(SLIDE_LENGTH * SAMPLE_RATE)
    pitch = np.maximum(np.fft.rfftfreq(length, 1 / SAMPLE_RATE), 1)
    shape = np.exp(-(np.log(pitch / 1900) ** 2) / 1.1)
    for centre, _, loudness in BOARD:
        shape += 1.1 * loudness * np.exp(-(np.log(pitch / centre) ** 2) / 0.02)
    hiss = np.fft.irfft(np.fft.rfft(random.standard_normal(length)) * shape, length)
    grain = np.fft.irfft(np.fft.rfft(random.standard_normal(length)) * (pitch < 45), length)
    return np.asarray(hiss * (1 + 0.2 * grain / grain.std()))
