"""Tells the shaders which place, finish and rail they are drawing: the uniforms of shaders/setting.glsl."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from game.model.board import Rail
from game.model.look import Look
from game.view import assets
from game.view.room import ROOMS
from game.view.woods import Wood

ROOM_FILL = (0.05, 0.04, 0.03)
LIT_SHARES = {"surface": 1.0, "ditch": 0.8, "rail": 0.65, "table": 0.75}  # of the light at the hole


def shader_inputs(look: Look, rail: Rail, woods: Mapping[str, Wood]) -> dict[str, object]:
    room, environment = ROOMS[look.place], assets.environment(f"{look.place}/room.env")
    light = np.add(room.lamp_light, room.window_light) + ROOM_FILL
    glows = {f"{part.upper()}_GLOW": _glow(woods[part], share * light) for part, share in LIT_SHARES.items()}
    return {
        **{name.upper(): value for name, value in room._asdict().items()},
        **glows,
        "LAMP_SPREAD": room.lamp_radius / math.hypot(*room.lamp),
        "WINDOW_SPREAD": 0.62 * math.hypot(*room.window_half) / math.hypot(*room.window),
        "OCTAGON": float(rail is Rail.OCTAGON),
        "panorama": assets.panorama(f"{look.place}/room_#.jpg"),
        "floor_picture": assets.picture(f"{look.place}/floor.jpg").texture,
        "sh_coeffs": environment.sh_coefficients,
        "filtered_env_map": environment.filtered_env_map,
    }


def _glow(wood: Wood, light: NDArray[np.float64]) -> tuple[float, ...]:
    return tuple((light * assets.picture(wood.texture).mean * wood.stain).tolist())
