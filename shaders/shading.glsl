#pragma once
// What stands between a piece and the lamp.
#pragma include "eclipse.glsl"
#pragma include "walls.glsl"

// The share of the lamp that gets past another piece, and past a wall.
float lamp_left(vec3 point, vec3 normal) {
    vec3 origin = (point - caster_middle) * caster_turn;
    float hidden = caster_size.x == 0.0 ? 0.0
        : eclipse(origin, to_lamp * caster_turn, caster_size, LAMP_SPREAD, softness, 4);
    vec3 start = off_the_floor(point + 0.3 * normal, to_lamp) - vec3(shading_middle.xy, 0.0);
    return (1.0 - hidden) * (1.0 - stopped(start, to_lamp, shading_wall, shading_middle.z, 4.0));
}
