#pragma once
// What differs between places, finishes and rails. `Room`, in game/view/room.py, explains the first lines.
uniform vec3 ROOM_LOW, ROOM_HIGH;
uniform vec3 LAMP, LAMP_LIGHT, WINDOW, WINDOW_LIGHT, WINDOW_GLARE, SOUTH_GLARE;
uniform vec2 WINDOW_HALF;
uniform float LAMP_POOL;
uniform float LAMP_SPREAD, WINDOW_SPREAD;  // their radii, in radians
uniform vec3 SURFACE_GLOW, DITCH_GLOW, RAIL_GLOW, TABLE_GLOW;  // about how bright each part is
uniform float OCTAGON;  // 1 or 0

// How far out a point is, in rings that are octagons if `octagon` is 1: `Rail.reach`.
float reach_of(vec2 place, float octagon) {
    vec2 out_by = abs(place);
    return mix(length(place), max(max(out_by.x, out_by.y), (out_by.x + out_by.y) * sqrt(0.5)), octagon);
}
