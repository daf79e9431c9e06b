"""Bakes the light that falls on a turned shape: lamp, window, room, and what bounces between its parts."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from game.model.board import Rail
from game.view.room import Room
from models.generator import lathe, lights, tracing
from models.generator.lathe import Part
from models.generator.noise import Field
from models.generator.tracing import dr, mi

COLUMNS = 256  # round the shape
LIGHT_POINTS = 48
DIRECTIONS = (40, 240)  # for each bounce
CLEARANCE = 0.3  # rays start this far off the wood, whose mesh is a little less than round
BRIGHTEST = 2.0


class Bakery:
    def __init__(self, parts: Sequence[Part], rail: Rail) -> None:
        self._parts = parts
        self._knots = np.concatenate([part.samples for part in parts])
        turns = (np.arange(COLUMNS) + 0.5) / COLUMNS
        rings = [lathe.ring(part, knot, turns, turns, rail) for part in parts for knot in part.samples]
        places, normals = np.concatenate(rings, axis=1)
        self._at, self._facing = tracing.vectors(places + CLEARANCE * normals), tracing.vectors(normals)
        vertices, triangles = lathe.joined(list(lathe.spin_all(parts, rail).values()))
        self._scene = tracing.scene(tracing.mesh(vertices[:, :3], triangles, texels=vertices[:, -2:]))

    def light_map(
        self, albedos: Sequence[Field], room: Room, surroundings: Callable[[Field], Field], away: float = 0.0
    ) -> Field:
        """Colour is the root of the light as a share of `BRIGHTEST`; alpha is how much of the lamp shows.

        The shape will stand `away` from the middle of the lamp's pool.
        """
        texels = [COLUMNS * len(part.samples) for part in self._parts]
        albedo = tracing.vectors(np.repeat(albedos, texels, axis=0))
        lamp, lamp_seen = self._direct(lights.lamp(room, LIGHT_POINTS), away)
        light = direct = lamp + self._direct(lights.window(room, LIGHT_POINTS), away)[0]
        for count in DIRECTIONS:
            light = direct + self._gathered(light * albedo, lights.all_round(count), surroundings)
        baked = tracing.rows(light).reshape(-1, COLUMNS, 3) * _joints(self._knots)[:, None, None]
        return np.dstack([np.sqrt(np.clip(baked / BRIGHTEST, 0, 1)), np.reshape(lamp_seen, (-1, COLUMNS))])

    def _direct(self, light: lights.Light, away: float) -> tuple[Any, Any]:
        total, seen = mi.Float(0), mi.Float(0)
        for point in light.points:
            towards = tracing.one_vector(point) - self._at
            way = dr.normalize(towards)
            clear = dr.select(self._scene.ray_test(mi.Ray3f(self._at, way)), 0.0, 1.0)
            total += clear * dr.maximum(dr.dot(way, self._facing), 0) / dr.squared_norm(towards)
            seen += clear / len(light.points)
            dr.eval(total, seen)
        shade = dr.exp(-(self._at.x**2 + self._at.y**2 + away**2) / light.pool**2)
        return mi.Vector3f(light.colour) * light.power * shade * total, seen

    def _gathered(self, glow: Any, ways: Field, surroundings: Callable[[Field], Field]) -> Any:
        """The light on each texel from the room, and from the other texels, which have this `glow`."""
        total, weights = mi.Vector3f(0), mi.Float(0)
        dr.eval(glow)
        for direction, beyond in zip(ways, surroundings(ways), strict=True):
            way = tracing.one_vector(direction)
            weight = dr.maximum(dr.dot(way, self._facing), 0)
            hit = self._scene.ray_intersect(mi.Ray3f(self._at, way), weight > 0)
            wood = dr.gather(mi.Vector3f, glow, self._texel(hit), hit.is_valid())
            total += weight * dr.select(hit.is_valid(), wood, tracing.one_vector(beyond))
            weights += weight
            dr.eval(total, weights)
        return total / weights

    def _texel(self, hit: Any) -> Any:
        """As `baked_light` finds it, in shaders/wood.glsl."""
        rows = len(self._knots)
        row = (hit.uv.x + hit.uv.y * dr.norm(mi.Vector2f(hit.p.x, hit.p.y))) * rows
        column = (dr.atan2(hit.p.y, hit.p.x) / dr.two_pi + 1) * COLUMNS
        return mi.UInt32(dr.clip(row, 0, rows - 1)) * COLUMNS + mi.UInt32(column) % COLUMNS


def _joints(knots: Field) -> Field:
    """Where two parts meet in a corner, a hairline gap with dirt in it returns little light."""
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(knots[:, :2], axis=0).T))])
    corners = along[1:][np.diff(knots[:, 2]) > 60]
    gap = abs(along[:, None] - corners).min(axis=1)
    return np.asarray((1 - 0.7 * np.exp(-gap / 1.3)) * (1 - 0.42 * np.exp(-gap / 9)))
