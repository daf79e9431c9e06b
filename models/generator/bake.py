"""Bakes the light that falls on a turned shape: lamp, window, room, and what bounces between its parts.

The shape is the same all the way round, so what hides the sky is worked out once for each row.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from models.generator import lights
from models.generator.lathe import Part
from models.generator.noise import Field, ramp

COLUMNS = 192  # round the shape
AZIMUTHS, ELEVATIONS = 48, 20
STEPS = np.geomspace(0.4, 900, 260)
BOUNCES = 2
BRIGHTEST = 2.0


def light_map(parts: Sequence[Part], albedos: Sequence[Field], room: Callable[[Field], Field]) -> Field:
    """Colour is the root of the light as a share of `BRIGHTEST`; alpha is how much of the lamp shows."""
    knots = np.concatenate([part.samples for part in parts])
    albedo = np.concatenate(
        [np.tile(own, (len(part.samples), 1)) for part, own in zip(parts, albedos, strict=True)]
    )
    lean = np.radians(knots[:, 2])
    normals = np.stack([np.cos(lean), np.zeros_like(lean), np.sin(lean)], axis=1)
    places = np.stack([knots[:, 0], np.zeros_like(lean), knots[:, 1]], axis=1) + 0.15 * normals
    skyline = _skyline(knots, places)

    lamp, lamp_seen = _direct(lights.lamp(64), places, normals, skyline[..., -1])
    window, _ = _direct(lights.window(96), places, normals, skyline[..., -1])
    sky, exchange = _hemispheres(knots, places, normals, skyline, room)
    light = direct = lamp + window + sky
    for _ in range(BOUNCES):
        glow = np.fft.rfft(light * albedo[:, None], axis=1)
        light = direct + np.fft.irfft(np.einsum("abf,bfc->afc", exchange, glow), COLUMNS, axis=1)
    light = light * _joints(knots)[:, None, None]
    return np.dstack([np.sqrt(np.clip(light / BRIGHTEST, 0, 1)), lamp_seen])


def _joints(knots: Field) -> Field:
    """Where two parts meet in a corner, a hairline gap with dirt in it returns little light."""
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(knots[:, :2], axis=0).T))])
    corners = along[1:][np.diff(knots[:, 2]) > 60]
    gap = abs(along[:, None] - corners).min(axis=1)
    return np.asarray((1 - 0.7 * np.exp(-gap / 1.3)) * (1 - 0.3 * np.exp(-gap / 7)))


def _skyline(knots: Field, places: Field) -> Field:
    """For each row, azimuth and step away: the highest elevation that the shape has reached so far."""
    grid = np.arange(0, STEPS[-1] * 2, 0.25)
    heights = np.full_like(grid, -1e5)
    for (start, low, _), (end, high, _) in pairwise(knots):
        within = (grid >= min(start, end)) & (grid <= max(start, end))
        heights[within] = np.maximum(heights[within], min(low, high))
    azimuths = np.linspace(0, 2 * np.pi, COLUMNS, endpoint=False)[:, None]
    skyline = np.empty((len(places), COLUMNS, len(STEPS)), np.float32)
    for row, (radius, _, z) in enumerate(places):
        passing = np.hypot(radius + STEPS * np.cos(azimuths), STEPS * np.sin(azimuths))
        skyline[row] = np.maximum.accumulate(np.arctan2(np.interp(passing, grid, heights) - z, STEPS), axis=1)
    return skyline.astype(float)


def _turned(vectors: Field) -> Field:
    """Each vector as it is at each column."""
    angle = 2 * np.pi * (np.arange(COLUMNS) + 0.5) / COLUMNS
    x, y, z = vectors.T[:, :, None]
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack(np.broadcast_arrays(x * cos - y * sin, x * sin + y * cos, z), axis=-1)


def _direct(light: lights.Light, places: Field, normals: Field, horizon: Field) -> tuple[Field, Field]:
    at, facing = _turned(places), _turned(normals)
    total, seen = np.zeros(at.shape[:2]), np.zeros(at.shape[:2])
    for point in light.points:
        way, strength = light.arriving(at, point)
        azimuth = np.arctan2(way[..., 1], way[..., 0]) * COLUMNS / (2 * np.pi) - np.arange(COLUMNS) - 0.5
        hidden_below = np.take_along_axis(horizon, np.rint(azimuth).astype(int) % COLUMNS, axis=1)
        clear = ramp(np.arcsin(way[..., 2]) - hidden_below, -0.03, 0.03)
        total += clear * strength * np.maximum((way * facing).sum(axis=-1), 0)
        seen += clear / len(light.points)
    return total[..., None] * light.colour, seen


def _hemispheres(
    knots: Field, places: Field, normals: Field, skyline: Field, room: Callable[[Field], Field]
) -> tuple[Field, NDArray[np.complex128]]:
    """The room's light on each texel, and how much each row sees of each other, as a spectrum of turns."""
    column, level = np.divmod(np.arange(AZIMUTHS * ELEVATIONS), ELEVATIONS)
    rise = 2 * (level + (column * 0.618) % 1 * 0.98 + 0.01) / ELEVATIONS - 1
    column *= COLUMNS // AZIMUTHS
    azimuth, elevation = 2 * np.pi * column / COLUMNS, np.arcsin(rise)
    ways = np.stack([np.cos(azimuth) * np.cos(elevation), np.sin(azimuth) * np.cos(elevation), rise], axis=1)
    weights = np.maximum(normals @ ways.T, 0)
    weights /= weights.sum(axis=1, keepdims=True)

    exchange = np.zeros((len(places), len(places), COLUMNS), np.float32)
    for row, place in enumerate(places):
        step = (skyline[row, column] < elevation[:, None]).sum(axis=1)
        blocked = np.flatnonzero((step < len(STEPS)) & (weights[row] > 0))
        hits = place + ways[blocked] * (STEPS[step[blocked]] / np.cos(elevation[blocked]))[:, None]
        misses = np.hypot(np.hypot(hits[:, :1], hits[:, 1:2]) - knots[:, 0], hits[:, 2:] - knots[:, 1])
        around = np.rint(np.arctan2(hits[:, 1], hits[:, 0]) * COLUMNS / (2 * np.pi)).astype(int)
        np.add.at(exchange[row], (misses.argmin(axis=1), -around % COLUMNS), weights[row, blocked])
        weights[row, blocked] = 0
    return np.tensordot(weights, room(_turned(ways)), 1), np.fft.rfft(exchange, axis=2)
