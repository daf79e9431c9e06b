#pragma once
// What lies under a piece.
#pragma include "setting.glsl"
uniform vec4 cups[4];

vec2 nearest_cup(vec2 place) {
    vec2 nearest = cups[0].xy;
    for (int side = 1; side < 4; side++) {
        nearest = distance(place, cups[side].xy) < distance(place, nearest) ? cups[side].xy : nearest;
    }
    return nearest;
}

struct Ground {
    float z;
    vec4 ring;  // its middle, and its inner and outer radius, which follow the rail if they are near it
    vec3 glow;  // about how bright it is
};

Ground ground_under(vec3 centre, float radius) {
    vec2 cup = nearest_cup(centre.xy);
    float out_by = length(centre.xy);
    if (out_by < HOLE_RADIUS && centre.z < 0.5) {
        return Ground(-HOLE_DEPTH, vec4(0.0, 0.0, -9.0, HOLE_RADIUS), 0.55 * SURFACE_GLOW);
    } else if (out_by < SURFACE_RADIUS + 1.0) {
        return Ground(0.0, vec4(0.0, 0.0, -9.0, SURFACE_RADIUS), SURFACE_GLOW);
    } else if (reach_of(centre.xy, OCTAGON) < RAIL_OUTSIDE) {
        return Ground(-DITCH_DEPTH, vec4(0.0, 0.0, SURFACE_RADIUS, RAIL_RADIUS), DITCH_GLOW);
    } else if (distance(centre.xy, cup) < CUP_INSIDE && radius < CUP_INSIDE) {
        return Ground(CUP_FLOOR, vec4(cup, -9.0, CUP_INSIDE), vec3(0.07, 0.06, 0.03));
    }
    return Ground(TABLE_Z, vec4(0.0, 0.0, RAIL_OUTSIDE + 3.0, TABLE_RADIUS), TABLE_GLOW);
}
