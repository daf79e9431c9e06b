"""What is seen of a room from `ROOM_EYE`. Colour and light are found apart, so only the light is noisy."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.model.furniture import FLOOR_Z
from game.view.room import ROOM_EYE, Room
from models.generator import lathe, tracing
from models.generator.noise import Field
from models.generator.places import fittings
from models.generator.places.solids import Interior, Paint, Solid, turned
from models.generator.tracing import dr, mi

EYE = (*ROOM_EYE[:2], ROOM_EYE[2] - FLOOR_Z)
SAMPLES, BOUNCES = 4, 4
SMOOTHING = (1, 1, 2, 4)  # how many pixels apart each pass of it reaches
BRIGHTEST_SAMPLE = 5.0  # a rare path straight to a bulb would otherwise leave a speck


class PathTracer:
    """The table is not seen, as the game draws it, but it shades the floor."""

    def __init__(self, interior: Interior, room: Room) -> None:
        self._interior, self._room = interior, room
        self._paints = list(dict.fromkeys(solid.paint for solid in interior.solids))
        numbers = [self._paints.index(solid.paint) for solid in interior.solids]
        self._paint_of = np.repeat(numbers, [len(solid.triangles) for solid in interior.solids])
        self._seen = tracing.scene(_mesh(interior.solids))
        opaque = [_table(), *(solid for solid in interior.solids if not solid.paint.glows)]
        self._unlit = tracing.scene(_mesh(opaque))
        self._lit = tracing.scene(_mesh(opaque), *self._emitters())

    def colours(self, ways: Field) -> Field:
        hit = self._look(ways)
        at, numbers = tracing.rows(hit.p), self._paint_of[np.array(hit.prim_index)]
        colours = np.array([paint.colour for paint in self._paints])[numbers]
        for number, paint in enumerate(self._paints):
            if paint.pattern:
                colours[numbers == number] = paint.pattern(at[numbers == number])
        return np.asarray(colours.reshape(ways.shape))

    def light(self, ways: Field, effort: int = 1) -> Field:
        """What falls on the things seen: 1 shows each in its own colour."""
        hit = self._look(ways)
        facing = dr.mulsign(hit.n, dr.dot(hit.n, mi.Vector3f(EYE) - hit.p))
        at = hit.p + 0.5 * facing
        ray = mi.RayDifferential3f(mi.Ray3f(at, -facing))
        dr.eval(ray)
        paths = mi.load_dict({"type": "path", "max_depth": BOUNCES + 2})
        sampler, total = mi.load_dict({"type": "independent"}), mi.Color3f(0)
        numbers = self._paint_of[np.array(hit.prim_index)]
        own = mi.Color3f(tracing.vectors(np.array([paint.colour for paint in self._paints])[numbers]))
        for seed in range(effort * SAMPLES):
            sampler.seed(seed, len(numbers))
            total += dr.minimum(paths.sample(self._lit, sampler, ray)[0] / own, BRIGHTEST_SAMPLE)
            dr.eval(total)
        noisy, places, normals = (
            tracing.rows(each).reshape(ways.shape) for each in (total / (effort * SAMPLES), at, facing)
        )
        light = _smoothed(noisy, places, normals, numbers.reshape(ways.shape[:2])).reshape(-1, 3)
        light += self._sunlight(at, facing)
        light[np.array([paint.glows for paint in self._paints])[numbers]] = 1
        return light.reshape(ways.shape)

    def _look(self, ways: Field) -> Any:
        return self._seen.ray_intersect(mi.Ray3f(mi.Point3f(EYE), dr.normalize(tracing.vectors(ways))))

    def _sunlight(self, at: Any, facing: Any) -> Field | float:
        if self._interior.sun is None:
            return 0.0
        way, colour = dr.normalize(mi.Vector3f(self._interior.sun[0])), self._interior.sun[1]
        ray = mi.Ray3f(at, way)
        ray.maxt = (4 - self._room.window[1] - at.y) / way.y
        (left, right), (sill, head) = fittings.opening(self._room)
        pane = ray(ray.maxt)
        through = (pane.x > left) & (pane.x < right) & (pane.z > sill) & (pane.z < head)
        strength = dr.select(through & ~self._unlit.ray_test(ray), dr.maximum(dr.dot(facing, way), 0), 0)
        return np.outer(strength, colour)

    def _emitters(self) -> Iterator[dict[str, object]]:
        for place, colour, radius in self._interior.bulbs:
            glow = _glowing(np.multiply(colour, (1000 / radius) ** 2))
            yield {"type": "sphere", "center": list(place), "radius": radius, **glow}
        (x, y, z), (wide, tall) = self._room.window, self._room.window_half
        for side in (1, -1):
            middle = [side * x, side * (y - self._interior.glazing), z - FLOOR_Z]
            inwards = mi.ScalarTransform4f().look_at(middle, [side * x, 0, middle[2]], [0, 0, 1])
            glow = _glowing(np.array(self._interior.daylight))
            yield {"type": "rectangle", "to_world": inwards.scale([wide, tall, 1]), **glow}


def _smoothed(light: Field, at: Field, facing: Field, paints: NDArray[np.intp]) -> Field:
    """Averages neighbours that lie on one surface, so the noise goes and the edges stay."""
    for stride, axis in product(SMOOTHING, (0, 1)):
        total, weights = light.copy(), np.ones(paints.shape)
        for way in (stride, -stride):
            here = (slice(None),) * axis + (slice(way, None) if way > 0 else slice(way),)
            there = (slice(None),) * axis + (slice(-way) if way > 0 else slice(-way, None),)
            step = np.einsum("ijk,ijk->ij", at[there] - at[here], facing[here])
            alike = np.einsum("ijk,ijk->ij", facing[there], facing[here]).clip(0) ** 6
            weight = alike * (paints[there] == paints[here]) / (1 + (step / 8) ** 4)
            total[here] += weight[..., None] * light[there]
            weights[here] += weight
        light = total / weights[..., None]
    return light


def _glowing(radiance: Field) -> dict[str, object]:
    return {"emitter": {"type": "area", "radiance": {"type": "rgb", "value": radiance.tolist()}}}


def _table() -> Solid:
    apron = next(part for part in lathe.board() if part.name == "apron")
    profile = [(0, apron.knots[0][1]), *(knot[:2] for knot in apron.knots)]
    return turned((0, 0, -FLOOR_Z), profile, Paint((0.25, 0.17, 0.1)), 48)


def _mesh(solids: Sequence[Solid]) -> Any:
    paint = np.repeat([solid.paint.colour for solid in solids], [len(solid.triangles) for solid in solids], 0)
    return tracing.mesh(*lathe.joined([solid[:2] for solid in solids]), paint=paint)
