#pragma once
// Everything that can hide a disc is a ring-shaped wall: the playing surface, the rail, a cup or the table.
// So discs need no depth buffer from the board, and are cut off along smooth edges.
#pragma include "setting.glsl"

// How much of a rising ray a wall stops. `wall` is its inner and outer radius, its top and its rounding.
float stopped(vec3 start, vec3 way, vec4 wall, float octagon, float softness) {
    float inset = wall.w * (1.0 - way.z);
    float climb = wall.z - wall.w * (1.0 - length(way.xy)) - start.z;
    float rise = max(way.z, 0.02);
    vec2 run = way.xy * max(climb, 0.0) / rise;
    float inwards = -dot(start.xy, run) / (dot(run, run) + 1e-6);
    // A ray that starts against a face of the wall, and leaves it, is wholly clear.
    float from = reach_of(start.xy, octagon);
    float furthest = from > wall.x + 2.0 ? 1e4 : reach_of(start.xy + run, octagon);
    float nearest = from < wall.y - 2.0 ? 0.0
        : inwards > 0.0 ? reach_of(start.xy + run * min(inwards, 1.0), octagon) : 1e4;
    float depth = min(min(furthest - wall.x, wall.y - nearest) - inset, (climb - 0.5 * softness) / rise);
    return clamp(depth * rise / softness + 0.5, 0.0, 1.0);
}

const vec4 SURFACE_WALL = vec4(HOLE_RADIUS, SURFACE_RADIUS, 0.0, LIP_ROUNDING);
const vec4 RAIL_WALL = vec4(RAIL_RADIUS, RAIL_OUTSIDE, RAIL_HEIGHT, RAIL_ROUNDING);
const vec4 CUP_WALL = vec4(CUP_INSIDE, CUP_OUTSIDE, CUP_TOP, 0.5 * (CUP_OUTSIDE - CUP_INSIDE));
const vec4 TABLE_WALL = vec4(-9.0, TABLE_RADIUS, TABLE_Z, TABLE_ROUNDING);

float clear_of_board(vec3 start, vec3 way, float softness) {
    return (1.0 - stopped(start, way, SURFACE_WALL, 0.0, softness))
        * (1.0 - stopped(start, way, RAIL_WALL, OCTAGON, softness));
}

// No wall reaches below the table's top, so a ray from the floor begins where it comes level with that.
vec3 off_the_floor(vec3 start, vec3 way) {
    return start + way * (max(TABLE_Z - TABLE_THICKNESS - start.z, 0.0) / max(way.z, 0.02));
}

// Past the rail and one other wall.
float clear_of_walls(vec3 start, vec3 way, vec4 wall, vec2 middle, float softness) {
    start = off_the_floor(start, way);
    return (1.0 - stopped(start, way, RAIL_WALL, OCTAGON, softness))
        * (1.0 - stopped(start - vec3(middle, 0.0), way, wall, 0.0, softness));
}
