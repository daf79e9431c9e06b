#pragma once
// Where a vertex lies in its part's baked picture. A flat part is seen from above; any other is unrolled.
#pragma include "setting.glsl"
uniform vec4 chart;  // a scale and an offset
uniform float unrolled;

vec2 charted(vec2 from_above, vec2 grain) {
    return mix(from_above, grain, unrolled) * chart.xy + chart.zw;
}

// The last texels at a flat part's edge are partly what lies beyond it, so a look-up keeps this far in.
const float BORDER = 2.0;

vec2 off_the_edge(vec2 point) {
    float radius = max(length(point), 1.0);
    return point * clamp(radius, HOLE_RADIUS + BORDER, SURFACE_RADIUS - BORDER) / radius;
}

// For the ditch, and for the table at the foot of the rail.
vec2 off_the_joints(vec2 point) {
    float radius = length(point), past_the_rail = reach_of(point, OCTAGON) - RAIL_RADIUS;
    float outwards = abs(radius - SURFACE_RADIUS) < BORDER ? 1.0
        : abs(past_the_rail) < BORDER ? -1.0
        : float(past_the_rail > 0.0 && past_the_rail < 2.0 * (RAIL_OUTSIDE - RAIL_RADIUS));
    return point * (1.0 + 1.5 * BORDER * outwards / max(radius, 1.0));
}
