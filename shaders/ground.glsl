#pragma once
// What lies under a piece, and what stands beside it.
#pragma include "walls.glsl"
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
    vec4 wall;  // the one besides the rail that can hide the piece
    vec2 wall_middle;
};

Ground ground_under(vec3 centre, float radius) {
    vec2 cup = nearest_cup(centre.xy), hole = vec2(0.0);
    float out_by = length(centre.xy), reach = reach_of(centre.xy, OCTAGON);
    if (out_by > TABLE_RADIUS || centre.z < TABLE_Z) {
        return Ground(FLOOR_Z, vec4(hole, -9.0, 1e4), 0.4 * TABLE_GLOW, TABLE_WALL, hole);
    } else if (out_by < HOLE_RADIUS && centre.z < 0.5) {
        return Ground(-HOLE_DEPTH, vec4(hole, -9.0, HOLE_RADIUS), 0.55 * SURFACE_GLOW, SURFACE_WALL, hole);
    } else if (out_by < SURFACE_RADIUS + 1.0) {
        return Ground(0.0, vec4(hole, -9.0, SURFACE_RADIUS), SURFACE_GLOW, SURFACE_WALL, hole);
    } else if (reach > RAIL_RADIUS && reach < RAIL_OUTSIDE && centre.z > RAIL_HEIGHT) {
        return Ground(RAIL_HEIGHT, vec4(hole, RAIL_RADIUS, RAIL_OUTSIDE), RAIL_GLOW, SURFACE_WALL, hole);
    } else if (reach < RAIL_OUTSIDE) {
        return Ground(-DITCH_DEPTH, vec4(hole, SURFACE_RADIUS, RAIL_RADIUS), DITCH_GLOW, SURFACE_WALL, hole);
    } else if (distance(centre.xy, cup) < CUP_INSIDE && radius < CUP_INSIDE) {
        return Ground(CUP_FLOOR, vec4(cup, -9.0, CUP_INSIDE), vec3(0.07, 0.06, 0.03), CUP_WALL, cup);
    }
    vec2 other_cup = cup + 1e4 * step(CUP_INSIDE, radius);  // a cup is drawn over its own shadow
    return Ground(TABLE_Z, vec4(hole, RAIL_OUTSIDE + 3.0, TABLE_RADIUS), TABLE_GLOW, CUP_WALL, other_cup);
}
